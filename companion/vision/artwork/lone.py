"""The patches of a spread's map that have four straight sides, and so may each be one card."""

import cv2
import numpy as np

from .geometry import NEXT, Array, area, card_like

_SMALLEST = 25**2  # pixels of the map


def lone_cards(cards: Array) -> list[Array]:
    """From the smallest up. Thin bridges are broken first."""
    found = []
    parted = cv2.morphologyEx(cards, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (9, 9)))
    for contour in cv2.findContours(parted, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        if (filled := cv2.contourArea(contour)) > _SMALLEST:
            quad = _along_its_sides(_without_flecks(contour, cards, 0.2 * filled**0.5))
            if quad is not None and card_like(quad) and 0.9 < filled / area(quad) < 1.1:
                found.append(quad)
    return sorted(found, key=area)


def _without_flecks(contour: Array, like: Array, radius: float) -> Array:
    """The points of its outline that a disc could touch from inside. Flecks of table cling to a card."""
    patch = cv2.drawContours(np.zeros_like(like), [contour], 0, 1, cv2.FILLED)
    core = cv2.distanceTransform(patch, cv2.DIST_L2, 5) > radius
    away = cv2.distanceTransform((~core).view(np.uint8), cv2.DIST_L2, 5)
    points = contour.reshape(-1, 2)
    return np.asarray(points[away[points[:, 1], points[:, 0]] < radius + 1.5], np.float32)


def _along_its_sides(points: Array) -> Array | None:
    if len(points) < 32:
        return None
    box = cv2.boxPoints(cv2.minAreaRect(points))
    runs = box[NEXT] - box
    offsets = points[:, None] - box
    nearest = (
        np.abs(offsets[..., 0] * runs[:, 1] - offsets[..., 1] * runs[:, 0]) / np.hypot(*runs.T)
    ).argmin(axis=1)
    lines = []
    for side in range(4):
        if len(own := points[nearest == side]) < 8:
            return None
        across, down, x, y = cv2.fitLine(own, cv2.DIST_WELSCH, 1.5, 0.01, 0.01).ravel()
        lines.append(np.cross([x, y, 1], [x + across, y + down, 1]))
    corners = np.array([np.cross(lines[side - 1], lines[side]) for side in range(4)])
    if np.abs(corners[:, 2]).min() < 0.5:
        return None
    return np.asarray(corners[:, :2] / corners[:, 2:], np.float32)
