"""Shares a run out between the seats, since two neighbours' rows may all but touch."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from companion.watch.rows.runs import WIDEST_GAP, Lined, Run

# What counts against a sharing, in the units of `strain`.
_CUT = 4.0  # for each card's side by which a gap between two rows is narrower than the widest
_TOO_LONG = 4.0  # for each card

# In cards.
_AHEAD = 2.5
_ARMS_LENGTH = 5.0

Parts = list[tuple[int, Run]]  # each with its seat


@dataclass(frozen=True, slots=True)
class Sitter:
    at: complex
    ahead: complex  # towards the middle of the table, and 1 long

    def strain(self, card: Lined) -> float:
        """How oddly the card would lie for this seat. People lay their row across, in front of them."""
        offset = card.offset(self.at)
        return abs(offset.real) + 0.5 * abs(offset.imag) + 2 * abs((card.along / self.ahead).real)

    def faces(self, card: Lined) -> bool:
        offset = card.offset(self.at)
        return abs(offset.real) < _AHEAD and abs(offset.imag) < _ARMS_LENGTH


def share(
    run: Run,
    sitters: Sequence[Sitter],
    longest: int,
    reluctance: Callable[[Lined, int], float],
    bare: Mapping[int, float],
) -> Parts:
    """`reluctance` speaks against giving a card to a seat, and `bare` against leaving a seat with none."""
    strains = [[sitter.strain(it) for it in run] for sitter in sitters]
    against = [[reluctance(it, seat) for it in run] for seat in range(len(sitters))]
    known = [any(it) for it in zip(*against, strict=True)]

    def cost(start: int, end: int, seat: int) -> float:
        own = strains[seat][start:end]
        cut = _CUT * max(0, WIDEST_GAP - run[start - 1].slack(run[start])) if start else 0
        # A row grows at either end, so only some card of it need be in front of its owner, if none is known.
        place = min(own) * (not any(known[start:end])) + 0.25 * sum(own) / len(own)
        wanted = bare.get(seat, 0) * any(map(sitters[seat].faces, run[start:end]))
        length = _TOO_LONG * max(0, len(own) - longest)
        return cut + place + length + sum(against[seat][start:end]) - wanted

    # For the run up to each card, the best sharing among each set of seats. No seat has two parts.
    best: list[dict[frozenset[int], tuple[float, Parts]]] = [{frozenset(): (0, [])}]
    for end in range(1, len(run) + 1):
        best.append({})
        for start, seat in product(range(end), range(len(sitters))):
            more = cost(start, end, seat)
            for seats, (least, parts) in best[start].items():
                rival = best[end].get(seats | {seat})
                if seat not in seats and (rival is None or least + more < rival[0]):
                    best[end][seats | {seat}] = least + more, [*parts, (seat, run[start:end])]
    return min(best[-1].values(), key=lambda it: it[0])[1]
