"""A card that the tracker believes in."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

import numpy as np

from companion.vision.artwork import Card
from companion.vision.artwork.geometry import Array, area, shared


@dataclass(frozen=True, eq=False)
class Lying:
    outline: Array  # in the frame's pixels, clockwise from the face's top left
    face: str | None = None  # None for something card-like that is like no face
    sure: bool = False
    runners_up: tuple[str, ...] = ()
    marker: int | None = None  # tells a printed card from its twins
    picture: Array | None = None  # if all of it showed when it was read
    hidden: bool = False  # something that is no card lies over it
    serial: int = field(default_factory=count().__next__)

    @classmethod
    def of(cls, card: Card, corner: Array) -> "Lying":
        """`card` was read in a part of the frame that begins at `corner`."""
        outline = (np.array(card.corners) + corner).astype(np.float32)
        return cls(outline, card.face, card.sure, card.runners_up, card.marker)

    @cached_property
    def middle(self) -> Array:
        return np.asarray(self.outline.mean(axis=0))

    @cached_property
    def at(self) -> complex:
        """Its middle, as x + yj."""
        return complex(*self.middle)

    @cached_property
    def side(self) -> float:
        """The square root of its area."""
        return float(area(self.outline) ** 0.5)

    @cached_property
    def heading(self) -> complex:
        """Along its long side, either way, and 1 long."""
        side = max((complex(*(self.outline[corner] - self.outline[0])) for corner in (1, 3)), key=abs)
        return side / abs(side)


def overlaps(one: Lying, other: Lying, least: float = 0.12) -> bool:
    near = abs(one.at - other.at) < one.side + other.side
    return near and shared(one.outline, other.outline) > least * min(one.side, other.side) ** 2


def joined(some: Sequence[Lying], among: Sequence[Lying]) -> list[Lying]:
    """These, and all that lie on or under them, directly or through others."""
    found = list(some)
    for card in found:  # grows as it goes
        found += [it for it in among if it not in found and overlaps(it, card)]
    return found
