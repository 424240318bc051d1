"""One look at a patch of table that has changed and come to rest: its cards, and what else has come."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from companion.vision.artwork.edges import snapped
from companion.vision.artwork.geometry import UNIT, Array, area, shared
from companion.vision.artwork.photo import Photo
from companion.vision.artwork.teaching import picture_of
from companion.vision.cards import CardReader

from .backdrop import Comparison
from .lying import Lying, joined, overlaps
from .masks import at_edge, grown, parts, share, shrunk, under, without

HELD_UP = 1.13  # a card this much too large is nearer the camera than the table is

_SIZES = (1, 0.89, 1.12)  # under a wide or tilted lens, a card may look unlike the nearest one
_SIZE_SLACK = 0.16  # as a logarithm
_SQUARE, _RAGGED = 0.86, 0.68  # of the rectangle round a patch
_FINGER = 0.13  # of a card's side
_TOUCHED = 0.01  # of a card: less than the one number in which two may differ


class Look:
    def __init__(
        self, image: Array, seen: Comparison, patch: Array, sides: Sequence[float], afresh: bool
    ) -> None:
        """`patch` masks the small frame. `sides` are the sizes that a card may have there, if any is known.

        A look `afresh` is at a place that may not have changed, so all that is there may be table.
        """
        self.seen, self.patch = seen, patch
        self._image, self._sides, self._afresh = image, sides, afresh
        self._shrink = patch.shape[1] / image.shape[1]
        self._side = min(sides, default=0) * self._shrink  # in the small frame
        self._finger = max(1, round(_FINGER * self._side / 2))  # half its width

    def under(self, cards: Sequence[Lying]) -> Array:
        return under(self.patch.shape, [card.outline for card in cards], self._shrink)

    def touched(self, cards: list[Lying]) -> list[Lying]:
        """Those in the patch, and the rest of their columns."""
        left, top, width, height = np.array(cv2.boundingRect(self.patch)) / self._shrink
        box = (UNIT * [width, height] + [left, top]).astype(np.float32)
        near = (card for card in cards if shared(card.outline, box) > 0)
        touched = joined(
            [it for it in near if share(self.patch, shrunk(self.under([it]), 1)) > _TOUCHED], cards
        )
        return [card for card in cards if card in touched]

    def read(self, reader: CardReader, touched: list[Lying], others: list[Lying]) -> list[Lying]:
        """The cards that show there now, from the top down."""
        where = cv2.bitwise_or(self.patch, self.under(touched))
        speck = np.count_nonzero(self.patch & self.seen.changed) < _TOUCHED * self._side**2
        if not self._afresh and (speck or share(self.seen.bare, where) > 0.97):
            return []
        margin = 0.5 * max(self._sides, default=0) + 8 / self._shrink
        crop, corner = self._around(np.array(cv2.boundingRect(where)) / self._shrink, margin)
        size = np.array(crop.shape[1::-1], np.float32)
        known = [quad for it in others if shared(quad := it.outline - corner, UNIT * size) > 0]
        # A pattern on the cloth can look like a card, but it was there all along, or is like the rest.
        table = self.seen.common_coloured if self._afresh else self.seen.table
        shift = np.column_stack([np.eye(2), -corner * self._shrink])
        occupied = cv2.warpAffine(
            without(where, table), shift, np.maximum(1, size * self._shrink).astype(int).tolist()
        )
        tries = []
        for factor in _SIZES if len(self._sides) == 1 and not self._afresh else (1,):
            sides = [side * factor for side in self._sides]
            tries.append([Lying.of(it, corner) for it in reader.quickly(crop, sides, known, occupied)])
            if not self._more_to_find(tries[-1], touched):
                break
        found = max(tries, key=len)
        if self._afresh or self._more_to_find(found, touched):
            known += [it.outline - corner for it in found]
            found += [Lying.of(it, corner) for it in reader.thoroughly(crop, self._sides, known, occupied)]
        if not self._sides and not self._afresh:
            found = self._as_they_came(found)
        inside, cards = grown(where, 2), list[Lying]()
        for card in found:
            over, whole = [it for it in cards if overlaps(it, card)], self.under([card])
            plain = card.face is None or (card.sure and (self._afresh or not over))
            there = plain or share(table, shrunk(without(whole, self.under(over)), 1)) < 0.9
            if there and share(inside, whole) > 0.5 and self._on_the_table(card, found + touched, reader):
                beside = reader.strangers and not any(overlaps(it, card, 0.25) for it in over)
                cards.append(self._pictured(card, reader.strangers) if beside or not over else card)
        return cards

    def _as_they_came(self, found: list[Lying]) -> list[Lying]:
        """With no size to go by, a card's picture can pass for the card. What has changed is the whole."""
        for part in parts(self.stray([it for it in found if it.face])):
            card, (short, long), filled = self._boxed(part)
            square = filled > _SQUARE or _is_oblong(short, long, filled)
            inner = [it for it in found if overlaps(it, card, 0.5)]
            oblong = square and long < 2 * short and not at_edge(grown(part, short / 3))
            if oblong and sum(it.side**2 for it in inner) < 0.75 * card.side**2:
                found = [card, *(it for it in found if it.face or it not in inner)]
        return found

    def _boxed(self, part: Array) -> tuple[Lying, Array, float]:
        """The rectangle round it, its sides in the small frame, and how much of that it fills."""
        box = cv2.minAreaRect(cv2.findNonZero(part))
        sides = np.sort(box[1]) + 1
        card = Lying(((cv2.boxPoints(box) + 0.5) / self._shrink).astype(np.float32))
        return card, sides, float(cv2.countNonZero(part) / sides.prod())

    def stray(self, cards: list[Lying]) -> Array:
        """What has come, and is none of these. The gaps between them seem to have changed too."""
        finger, known = self._finger, shrunk(grown(self.under(cards), self._finger + 3), 3)
        stray = np.zeros_like(known)
        for part in parts(without(self.patch & self.seen.changed, self.seen.bare | known)):
            thing = grown(shrunk(without(part, known), finger), finger)
            if cv2.countNonZero(thing) > 5 * (2 * finger) ** 2 and not self.seen.has_left(thing):
                stray |= thing
        return stray

    def doubts(self, stray: Array, cards: list[Lying], strangers: bool) -> list[Lying]:
        """What could not be read, but has a card's straight sides, or peeps out from under one."""
        found = []
        for part in (it for it in parts(stray) if self._sides and not at_edge(grown(it, self._side / 3))):
            contour = cv2.findContours(part, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0][0]
            card, (short, long), filled = self._boxed(part)
            square = filled > _SQUARE
            corners = cv2.approxPolyDP(contour, 1.0, True).reshape(-1, 2)
            edges = np.hypot(*(corners - np.roll(corners, 1, axis=0)).T)
            straight = edges[edges > 0.62 * self._side].sum() > 0.7 * edges.sum()
            size = (short * long) ** 0.5 / self._shrink
            peeps = square and long > 0.65 * self._side and (grown(self.under(cards), 5) & part).any()
            if (
                (square or (strangers and _is_oblong(short, long, filled)))
                and long < 2 * short
                and any(abs(np.log(size / side)) < _SIZE_SLACK for side in self._sides)
            ):
                found.append(self._pictured(card))
            elif (peeps or (straight and short > 0.65 * self._side)) and (
                long < 1.5 * self._side or share(self.seen.table_coloured, part) < 0.7  # or it is a shadow
            ):
                found.append(card)
        return found

    def is_a_gap(self, card: Lying, old: list[Lying]) -> bool:
        """Where a card has lain since the first look, the table is new, and has a card's shape."""
        if card.face or not any(it.face and overlaps(card, it, 0.7) for it in old):
            return False
        whole, seen = self.under([card]), self.seen
        inside, around = shrunk(whole, 2), without(grown(whole, 8), grown(whole, 2)) & seen.bare
        return share(seen.table_coloured, inside) > 0.8 and seen.alike(inside, around)

    def held(self, new: list[Lying], stray: Array) -> list[Lying]:
        reach = grown(stray, self._finger + 1)
        return joined([card for card in new if (reach & self.under([card])).any()], new)

    def _around(self, box: Sequence[float] | Array, margin: float) -> tuple[Array, Array]:
        """That part of the frame, and its top left corner."""
        left, top, width, height = box
        x, y = max(0, int(left - margin)), max(0, int(top - margin))
        crop = self._image[y : int(top + height + margin), x : int(left + width + margin)]
        return crop, np.array([x, y], np.float32)

    def _pictured(self, card: Lying, strange: bool = False) -> Lying:
        """One that is not known may be taught from this picture. One that may be `strange` is not known."""
        crop, corner = self._around(cv2.boundingRect(card.outline), card.side / 4)
        known = card.sure or (card.face and not strange)
        quad = card.outline - corner if known else snapped(Photo(crop), card.outline - corner)
        return replace(card, outline=quad + corner, picture=picture_of(crop, quad))

    def _more_to_find(self, found: list[Lying], touched: list[Lying]) -> bool:
        """What comes in from the edge is an arm, unless it is a column that runs out of the picture."""
        rest = self.stray(found)
        if self._sides and at_edge(grown(rest, 1)):
            deep = round(1.4 * self._side)
            if not (found or touched) or rest[deep:-deep, deep:-deep].any():
                return False
        return bool(cv2.countNonZero(rest) > 0.15 * self._side**2)

    def _on_the_table(self, card: Lying, around: list[Lying], reader: CardReader) -> bool:
        """At a first look, or at the edge of the picture, the hand that holds a card may not be seen."""
        on_the_rim = at_edge(grown(self.under([card]), 3))
        if on_the_rim and reader.strangers:  # only a column has cause to run out of the picture
            return False
        if (self._afresh or on_the_rim) and self._sides and card.side > HELD_UP * max(self._sides):
            return False
        frame = UNIT * np.array(self._image.shape[1::-1], np.float32)
        column = joined([card], [it for it in around if abs((it.heading / card.heading).imag) < 0.14])
        return any(shared(it.outline, frame) > 0.93 * area(it.outline) for it in column)


def _is_oblong(short: float, long: float, filled: float) -> bool:
    """Part of a card may have the table's colour. A mug fills as much, but is as long as it is wide."""
    return filled > _RAGGED and long > 1.2 * short
