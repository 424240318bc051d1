"""Photographs the simulated table with strips, frame by frame."""

from collections.abc import Iterator
from functools import cached_property

import cv2
import numpy as np

from companion.devices.frames import SMALL_WIDTH
from companion.printing.strips import DEPTH, strip_origin
from companion.scene import painting
from companion.scene.canvas import Canvas, Paint, Sheet
from companion.scene.optics import FULL_WIDTH, Optics
from companion.scene.painting import pose
from companion.scene.stock import Stock
from companion.scene.tabletop import Piece, Tabletop
from companion.vision.geometry import Image, Matrix, Points


class _StripCanvas(Canvas):
    def __init__(self, tabletop: Tabletop, stock: Stock, width: int, seed: int) -> None:
        super().__init__(tabletop, Optics(width, seed))
        self._tabletop, self._stock, self._seed = tabletop, stock, seed
        self._strips: dict[tuple[str, bytes], Sheet] = {}

    def surface(self, to_picture: Matrix) -> Image:
        return painting.wood(to_picture, self.optics.size, self._seed)

    def lying(self) -> Iterator[Piece | Sheet]:
        for zone, at in self._tabletop.strips.items():
            size = zone.width - 2 * strip_origin(zone)[0], DEPTH
            strip = Sheet(self._stock.strip(zone), at @ pose(zone.width / 2, -DEPTH / 2), size)
            yield self._strips.setdefault((zone.id, at.tobytes()), strip)
        yield from self._tabletop.around
        for pieces in self._tabletop.lying.values():
            yield from pieces

    def card(self, piece: Piece) -> tuple[Paint, Points]:
        picture = self._stock.side(self._tabletop.stand_in(piece), piece.face_up and bool(piece.card))
        return self.paper(picture, self._tabletop.size_of(piece))


class Take:
    """One frame. It must be looked at before the table moves on."""

    def __init__(self, full: Canvas, small: Canvas, time: float) -> None:
        self._full, self._small, self.time = full, small, time

    @cached_property
    def image(self) -> Image:
        return self._full.photograph()

    @cached_property
    def small(self) -> Image:
        return np.asarray(cv2.cvtColor(self._small.photograph(), cv2.COLOR_BGR2GRAY), np.uint8)


class Studio:
    """Like the Pi's camera, it has a full-size stream and a small one."""

    def __init__(self, tabletop: Tabletop, stock: Stock, seed: int, width: int = FULL_WIDTH) -> None:
        self._canvases = [_StripCanvas(tabletop, stock, pixels, seed) for pixels in (width, SMALL_WIDTH)]

    def take(self, time: float) -> Take:
        return Take(self._canvases[0], self._canvases[1], time)
