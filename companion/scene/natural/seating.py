"""Seats people round a table that is just big enough for their cards. Its middle is at 0, 0."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, count

import cv2
import numpy as np

from companion.scene.painting import pose
from companion.vision.geometry import Matrix, Points, box, project

Size = tuple[float, float]

# How many sit at the near side, the left, the far side and the right.
_SIDES = {
    2: ((1, 0, 1, 0), (0, 1, 0, 1), (1, 1, 0, 0)),
    3: ((2, 0, 1, 0), (1, 1, 1, 0), (1, 1, 0, 1)),
    4: ((2, 0, 2, 0), (1, 1, 1, 1), (2, 1, 1, 0)),
    5: ((2, 1, 2, 0), (3, 0, 2, 0), (2, 1, 1, 1)),
    6: ((3, 0, 3, 0), (2, 1, 2, 1)),
    7: ((3, 1, 3, 0), (3, 1, 2, 1), (4, 0, 3, 0)),
}
_ROUND_TABLES = 0.35
_NARROWEST = 640  # millimetres
_GROWTH = 20
_ROUND_THE_MIDDLE = 20.0


@dataclass(frozen=True, slots=True, eq=False)
class Seating:
    name: str
    edge: Points
    seats: list[Matrix]  # each area's middle, with y towards its player, clockwise
    middle: Matrix
    taken: list[Points]  # the outline of each area, and then of the middle

    def is_free(self, point: Points, reach: float) -> bool:
        """Whether something this big can stand here, on the table and clear of the cards."""
        return _inside(self.edge, point) > reach and all(_inside(it, point) < -reach for it in self.taken)


def seat(areas: Sequence[Size], middle: Size, rng: np.random.Generator) -> Seating:
    players = len(areas)
    margins = rng.uniform(10, 60, players)  # between an area and the table's edge
    slips = [pose(*slip) for slip in rng.uniform(-1, 1, (players, 3)) * [15, 0, 4]]
    is_round = rng.random() < _ROUND_TABLES
    x, y, degrees = rng.uniform(-1, 1, 3) * [30, 15, 90 if is_round else 6]
    centre = pose(x, y, degrees + 180 * rng.integers(2))
    shapes: list[Callable[[float], tuple[Points, list[Matrix]]]]
    if is_round:
        angles = (
            rng.uniform(0, 360) + (np.arange(players) + rng.uniform(-0.08, 0.08, players)) * 360 / players
        )
        name, shapes = "round", [partial(_round, areas, margins, angles)]
    else:
        sides = np.roll(_SIDES[players][rng.integers(len(_SIDES[players]))], 2 * rng.integers(2))
        chairs = [(side, (chair + 0.5) / sides[side]) for side in range(4) for chair in range(sides[side])]
        first = rng.integers(players)
        chairs = chairs[first:] + chairs[:first]
        name = f"oblong, sitting {'-'.join(map(str, sides))}"
        shapes = [partial(_oblong, areas, margins, chairs, shape) for shape in (1.2, 1.4, 1.6, 1.8, 2.1)]

    def smallest(shape: Callable[[float], tuple[Points, list[Matrix]]]) -> Seating:
        widths = count(_NARROWEST, _GROWTH)
        while True:
            edge, seats = shape(next(widths))
            seats = [at @ slip for at, slip in zip(seats, slips, strict=True)]
            taken = [_outline(at, size) for at, size in zip(seats, areas, strict=True)]
            taken.append(_outline(centre, middle, _ROUND_THE_MIDDLE))
            if _fit(edge, taken):
                width, depth = np.ptp(edge, axis=0) / 10
                return Seating(f"{width:.0f} × {depth:.0f} cm, {name}", edge, seats, centre, taken)

    return min(map(smallest, shapes), key=lambda it: max(np.ptp(it.edge, axis=0) * [9, 16]))


def _round(
    areas: Sequence[Size], margins: Points, angles: Points, across: float
) -> tuple[Points, list[Matrix]]:
    turns = np.linspace(0, 2 * np.pi, 180, endpoint=False)
    seats = [
        pose(0, 0, angle) @ pose(0, np.sqrt(max(0, (across / 2 - margin) ** 2 - width**2 / 4)) - depth / 2)
        for (width, depth), margin, angle in zip(areas, margins + 15, angles, strict=True)
    ]
    return np.column_stack([np.cos(turns), np.sin(turns)]) * across / 2, seats


def _oblong(
    areas: Sequence[Size], margins: Points, chairs: Sequence[tuple[int, float]], shape: float, across: float
) -> tuple[Points, list[Matrix]]:
    """A chair is a side, and how far along it."""
    half = np.array([across * shape, across]) / 2
    # Those at the long sides move up to make room for anyone at an end.
    ends = {side: 0.7 * size[1] for (side, _), size in zip(chairs, areas, strict=True) if side % 2}
    seats = []
    for (width, depth), margin, (side, along) in zip(areas, margins, chairs, strict=True):
        right, left = (
            half[side % 2] - ends.get((side - 1) % 4, 0),
            ends.get((side + 1) % 4, 0) - half[side % 2],
        )
        y = half[1 - side % 2] - margin - depth / 2 - width / 30  # so that a crooked area stays on the table
        seats.append(pose(0, 0, 90 * side) @ pose(right + (left - right) * along, y))
    return box(-1, -1, 1, 1) * half, seats


def _outline(at: Matrix, size: Size, grown: float = 0) -> Points:
    return project(at, box(-1, -1, 1, 1) * (np.array(size) / 2 + grown))


def _fit(edge: Points, taken: Sequence[Points]) -> bool:
    pairs = combinations([outline.astype(np.float32) for outline in taken], 2)
    return not any(cv2.intersectConvexConvex(one, other)[0] > 0 for one, other in pairs) and all(
        _inside(edge, corner) > 0 for outline in taken for corner in outline
    )


def _inside(outline: Points, point: Points) -> float:
    """How far, and negative outside."""
    return cv2.pointPolygonTest(outline.astype(np.float32), (float(point[0]), float(point[1])), True)
