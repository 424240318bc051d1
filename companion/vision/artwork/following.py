"""Lines a rough outline up with a face by following its small details, from further off than `align` can."""

from collections.abc import Sequence

import cv2
import numpy as np

from .align import relief
from .faces import PATCH, Face
from .geometry import Array, card_like, project
from .photo import Photo, frame

_FEWEST = 14  # details that must agree


def followed(photo: Photo, quad: Array, face: Face, covers: Sequence[Array]) -> Array | None:
    """None if too few details are found again, as on a nearly blank card."""
    theirs = _bytes(cv2.cvtColor(face.sheet, cv2.COLOR_BGR2GRAY))
    for _ in range(2):
        details = cv2.goodFeaturesToTrack(theirs, 120, 0.05, 5, mask=photo.in_view(quad, PATCH, covers))
        if details is None or len(details) < _FEWEST:
            return None
        ours = _bytes(photo.patch(quad, PATCH, grey=True))
        moved = cv2.calcOpticalFlowPyrLK(theirs, ours, details, np.empty(0), winSize=(13, 13), maxLevel=2)[0]
        bend, agree = cv2.findHomography(details, moved, cv2.RANSAC, 1.2, maxIters=300)
        if bend is None or agree.sum() < max(_FEWEST, len(details) / 4):
            return None
        quad = project(frame(PATCH), cv2.getPerspectiveTransform(frame(PATCH), quad) @ bend)
        if not card_like(quad):
            return None
    return quad


def _bytes(grey: Array) -> Array:
    return np.asarray(np.clip(relief(grey) * 45 + 128, 0, 255), np.uint8)
