"""Whose each row of cards is, where every seat has one and a row of the same length lies in the middle."""

from collections import Counter
from collections.abc import Iterable, Sequence

from companion.engine.tableau import Area, Laid, Tableau
from companion.vision.tracker.lying import Lying, overlaps
from companion.watch.rows.runs import Lined, Run, direction, in_order, middle_of, runs
from companion.watch.rows.shared import SharedRow
from companion.watch.rows.sharing import Sitter, share
from companion.watch.seating import Place

# What speaks against another owner, in the units of `Sitter.strain`.
_UNMOVED = 20.0
_SAME_FACE = 5.0
_NEVER_HAD_ONE = 12.0  # and against leaving a seat with no row
_EMPTIED = 6.5

# In cards.
_IN_LINE = 0.9
_IN_REACH = 4.0
_BESIDE = 1.5
_TOUCHING = 0.03  # of a card's area


class Rows:
    def __init__(self, row: int) -> None:
        self.owners: dict[int, int] = {}  # seats, by the serials of the cards in their rows
        self._row = row
        self._shared = SharedRow(row)
        self._faces: dict[str, int] = {}  # the same by face, which outlasts a row's being slid or tidied
        self._aside: dict[int, int] = {}  # the same for what lies under or beside a row
        self._begun: set[int] = set()  # seats that have had a row
        self._places: Sequence[Place] = ()

    def tableau(self, cards: Sequence[Lying], places: Sequence[Place], size: tuple[int, int]) -> Tableau:
        if list(places) != self._places:
            self._places, self.owners, self._faces, self._aside = list(places), {}, {}, {}
            self._begun = set()
        seats = [complex(x * size[0], y * size[1]) for x, y in places]
        centre, shared, lying = complex(*size) / 2, self._shared, runs(cards)
        shared.find(lying, centre, seats, self.owners)
        others = ([it for it in run if it not in shared.cards] for run in lying)
        theirs = [
            run
            for run in others
            if run and (run[0].card.serial in self.owners or not shared.has_in_line(run))
        ]
        sitters = [
            Sitter(seat, (centre - seat) / abs(centre - seat) if seat != centre else 1) for seat in seats
        ]
        rows = [self._row_of(*it) for it in zip(sitters, self._parts(theirs, sitters), strict=True)]
        self._remember(rows, cards)
        placed = {*self.owners, *(it.card.serial for it in shared.cards)}
        rest = {it: self._beside(it, rows, seats, centre) for it in cards if it.serial not in placed}
        self._aside = {card.serial: seat for card, seat in rest.items() if seat is not None}
        areas = (_area(row, [it for it in rest if rest[it] == seat]) for seat, row in enumerate(rows))
        middle = _laid(it for it in rest if rest[it] is None)
        return Tableau(tuple(areas), _laid(it.card for it in shared.cards), bool(middle), middle)

    def _parts(self, lying: Sequence[Run], sitters: Sequence[Sitter]) -> list[list[Run]]:
        """By seat."""
        seats = range(len(sitters))
        shares = [share(run, sitters, self._row, self._reluctance, {}) for run in lying]
        for index, run in enumerate(lying):
            served = [{seat for seat, _ in parts} for parts in shares]
            if len(set().union(*served)) < len(seats):
                others = set().union(*served[:index], *served[index + 1 :])
                bare = {
                    it: _EMPTIED if it in self._begun else _NEVER_HAD_ONE for it in seats if it not in others
                }
                shares[index] = share(run, sitters, self._row, self._reluctance, bare)
        return [[run for parts in shares for owner, run in parts if owner == seat] for seat in seats]

    def _reluctance(self, it: Lined, seat: int) -> float:
        if it.card.serial in self.owners:
            return _UNMOVED * (self.owners[it.card.serial] != seat)
        return _SAME_FACE * (self._faces.get(it.card.face or "", seat) != seat)

    def _row_of(self, sitter: Sitter, parts: list[Run]) -> Run:
        """The longest part and those in line with it, from that player's left."""
        if not parts:
            return []

        def likely(run: Run) -> tuple[bool, int, bool, float]:
            apart, owned = not self._shared.has_beside_it(run), run[0].card.serial in self.owners
            named = sum(it.card.face is not None for it in run)
            return apart, len(run) + named, owned, -min(map(sitter.strain, run))

        main = max(parts, key=likely)
        row = [it for run in parts if run is main or _goes_on(main, run) for it in run]
        way = direction(row)
        return in_order(row, way if (way / sitter.ahead).imag > 0 else -way)

    def _remember(self, rows: Sequence[Run], cards: Sequence[Lying]) -> None:
        self.owners = {it.card.serial: seat for seat, row in enumerate(rows) for it in row}
        self._begun |= set(self.owners.values())
        self._faces |= {
            it.face: self.owners[it.serial] for it in cards if it.face and it.serial in self.owners
        }
        twins = (face for face, count in Counter(it.face for it in cards).items() if count > 1)
        for face in (*twins, *(it.card.face for it in self._shared.cards)):
            self._faces.pop(face or "", None)

    def _beside(
        self, card: Lying, rows: Sequence[Run], seats: Sequence[complex], centre: complex
    ) -> int | None:
        """The seat whose row it lies nearest to, unless it is nearer to the middle."""
        if card.serial in self._aside:
            return self._aside[card.serial]

        def gap(places: Iterable[complex]) -> float:
            return min((abs(card.at - it) / card.side for it in places), default=float("inf"))

        from_middle = gap([it.card.at for it in self._shared.places] or [centre])
        from_row, seat = min((gap(it.card.at for it in row), seat) for seat, row in enumerate(rows))
        if from_row < min(_BESIDE, from_middle):
            return seat
        from_seat, seat = min((gap([at]), seat) for seat, at in enumerate(seats))
        return seat if from_seat < from_middle else None


def _goes_on(row: Run, run: Run) -> bool:
    way, side = direction(row), row[0].card.side
    nearest = min(((it.card.at - other.card.at) / way / side for it in run for other in row), key=abs)
    level = abs(((middle_of(run) - middle_of(row)) / way).imag) / side
    return abs(nearest) < _IN_REACH and min(abs(nearest.imag), level) < _IN_LINE


def _area(row: Run, aside: Sequence[Lying]) -> Area:
    """What is under or on a card of the row is in that card's pile."""

    def pile(card: Lying) -> int:
        return next((it.card for it in row if overlaps(card, it.card, _TOUCHING)), card).serial

    tucked = tuple(Laid(it.face, it.sure, it.serial, pile(it)) for it in aside)
    return Area(_laid(it.card for it in row), tucked)


def _laid(cards: Iterable[Lying]) -> tuple[Laid, ...]:
    return tuple(Laid(it.face, it.sure, it.serial, pile=it.serial) for it in cards)
