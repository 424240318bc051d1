"""Photographs a table with no strips."""

from collections.abc import Iterable
from functools import cache, partial

import cv2
import numpy as np

from companion.devices.frames import SMALL_WIDTH, shrunk
from companion.engine.decks import BACK
from companion.scene import painting
from companion.scene.canvas import Canvas, Paint
from companion.scene.natural.props import Cards, Top
from companion.scene.natural.table import NaturalTable
from companion.scene.optics import Optics
from companion.scene.studio import Take
from companion.scene.tabletop import Piece
from companion.vision.geometry import Image, Matrix, Points, project, scaling

_COPIES = 5  # of each face that differ in cut and shade
_FLOORS = ((58, 62, 70), (120, 128, 134), (70, 92, 120))
_BEYOND = 1.25  # how much more is painted than the camera sees, since it may be knocked


class _NaturalCanvas(Canvas):
    def __init__(self, table: NaturalTable, camera: "Camera", width: int, seed: int) -> None:
        super().__init__(table, Optics(width, seed, table.lens))
        self._table, self._camera, self._outline = table, camera, cache(camera.cards.outline)
        self._sized = cache(self._at_size)

    def surface(self, to_picture: Matrix) -> Image:
        whole, to_table = self._camera.ground
        ground = shrunk(whole, 1.25 * self.optics.px_per_mm * to_table[0, 0])
        x, y = np.divide(whole.shape[1::-1], ground.shape[1::-1])
        to_whole = np.array([[x, 0, (x - 1) / 2], [0, y, (y - 1) / 2], [0, 0, 1]])
        return self.optics.spread(ground, to_picture @ to_table @ to_whole)

    def lying(self) -> Iterable[Piece]:
        return self._table.pieces

    def card(self, piece: Piece) -> tuple[Paint, Points]:
        face, copy = piece.card or (BACK, 0)
        face = face if piece.face_up else BACK
        return self._sized(face, copy % _COPIES), self._outline(face)

    def _at_size(self, face: str, copy: int) -> Paint:
        fine, outline = self._camera.copy(face, copy), self._outline(face)
        picture = shrunk(fine, 1.4 * self.optics.px_per_mm * np.ptp(outline[:, 0]) / fine.shape[1])
        return partial(painting.decal, picture=picture, outline=outline)


class Camera:
    """Like the Pi's, it has a full-size stream and a small one."""

    def __init__(self, table: NaturalTable, cards: Cards, top: Top, seed: int) -> None:
        self.cards, self._seed = cards, seed
        self.copy = cache(self._cut)
        self.ground = _ground(table, top, np.random.default_rng([seed, 4]))
        self._full, self._small = (_NaturalCanvas(table, self, it, seed) for it in (table.width, SMALL_WIDTH))

    def take(self, time: float) -> Take:
        return Take(self._full, self._small, time)

    def _cut(self, face: str, copy: int) -> Image:
        return self.cards.copy(face, np.random.default_rng([self._seed, copy, *face.encode()]))


def _ground(table: NaturalTable, top: Top, rng: np.random.Generator) -> tuple[Image, Matrix]:
    """The table on its floor, and the way from that picture to millimetres."""
    scale = min(top.px_per_mm, 2.0)
    tile = shrunk(top.picture, scale / top.px_per_mm)
    span = np.array(table.lens.view) * _BEYOND
    width, height = (span * scale).astype(int)
    left, above = rng.integers(tile.shape[1::-1])
    tiled = cv2.copyMakeBorder(tile, above, height, left, width, cv2.BORDER_REFLECT)[:height, :width]
    to_ground = scaling(scale, table.lens.middle - span / 2)
    edge = project(to_ground, table.seating.edge).round().astype(np.int32)
    on_table = cv2.fillPoly(np.zeros((height, width), np.uint8), [edge], (1,))
    mottle = rng.normal(1, 0.04, (height // 12, width // 12, 1)) * _FLOORS[rng.integers(len(_FLOORS))]
    floor = cv2.resize(mottle.astype(np.uint8), (width, height))
    return np.asarray(cv2.copyTo(tiled, on_table, floor), np.uint8), np.asarray(
        np.linalg.inv(to_ground), float
    )
