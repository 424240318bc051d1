"""Where a covered card lies. Its pose is the affine map from its own pixels to the photo's."""

from collections.abc import Sequence

import cv2
import numpy as np

from .ends import MARGIN, Ends, Shown
from .geometry import UNIT, Array
from .photo import Photo
from .sliding import GRAIN, colours


def moved(x: float, y: float) -> Array:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1.0]])


def rotated(degrees: float, about: float) -> Array:
    return np.vstack([cv2.getRotationMatrix2D((about, 0), degrees, 1), [0, 0, 1]])


class Poses:
    """For cards of one shape, in one photo."""

    def __init__(self, photo: Photo, ends: Ends) -> None:
        self._photo, self._ends = photo, ends
        self._outline = UNIT * np.array([ends.width, ends.height], np.float32) - 0.5

    def of(self, quad: Array) -> Array:
        """Perspective is left out: its error would grow with every card of a long column."""
        ends = self._ends
        across = (3 * (quad[1] - quad[0]) + quad[2] - quad[3]) / 4 / ends.width
        down = (quad[3] - quad[0] + quad[2] - quad[1]) / 2 / ends.height
        corner = (quad[0] + quad[1] - across * (ends.width - 1) + down) / 2
        return np.vstack([np.column_stack([across, down, corner]), [0, 0, 1]])

    def quad(self, pose: Array) -> Array:
        return np.asarray(self._outline @ pose[:2, :2].T + pose[:2, 2], np.float32)

    def view(self, pose: Array, rows: int) -> Array:
        return colours(self._photo.straightened(pose, (self._ends.width, rows)))

    def shown(self, pose: Array, rows: int, covers: Sequence[Array]) -> Shown:
        mask = np.zeros((rows, self._ends.width), np.uint8)
        back = cv2.invertAffineTransform(pose[:2])
        for value, quad in [(1, self._photo.corners), *((0, cover) for cover in covers)]:
            cv2.fillConvexPoly(mask, cv2.transform(quad[None], back).round().astype(np.int32), value)
        return Shown(cv2.erode(mask, np.ones((2 * MARGIN + 1,) * 2, np.uint8)) * self._ends.inside[:rows])

    def squared(self, pose: Array, shown: Shown, way: int) -> Array:
        """Turned about its few marks until it lies along its edges, since they say little of its angle."""
        rows, width = shown.mask.shape[:2]
        grey = colours(self._photo.straightened(pose @ moved(-4, -4), (width + 8, shown.rows + 4)))[..., 0]
        slopes = cv2.Scharr(grey, -1, 1, 0) + 1j * cv2.Scharr(grey, -1, 0, 1)
        slopes[8:, 8:-8] = 0
        turn = np.angle(np.sum(slopes**4 / (np.abs(slopes) ** 2 + 1e-6))) / 4
        marks = shown.ink(self._ends.colours[way])[0][..., 0] ** 2 + 1e-9
        y, x = (float((axis * marks).sum() / marks.sum()) for axis in np.mgrid[:rows, :width])
        degrees = float(np.clip(-np.degrees(turn), -8, 8))
        return np.asarray(pose @ moved(0, y) @ rotated(degrees, x) @ moved(0, -y))

    def aligned(self, pose: Array, shown: Shown, way: int) -> Array:
        """Gauss-Newton steps that shift, turn and scale it. So little shows that it is held to its size."""
        target = shown.ink(self._ends.colours[way])[0][..., 0]
        rows, width = target.shape
        inner = cv2.erode(shown.mask[..., 0], np.ones((3, 3), np.uint8))
        dx, dy = (cv2.Sobel(target, -1, n, 1 - n, ksize=1, scale=0.5) * inner for n in (1, 0))
        y, x = (np.mgrid[:rows, :width] - np.array([rows, width])[:, None, None] / 2) / (width / 2)
        pulls = np.array([dx, dy, dy * x - dx * y, dx * x + dy * y]).reshape(4, -1)
        normal = pulls @ pulls.T
        normal += np.diag([0.01, 0.01, 0.01, 0.15]) * (np.trace(normal) + 1e-6)
        normal += np.diag([0, 0, 0.1, 0.2]) * GRAIN * shown.count
        for _ in range(4):
            seen = shown.ink(self.view(pose, rows))[0][..., 0]
            gain = np.sqrt(((target * target).sum() + 1e-6) / ((seen * seen).sum() + 1e-6))
            step = np.clip(-1.3 * np.linalg.solve(normal, pulls @ (gain * seen - target).ravel()), -1.5, 1.5)
            turn, grow = step[2:] / (width / 2)
            change = np.array([[1 + grow, -turn, step[0]], [turn, 1 + grow, step[1]], [0, 0, 1]])
            pose = pose @ moved(width / 2, rows / 2) @ change @ moved(-width / 2, -rows / 2)
            if np.abs(step).max() < 0.15:
                break
        return pose
