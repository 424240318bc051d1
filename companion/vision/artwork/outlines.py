"""Where cards might lie, judged by shape alone. Generous: the artwork decides."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .geometry import Array, card_like
from .photo import Photo

WORKING_SIDE = 640
SMALLEST_SIDE = 20
LIFT_SHADOWS = (255 * (np.arange(256) / 255) ** 0.6).astype(np.uint8)


@dataclass(frozen=True)
class Outlines:
    whole: list[Array]
    """Quads with all four sides in view."""
    heaps: list[Array]
    """Other polygons, which may be cards that touch, overlap or leave the photo."""


def find_outlines(photo: Photo, working_side: int = WORKING_SIDE) -> Outlines:
    scale = min(1.0, working_side / max(photo.width, photo.height))
    whole, heaps = [], []
    for mask in _masks(photo.reduced(scale)):
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
            if len(contour) < 3 * SMALLEST_SIDE:
                continue
            filled = cv2.contourArea(contour)
            if filled < SMALLEST_SIDE**2:
                continue
            hull = cv2.convexHull(contour)
            spanned = cv2.contourArea(hull)
            if filled < 0.5 * spanned:
                continue
            quad = _enclosing_quad(hull)
            if quad is not None and spanned > 0.92 * cv2.contourArea(quad) and card_like(quad):
                whole.append(quad / scale)
                if filled > 0.95 * spanned:
                    continue
            if filled > 4 * SMALLEST_SIDE**2 and len(contour) < 7 * filled**0.5:
                polygon = cv2.approxPolyDP(contour, 0.025 * filled**0.5, True).reshape(-1, 2)
                heaps.append(_clockwise(polygon.astype(np.float32)) / scale)
    return Outlines(distinct(whole), heaps)


def _masks(image: Array) -> Iterator[Array]:
    """Several ways to split cards from the table, as none holds for every table and light."""
    image = cv2.GaussianBlur(cv2.LUT(image, LIFT_SHADOWS), (3, 3), 0)
    blue, green, red = cv2.split(image)
    whiteness = cv2.min(cv2.min(blue, green), red)
    low, high = np.percentile(whiteness[::8, ::8], [2, 99.5])
    for level in np.linspace(low, high, 8)[1:-1]:
        yield cv2.threshold(whiteness, level, 255, cv2.THRESH_BINARY)[1]
    across, down = (cv2.Sobel(image, cv2.CV_16S, dx, 1 - dx) for dx in (1, 0))
    for strength in (35, 110):
        yield cv2.dilate(cv2.Canny(across, down, strength / 2, strength), np.ones((2, 2), np.uint8))


def _enclosing_quad(hull: Array) -> Array | None:
    hull = cv2.approxPolyDP(hull, 0.7, True)
    if len(hull) < 4:
        return None
    quad = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(-1, 2)
    return _clockwise(quad.astype(np.float32)) if len(quad) == 4 else None


def _clockwise(polygon: Array) -> Array:
    return polygon if cv2.contourArea(polygon, True) > 0 else polygon[::-1].copy()


def distinct(quads: Sequence[Array]) -> list[Array]:
    """Drop each quad whose corners all lie near those of an earlier one."""
    if not quads:
        return []
    points = np.array(quads) @ np.array([1, 1j], np.complex64)
    reach = 0.03 * np.abs(points[:, 0] - points[:, 2])
    kept: list[int] = []
    for index, corners in enumerate(points):
        gaps = np.abs(points[kept][:, :, None] - corners).min(axis=1).max(axis=1)
        if not (gaps < reach[index]).any():
            kept.append(index)
    return [quads[index] for index in kept]


def from_sides(heaps: Sequence[Array], aspects: Sequence[float]) -> list[Array]:
    """Complete a card from each side of a heap that runs between two square corners."""
    quads = []
    for heap in heaps:
        points = heap[:, 0] + 1j * heap[:, 1]
        edges = np.roll(points, -1) - points
        square = np.abs(np.angle(edges * np.roll(edges, 1).conj()) - np.pi / 2) < 0.3
        for start in np.flatnonzero(square & np.roll(square, -1)):
            end = (start + 1) % len(heap)
            side, back, on = edges[start], -edges[start - 1], edges[end]
            if abs(side) < SMALLEST_SIDE:
                continue
            inward = (back + on) / abs(back + on)
            for ratio in (ratio for aspect in aspects for ratio in {aspect, 1 / aspect}):
                depth = inward * abs(side) * ratio
                corners = np.array([points[start], points[end], points[end] + depth, points[start] + depth])
                quads.append(np.stack([corners.real, corners.imag], axis=1).astype(np.float32))
    return distinct([quad for quad in quads if card_like(quad)])
