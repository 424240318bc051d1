"""Finds the icon at a place, and tells which of the icons seen so far is the same drawing."""

from collections.abc import Mapping
from functools import lru_cache

import cv2
import numpy as np

from companion.vision import pictures
from companion.vision.artwork.geometry import Array
from companion.vision.legend.shapes import Box, Icon, around
from companion.vision.legend.upright import cut, slopes

SAME = 0.85  # the most by which two prints of one drawing differ
_CORE, _VIEW = 40, 64  # pixels of an icon as it is compared, and with its surroundings
_SMALLEST, LARGEST = 18, 220  # pixels of a card
_SCALES = 0.78, 0.88, 1, 1.13, 1.28
_COMPARED = 4
_ROUND = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (_CORE, _CORE)) > 0


def drawing_near(picture: Array, x: float, y: float, reach: float, largest: float) -> Box | None:
    """Over an illustration, only the strongest edges are its own."""
    steep = slopes(cut(picture, Box(x, y, LARGEST + 60, LARGEST + 60)))
    middle = len(steep) // 2
    strongest = float(np.percentile(steep[middle - 35 : middle + 35, middle - 35 : middle + 35], 98))
    for share in (0.3, 0.55, 0.8):
        edges = steep > max(3, share * strongest, 2.2 * float(np.median(steep)))
        box = _gathered(edges.view(np.uint8), Box(x, y, 0, 0), reach, largest)
        if box and np.hypot(box.x - x, box.y - y) < reach + 12:
            return box
    return None


def _gathered(edges: Array, tap: Box, reach: float, largest: float) -> Box | None:
    """A drawing may be in several parts. They are gathered for as long as the whole stays about square."""
    (x, y), middle = tap[:2], len(edges) // 2
    for shape in ((1, 150), (150, 1)):  # a frame or a rule that it touches
        rules = cv2.morphologyEx(edges, cv2.MORPH_OPEN, np.ones(shape, np.uint8))
        edges[cv2.dilate(rules, np.ones((3, 3), np.uint8)) > 0] = 0
    parts = [
        Box(x + left + width / 2 - middle, y + top + height / 2 - middle, width, height)
        for left, top, width, height, filled in cv2.connectedComponentsWithStats(edges)[2][1:].tolist()
        if filled > 12 and min(left, top) > 0 and max(left + width, top + height) < len(edges)
    ]
    parts = [it for it in parts if _oblong(it) < 1.5 or not any(_encloses(it, other) for other in parts)]
    seeds = [it for it in parts if it.gap(tap) <= reach and _SMALLEST / 2 < max(it[2:]) <= largest]
    if not seeds:
        return None
    box = min(seeds, key=lambda it: it.gap(tap) - max(it[2:]) / 8)
    framed = _oblong(box) < 1.15 and any(
        around(box, it) == box != it and min(it[2:]) > 0.25 * box.width for it in parts
    )
    while joining := [
        it for it in parts if _joins(box, it) and max(around(box, it)[2:]) <= largest and not framed
    ]:
        box = around(box, nearest := min(joining, key=box.gap))
        parts.remove(nearest)
    return box if max(box[2:]) >= _SMALLEST else None


def _oblong(box: Box) -> float:
    return max(box[2:]) / min(box[2:])


def _encloses(box: Box, other: Box) -> bool:
    return (
        other != box
        and around(box, other) == box
        and min(other[2:]) > 0.5 * min(box[2:])
        and max(box[2:]) > 90
    )


def _joins(box: Box, part: Box) -> bool:
    both = around(box, part)
    near = box.gap(part) < 0.16 * max(both[2:]) and max(both[2:]) < 1.6 * max(*box[2:], *part[2:])
    return near and _oblong(both) <= max(1.4, _oblong(box)) + 1e-6


def icon_ink(picture: Array, box: Box) -> float:
    steep = cv2.resize(
        slopes(cut(picture, box._replace(width=0.8 * box.width, height=0.8 * box.height))), _ROUND.shape
    )
    return float(np.percentile(steep[_ROUND], 96))


def view_of(picture: Array, box: Box) -> Array:
    side = box.width * _VIEW / _CORE
    return cv2.resize(
        cut(picture, Box(box.x, box.y, side, side)), (_VIEW, _VIEW), interpolation=cv2.INTER_AREA
    )


def icon_of(view: Array, word: str = "") -> Icon:
    return Icon(cv2.imencode(".png", view)[1].tobytes(), word)


def likest(view: Array, known: Mapping[int, Icon]) -> list[tuple[float, int]]:
    """The few nearest of them, each with how far it differs."""
    grey = _grey(view)
    rough = [(*_placed(grey, it.png), number) for number, it in known.items() if not it.word]
    best = sorted(rough, key=lambda it: -it[0])[:_COMPARED]
    return sorted((_difference(view, known[number].png, warp), number) for _, warp, number in best)


def _grey(view: Array) -> Array:
    return cv2.GaussianBlur(cv2.cvtColor(view, cv2.COLOR_BGR2GRAY).astype(np.float32), (0, 0), 0.8)


@lru_cache(256)
def _core(icon: bytes) -> Array:
    rim = (_VIEW - _CORE) // 2
    return pictures.decode(icon)[rim:-rim, rim:-rim]


def _placed(grey: Array, icon: bytes) -> tuple[float, Array]:
    """How well it fits at best, and the warp from it to the view."""
    tried = []
    for scale in _SCALES:
        side = round(_CORE * scale)
        scores = cv2.matchTemplate(grey, cv2.resize(_grey(_core(icon)), (side, side)), cv2.TM_CCOEFF_NORMED)
        _, score, _, (x, y) = cv2.minMaxLoc(scores)
        tried.append((score, np.array([[side / _CORE, 0, x], [0, side / _CORE, y]], np.float32)))
    return max(tried, key=lambda it: it[0])


def _difference(view: Array, icon: bytes, warp: Array) -> float:
    """At the spot where they differ most, since two icons may share a disc and much else."""
    core, closer = _core(icon), warp.copy()
    try:
        until = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-3
        for blur in (7, 1):
            cv2.findTransformECC(
                _grey(core), _grey(view), closer, cv2.MOTION_AFFINE, until, np.empty(0), blur
            )
    except cv2.error:  # it did not converge
        closer = warp
    warp = closer if np.abs(closer - warp)[:, :2].max() < 0.2 else warp
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    laid = cv2.warpAffine(view, warp, (_CORE, _CORE), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    (one, its_depth), (other, depth) = _levelled(core), _levelled(laid)
    worst = cv2.GaussianBlur(np.abs(one - other).max(axis=2), (0, 0), 1.5)[_ROUND].max()
    return float(worst + 2 * max(0, abs(np.log(its_depth / depth)) - 0.35))


def _levelled(core: Array) -> tuple[Array, float]:
    """With the light and the ground's colour taken out, and how deep its ink was."""
    soft = cv2.GaussianBlur(core.astype(np.float32), (0, 0), 1)
    mean, spread = soft[_ROUND].mean(axis=0), soft[_ROUND].std(axis=0) + 1
    depth = float(spread.max() / np.percentile(soft[_ROUND], 98))
    return (soft - mean) / np.maximum(spread, 0.6 * spread.max()), depth
