"""Finds the row in the middle of the table, and keeps to it."""

from collections.abc import Container, Sequence

from companion.watch.rows.runs import LEVEL, Lined, Run, direction, in_order, middle_of

_CENTRAL = 0.6  # its distance from the middle of the picture, over that from the nearest seat
_NEXT_LINE = 1.8  # in cards
_PILES_WITHIN = 2.0


class SharedRow:
    """A player's row may be as long, so this one is known by where it has been. It may lie in two lines."""

    def __init__(self, size: int) -> None:
        self.cards: Run = []
        self.places: Run = []  # as it last lay whole
        self._size = size
        self._piles: Run = []  # what lay in line with it then

    def find(
        self, runs: Sequence[Run], centre: complex, seats: Sequence[complex], owned: Container[int]
    ) -> None:
        free = [[it for it in run if it.card.serial not in owned] for run in runs]
        lying = [it for run in free if any(_at(it, self.places) for it in run) for it in run]
        if len(lying) < self._size / 2:
            lying = self._anywhere(free if self.places else runs, centre, seats) or lying
        if len(lying) > self._size:
            by_fit = sorted(lying, key=lambda it: self._looseness(it, lying))
            lying, self._piles = by_fit[: self._size], by_fit[self._size :]
        else:
            lying = [it for it in lying if not _at(it, self._piles)]
        self.cards = in_order(lying, _rightwards(direction(lying))) if lying else []
        if len(lying) == self._size or len(lying) > len(self.places):
            self.places = self.cards

    def has_in_line(self, run: Run) -> bool:
        """Whether these are piles that go with it."""
        return len(run) <= 2 and any(it.slack(card) < _PILES_WITHIN for it in self.places for card in run)

    def has_beside_it(self, run: Run) -> bool:
        """Then they may be its piles, or on a small table the beginning of somebody's row."""
        gaps = (abs(it.offset(card.card.at)) for it in self.places for card in run)
        return len(run) <= 2 and min(gaps, default=_NEXT_LINE) < _NEXT_LINE

    def _looseness(self, card: Lined, among: Run) -> float:
        slack = min(card.slack(it) for it in among if it is not card)
        return slack + 0.1 * _at(card, self._piles) - 0.1 * _at(card, self.places)

    def _anywhere(self, runs: Sequence[Run], centre: complex, seats: Sequence[complex]) -> Run:
        def off_centre(run: Run) -> float:
            at = middle_of(run)
            return abs(at - centre) / max(1, min(abs(at - seat) for seat in seats))

        long = [run for run in runs if len(run) >= self._size / 2]
        if not long:
            return []
        first = min(long, key=off_centre)
        lines = [first, *(run for run in long if run is not first and self._second_line(first, run))][:2]
        found = [it for run in lines for it in run]
        alone = len(found) >= self._size and len(lines) == len(long)
        return found if alone or off_centre(found) < _CENTRAL else []

    def _second_line(self, first: Run, run: Run) -> bool:
        offset = (middle_of(run) - middle_of(first)) / direction(first) / first[0].card.side
        short = max(len(first), len(run)) <= self._size / 2 + 1
        return short and abs(offset.real) < 1 and abs(offset.imag) < _NEXT_LINE


def _at(card: Lined, places: Run) -> bool:
    return any(abs(place.offset(card.card.at)) < LEVEL for place in places)


def _rightwards(way: complex) -> complex:
    """Or downwards, so that the row keeps its order from one look to the next."""
    return way if way.real + way.imag > 0 else -way
