"""The marks that are printed on a card, made ready to be compared one by one with a face's."""

import cv2
import numpy as np

from .compare import dot
from .geometry import Array
from .ink import ink_of, paper_of

SIZE = 160  # pixels each way
SMALL = SIZE // 4  # for tone and colour, which have no fine detail

_BLURS = (1.0, 1.6, 2.4)  # in pixels
_GRID = np.dstack(np.meshgrid(range(SIZE), range(SIZE))).astype(np.float32)


class Marks:
    def __init__(self, patch: Array, view: Array | None = None) -> None:
        """`view` masks what is not covered."""
        light = cv2.transform(patch.astype(np.float32), np.full((1, 3), 1 / 3, np.float32))
        weight = np.ones_like(light) if view is None else view + np.float32(1e-3)
        around, paper = (_broad(light * weight, it) / _broad(weight, it) for it in (SIZE / 32, SIZE / 16))
        self.fine: Array = (light - around) / (paper + 0.3 * cv2.mean(paper)[0] + 4)
        self.ink = shrunk(ink_of(cv2.pyrDown(patch), paper_of(patch, view)))
        self.colour = shrunk(patch)

    def line_up(self, face: "Marks", view: Array) -> Array:
        """Cards bend, and lenses too. The move is too smooth to turn one letter into another.

        Returns where `view` has gone.
        """
        places = _GRID + _drift(levelled(self.fine * view), levelled(face.fine * view))
        small = (shrunk(places) - 1.5) / 4
        self.fine = _moved(self.fine, places)
        self.ink, self.colour = _moved(self.ink, small), _moved(self.colour, small)
        return np.asarray(view & _moved(view, places))


def shrunk(image: Array) -> Array:
    return cv2.resize(image, (SMALL, SMALL), interpolation=cv2.INTER_AREA)


def levelled(fine: Array) -> Array:
    """With the same contrast under glare and shadow as elsewhere. Blank paper stays blank."""
    power = fine * fine
    return np.asarray(fine / np.sqrt(_broad(power, SIZE / 10) + (0.3 * cv2.mean(power)[0] + 1e-9)))


def same_focus(ours: Array, theirs: Array) -> tuple[Array, Array]:
    """The sharper of the two is blurred, for as long as that makes them plainly more alike."""

    def likeness(pair: tuple[Array, Array], blur: float) -> float:
        return float(
            dot(*pair) / (dot(pair[0], pair[0]) * dot(pair[1], pair[1]) + 1e-9) ** 0.5 - 0.012 * blur
        )

    sharp = best = _blurred(ours, 0), _blurred(theirs, 0)
    most = likeness(best, 0)
    for soften_ours in (False, True):
        for blur in _BLURS:
            pair = (_blurred(ours, blur), sharp[1]) if soften_ours else (sharp[0], _blurred(theirs, blur))
            if (like := likeness(pair, blur)) < most:
                break
            best, most = pair, like
    return best


def _blurred(image: Array, by: float) -> Array:
    sigma = float(np.hypot(0.8, by))
    return cv2.GaussianBlur(image, (2 * round(2.5 * sigma) + 1,) * 2, sigma)


def _broad(image: Array, sigma: float) -> Array:
    """A wide blur, made quickly at a quarter of the size."""
    return cv2.resize(cv2.GaussianBlur(shrunk(image), (0, 0), sigma / 4), (SIZE, SIZE))


def _moved(image: Array, places: Array) -> Array:
    return cv2.remap(image, places[..., 0], places[..., 1], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)


def _drift(ours: Array, theirs: Array) -> Array:
    """Lucas and Kanade's method, with a wide window. Along a plain edge, which says nothing, it stays put."""
    drift = np.zeros((SMALL, SMALL, 2), np.float32)
    ours, theirs = cv2.pyrDown(ours), cv2.pyrDown(theirs)
    places = _GRID[: SIZE // 2, : SIZE // 2]

    def window(*planes: Array) -> list[Array]:
        tiny = cv2.resize(cv2.merge(planes), (SMALL // 2,) * 2, interpolation=cv2.INTER_AREA)
        return list(cv2.split(cv2.GaussianBlur(tiny, (0, 0), SMALL / 13)))

    for blur in (1.6, 0.8, 0.8):
        seen, face = (cv2.GaussianBlur(it, (0, 0), blur) for it in (ours, theirs))
        seen = _moved(seen, places + cv2.resize(drift, places.shape[:2]))
        dx, dy = (cv2.Sobel(seen + face, -1, n, 1 - n, ksize=1, scale=0.25) for n in (1, 0))
        xx, xy, yy = window(dx * dx, dx * dy, dy * dy)
        xt, yt = window(dx * (face - seen), dy * (face - seen))
        stiffness = 0.04 * (xx + yy) + 0.04 * (xx + yy).mean() + 1e-9
        xx, yy = xx + stiffness, yy + stiffness
        step = np.dstack([yy * xt - xy * yt, xx * yt - xy * xt]) / (xx * yy - xy * xy)[..., None]
        drift += cv2.resize(np.clip(step, -1.5, 1.5), (SMALL, SMALL))
    return cv2.resize(2 * drift, (SIZE, SIZE))
