"""A picture from any camera."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]

SMALL_WIDTH = 480


@dataclass(frozen=True, slots=True, eq=False)
class Frame:
    image: Image  # full size, BGR
    small: Image  # grey, for the motion check
    time: float  # seconds; only differences mean anything

    @classmethod
    def of(cls, image: Image, time: float) -> Self:
        scale = SMALL_WIDTH / image.shape[1]
        twice = image
        if scale < 0.5:
            # Averaging is quick only by halves. Two steps still mix 16 pixels, at a quarter of the cost.
            height = max(1, round(image.shape[0] * scale))
            twice = np.asarray(cv2.resize(image, (2 * SMALL_WIDTH, 2 * height)), np.uint8)
        grey = np.asarray(cv2.cvtColor(twice, cv2.COLOR_BGR2GRAY), np.uint8)
        return cls(image, shrunk(grey, SMALL_WIDTH / grey.shape[1]), time)


def fitted(image: Image, size: tuple[int, int]) -> Image:
    """No wider or higher than `size`."""
    return shrunk(image, min(size[0] / image.shape[1], size[1] / image.shape[0]))


def shrunk(image: Image, scale: float) -> Image:
    """Never enlarges. Averages, so that sensor noise does not pass for motion."""
    if scale >= 1:
        return image
    size = max(1, round(image.shape[1] * scale)), max(1, round(image.shape[0] * scale))
    # Down to half size, the quicker way leaves out no pixel either.
    way = cv2.INTER_LINEAR if scale > 0.5 else cv2.INTER_AREA
    return np.asarray(cv2.resize(image, size, interpolation=way), np.uint8)
