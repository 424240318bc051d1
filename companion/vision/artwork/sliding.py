"""Slides small pictures over a larger one, to say how like each is at each place."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .geometry import Array

DARK = 0.12  # added to a lightness, so that the noise of dark paper does not count as ink
GRAIN = 0.022**2  # the power of what shows on blank paper, as a share of its lightness

_OPPONENT = np.array([[1 / 3, 1 / 3, 1 / 3], [0, -0.7, 0.7], [-0.6, 0.3, 0.3]], np.float32) / 255
_SMALL_GRAIN = 0.008**2  # shrinking a picture smooths its grain
_AT_ONCE = 1000  # places, which bounds the memory


def colours(image: Array) -> Array:
    """Lightness and two hues, with the finest detail, which depends on the camera, smoothed away."""
    return cv2.transform(cv2.GaussianBlur(image, (5, 5), 0.9).astype(np.float32), _OPPONENT)


def halved(colour: Array) -> Array:
    colour = cv2.blur(colour, (3, 3))  # or a thin line would match only at whole pixels
    return cv2.resize(colour, (colour.shape[1] // 2, colour.shape[0] // 2), interpolation=cv2.INTER_AREA)


class Slider:
    def __init__(self, pictures: Sequence[Array]) -> None:
        """All of one size, in `colours`."""
        self.height, self.width = pictures[0].shape[:2]
        level = [_levelled(it) for it in pictures]
        flat = [(it - it.mean(axis=(0, 1))).ravel() / self._strength(it)[0, 0] for it in level]
        self._pictures = np.array(flat, np.float32).T

    def likeness(self, colour: Array, where: Array | None = None) -> tuple[Array, Array]:
        """For each top left corner in `where`: the best correlation, about 0 if one is blank, and whose."""
        rows = colour.reshape(len(colour), -1)
        windows = np.asarray(sliding_window_view(rows, (self.height, 3 * self.width)))[:, ::3]
        height, width = windows.shape[:2]
        best, whose = np.zeros((height, width), np.float32), np.zeros((height, width), int)
        ys, xs = np.nonzero(np.ones_like(best) if where is None else where[:height, :width])
        for start in range(0, len(ys), _AT_ONCE):
            at = ys[start : start + _AT_ONCE], xs[start : start + _AT_ONCE]
            scores = windows[at].reshape(len(at[0]), -1) @ self._pictures
            whose[at] = scores.argmax(axis=1)
            best[at] = scores[np.arange(len(scores)), whose[at]]
        return best / self._strength(colour), whose

    def _strength(self, colour: Array) -> Array:
        size, valid = (self.width, self.height), np.s_[: 1 - self.height or None, : 1 - self.width or None]
        mean, square = (cv2.blur(it, size, anchor=(0, 0))[valid] for it in (colour, colour * colour))
        variance = cv2.transform(square - mean * mean, np.ones((1, 3), np.float32))
        floor = _SMALL_GRAIN * (mean[..., 0] + DARK) ** 2
        return np.asarray(np.sqrt((np.abs(variance) + floor) * self.width * self.height))


def _levelled(picture: Array) -> Array:
    """Without the slope of the light in which it was taught, which would outweigh a faint drawing."""
    slopes = np.mgrid[: picture.shape[0], : picture.shape[1]].reshape(2, -1).T.astype(np.float32)
    slopes -= slopes.mean(axis=0)
    tilt = slopes @ np.linalg.lstsq(slopes, picture.reshape(-1, 3), rcond=None)[0]
    return np.asarray(picture - 0.7 * tilt.reshape(picture.shape), np.float32)
