"""What the referee believes to lie on the table, for pages to draw. It holds none of the camera's pixels."""

from collections.abc import Iterable, Mapping

import cv2
import numpy as np
from typing_extensions import TypedDict

from companion.vision.tracker import Lying, Tracker
from companion.watch.seating import Place

_RIPPLES = (16, 9)  # the places at which a sketch shows that something moves


class Sketched(TypedDict):
    face: str | None
    sure: bool
    corners: list[Place]
    seat: int | None


class Sketch(TypedDict):
    aspect: float
    cards: list[Sketched]  # from the bottom up
    moving: list[Place]


def sketch(tracker: Tracker, cards: Iterable[Lying], owners: Mapping[int, int]) -> Sketch:
    """`owners` gives seats, by the serials of their cards."""
    size, moving = np.array(tracker.size), tracker.moving() * np.uint8(255)
    stirred = np.argwhere(cv2.resize(moving, _RIPPLES, interpolation=cv2.INTER_AREA) > 64)
    return {
        "aspect": float(size[0] / size[1]),
        "cards": [
            {
                "face": card.face,
                "sure": card.sure,
                "corners": (card.outline.astype(float) / size).round(4).tolist(),
                "seat": owners.get(card.serial),
            }
            for card in cards
        ],
        "moving": ((stirred[:, ::-1] + 0.5) / _RIPPLES).round(3).tolist(),
    }
