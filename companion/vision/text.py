"""Reads the lines that are printed on a card, offline. The models install with the library."""

from dataclasses import dataclass

import cv2
import numpy as np
from rapidocr import RapidOCR
from rapidocr.ch_ppocr_det import TextDetOutput
from rapidocr.ch_ppocr_rec import TextRecOutput

from companion.vision.artwork.geometry import (
    UNIT,
    Array,
    aspect,
    project,
    reading_order,
    sides,
    turned,
    within,
)
from companion.vision.artwork.photo import Photo

_LONG_SIDE = 512  # pixels of a card, when its lines are looked for
_LINE_HEIGHT = 48  # pixels, as the model wants it
_LEGIBLE = 0.7  # of the model's confidence
_PLAINLY_BETTER = 0.05


@dataclass(frozen=True)
class _Line:
    quad: Array
    texts: tuple[str, str]  # as it lies, and upside down
    scores: tuple[float, float]
    contrast: float


@dataclass(frozen=True)
class Text:
    lines: list[str]
    """From the top down."""
    quad: Array
    """The card, from the top left corner of its print."""


class TextReader:
    """Its models are slow to load and large, so make one only when there is text to read."""

    def __init__(self) -> None:
        self._engine = RapidOCR(params={"Global.log_level": "error", "Det.limit_type": "max"})

    def read(self, photo: Photo, quad: Array) -> Text:
        """The card may lie any way up."""
        boxes = self._boxes(photo, quad)
        if sum(np.log(aspect(box)) for box in boxes) < 0:  # the lines run down the picture
            quad = turned(quad, 1)
            boxes = self._boxes(photo, quad)
        lines = [self._line(photo, box) for box in boxes]
        # Some cards repeat their name upside down, more faintly, for the player opposite.
        flipped = (
            sum((it.scores[1] - it.scores[0]) * it.contrast * len(max(it.texts, key=len)) for it in lines) > 0
        )
        quad = turned(quad, 2) if flipped else quad
        return Text([text for line in _in_reading_order(lines, quad) if (text := _best(line, flipped))], quad)

    def _boxes(self, photo: Photo, quad: Array) -> list[Array]:
        """Round each line, in the photo."""
        measured = sides(quad).reshape(2, 2).mean(axis=0)
        width, height = np.rint(measured * _LONG_SIDE / measured.max()).astype(int)
        card = _stretched(photo.rectified(quad, (width, height)))
        found = self._engine(card, use_det=True, use_cls=False, use_rec=False)
        if not isinstance(found, TextDetOutput) or found.boxes is None:
            return []
        return [within(quad, (box + 0.5) / [width, height]) for box in found.boxes]

    def _line(self, photo: Photo, box: Array) -> _Line:
        """Read both ways, since the library's own guess at which way is up often fails on one short word."""
        box = turned(box, 1) if aspect(box) < 0.4 else box
        strip = photo.rectified(box, (max(8, round(_LINE_HEIGHT * aspect(box))), _LINE_HEIGHT))
        (up, up_score), (down, down_score) = (
            self._recognised(_stretched(np.rot90(strip, it))) for it in (0, 2)
        )
        return _Line(box, (up, down), (up_score, down_score), float(strip.std(axis=(0, 1)).max()))

    def _recognised(self, strip: Array) -> tuple[str, float]:
        found = self._engine(strip, use_det=False, use_cls=False, use_rec=True)
        if not isinstance(found, TextRecOutput) or not found.txts:
            return "", 0.0
        return found.txts[0].strip(), float(found.scores[0])


def _stretched(image: Array) -> Array:
    """To full contrast, which glare and shadow take away."""
    return cv2.normalize(np.ascontiguousarray(image), np.empty(0), 0, 255, cv2.NORM_MINMAX)


def _best(line: _Line, flipped: bool) -> str:
    """The card's own way up has the benefit of the doubt, since a 6 reads as well as a 9."""
    way = int(flipped)
    if line.scores[1 - way] > line.scores[way] + _PLAINLY_BETTER:
        way = 1 - way
    return line.texts[way] if line.scores[way] >= _LEGIBLE else ""


def _in_reading_order(lines: list[_Line], card: Array) -> list[_Line]:
    to_card = cv2.getPerspectiveTransform(card, UNIT)
    return [lines[index] for index in reading_order([project(line.quad, to_card) for line in lines])]
