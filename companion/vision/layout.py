"""Columns and rows: how the cards on a table lie together. Places are complex numbers, x + yj, in pixels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from companion.vision.tracker.lying import Lying, overlaps

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Column:
    """Cards that lie on one another, from the top down. One card alone is a column too."""

    cards: tuple[Lying, ...]

    @cached_property
    def middle(self) -> complex:
        return sum(card.at for card in self.cards) / len(self.cards)

    @cached_property
    def side(self) -> float:
        return self.cards[0].side

    @cached_property
    def axis(self) -> complex:
        """Along its cards' long sides, either way, and 1 long."""
        mean: complex = sum(card.heading**2 for card in self.cards) ** 0.5
        return mean / abs(mean)

    def offset(self, place: complex) -> complex:
        """How far a place is along the column, and to one side of it, in cards."""
        return (place - self.middle) / self.axis / self.side

    def beside(self, other: "Column", within: float) -> bool:
        """Whether the two lie side by side, at most this many cards apart, with an end of each level."""
        if abs((self.axis / other.axis).imag) > 0.4 or abs(self.offset(other.middle).imag) > within:
            return False
        ours, theirs = ([it.cards[end].at for end in (0, -1)] for it in (self, other))
        axis = (self.axis**2 + other.axis**2) ** 0.5
        return any(abs(((a - b) / axis * abs(axis)).real) < 0.45 * self.side for a in ours for b in theirs)


def columns(cards: Sequence[Lying]) -> list[Column]:
    return [Column(tuple(it)) for it in groups(cards, lambda one, other: overlaps(one, other, 0.25))]


def groups(things: Sequence[T], joined: Callable[[T, T], bool]) -> list[list[T]]:
    """Those that are joined, directly or through others. Each group keeps their order."""
    label = list(range(len(things)))
    for one in range(len(things)):
        for other in range(one):
            if label[one] != label[other] and joined(things[one], things[other]):
                old = label[one]
                label = [label[other] if it == old else it for it in label]
    return [
        [thing for thing, it in zip(things, label, strict=True) if it == own] for own in dict.fromkeys(label)
    ]
