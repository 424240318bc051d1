"""Whose each column is, from where the players sit."""

from collections.abc import Sequence
from itertools import count
from math import copysign

import numpy as np

from companion.engine.decks import BACK
from companion.engine.tableau import Area, Laid, Tableau
from companion.vision.layout import Column, columns, groups
from companion.vision.tracker import Lying
from companion.watch.middle import Middle, face_down

Place = tuple[float, float]  # as fractions of the picture

# In cards, taking a card's side as the square root of its area.
_IN_THE_ROW = 2.7  # a gap for one column that has been cleansed away
_UNMOVED = 0.025


class Seating:
    def __init__(self, row: int) -> None:
        self.owners: dict[int, int] = {}  # seats, by the serials of their cards
        self._begun: set[int] = set()  # seats that have had a card
        self._decks: set[int] = set()  # backs that lay near a seat before it had any card to turn over
        self._middle = Middle(row)
        self._row: dict[Lying, int] = {}
        self._serials = count()

    def tableau(self, cards: Sequence[Lying], places: Sequence[Place], size: tuple[int, int]) -> Tableau:
        seats = [complex(x * size[0], y * size[1]) for x, y in places]
        centre, middle, lying = complex(*size) / 2, self._middle, columns([it for it in cards if it.face])
        middle.find(lying, centre, seats)

        def owner(column: Column) -> int:
            return int(np.argmin([_strain(column, seat, centre, middle.place or centre) for seat in seats]))

        theirs: list[list[Column]] = [[] for _ in seats]
        for column in lying:
            if column is not middle.deck and column not in middle.row:
                theirs[owner(column)].append(column)
        unknown: list[list[Column]] = [[] for _ in seats]
        for column in (Column((it,)) for it in cards if not it.face):
            if not middle.holds(column):
                unknown[owner(column)].append(column)
        aside = [self._put_aside(own) for own in theirs]
        played = [
            [it for it in own if it not in aside[seat]] + unknown[seat] for seat, own in enumerate(theirs)
        ]
        self.owners = {
            card.serial: seat for seat, own in enumerate(played) for it in own for card in it.cards
        }
        self._begun |= set(self.owners.values())
        early = (own for seat, own in enumerate(aside) if seat not in self._begun)
        self._decks |= {it.cards[0].serial for own in early for it in own}
        areas = [Area(_laid(own), _laid(others)) for own, others in zip(played, aside, strict=True)]
        self._row = {it.cards[0]: self._serial(it.cards[0]) for it in middle.row}
        row = tuple(Laid(card.face, serial=serial) for card, serial in self._row.items())
        return Tableau(tuple(areas), row, middle.deck is not None)

    def _put_aside(self, own: list[Column]) -> list[Column]:
        """Single backs that were not laid in a row with other cards, whatever has come or gone since."""
        single = {it: it.cards[0].serial for it in own if face_down(it) and len(it.cards) == 1}
        rows = groups(own, lambda one, other: one.beside(other, _IN_THE_ROW))
        apart = [it for row in rows if all(it in single for it in row) for it in row]
        return [
            it
            for it in single
            if single[it] in self._decks or (it in apart and single[it] not in self.owners)
        ]

    def _serial(self, card: Lying) -> int:
        """A twin that was laid in a card's place is never quite where that one lay."""
        for old, serial in self._row.items():
            gaps = np.hypot(*(old.outline[:, None] - card.outline).T).min(axis=0)
            if old.face == card.face and gaps.max() < _UNMOVED * card.side:
                return serial
        return next(self._serials)


def _strain(column: Column, seat: complex, centre: complex, middle: complex) -> float:
    """How oddly the column would lie for that seat. People lay theirs straight ahead, turned towards them."""
    outward = seat - centre
    at_side = abs(outward.real) / centre.real > abs(outward.imag) / centre.imag
    square = copysign(1, outward.real) if at_side else copysign(1, outward.imag) * 1j
    offset = column.offset(seat)

    def facing(way: complex) -> float:
        from_middle = ((column.middle - middle) / way).real / column.side
        return 2.5 * abs((column.axis / way).imag) + 2 * max(0, 0.8 - from_middle)

    return (
        abs(offset.imag)
        + 0.2 * abs(offset.real)
        + min(facing(square), facing(outward / abs(outward) if outward else 1))
    )


def _laid(own: list[Column]) -> tuple[Laid, ...]:
    """An end that could be either of two faces is no doubt, if the rest of its column is one of them."""
    laid: list[Laid] = []
    for column in own:
        sure = {card.face for card in column.cards if card.sure} - {BACK}
        laid += [Laid(card.face, card.sure or card.face in sure, card.serial) for card in column.cards]
    return tuple(laid)
