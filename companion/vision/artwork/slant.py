"""Takes out the slant of a phone that was not held level, so that near and far cards are one size."""

import cv2
import numpy as np

from .geometry import Array

_SHORTEST = 20  # pixels of a line that counts
_LOOSE = 0.03  # radians by which cards in a row differ


def levelling(picture: Array, cards: Array) -> Array:
    """A homography, from how the straight lines among the cards converge. It keeps the middle as it is."""
    found = cv2.createLineSegmentDetector().detect(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))[0]
    middle = np.array(cards.shape[::-1]) / 2
    ends = np.zeros((0, 2, 2)) if found is None else found.reshape(-1, 2, 2)
    runs, places = (ends[:, 1] - ends[:, 0]) @ [1, 1j], ends.mean(axis=1)
    near = cv2.dilate(cards, np.ones((5, 5), np.uint8))
    x, y = np.clip(places.astype(int), 0, np.array(cards.shape[::-1]) - 1).T
    kept = (np.abs(runs) > _SHORTEST) & (near[y, x] > 0)
    runs, spots = runs[kept], (places[kept] - middle) @ [1, 1j]
    usual = np.exp(1j * np.angle((runs**4 / np.abs(runs) ** 3).sum()) / 4)
    lean = 0j
    for way in (usual, usual * 1j):
        along, aside = runs / way, (spots / way).imag
        angles = np.angle(along**2) / 2
        weights = np.abs(along) * (np.abs(angles) < 0.25)
        lean += _fanning(aside / middle.max(), angles, weights) / middle.max() * way
    shift = np.array([[1, 0, middle[0]], [0, 1, middle[1]], [0, 0, 1]])
    return np.asarray(shift @ [[1, 0, 0], [0, 1, 0], [lean.real, lean.imag, 1]] @ np.linalg.inv(shift))


def _fanning(places: Array, angles: Array, lengths: Array) -> float:
    """How fast the angle grows with the place. With few lines to go by it is drawn towards none."""
    terms, weights, fitted = np.column_stack([places, np.ones_like(places)]), lengths, np.zeros(2)
    for _ in range(5):
        normal = (terms.T * weights) @ terms + np.diag([15, 1])
        fitted = np.linalg.solve(normal, (terms.T * weights) @ angles)
        weights = lengths / (1 + ((angles - terms @ fitted) / _LOOSE) ** 2)
    return float(fitted[0])
