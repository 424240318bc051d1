"""Turns a photo of a batch of cards into stored pictures that wait to be named."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from typing_extensions import TypedDict

from companion.decks import naming, photos
from companion.decks.store import About, Stored
from companion.decks.taught import Taught
from companion.engine.decks import MOST_CARDS
from companion.engine.errors import IllegalMove, Malformed
from companion.vision import pictures
from companion.vision.artwork import Cutout, cut_out, group_copies, look_alikes, twins
from companion.vision.geometry import Image
from companion.words import Message

_SAME_PLACE = 0.2  # of the batch's spread
_MOST_IN_A_PHOTO = 60


class Batch(TypedDict):
    found: int  # cards in the photo
    new: int  # faces among them that the deck had no picture of


def add_batch(taught: Taught, deck: Stored, photo: Image, backs: bool) -> Batch:
    """With `backs`, these are the last batch's cards turned over where they lay, and are paired with them."""
    store, cutouts = taught.store, cut_out(photo)
    if not cutouts:
        raise Malformed(Message("deck-photo-empty"))
    if len(cutouts) > _MOST_IN_A_PHOTO:
        raise Malformed(Message("deck-photo-crowded", count=len(cutouts), most=_MOST_IN_A_PHOTO))
    naming.empty_bin(store, deck)
    held = store.pictures(deck.owner)
    if len(held) + len(cutouts) > 2 * MOST_CARDS:
        raise IllegalMove(Message("deck-too-many-waiting"))
    known = twins([it.picture for it in cutouts], [pictures.decode(store.jpeg(it.id)) for it in held])
    places, batch = _places(cutouts), max((it.about.get("batch", 0) for it in held), default=0)
    ids = [None if index is None else held[index].id for index in known]
    fresh = [index for index, number in enumerate(ids) if number is None]
    groups = [[fresh[it] for it in group] for group in group_copies([cutouts[it].picture for it in fresh])]
    for group in groups:
        x, y = places[group[0]]
        about: About = {"is_back": 1} if backs else {"batch": batch + 1, "x": x, "y": y}
        about["copies"] = len(group)
        number = store.add_picture(deck.owner, None, photos.jpeg(cutouts[group[0]].picture), about)
        ids = [number if index in group else it for index, it in enumerate(ids)]
    for picture in held:
        if backs and picture.about.get("batch") == batch:
            gaps = np.hypot(*(np.array(places) - [picture.about["x"], picture.about["y"]]).T)
            if gaps.min() < _SAME_PLACE:
                store.amend_pictures(
                    deck.owner, replace(picture, about={**picture.about, "back": ids[gaps.argmin()] or 0})
                )
        elif not backs and picture.face is None and picture.id in ids:
            copies = picture.about.get("copies", 1) + ids.count(picture.id)
            store.amend_pictures(deck.owner, replace(picture, about={**picture.about, "copies": copies}))
    return {"found": len(cutouts), "new": len(groups)}


def _places(cutouts: list[Cutout]) -> list[tuple[float, float]]:
    """Measured against the batch itself, since the phone will have moved between the two sides."""
    corners = np.array([it.corners for it in cutouts])
    low, high = corners.min(axis=(0, 1)), corners.max(axis=(0, 1))
    return [(float(x), float(y)) for x, y in (corners.mean(axis=1) - low) / (high - low)]


def confusable(taught: Taught, faces: Mapping[str, int]) -> list[tuple[str, str]]:
    return look_alikes({face: pictures.decode(taught.store.jpeg(picture)) for face, picture in faces.items()})
