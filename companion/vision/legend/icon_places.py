"""Measures where a kind's icons stand, how large they are, and what shows there on a card without one."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from companion.vision.artwork.geometry import Array
from companion.vision.legend import icons, lines
from companion.vision.legend.shapes import FINGER, Box, Place
from companion.vision.legend.upright import Upright, cut

_USUAL = 64  # pixels, where nothing is made out
_ENOUGH = 3  # cards, to go by
_ILLUSTRATED = 0.12  # by which the hue round a place differs between cards


def icon_places(
    taps: Sequence[tuple[Place, Upright]], cards: Sequence[Upright], numbers: Sequence[Place]
) -> list[Place]:
    words = [it for tap, card in taps if (it := _word(tap, card))]
    drawn = [(tap, card) for tap, card in taps if all(tap.path != it.path for it in words)]
    rough = [*numbers, *(tap for tap, _ in taps)]
    seen = [_drawings(tap, card, cards, rough) for tap, card in drawn]
    boxes = [_square(it) for it in seen]
    usual = float(np.median([it.width for it in boxes])) if len(boxes) >= _ENOUGH else icons.LARGEST
    for index, found in enumerate(seen):
        side = boxes[index].width if len(found) >= _ENOUGH else min(boxes[index].width, 1.15 * usual)
        for other in (it for it in boxes if it is not boxes[index] and it.width < side):
            side = min(side, max(other.width, 2 * _between(boxes[index], other) - other.width))
        boxes[index] = boxes[index]._replace(width=side, height=side)
    return words + [
        _grounded(replace(tap, box=box), card, cards) for (tap, card), box in zip(drawn, boxes, strict=True)
    ]


def _between(one: Box, other: Box) -> float:
    return max(abs(one.x - other.x), abs(one.y - other.y))


def _word(tap: Place, card: Upright) -> Place | None:
    """A choice may be spelt out."""
    for line in card.lines:
        if line.box.gap(tap.box) < FINGER / 6 and line.chance > 0.8 and sum(map(str.isalpha, line.text)) > 2:
            return replace(tap, box=line.box, line=lines.tall(line), turns=line.turns)
    return None


def _drawings(tap: Place, card: Upright, cards: Sequence[Upright], others: Sequence[Place]) -> list[Box]:
    """The one that was pointed at, and those at the same place on other cards."""
    # Two icons never overlap, and no more does a number, unless it takes this one's place on some cards.
    apart = [it.box.gap(tap.box) for it in others if it.box.gap(tap.box) > max(it.box.height, FINGER)]
    largest = min([icons.LARGEST, *(1.15 * it + FINGER for it in apart)])
    beside = [it for it in others if it.form == "number" and it.box.gap(tap.box) > 0.4 * it.box.height]
    box = icons.drawing_near(_without(card.picture, beside), tap.box.x, tap.box.y, FINGER, largest)
    box = box or tap.box._replace(width=_USUAL, height=_USUAL)
    side, ink, found = max(box[2:]), icons.icon_ink(card.picture, box), [box]
    for other in (it for it in cards if icons.icon_ink(it.picture, box) > 0.5 * ink):
        there = icons.drawing_near(
            _without(other.picture, beside), box.x, box.y, side / 4, min(largest, 1.6 * side)
        )
        if there and _between(there, box) < 0.35 * side < max(there[2:]):
            found.append(there)
    return found


def _square(found: Sequence[Box]) -> Box:
    x, y = np.median([it[:2] for it in found], axis=0).tolist()
    side = float(np.percentile([max(it[2:]) for it in found], 60))
    return Box(x, y, side, side)


def _grounded(place: Place, card: Upright, cards: Sequence[Upright]) -> Place:
    ink = icons.icon_ink(card.picture, place.box)
    faint = [it for other in cards if (it := icons.icon_ink(other.picture, place.box)) < 0.5 * ink]
    wider = place.box._replace(width=1.3 * place.box.width, height=1.3 * place.box.height)
    rims = [
        np.vstack([view[0], view[-1], view[:, 0], view[:, -1]])
        for view in (cut(it.picture, wider) for it in cards)
    ]
    hues = np.diff(np.log(np.median(rims, axis=1) + 20), axis=1)
    varies = np.median(np.abs(hues - np.median(hues, axis=0)).max(axis=1)) > _ILLUSTRATED
    if varies:  # the less of the illustration is compared, the better
        return replace(
            place, box=Box(*place.box[:2], *[0.85 * place.box.width] * 2), ink=ink, illustrated=True
        )
    bare = float(np.median(faint)) if faint else 0
    return replace(place, ink=ink, bare=bare)


def _without(picture: Array, places: Sequence[Place]) -> Array:
    """With those numbers painted over, so that an icon does not gather one as a part of itself."""
    picture = picture.copy()
    for x, y, width, height in (it.box for it in places):
        patch = picture[max(0, int(y - height / 2) - 3) : int(y + height / 2) + 4]
        patch = patch[:, max(0, int(x - width / 2) - 3) : int(x + width / 2) + 4]
        if patch.size:
            patch[:] = np.median(patch[[0, -1]], axis=(0, 1))
    return picture
