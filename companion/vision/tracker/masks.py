"""Masks over the small frame: 1 where something is so, and 0 elsewhere."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from companion.vision.artwork.geometry import Array


def under(shape: tuple[int, ...], outlines: Iterable[Array], scale: float) -> Array:
    mask = np.zeros(shape[:2], np.uint8)
    for outline in outlines:
        cv2.fillConvexPoly(mask, np.rint(outline * scale * 16 - 8).astype(np.int32), 1, shift=4)
    return mask


def _square(by: float) -> Array:
    return np.ones((2 * round(by) + 1,) * 2, np.uint8)


def grown(mask: Array, by: float) -> Array:
    return cv2.dilate(mask, _square(by))


def shrunk(mask: Array, by: float) -> Array:
    return cv2.erode(mask, _square(by))


def without(mask: Array, other: Array) -> Array:
    return cv2.subtract(mask, other)


def share(mask: Array, of: Array) -> float:
    return cv2.countNonZero(cv2.bitwise_and(mask, of)) / max(1, cv2.countNonZero(of))


def parts(mask: Array) -> Iterator[Array]:
    """Each connected part, with its holes filled."""
    for contour in cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        yield cv2.drawContours(np.zeros_like(mask), [contour], -1, (1,), cv2.FILLED)


def at_edge(mask: Array) -> bool:
    return bool(mask[:3].any() or mask[-3:].any() or mask[:, :3].any() or mask[:, -3:].any())
