"""Hangs a camera over a table, so that it sees every card well enough."""

from dataclasses import replace

import numpy as np

from companion.scene.optics import FULL_WIDTH, Lens
from companion.vision.geometry import Matrix, Points, project

LEAST_PX_PER_MM = 1.5

_LOWEST = 680.0  # millimetres
_NARROWEST = 1920  # pixels


def framed(points: Points, least: float, rng: np.random.Generator) -> tuple[Lens, int]:
    """A lens that has these points of the table in view, and the width that gives the `least` px/mm."""
    low, high = points.min(axis=0), points.max(axis=0)
    shape = 9 / 16 if (high - low)[0] > 1.4 * (high - low)[1] else 3 / 4
    wide = rng.random() < 0.5
    lens = Lens(
        tilt=rng.uniform(-1, 1, 3) * [10, 4, 2],
        middle=tuple((low + high) / 2),
        barrel=rng.uniform(0.08, 0.25) if wide else 0.0,
        blur=rng.uniform(0.3, 0.55),
        centred=True,
    )
    spare, across = rng.uniform(0.02, 0.06), 500.0  # enough for a bump
    while True:
        across *= 1.02
        lens = replace(
            lens, view=(across, across * shape), height=max(_LOWEST, across * (0.5 if wide else 0.8))
        )
        if np.abs(_fractions(lens, points) - 0.5).max() < 0.5 - spare:
            break
    needed = int(np.ceil(least / px_per_mm(lens, FULL_WIDTH, points) * FULL_WIDTH / 64)) * 64
    return lens, max(needed, (_NARROWEST, FULL_WIDTH)[rng.integers(2)])


def px_per_mm(lens: Lens, width: int, points: Points) -> float:
    """At the worst of the points, in the worst direction."""
    steps = [lens.seen(width, points + step) - lens.seen(width, points) for step in np.eye(2)]
    return float(np.linalg.svd(np.dstack(steps), compute_uv=False).min())


def way_out(lens: Lens, seat: Matrix) -> tuple[float, tuple[float, float]]:
    """How far towards a seat's player the picture ends, and where that is as fractions of the picture."""
    reaches = np.arange(0, lens.view[0], 2.0)
    path = _fractions(lens, project(seat, np.column_stack([0 * reaches, reaches])))
    out = np.argmax(np.abs(path - 0.5).max(axis=1) >= 0.5)
    x, y = path[out].clip(0, 1).round(3)
    return float(reaches[out]), (float(x), float(y))


def _fractions(lens: Lens, points: Points) -> Points:
    return lens.seen(FULL_WIDTH, points) / lens.size(FULL_WIDTH)
