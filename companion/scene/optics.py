"""The simulated camera: perspective, barrel, uneven light, blur and noise, each drawn from a seed."""

from dataclasses import dataclass
from functools import cache, partial

import cv2
import numpy as np

from companion.vision.geometry import Image, Matrix, Points, project, scaling

VIEW = (910.0, 512.0)  # millimetres of table, as a Camera Module 3 sees from this height
HEIGHT = 700.0
FULL_WIDTH = 2304

Window = tuple[slice, slice]

_MOST_TILT, _MOST_ROLL = 8.0, 1.5  # degrees
_LEAST_BLUR = 0.45  # pixels, which hides the steps in a painted edge
_MESH = 3  # pixels between the points at which the barrel is worked out
_NOISE = 3.0  # grey levels at full size
_NOISE_SLACK = 64  # pixels by which one sheet of noise is shifted about, which is cheaper than drawing more
_BLACK_LEVEL = 12  # taken off a picture so that noise can be added as unsigned numbers


@dataclass(frozen=True, slots=True, eq=False)
class Lens:
    """Where a camera hangs and how it sees, whatever its number of pixels."""

    tilt: Points  # degrees about x, y and z
    view: tuple[float, float] = VIEW  # millimetres of table, before the barrel draws more in
    middle: tuple[float, float] = VIEW[0] / 2, VIEW[1] / 2
    height: float = HEIGHT
    barrel: float = 0.0  # 0.2 pulls the corners in by 9%
    blur: float | None = None  # millimetres; None is a little under a pixel at any width
    centred: bool = False  # on the picture's exact middle, so that any two widths agree to a part of a pixel

    def size(self, width: int) -> tuple[int, int]:
        return width, round(width * self.view[1] / self.view[0])

    def to_picture(self, width: int, height: float = 0) -> Matrix:
        """From a plane this far above the table, as if there were no barrel."""
        pose = np.asarray(cv2.Rodrigues(np.radians(self.tilt))[0], float)
        pose[:, 2] = np.array([0, 0, self.height]) - height * pose[:, 2]
        focal, (x, y) = width / self.view[0] * self.height, self._axis(width)
        lens = np.array([[focal, 0, x], [0, focal, y], [0, 0, 1]])
        return np.asarray(lens @ pose @ scaling(1, self.middle))

    def bent(self, width: int, pixels: Points, undo: bool = False) -> Points:
        """Where the barrel puts them."""
        axis = self._axis(width)
        out = np.sum((pixels - axis) ** 2, axis=-1, keepdims=True) / np.sum(np.square(self.size(width)) / 4)
        return np.asarray(axis + (pixels - axis) / np.sqrt(1 + (-1 if undo else 1) * self.barrel * out))

    def seen(self, width: int, points: Points) -> Points:
        """The pixels of these points of the table."""
        return self.bent(width, project(self.to_picture(width), points))

    def _axis(self, width: int) -> Points:
        return np.asarray(np.subtract(self.size(width), self.centred) / 2)


class Optics:
    """The same seed gives the same camera and lamp at any width."""

    def __init__(self, width: int, seed: int, lens: Lens | None = None) -> None:
        rng = np.random.default_rng([seed, 1])
        tilt, blur = rng.uniform(-1, 1, 3) * [_MOST_TILT, _MOST_TILT / 2, _MOST_ROLL], rng.uniform(0.6, 0.9)
        self._lens = lens = lens or Lens(tilt)
        self.size = lens.size(width)
        self.px_per_mm = width / lens.view[0]
        self._blur = blur if lens.blur is None else max(_LEAST_BLUR, lens.blur * self.px_per_mm)
        self._planes = cache(partial(lens.to_picture, width))
        self._seed, self._lit_by = seed, 0
        self._light = self._lamp(rng)
        self._rng = rng
        tile = rng.standard_normal((251, 257, 3), np.float32) * _NOISE * np.clip(width / FULL_WIDTH, 0.4, 1)
        self._noise = cv2.copyMakeBorder(
            (tile + _BLACK_LEVEL).round().clip(0).astype(np.uint8),
            *(0, self.size[1], 0, self.size[0]),
            cv2.BORDER_WRAP,
        )

    def to_picture(self, height: float = 0) -> Matrix:
        """From a plane this far above the table, as if there were no barrel."""
        return self._planes(round(height, 1))

    def through_lens(self, to_picture: Matrix, corners: Points) -> Matrix:
        """Takes in the barrel for one thing. A card is too small for its edges to bow."""
        if not self._lens.barrel:
            return to_picture
        bent = self._lens.bent(self.size[0], project(to_picture, corners))
        return np.asarray(cv2.getPerspectiveTransform(corners.astype(np.float32), bent.astype(np.float32)))

    def spread(self, picture: Image, to_picture: Matrix) -> Image:
        """A picture that fills the view, barrel and all."""
        across, down = ((np.arange(side // _MESH) + 0.5) * side / (side // _MESH) - 0.5 for side in self.size)
        mesh = self._lens.bent(self.size[0], np.dstack(np.meshgrid(across, down)), undo=True)
        sources = (
            project(np.asarray(np.linalg.inv(to_picture), float), mesh).reshape(mesh.shape).astype(np.float32)
        )
        x, y = (cv2.resize(sources[..., axis], self.size) for axis in (0, 1))
        return np.asarray(cv2.remap(picture, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT), np.uint8)

    def switch_to(self, lamp: int) -> None:
        if lamp != self._lit_by:
            self._lit_by, self._light = lamp, self._lamp(np.random.default_rng([self._seed, 1, lamp]))

    def expose(self, scene: Image, window: Window, brightness: float) -> Image:
        """`scene` is that window of the picture."""
        lit = cv2.multiply(scene, self._light[window], scale=brightness / 255)
        blurred = cv2.GaussianBlur(lit, (5, 5), self._blur)
        return np.asarray(cv2.addWeighted(blurred, 1, blurred, 0, -_BLACK_LEVEL), np.uint8)

    def with_noise(self, picture: Image) -> Image:
        left, top = self._rng.integers(_NOISE_SLACK, size=2)
        noise = self._noise[top : top + self.size[1], left : left + self.size[0]]
        return np.asarray(cv2.add(picture, noise), np.uint8)

    def _lamp(self, rng: np.random.Generator) -> Image:
        """A warm lamp somewhere over the table, falling off to about two thirds at the far edge."""
        y, x = np.mgrid[0:1:18j, 0:1:32j]
        middle = rng.uniform(0.2, 0.8, 2)
        falloff = 1 / (1 + 0.6 * (x - middle[0]) ** 2 + 0.3 * (y - middle[1]) ** 2)
        colour = np.array([rng.uniform(220, 245), rng.uniform(240, 248), 250])
        light = (falloff[..., None] * colour).astype(np.uint8)
        return np.asarray(cv2.resize(light, self.size, interpolation=cv2.INTER_LINEAR), np.uint8)
