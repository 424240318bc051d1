"""The simulated table of a game whose cards lie wherever its own script puts them."""

from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np

from companion.scene.natural import seating
from companion.scene.natural.table import NaturalTable, Pile
from companion.scene.painting import pose
from companion.scene.tabletop import Room

_WIDEST = 4608  # pixels, as a Camera Module 3 has


@dataclass(frozen=True)
class Where:
    """Millimetres from the centre of a seat's area, x to that player's right and y towards them.

    With no seat, it is from the centre of the middle.
    """

    seat: int | None
    x: float = 0.0
    y: float = 0.0
    degrees: float = 0.0


class NightTable(NaturalTable):
    def __init__(self, players, area, middle, px_per_mm, seed):
        Room.__init__(self)
        self.rng = np.random.default_rng([seed, 5])
        self.seating = seating.seat([area] * players, middle, self.rng)
        self.areas = [SimpleNamespace(at=at, size=area, columns=[]) for at in self.seating.seats]
        self.deck, self.waiting = Pile(self.seating.middle, 0, self.rng), []
        self.lying = []  # from the bottom up
        self.hang_camera(px_per_mm)
        self.width = min(self.width, _WIDEST)
        self.put_mugs()

    @property
    def pieces(self):
        return iter(self.lying)

    def place(self, where):
        origin = self.seating.middle if where.seat is None else self.areas[where.seat].at
        return self.loosely(origin @ pose(where.x, where.y, where.degrees))
