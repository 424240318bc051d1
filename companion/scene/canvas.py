"""One stream of a simulated camera. Only what has changed is painted again, and only when it is looked at."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np

from companion.scene import painting
from companion.scene.optics import Optics
from companion.scene.painting import pose
from companion.scene.tabletop import Gleam, Hand, Mug, Piece, Room
from companion.vision.geometry import Image, Matrix, Points, box, project

Paint = Callable[[Image, Matrix], None]

_Rect = tuple[int, int, int, int]  # left, top, right, bottom
_Thing = Piece | Hand | Mug | Gleam
_BLUR_REACH = 3  # pixels
_MUG_HEIGHT, _HAND_HEIGHT = 60.0, 25.0


@dataclass(frozen=True, slots=True, eq=False)
class Sheet:
    """Paper that is no card."""

    picture: Image
    at: Matrix
    size: tuple[float, float]


@dataclass(frozen=True, slots=True)
class _Sprite:
    paint: Paint
    to_picture: Matrix
    rect: _Rect


_Layer = dict[Hashable, _Sprite]


class Canvas(ABC):
    """What lies on the table is kept painted, so that an arm passing over it costs only the arm."""

    def __init__(self, room: Room, optics: Optics) -> None:
        self._room, self.optics = room, optics
        self._picture = np.zeros((*optics.size[::-1], 3), np.uint8)
        self._bare = self._laid = self._picture
        self._lying: _Layer = {}
        self._above: _Layer = {}
        self._knock, self._light = b"", (0, 0.0)

    @abstractmethod
    def surface(self, to_picture: Matrix) -> Image:
        """The bare table."""

    @abstractmethod
    def lying(self) -> Iterable[Piece | Sheet]:
        """From the bottom up. Each is the same object for as long as it lies still."""

    @abstractmethod
    def card(self, piece: Piece) -> tuple[Paint, Points]:
        """How to paint it, and an outline that holds all the paint."""

    def photograph(self) -> Image:
        room = self._room
        if room.knock.tobytes() != self._knock:
            self._bare = self.surface(self._plane(0))
            self._laid = self._bare.copy()
            self._lying, self._above, self._knock, self._light = {}, {}, room.knock.tobytes(), (0, 0.0)
        self._lying, moved = self._renewed(self._lying, self.lying())
        for rect in _merged(moved):
            self._laid[_window(rect)] = _painted(self._bare, self._lying, rect)
        self._above, waved = self._renewed(self._above, self._over_the_table())
        dirty = moved + waved
        if (room.lamp, room.brightness) != self._light:
            dirty, self._light = [(0, 0, *self.optics.size)], (room.lamp, room.brightness)
            self.optics.switch_to(room.lamp)
        for rect in _merged(dirty):
            self._expose(rect)
        return self.optics.with_noise(self._picture)

    def paper(self, picture: Image, size: tuple[float, float]) -> tuple[Paint, Points]:
        pixels = [round(side * self.optics.px_per_mm * 1.25) for side in size]
        if pixels[0] < picture.shape[1] / 1.5:
            picture = np.asarray(cv2.resize(picture, pixels, interpolation=cv2.INTER_AREA), np.uint8)
        paint = partial(painting.paper, picture=picture, size=size)
        return paint, box(-1, -1, 1, 1) * (np.array(size) / 2 + 1)

    def _over_the_table(self) -> Iterator[_Thing]:
        yield from self._room.gleams
        yield from self._room.mugs
        for hand in self._room.hands:
            yield from hand.holding
            yield hand

    def _renewed(self, old: _Layer, things: Iterable[_Thing | Sheet]) -> tuple[_Layer, list[_Rect]]:
        """The layer as it is now, and where it has changed."""
        new: _Layer = {thing: old.get(thing) or self._sprite(thing) for thing in things}
        return new, [(new.get(key) or old[key]).rect for key in new.keys() ^ old.keys()]

    def _sprite(self, thing: _Thing | Sheet) -> _Sprite:
        match thing:
            case Hand(seat, grip, shoulder):
                x, y = shoulder - grip
                height = max((piece.height for piece in thing.holding), default=_HAND_HEIGHT)
                at = self._plane(height) @ pose(grip[0], grip[1], np.degrees(np.arctan2(y, x)))
                return self._placed(at, partial(painting.hand, seat=seat), painting.ARM)
            case Mug(middle):
                return self._placed(self._plane(_MUG_HEIGHT) @ pose(*middle), painting.mug, painting.MUG)
            case Gleam(middle, radius, strength):
                paint = partial(painting.gleam, radius=radius, strength=strength)
                return self._placed(self._plane(0) @ pose(*middle), paint, box(-1, -1, 1, 1) * radius)
            case Sheet(picture, at, size):
                return self._placed(self._plane(0) @ at, *self.paper(picture, size))
            case Piece():
                return self._placed(self._plane(thing.height) @ thing.at, *self.card(thing))

    def _placed(self, at: Matrix, paint: Paint, outline: Points) -> _Sprite:
        at = self.optics.through_lens(at, outline)
        left, top, width, height = cv2.boundingRect(project(at, outline).astype(np.float32))
        return _Sprite(paint, at, self._grown((left, top, left + width, top + height)))

    def _plane(self, height: float) -> Matrix:
        return self.optics.to_picture(height) @ self._room.knock

    def _grown(self, rect: _Rect) -> _Rect:
        (left, top, right, bottom), (width, height), by = rect, self.optics.size, _BLUR_REACH
        return max(0, left - by), max(0, top - by), min(width, right + by), min(height, bottom + by)

    def _expose(self, rect: _Rect) -> None:
        left, top, _, _ = wider = self._grown(rect)
        scene = _painted(self._laid, self._above, wider)
        exposed = self.optics.expose(scene, _window(wider), self._room.brightness)
        inner = exposed[rect[1] - top : rect[3] - top, rect[0] - left : rect[2] - left]
        self._picture[_window(rect)] = inner


def _painted(beneath: Image, layer: _Layer, rect: _Rect) -> Image:
    scene, shift = beneath[_window(rect)].copy(), pose(-rect[0], -rect[1])
    for sprite in layer.values():
        if _meet(sprite.rect, rect):
            sprite.paint(scene, shift @ sprite.to_picture)
    return scene


def _window(rect: _Rect) -> tuple[slice, slice]:
    return slice(rect[1], rect[3]), slice(rect[0], rect[2])


def _meet(one: _Rect, other: _Rect) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _merged(rects: list[_Rect]) -> list[_Rect]:
    merged: list[_Rect] = []
    for rect in rects:
        if rect[0] < rect[2] and rect[1] < rect[3]:
            lefts, tops, rights, bottoms = zip(rect, *(it for it in merged if _meet(it, rect)), strict=True)
            merged = [it for it in merged if not _meet(it, rect)]
            merged.append((min(lefts), min(tops), max(rights), max(bottoms)))
    return merged
