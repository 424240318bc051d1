"""Shares a run out between the seats, since two neighbours' rows may all but touch."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from companion.watch.rows.runs import WIDEST_GAP, Lined, Run

# What counts against a sharing, in the units of `strain`.
_CUT = 4.0  # for each card's side by which a gap between two rows is narrower than the widest
_TOO_LONG = 4.0  # for each card
_LEFT_BARE = 8.0  # a seat has no row, though these cards lie straight in front of it
_AHEAD = 1.5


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
        return abs(offset.real) < _AHEAD and abs(offset.imag) < 3 * _AHEAD


def share(
    run: Run,
    sitters: Sequence[Sitter],
    longest: int,
    reluctance: Callable[[Lined, int], float],
    bare: Container[int] = (),
) -> list[tuple[int, Run]]:
    """Its parts, each with its seat. `reluctance` is what speaks against giving a card to a seat."""
    strains = [[sitter.strain(it) for it in run] for sitter in sitters]
    against = [[reluctance(it, seat) for it in run] for seat in range(len(sitters))]

    def cost(start: int, end: int, seat: int) -> float:
        own = strains[seat][start:end]
        cut = _CUT * max(0, WIDEST_GAP - run[start - 1].slack(run[start])) if start else 0
        # A row grows at either end, so only some card of it need be in front of its owner.
        place = min(own) + 0.25 * sum(own) / len(own)
        wanted = seat in bare and any(map(sitters[seat].faces, run[start:end]))
        length = _TOO_LONG * max(0, len(own) - longest)
        return cut + place + length + sum(against[seat][start:end]) - _LEFT_BARE * wanted

    best: list[tuple[float, list[tuple[int, Run]]]] = [(0, [])]
    for end in range(1, len(run) + 1):
        ways = ((start, seat) for start in range(end) for seat in range(len(sitters)))
        least, start, seat = min(
            (best[start][0] + cost(start, end, seat), start, seat) for start, seat in ways
        )
        best.append((least, [*best[start][1], (seat, run[start:end])]))
    return best[-1][1]
