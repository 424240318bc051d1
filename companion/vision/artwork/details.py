"""Tell apart two faces that differ in one small detail, such as a number, by a close look at just that."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .align import COARSE, FINE, align, relief
from .geometry import Array, turned
from .photo import Photo

CLOSE = 192  # pixels each way
_REACH, _SLACK = 10, 4  # pixels from a detail's middle to its edge, and how far it may have drifted
SAME_DETAIL = 0.3  # two photos of one face have no wider gap
_SAME_DRAWING = 0.95
_MOST_OF_A_CARD = 0.03
_POOR_FIT = 0.07
_BLURS = (-1.5, -0.8, 0, 0.8, 1.3, 1.9, 2.6)  # the photo's beyond the faces', in pixels


@dataclass(frozen=True)
class Detail:
    """Both faces are cut in the first one's frame."""

    x: int
    y: int
    ours: Array
    theirs: Array

    def lead(self, photo: Photo, quad: Array, covers: Sequence[Array]) -> float:
        """How many times worse the second face fits there. At most 1 if the detail is hidden, or fits ill."""
        if not _around(photo.in_view(quad, CLOSE, covers), self.x, self.y, _REACH // 2).all():
            return 1.0
        seen = _around(photo.patch(quad, CLOSE, grey=True), self.x, self.y, _REACH + _SLACK)
        misfits = [
            [_misfit(_blurred(seen, -blur), _blurred(face, blur)) for face in (self.ours, self.theirs)]
            for blur in _BLURS
        ]
        ours, theirs = np.min(misfits, axis=0) + 0.005
        return float(theirs / ours if ours < _POOR_FIT else min(theirs / ours, 1))


def gaps(ours: Array, theirs: Array) -> Array:
    """How unlike two close patches are round each pixel, with each detail aligned on its own."""
    ours, theirs = relief(ours), relief(theirs)
    shifts = (np.roll(ours, (x, y), (0, 1)) for x in range(-3, 4) for y in range(-3, 4))
    least = np.min([cv2.blur((shifted - theirs) ** 2, (15, 15)) for shifted in shifts], axis=0)
    return np.asarray(np.pad(least[12:-12, 12:-12], 12))


def only_detail(one: Photo, other: Photo, turns: int) -> Detail | None:
    """None if the faces differ in much of their drawing, or in none of it."""
    quad = turned(other.corners, turns)
    for size in (COARSE, FINE):
        quad, likeness = align(other, quad, relief(one.patch(one.corners, size, grey=True)), (), 5)
    if likeness < _SAME_DRAWING:
        return None
    ours, theirs = one.patch(one.corners, CLOSE, grey=True), other.patch(quad, CLOSE, grey=True)
    apart = gaps(ours, theirs)
    _, worst, _, (x, y) = cv2.minMaxLoc(apart)
    if worst < SAME_DETAIL or (apart > worst / 4).mean() > _MOST_OF_A_CARD:
        return None
    return Detail(x, y, *(_around(face, x, y, _REACH + _SLACK) for face in (ours, theirs)))


def _around(patch: Array, x: int, y: int, reach: int) -> Array:
    return np.asarray(cv2.getRectSubPix(patch, (2 * reach + 1,) * 2, (x, y)), np.float32)


def _blurred(image: Array, by: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), max(by, 0) + 0.7)


def _misfit(seen: Array, face: Array) -> float:
    return 1 - float(
        cv2.matchTemplate(seen, face[_SLACK:-_SLACK, _SLACK:-_SLACK], cv2.TM_CCOEFF_NORMED).max()
    )
