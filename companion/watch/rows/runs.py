"""Cards that lie side by side. Lengths are in cards, taking a card's side as the square root of its area."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import median

from companion.engine.decks import BACK
from companion.vision.layout import groups
from companion.vision.tracker.lying import Lying, overlaps

WIDEST_GAP = 1.3  # a card has been taken out, and the rest have not closed up
LEVEL = 0.6
_SQUARE = 1.17  # the long side over the short, for a square that is seen at a slant
_COVERED = 0.55  # cards in a crowded row overlap by less
_ASKEW = 0.45


@dataclass(frozen=True, eq=False)
class Lined:
    """A card, with the way that its row would run."""

    card: Lying
    along: complex  # either way, and 1 long
    width: float  # that way

    def offset(self, place: complex) -> complex:
        """How far a place is along the row, and off its line."""
        return (place - self.card.at) / self.along / self.card.side

    def slack(self, other: "Lined") -> float:
        """0 if they touch and are level, and infinite if they are in no line."""
        askew = abs((self.along / other.along).imag)
        if askew > _ASKEW:
            return float("inf")
        offset = (other.card.at - self.card.at) / direction([self, other]) / self.card.side
        gap = abs(offset.real) - (self.width + other.width) / 2
        return max(0, gap) + (abs(offset.imag) + askew) / 2 if abs(offset.imag) < LEVEL else float("inf")


Run = list[Lined]  # from one end to the other


def direction(run: Sequence[Lined]) -> complex:
    mean: complex = sum(it.along**2 for it in run) ** 0.5
    return mean / abs(mean) if mean else run[0].along


def middle_of(run: Sequence[Lined]) -> complex:
    return sum(it.card.at for it in run) / len(run)


def in_order(run: Sequence[Lined], way: complex) -> Run:
    return sorted(run, key=lambda it: (it.card.at / way).real)


def runs(cards: Sequence[Lying]) -> list[Run]:
    """Of the oblong cards that lie open. They may all stand upright, or all lie on their long sides."""
    oblong = [it for it in cards if _aspect(it) > _SQUARE]
    usual = median(it.side for it in oblong) if oblong else 0
    whole = [it for it in oblong if 0.65 < it.side / usual < 1.5]
    shown = [
        card
        for index, card in enumerate(whole)
        if card.face != BACK and not any(overlaps(card, it, _COVERED) for it in whole[:index])
    ]
    upright = [Lined(it, it.heading * 1j, _aspect(it) ** -0.5) for it in shown]
    sideways = [Lined(it, it.heading, _aspect(it) ** 0.5) for it in shown]
    lined = sideways if _neighbours(sideways) > _neighbours(upright) + 2 else upright
    found = groups(lined, lambda one, other: one.slack(other) < WIDEST_GAP)
    return [in_order(run, direction(run)) for run in found]


def _aspect(card: Lying) -> float:
    short, long = sorted(abs(complex(*(card.outline[corner] - card.outline[0]))) for corner in (1, 3))
    return long / short if short else 0


def _neighbours(lined: Sequence[Lined]) -> int:
    return sum(one.slack(other) < LEVEL for one, other in combinations(lined, 2))
