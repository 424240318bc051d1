"""The end of a card that shows from under another, and how well it fits each face."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .geometry import Array
from .sliding import DARK, GRAIN, Slider, colours, halved

SHORT_SIDE = 64  # pixels across a card in these views
MARGIN = 2  # pixels along a card's rim, where a loosely cut face shows the table
TIP = 9  # rows, at half size, by which a covered card is first looked for: about 18 mm of a usual card

_BROAD = 4.0  # pixels; what is broader than this is light, not print
_ANY_LIGHT = np.array([0.45, 0.17, 0.17])
_STRETCHES = 7
_CLEAR = 6  # rows from either end of what shows, where a card's own edges may fall
_CLOSELY = 4  # faces


def _broad(image: Array) -> Array:
    return cv2.GaussianBlur(image, (13, 13), _BROAD, borderType=cv2.BORDER_CONSTANT)


class Shown:
    """The pixels of a card that are in view."""

    def __init__(self, mask: Array) -> None:
        self.mask = cv2.merge([mask.astype(np.float32)] * 3)
        self.count = max(1, cv2.countNonZero(mask))
        self.rows = int(np.flatnonzero(mask.mean(axis=1) > 0.7).max(initial=0))  # that show right across
        self._spread = self.mask / (_broad(self.mask) + 1e-4)

    def ink(self, colour: Array) -> tuple[Array, Array]:
        """The marks on the paper, as a share of its lightness, and the mean colour."""
        colour = colour[: len(self.mask)] * self.mask
        mean = np.array(cv2.sumElems(colour)[:3]) / self.count
        return (colour - _broad(colour) * self._spread) / np.float32(mean[0] + DARK), mean


@dataclass(frozen=True, slots=True)
class Fit:
    way: int
    misfit: float  # 0 if the marks are the same, and about 1 if they have nothing in common
    ink: float  # how many times the grain's power the marks that agree have
    line: float  # the contrast of a line right across it that the face lacks, such as another card's edge
    tint: Array  # the picture's colour against the face's: log lightness and two hues

    @property
    def line_cost(self) -> float:
        """On the scale of `misfit`."""
        return min(0.2, max(0.0, 15 * (self.line - 0.004)))


class Ends:
    """Every way in which a card of one shape can lie: each face, with each of its fitting sides uppermost."""

    def __init__(self, pictures: Sequence[Array], width: int, height: int) -> None:
        self.width, self.height = width, height
        self.ways: list[tuple[int, int]] = []  # a face, and its quarter turns anticlockwise
        self.colours: list[Array] = []
        for face, picture in enumerate(pictures):
            for turns in range(4):
                lying = np.rot90(picture, turns)
                if abs(np.log(lying.shape[1] / lying.shape[0] * height / width)) < 0.1:
                    self.ways.append((face, turns))
                    self.colours.append(
                        colours(cv2.resize(lying, (width, height), interpolation=cv2.INTER_AREA))
                    )
        self.inside = np.pad(np.ones((height - 2 * MARGIN, width - 2 * MARGIN), np.uint8), MARGIN)
        self.whole = Shown(self.inside)
        self.inks = np.array([self.whole.ink(colour)[0] for colour in self.colours])
        self._powers = (self.inks**2).sum(axis=3).reshape(len(self.ways), -1)
        bands = (cv2.blur(colour[:, 12:-12].mean(axis=1), (1, 5))[4::2] for colour in self.colours)
        self._bands = _tint(np.vstack(list(bands)).T).T
        self.tips = Slider([halved(colour)[1:TIP, 1:-1] for colour in self.colours])

    def has_colour(self, band: Array, light: Array) -> bool:
        """Whether any face has a band of about this colour, in the light that gave another card this tint."""
        gaps = _tint(np.array(cv2.mean(band)[:3])) - light - self._bands
        return bool((np.abs(gaps) < _ANY_LIGHT).all(axis=1).any())

    def fits(self, seen: Array, shown: Shown, always: Sequence[int] = ()) -> list[Fit]:
        """The likeliest ways, and those in `always`."""
        ours, mean = shown.ink(seen)
        theirs = self.inks[:, : len(ours)].reshape(len(self.inks), -1)
        floor = GRAIN * shown.count
        power = float(ours.ravel() @ ours.ravel())
        their_power = self._powers[:, : shown.mask[..., 0].size] @ shown.mask[..., 0].ravel()
        rough = (theirs @ ours.ravel() + floor) / (their_power + power + 2 * floor)
        ways = {*np.argsort(-rough)[:_CLOSELY].tolist(), *always}
        return [self._fit(ours, mean, shown, way) for way in ways]

    def fit(self, seen: Array, shown: Shown, way: int) -> Fit:
        return self._fit(*shown.ink(seen), shown, way)

    def _fit(self, ours: Array, mean: Array, shown: Shown, way: int) -> Fit:
        face, face_mean = shown.ink(self.colours[way])
        power, face_power, common = (
            float(np.vdot(*pair)) for pair in ((ours, ours), (face, face), (face, ours))
        )
        floor = GRAIN * shown.count
        gain = min(1.5, max(0.55, ((power + floor) / (face_power + floor)) ** 0.5))
        both = power + gain**2 * face_power
        misfit = (both - 2 * gain * common) / (both + 6 * floor)
        return Fit(
            way,
            misfit,
            gain * common / floor,
            _line(ours[..., 0], gain * face[..., 0], shown.rows),
            _tint(mean) - _tint(face_mean),
        )


def _line(ours: Array, theirs: Array, rows: int) -> float:
    """The weaker stretches count. A line that the face has too may be a little displaced, or stronger."""
    inner = np.s_[_CLEAR - 2 : rows - _CLEAR + 2, MARGIN + 1 : -MARGIN - 1]
    if rows < 2 * _CLEAR + 2:
        return 0.0
    slopes = (np.diff(it[inner], axis=0) for it in (ours, theirs))
    seen, drawn = (
        np.abs(cv2.resize(it, (_STRETCHES, len(it)), interpolation=cv2.INTER_AREA)) for it in slopes
    )
    tall = np.ones((3, 1), np.uint8)
    extra = cv2.dilate(seen - 1.5 * cv2.dilate(drawn, tall), tall)[2:-2]
    return max(0.0, float(np.sort(extra, axis=1)[:, _STRETCHES // 3].max()))


def _tint(mean: Array) -> Array:
    light = mean[0] + DARK
    return np.array([np.log(light), mean[1] / light, mean[2] / light])
