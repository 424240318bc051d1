"""Finds the row of open cards in the middle of the table and the deck beside it, and keeps to them."""

from collections.abc import Sequence

from companion.engine.decks import BACK
from companion.vision.layout import Column, groups

# In cards, taking a card's side as the square root of its area.
_NEXT_IN_ROW = 1.7
_DECK_FROM_ROW = 2.6
_LEVEL = 0.6


class Middle:
    """Cards in front of a player may lie in a row too, so the row is known by where it has been."""

    def __init__(self, size: int) -> None:
        self.row: list[Column] = []
        self.deck: Column | None = None
        self._size = size
        self._places: list[Column] = []  # the row as it last lay whole
        self._deck_place: Column | None = None
        self._elsewhere: set[int] = set()  # the cards that lay elsewhere while the row had any
        self._other_backs: set[int] = set()  # the same, while there was a deck

    def find(self, columns: Sequence[Column], centre: complex, seats: Sequence[complex]) -> None:
        backs = [it for it in columns if face_down(it) and len(it.cards) == 1]
        faces = [it for it in columns if not face_down(it)]
        self.row = self._at_its_places([it for it in faces if len(it.cards) == 1])
        if not self.row:
            self.row = self._anywhere(faces, backs, centre, seats)
        if len(self.row) == self._size:
            self._places = self.row
        if self.row and self._places:
            self._elsewhere = {card.serial for it in faces if it not in self.row for card in it.cards}
        self.deck = self._deck(backs, [it for it in faces if it not in self.row])
        if self.deck:
            self._deck_place = self.deck
            self._other_backs = {card.serial for it in backs if it is not self.deck for card in it.cards}

    @property
    def place(self) -> complex | None:
        return _middle(self._places) if self._places else None

    def holds(self, column: Column) -> bool:
        places = [*self._places, *filter(None, [self._deck_place])]
        return any(abs(place.offset(column.middle)) < _LEVEL for place in places)

    def _at_its_places(self, singles: list[Column]) -> list[Column]:
        def gap(column: Column) -> float:
            offsets = [place.offset(column.middle) for place in self._places]
            return min((abs(it.imag) for it in offsets if abs(it.real) < _LEVEL), default=_NEXT_IN_ROW)

        near = [it for it in singles if gap(it) < _LEVEL or (gap(it) < _NEXT_IN_ROW and self._goes_on(it))]
        return sorted(near, key=gap)[: self._size]

    def _goes_on(self, column: Column) -> bool:
        """A refill may be laid at the row's end, and the gap closed later."""
        parallel = abs((column.axis / self._places[0].axis).imag) < 0.4
        return parallel and column.cards[0].serial not in self._elsewhere

    def _anywhere(
        self, faces: list[Column], backs: list[Column], centre: complex, seats: Sequence[complex]
    ) -> list[Column]:
        def likely(row: list[Column]) -> bool:
            if len(row) > self._size or any(len(it.cards) > 1 for it in row):
                return False
            central = abs(_middle(row) - centre) < 0.45 * min(abs(_middle(row) - seat) for seat in seats)
            dealt = any(it.beside(back, _DECK_FROM_ROW) for it in row for back in backs)
            whole = len(row) == self._size and (central or dealt or len(row) == len(faces))
            if self._places:
                return whole and not any(it.cards[0].serial in self._elsewhere for it in row)
            return whole or central

        rows = filter(likely, groups(faces, lambda one, other: one.beside(other, _NEXT_IN_ROW)))
        return min(rows, key=lambda row: abs(_middle(row) - centre), default=[])

    def _deck(self, backs: list[Column], theirs: list[Column]) -> Column | None:
        if place := self._deck_place:
            there = [it for it in backs if abs(place.offset(it.middle)) < _LEVEL]
            if there:
                return there[0]
        row = self._places or self.row

        def gap(back: Column) -> float:
            return min(abs(it.offset(back.middle)) + abs(it.offset(back.middle).real) for it in row)

        free = [
            back
            for back in (backs if row else ())
            if back.cards[0].serial not in self._other_backs
            and gap(back) < _DECK_FROM_ROW + _LEVEL
            and not any(back.beside(it, _NEXT_IN_ROW) for it in theirs)
        ]
        return min(free, key=gap, default=None)


def face_down(column: Column) -> bool:
    return all(card.face == BACK for card in column.cards)


def _middle(row: list[Column]) -> complex:
    return sum(it.middle for it in row) / len(row)
