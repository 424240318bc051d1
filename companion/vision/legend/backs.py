"""Tells which backs show the same. A batch has few different ones, and each is asked about once."""

import cv2
import numpy as np

from companion.vision.artwork.geometry import Array
from companion.vision.legend.shapes import Scan
from companion.vision.legend.upright import as_scanned, edges_of, hue_gap, hues_of, sized, upright

_SIDE = 200  # pixels at which they are compared
_SAME, _SAME_HUE = 1.0, 0.25


def same_back(one: bytes, other: bytes) -> bool:
    """They have to agree everywhere but at the rim, since a back may differ in one small corner."""
    first = _plain(one)
    if hue_gap(*(np.sort(hues_of(it).reshape(-1, 2), axis=0) for it in (first, _plain(other)))) > _SAME_HUE:
        return False
    second = upright(Scan(other, 0, []), edges_of(first)).picture
    gaps = np.abs(_levelled(first) - _levelled(cv2.resize(second, first.shape[1::-1]))).max(axis=2)
    return bool(cv2.GaussianBlur(gaps, (0, 0), 2.5).max() < _SAME)


def _plain(jpeg: bytes) -> Array:
    return as_scanned(Scan(jpeg, 0, [])).picture


def _levelled(picture: Array) -> Array:
    rim = _SIDE // 14
    inner = cv2.GaussianBlur(sized(picture, _SIDE).astype(np.float32), (0, 0), 1.2)[rim:-rim, rim:-rim]
    centred = inner - inner.mean(axis=(0, 1))
    return np.asarray(centred / (centred.std(axis=(0, 1)).max() + 0.05 * inner.mean()))
