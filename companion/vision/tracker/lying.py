"""A card that the tracker believes in."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

import numpy as np

from companion.vision.artwork import Card
from companion.vision.artwork.geometry import Array, area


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
