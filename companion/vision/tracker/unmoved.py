"""Whether two pictures of one patch of table show the same card, lying just the same."""

import cv2
import numpy as np

from companion.vision.artwork.geometry import Array

_CELLS, _CELL = 4, 16  # each way, and pixels
_DETAIL = 6.0  # grey levels of spread; blank paper is like any other
_ALIKE = 0.75  # a correlation
_SHOWING = 0.4  # of the cells with detail, since fingers may hide the rest


def same_place(earlier: Array, card: Array) -> bool:
    """A card that was still on its way down is larger, and a little aside, so its details do not line up."""
    theirs = _cells(card)
    spread = theirs.std(axis=1)

    def showing(picture: Array) -> float:
        ours = _cells(picture)
        alike = (ours * theirs).mean(axis=1) > _ALIKE * ours.std(axis=1) * spread
        return float((alike & (spread > _DETAIL)).sum() / max(1, (spread > _DETAIL).sum()))

    return any(showing(np.rot90(earlier, turns)) >= _SHOWING for turns in range(4))


def _cells(picture: Array) -> Array:
    grey = cv2.cvtColor(np.ascontiguousarray(picture), cv2.COLOR_BGR2GRAY)
    small = cv2.resize(grey, (_CELLS * _CELL,) * 2, interpolation=cv2.INTER_AREA).astype(np.float32)
    blurred = cv2.GaussianBlur(small, (0, 0), 0.8)
    cells = blurred.reshape(_CELLS, _CELL, _CELLS, _CELL).swapaxes(1, 2).reshape(_CELLS**2, -1)
    return np.asarray(cells - cells.mean(axis=1, keepdims=True))
