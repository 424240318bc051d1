"""Turns and shifts a card until it lies exactly as the others of its kind do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import cv2
import numpy as np

from companion.vision import pictures
from companion.vision.artwork.geometry import Array
from companion.vision.legend.shapes import SIDE, Box, Legend, Line, Scan

_COARSE = 4  # card pixels to a pixel of its edges
_BY_ITS_TEXT = 0.08  # in favour of the way up that its lines suggest
_MOST_MOVED = 0.14  # of a card's length, at any corner
_CELLS = 6


@dataclass(frozen=True)
class Upright:
    picture: Array
    lines: list[Line]
    turns: int
    likeness: float
    warp: Array  # from the turned picture to this one


def sized(picture: Array, side: int = SIDE) -> Array:
    scale = side / max(picture.shape[:2])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(picture, None, fx=scale, fy=scale, interpolation=method)


def cut(picture: Array, box: Box) -> Array:
    return cv2.getRectSubPix(picture, (max(1, round(box.width)), max(1, round(box.height))), (box.x, box.y))


def slopes(picture: Array) -> Array:
    """How steep its colour is at each pixel."""
    soft = cv2.GaussianBlur(picture, (0, 0), 1).astype(np.float32)
    return np.asarray(np.hypot(cv2.Sobel(soft, -1, 1, 0), cv2.Sobel(soft, -1, 0, 1)).max(axis=2) / 8)


def edges_of(picture: Array) -> Array:
    """A faint edge counts nearly in full, so that a card's colour makes no difference."""
    steep = slopes(cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    size = picture.shape[1] // _COARSE, picture.shape[0] // _COARSE
    small: Array = cv2.resize(steep / (steep + 6), size, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.GaussianBlur(small, (0, 0), 0.8))


def hues_of(picture: Array) -> Array:
    """Two colour ratios for each cell of a grid."""
    height, width = picture.shape[:2]
    inner = picture[height // 14 : -height // 14, width // 14 : -width // 14]
    logs = np.log(cv2.resize(inner, (_CELLS * 8,) * 2, interpolation=cv2.INTER_AREA) + 12.0)
    cells = np.median(logs.reshape(_CELLS, 8, _CELLS, 8, 3), axis=(1, 3))
    return np.asarray(np.diff(cells, axis=2).ravel())


def hue_gap(one: Array | Sequence[float], other: Array | Sequence[float]) -> float:
    """Over the half of the cells that agree best, since the rest may be an illustration."""
    gaps = np.sort(np.hypot(*np.subtract(one, other).reshape(-1, 2).T))
    return float(gaps[: len(gaps) // 2].mean())


def model_of(legend: Legend) -> Array:
    return np.asarray(pictures.decode(legend.edges)[..., 0] / np.float32(255))


def as_scanned(card: Scan) -> Upright:
    """Turned, and no more."""
    picture = sized(pictures.decode(card.jpeg))
    size = picture.shape[1], picture.shape[0]
    lines = [turned_line(it, size, card.turns) for it in card.lines]
    return Upright(np.ascontiguousarray(np.rot90(picture, card.turns)), lines, card.turns, 1, np.eye(2, 3))


def turned_line(line: Line, size: tuple[int, int], turns: int) -> Line:
    box, (width, height) = line.box, size
    for _ in range(turns % 4):
        box, width, height = Box(box.y, width - 1 - box.x, box.height, box.width), height, width
    return replace(line, box=box, turns=(line.turns - turns) % 4)


def upright(card: Scan, model: Array, any_way: bool = True) -> Upright:
    """`model` is a picture of edges."""
    size = model.shape[1] * _COARSE, model.shape[0] * _COARSE
    ways = [as_scanned(replace(card, turns=it)) for it in (range(4) if any_way else [card.turns])]
    misfits = [abs(np.log(it.picture.shape[1] / it.picture.shape[0] * size[1] / size[0])) for it in ways]
    fitting = [it for it, misfit in zip(ways, misfits, strict=True) if misfit < min(misfits) + 0.25]
    tried = [(*_fitted(edges_of(cv2.resize(it.picture, size)), model), it) for it in fitting]
    likeness, back, way = max(tried, key=lambda it: it[0] + _BY_ITS_TEXT * (it[2].turns == card.turns))
    stretch = np.diag([size[0] / way.picture.shape[1], size[1] / way.picture.shape[0], 1])
    warp = cv2.invertAffineTransform(back * [1, 1, _COARSE]) @ stretch
    picture = cv2.warpAffine(way.picture, warp, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    lines = [replace(it, box=warped(it.box, warp)) for it in way.lines]
    return Upright(picture, lines, way.turns, likeness - max(0, float(min(misfits)) - 0.15), warp)


def warped(box: Box, warp: Array) -> Box:
    x, y = map(float, warp @ [box.x, box.y, 1])
    return Box(x, y, box.width * float(warp[0, 0]), box.height * float(warp[1, 1]))


def _fitted(edges: Array, model: Array) -> tuple[float, Array]:
    """How alike they are at best, and the warp from the model to `edges`. The rim shows any table."""
    rim = max(model.shape) // 32
    inner = np.ascontiguousarray(model[rim:-rim, rim:-rim])
    still = float(np.corrcoef(inner.ravel(), edges[rim:-rim, rim:-rim].ravel() + 1e-9 * inner.ravel())[0, 1])
    warp = _roughly(edges, inner, rim)
    try:
        for blur in (5, 1):
            until = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 1e-3
            likeness, _ = cv2.findTransformECC(
                inner, edges, warp, cv2.MOTION_AFFINE, until, np.empty(0), blur
            )
    except cv2.error:  # it did not converge
        return still, np.eye(2, 3)
    whole = np.column_stack([warp[:, :2], warp @ [-rim, -rim, 1]])
    corners = np.array([[0, 0, 1], [1, 0, 1], [0, 1, 1], [1, 1, 1]]) * [*model.shape[::-1], 1]
    moved = np.abs(corners @ (whole - np.eye(2, 3)).T).max() / max(model.shape)
    return (float(likeness), whole) if moved < _MOST_MOVED and likeness > still else (still, np.eye(2, 3))


def _roughly(edges: Array, inner: Array, rim: int) -> Array:
    """A start for the fitting, since one card may be cut at its edge and another at a frame inside."""
    wide, part = np.pad(edges, 2 * rim, mode="edge")[::2, ::2], inner[::2, ::2]
    tried = []
    for across, down in product((1, 0.93, 1.07), repeat=2):
        scores = cv2.matchTemplate(wide, cv2.resize(part, None, fx=across, fy=down), cv2.TM_CCOEFF_NORMED)
        _, score, _, (x, y) = cv2.minMaxLoc(scores)
        tried.append((score, [[across, 0, 2 * (x - rim)], [0, down, 2 * (y - rim)]]))
    return np.array(max(tried)[1], np.float32)
