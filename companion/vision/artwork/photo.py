"""A photo at every scale, from which cards are cut out square."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from .geometry import UNIT, Array, area, project

# Rounded corners and the table show along the rim of a card, so a patch leaves it out.
RIM = 0.03


def frame(size: int) -> Array:
    """Where a card's corners fall in its patch."""
    return np.asarray((UNIT - RIM) / (1 - 2 * RIM) * size - 0.5, np.float32)


class Photo:
    def __init__(self, image: Array, occupied: Array | None = None) -> None:
        """`occupied` masks, at any scale, where something is known to lie on the table."""
        self.occupied = occupied
        self.height, self.width = image.shape[:2]
        self.corners = UNIT * np.array([self.width, self.height], np.float32) - 0.5
        self._colour = [image]
        self._grey: dict[int, Array] = {}

    def _level(self, level: int, grey: bool = False) -> Array:
        while len(self._colour) <= level:
            self._colour.append(cv2.pyrDown(self._colour[-1]))
        if grey and level not in self._grey:
            self._grey[level] = cv2.cvtColor(self._colour[level], cv2.COLOR_BGR2GRAY)
        return self._grey[level] if grey else self._colour[level]

    def reduced(self, scale: float) -> Array:
        """The whole photo; a point of it divided by `scale` is that point of the original."""
        level = max(0, math.floor(-math.log2(scale) + 0.3))
        step = scale * 2**level
        size = max(1, round(self.width * scale)), max(1, round(self.height * scale))
        shrink = np.array([[step, 0, 0], [0, step, 0]])
        return cv2.warpAffine(self._level(level), shrink, size, borderMode=cv2.BORDER_REPLICATE)

    def straightened(self, pose: Array, size: tuple[int, int]) -> Array:
        """A view of this size, whose pixels the affine `pose` takes to the photo's."""
        step = math.sqrt(abs(pose[0, 0] * pose[1, 1] - pose[0, 1] * pose[1, 0]))
        level = max(0, math.floor(math.log2(step) + 0.35))
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(
            self._level(level), pose[:2] / 2**level, size, flags=flags, borderMode=cv2.BORDER_REPLICATE
        )

    def rectified(self, quad: Array, size: tuple[int, int]) -> Array:
        """All of `quad`, in its own proportions."""
        level = max(0, math.floor(math.log2(area(quad) / size[0] / size[1]) / 2 + 0.35))
        to_photo = cv2.getPerspectiveTransform(UNIT * np.array(size, np.float32) - 0.5, quad / 2**level)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(
            self._level(level), to_photo, size, flags=flags, borderMode=cv2.BORDER_REPLICATE
        )

    def share_occupied(self, quad: Array) -> float:
        if self.occupied is None:
            return 0
        corners = np.rint(quad * self.occupied.shape[1] / self.width).astype(np.int32)
        return cv2.mean(self.occupied, cv2.fillConvexPoly(np.zeros_like(self.occupied), corners, 1))[0]

    def cuts(self, quad: Array) -> bool:
        """Whether two corners lie on the frame, so that a side may be the photo's and not the card's."""
        inset = np.minimum(quad, self.corners[2] - quad).min(axis=1)
        return bool((inset < 1 + 0.004 * max(self.width, self.height)).sum() >= 2)

    def patch(self, quad: Array, size: int, grey: bool = False) -> Array:
        """What lies inside `quad`, stretched to a square so that one shape serves every deck and turn."""
        level = max(0, math.floor(math.log2(math.sqrt(area(quad)) / size) + 0.35))
        return cv2.warpPerspective(
            self._level(level, grey),
            cv2.getPerspectiveTransform(frame(size), quad / 2**level),
            (size, size),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )

    def in_view(self, quad: Array, size: int, covers: Sequence[Array]) -> Array:
        """1 where the patch of `quad` is inside the photo and under none of `covers`, else 0."""
        to_patch = cv2.getPerspectiveTransform(quad, frame(size))
        mask = np.zeros((size, size), np.uint8)
        for value, shape in [(1, self.corners), *((0, cover) for cover in covers)]:
            # Clipped first, because far corners can lie beyond the card's horizon.
            common, part = cv2.intersectConvexConvex(quad, shape)
            if common > 0:
                points = project(part.reshape(-1, 2), to_patch)
                cv2.fillConvexPoly(mask, np.rint(points).astype(np.int32), value)
        return cv2.erode(mask, np.ones((size // 48 * 2 + 1,) * 2, np.uint8))
