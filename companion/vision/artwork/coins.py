"""Finds coins and counters on a card, so that it can be judged by what they leave in view."""

import cv2
import numpy as np

from .geometry import Array, project
from .marks import SIZE
from .photo import Photo, frame

_SIDE = 128  # pixels: the square root of the card's area
_RADII = (0.08, 0.26)  # of that
_ROUND = np.array([[np.cos(it), np.sin(it)] for it in np.linspace(0, 2 * np.pi, 24, endpoint=False)])
_WITH_SHADOW = 1.25


def coins(photo: Photo, quad: Array, shape: float, strays: Array) -> list[Array]:
    """Their outlines in the photo. `shape` is the face's width over its height, and `strays` a proof's.

    A circle that is printed on the face is no coin, since the card agrees with the face along it.
    """
    stretch = np.array([shape**0.5, shape**-0.5])
    width, height = np.rint(_SIDE * stretch).astype(int)
    patch = cv2.resize(photo.patch(quad, SIZE), (width, height), interpolation=cv2.INTER_AREA)
    unlike = cv2.dilate(strays, np.ones((7, 7), np.uint8)) > 0.1
    least, most = (round(_SIDE * it) for it in _RADII)
    to_photo, found = cv2.getPerspectiveTransform(frame(SIZE), quad), []
    # A silver coin may have the paper's lightness, and a copper one the ink's, but not in every colour.
    for plane in cv2.split(cv2.GaussianBlur(patch, (3, 3), 0))[::2]:
        circles = cv2.HoughCircles(plane, cv2.HOUGH_GRADIENT_ALT, 1, least, None, 80, 0.6, least, most)
        for x, y, radius in [] if circles is None else circles[0]:
            rim, outline = (
                ([x, y] + _ROUND * radius * it) / [width, height] * SIZE for it in (1, _WITH_SHADOW)
            )
            across, down = np.clip(rim, 0, SIZE - 1).astype(int).T
            if unlike[down, across].mean() > 0.6 and _ringed(plane, x, y, radius):
                found.append(project(outline.astype(np.float32), to_photo))
    return found


def _ringed(plane: Array, x: float, y: float, radius: float) -> bool:
    """Whether an edge runs along nearly all of that circle. The search is content with a few arcs."""
    points = ([x, y] + _ROUND * (radius + np.arange(-2, 3))[:, None, None]).astype(np.float32)
    slopes = (cv2.Sobel(plane, cv2.CV_32F, n, 1 - n) for n in (1, 0))
    dx, dy = (cv2.remap(it, points[..., 0], points[..., 1], cv2.INTER_LINEAR) for it in slopes)
    outward = np.abs(dx * _ROUND[:, 0] + dy * _ROUND[:, 1])
    return bool(((outward > 0.93 * np.hypot(dx, dy)) & (outward > 25)).any(axis=0).mean() > 0.8)
