"""Makes a legend from a few taps. A finger is rough, so each place is measured on the cards themselves."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np

from companion.engine.spots import MOST_ITEMS
from companion.vision.artwork.geometry import Array
from companion.vision.legend import lines, numbers
from companion.vision.legend.icon_places import icon_places
from companion.vision.legend.shapes import FINGER, Box, Legend, Place, Pointed, Scan, around
from companion.vision.legend.upright import Upright, as_scanned, edges_of, hues_of, upright, warped

_USUAL_LINE = 32  # pixels, where nothing is made out


def fit(pointed: Sequence[Pointed], first: Scan, samples: Sequence[Scan]) -> Legend:
    """`first` is an upright card of the kind, and `samples` are any others."""
    if pointed and all(it.card != first for it in pointed):  # another kind's taps say which way is up
        first = replace(first, turns=upright(first, edges_of(as_scanned(pointed[0].card).picture)).turns)
    bare, cards = _in_common(first, samples)
    model = _mean_edges(cards)
    taps = [_tap(it, model) for it in pointed]
    places = [_number(tap, card, cards) for tap, card in taps if tap.form == "number"]
    places += icon_places([it for it in taps if it[0].form == "icon"], cards, places)
    places += [_words(tap, card) for tap, card in taps if tap.form in ("name", "sentence")]
    seen = Counter(text for card in cards for text in {it.text for it in card.lines})
    named = {
        it.text for _, card in taps for it in card.lines for place in places if it.box.holds(*place.box[:2])
    }
    labels = [text for text, count in seen.items() if count > max(3, 0.8 * len(cards)) and text not in named]
    return replace(bare, places=[*places, *_further(places, cards[0].picture)], labels=labels)


def _tap(pointed: Pointed, model: Array) -> tuple[Place, Upright]:
    card, (height, width) = (
        upright(pointed.card, model, any_way=False),
        as_scanned(pointed.card).picture.shape[:2],
    )
    return Place(
        pointed.path, pointed.form, warped(Box(pointed.x * width, pointed.y * height, 0, 0), card.warp)
    ), card


def _in_common(first: Scan, samples: Sequence[Scan]) -> tuple[Legend, list[Upright]]:
    """A legend with no places, and the cards that made it. A back or a stray among them is left out."""
    cards = [as_scanned(first)]
    for _ in range(2):
        model = _mean_edges(cards)
        others = [upright(it, model) for it in samples if it.jpeg != first.jpeg]
        usual = float(np.median([it.likeness for it in others])) if others else 0
        cards = [upright(first, model, any_way=False), *(it for it in others if it.likeness > 0.7 * usual)]
    edges = cv2.imencode(".png", cv2.convertScaleAbs(_mean_edges(cards), alpha=255))[1].tobytes()
    return Legend(edges, np.median([hues_of(it.picture) for it in cards], axis=0).tolist(), usual), cards


def _mean_edges(cards: Sequence[Upright]) -> Array:
    return np.asarray(np.mean([edges_of(it.picture) for it in cards], axis=0))


def _number(place: Place, card: Upright, cards: Sequence[Upright]) -> Place:
    rough = place.box._replace(width=_USUAL_LINE, height=_USUAL_LINE)
    box, pale = numbers.number_near(card.picture, *place.box[:2]) or (rough, False)
    place = replace(place, box=box, pale=pale, ink=numbers.ink_of(card.picture, box))
    read = filter(None, (numbers.number_at(it.picture, place) for it in cards[:8]))
    boxes = [box, *(it for found, it in read if found.sure)]
    return replace(place, box=Box(*np.median(boxes, axis=0).tolist()))


def _words(place: Place, card: Upright) -> Place:
    near = [it for it in card.lines if lines.is_worded(it) and it.box.gap(place.box) < FINGER]
    if not near:
        return replace(place, box=place.box._replace(width=_USUAL_LINE, height=_USUAL_LINE), line=_USUAL_LINE)
    seed = min(near, key=lambda it: it.box.gap(place.box))
    block = lines.block(seed, card.lines, lines.as_tall(place.form))
    box = around(*(it.box for it in block))
    return replace(
        place, box=box, ink=numbers.ink_of(card.picture, box), line=lines.tall(seed), turns=seed.turns
    )


def _further(places: Sequence[Place], picture: Array) -> Iterator[Place]:
    """Where each list would go on, for as far as the card has room."""
    by_path = {it.path: it for it in places}
    for second in (it for it in places if ".1" in it.path and it.path.replace(".1", ".0") in by_path):
        first, last = by_path[second.path.replace(".1", ".0")], second
        for index in range(2, MOST_ITEMS):
            box = last.box.moved(second.box.x - first.box.x, second.box.y - first.box.y)
            room = Box(
                picture.shape[1] / 2,
                picture.shape[0] / 2,
                picture.shape[1] - box.width,
                picture.shape[0] - box.height,
            )
            if not room.holds(box.x, box.y) or any(max(box.gaps(it.box)) < -4 for it in places):
                break
            last = replace(second, path=second.path.replace(".1", f".{index}"), box=box, follows=last.path)
            yield last
