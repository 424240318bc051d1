"""Lengths for a camera's arm, from its lens's angles. All are in millimetres."""

from dataclasses import dataclass
from math import ceil, radians, tan

LENSES = {"Standard": (66, 41), "Wide": (102, 67)}  # a Camera Module 3's degrees of view

FOOT = 20  # thick
OVERHANG = 20  # from the arm's end to the lens, in camera_mount.scad
PI_BELOW = 100  # from the arm down to the Pi's camera port
SLACK = 100  # for the ribbon's turns and its two connectors


@dataclass(frozen=True)
class Mount:
    """It stands at the middle of a long side. The arm lies on the upright, with the lens at its underside."""

    lens: str
    width: int
    depth: int

    @property
    def height(self) -> int:
        sides = zip((self.width, self.depth), LENSES[self.lens], strict=True)
        return 10 * ceil(max(side / 2 / tan(radians(angle / 2)) for side, angle in sides) / 10)

    @property
    def upright(self) -> int:
        return self.height - FOOT

    @property
    def arm(self) -> int:
        return self.depth // 2 - OVERHANG

    @property
    def ribbon(self) -> int:
        return self.depth // 2 + PI_BELOW + SLACK


MOUNTS = (Mount("Wide", 1500, 800), Mount("Standard", 1200, 680), Mount("Standard", 1350, 800))
