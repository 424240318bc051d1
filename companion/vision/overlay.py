"""Draws what the tracker believes on a frame."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.geometry import Image, Points
from companion.vision.layout import columns
from companion.vision.tracker import Lying
from companion.vision.zones import WatchedZone

_STILL, DOUBT, READ, INK = (255, 255, 255), (60, 190, 255), (120, 235, 90), (40, 32, 24)


class Tag(NamedTuple):
    """Where a card's name is to be written, once the language is known."""

    face: str | None  # None unless it is sure
    foot: tuple[float, float]


class Outlined(NamedTuple):
    picture: Image
    tags: list[Tag]


def outlined(image: Image, width: int, cards: Sequence[Lying], zones: Iterable[WatchedZone] = ()) -> Outlined:
    scale = width / image.shape[1]
    picture = np.asarray(cv2.resize(image, (width, round(image.shape[0] * scale))), np.uint8)
    tags = []
    for zone in zones:
        _outline(picture, zone.outline() * scale, _STILL if zone.seen.settled else DOUBT)
    for column in columns(cards):
        ours = np.zeros(picture.shape[:2], np.uint8)
        for card in column.cards:  # from the top down, so that each is outlined only where it shows
            left, top, across, down = cv2.boundingRect((card.outline * scale).astype(np.float32))
            window = np.s_[max(0, top - 3) : top + down + 3, max(0, left - 3) : left + across + 3]
            before = picture[window].copy()
            _outline(picture, card.outline * scale, READ if card.sure else DOUBT)
            np.copyto(picture[window], before, where=ours[window][..., None] > 0)
            cv2.fillConvexPoly(ours, (card.outline * scale).round().astype(np.int32), (1,))
        if len(column.cards) == 1:
            card, corners = column.cards[0], column.cards[0].outline * scale
            foot = float(corners[:, 0].mean()), float(corners[:, 1].max() - 4)
            tags.append(Tag(card.face if card.sure else None, foot))
    return Outlined(picture, tags)


def _outline(picture: Image, corners: Points, colour: tuple[int, int, int]) -> None:
    cv2.polylines(picture, [corners.round().astype(np.int32)], True, colour, 2, cv2.LINE_AA)
