"""Quadrilaterals: four [x, y] corners, clockwise on the screen."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Corners = tuple[tuple[float, float], ...]

UNIT = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
NEXT = [1, 2, 3, 0]


def area(quad: Array) -> float:
    return float(cv2.contourArea(quad))


def sides(quad: Array) -> Array:
    return np.asarray(np.hypot(*(quad[NEXT] - quad).T))


def aspect(quad: Array) -> float:
    """Width over height, the first side being the top."""
    top, right, bottom, left = sides(quad)
    return float((top + bottom) / (left + right))


def same_size(one: Array, other: Array, slack: float = 0.2) -> bool:
    return bool(np.allclose(np.sort(sides(one)), np.sort(sides(other)), rtol=slack))


def shared(one: Array, other: Array) -> float:
    """The area that two quads have in common."""
    return float(cv2.intersectConvexConvex(one, other)[0])


def overlap(one: Array, other: Array) -> float:
    """Intersection over union."""
    common = shared(one, other)
    return common / (area(one) + area(other) - common)


def turned(quad: Array, turns: int) -> Array:
    return quad[[(corner + turns) % 4 for corner in range(4)]]


def card_like(quad: Array) -> bool:
    """Whether a rectangle could look like this from somewhere above the table."""
    edges = quad[NEXT] - quad
    lengths = np.hypot(*edges.T)
    if not lengths.min() > max(8, lengths.max() / 3):
        return False
    edges = edges / lengths[:, None]
    sines = edges[:, 0] * edges[NEXT, 1] - edges[:, 1] * edges[NEXT, 0]
    return bool(sines.min() > 0.8 and np.abs(np.log(lengths[:2] / lengths[2:])).max() < 0.4)


def project(points: Array, homography: Array) -> Array:
    return cv2.perspectiveTransform(points[None], homography).reshape(-1, 2)


def within(quad: Array, points: Array) -> Array:
    """Where points of a card lie in the photo. They run from 0 to 1 across it, and may go beyond."""
    return project(points.astype(np.float32), cv2.getPerspectiveTransform(UNIT, quad))


def reading_order(quads: Sequence[Array]) -> list[int]:
    """Their indexes, row by row."""
    rows: list[list[int]] = []
    for index in sorted(range(len(quads)), key=lambda it: quads[it][:, 1].mean()):
        if rows and quads[index][:, 1].mean() < quads[rows[-1][0]][:, 1].max():
            rows[-1].append(index)
        else:
            rows.append([index])
    return [index for row in rows for index in sorted(row, key=lambda it: quads[it][:, 0].mean())]


def as_corners(quad: Array) -> Corners:
    return tuple((float(x), float(y)) for x, y in quad)
