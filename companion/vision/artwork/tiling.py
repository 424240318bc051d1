"""Divides a spread into cards of one size. Cards with no border have no outline that could be traced."""

from collections.abc import Sequence
from itertools import islice

import cv2
import numpy as np

from .corners import guesses_by_size
from .geometry import UNIT, Array, area, card_like, project, same_size, within
from .neighbours import IN_ROWS, Pattern, neighbours
from .photo import Photo
from .slant import levelling

_MOST_SIZES = 4
_MOST = 80
_SMALLEST = 25**2  # pixels of the map
_ALONE = 0.25  # how alike the parts of a lone card would have to be, to be cards themselves


def tiled(photo: Photo, cards: Array) -> list[Array]:
    """Outlines on the map, whose mask is `cards`."""
    lone = _lone(cards)
    if (
        len(lone) > 2
        and all(same_size(it, lone[len(lone) // 2], 0.25) for it in lone)
        and fit(lone, cards) > 0.9
    ):
        return lone
    fine, size = photo.reduced(2 * cards.shape[1] / photo.width), cards.shape[::-1]
    level, twice = levelling(cv2.resize(fine, size, interpolation=cv2.INTER_AREA), cards), np.diag([2, 2, 1])
    fine = cv2.warpPerspective(
        fine, twice @ level @ np.linalg.inv(twice), fine.shape[1::-1], borderMode=cv2.BORDER_REPLICATE
    )
    quads = _divided(fine, cv2.warpPerspective(cards, level, size))
    return [project(it, np.linalg.inv(level)) for it in quads] or lone


def _divided(picture: Array, cards: Array) -> list[Array]:
    bare = _on_a_bare_table(picture, cards)
    best: tuple[float, list[Array]] = 0, []
    for seeds in islice(guesses_by_size(cards, picture), _MOST_SIZES):
        quads = _grown(bare, cards, seeds)
        merit = fit(quads, cards) ** 3 * _alike(bare, quads) ** 0.5
        if merit > best[0]:
            best = merit, quads
    if not best[1]:
        return []
    quads = _grown(bare, cards, best[1][: max(2, len(best[1]) // 2)])
    quads = _widened(max(quads, best[1], key=lambda it: fit(it, cards)), cards)
    usual = float(np.median([area(it) for it in quads]))
    # A back, or a card of another kind, is not like the rest.
    return quads + [it for it in _lone(cards & ~_mask(quads, cards)) if 0.6 < area(it) / usual < 1.6]


def fit(quads: Sequence[Array], cards: Array) -> float:
    """How well they cover the spread and nothing else, each part once. At best 1."""
    covered = _mask(quads, cards)
    doubled = max(0, sum(map(area, quads)) - int(covered.sum()))
    return float(((covered & cards).sum() - doubled) / max(1, (covered | cards).sum()))


def filled(quad: Array, cards: Array) -> float:
    """The share of it that is not table."""
    return float(cv2.mean(cards, _mask([quad], cards))[0])


def _mask(quads: Sequence[Array], like: Array) -> Array:
    mask = np.zeros_like(like)
    for quad in quads:
        cv2.fillConvexPoly(mask, np.rint(quad).astype(np.int32), 1)
    return mask


def _lone(cards: Array) -> list[Array]:
    """The patches that have four straight sides, from the smallest up. Thin bridges are broken first."""
    found = []
    parted = cv2.morphologyEx(cards, cv2.MORPH_OPEN, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (9, 9)))
    for contour in cv2.findContours(parted, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if cv2.contourArea(contour) > _SMALLEST and len(hull := cv2.convexHull(contour)) >= 4:
            quad = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(-1, 2).astype(np.float32)
            quad = quad if cv2.contourArea(quad, True) > 0 else quad[::-1].copy()
            if len(quad) == 4 and card_like(quad) and cv2.contourArea(contour) > 0.88 * area(quad):
                found.append(quad)
    return sorted(found, key=area)


def _on_a_bare_table(picture: Array, cards: Array) -> Photo:
    """The size of the map, with the table painted over in one colour."""
    small = cv2.resize(picture, cards.shape[::-1], interpolation=cv2.INTER_AREA)
    small[cards == 0] = np.median(small[cards == 0], axis=0)
    return Photo(small)


def _grown(bare: Photo, cards: Array, seeds: Sequence[Array]) -> list[Array]:
    """Those that are most like the rest come first."""
    found = [*seeds, *islice(neighbours(bare, seeds, IN_ROWS, 0.5), _MOST)]
    found = [it for it in found if filled(it, cards) > 0.8] or list(seeds)
    return [quad for _, quad in sorted(map(Pattern(bare, found).fitted, found), key=lambda it: -it[0])]


def _widened(quads: list[Array], cards: Array) -> list[Array]:
    """Out to the cards' own edges, if they were found by a frame inside. They all lie the same way up."""
    for side in ([[-1, 0], [0, 0], [0, 0], [-1, 0]], [[0, -1], [0, -1], [0, 0], [0, 0]]):
        for way in (np.array(side), -np.roll(side, 2, axis=0)):
            wider = ([within(it, UNIT + way * by) for it in quads] for by in (0, 0.02, 0.04, 0.07))
            quads = max(wider, key=lambda it: fit(it, cards))
    return quads


def _alike(bare: Photo, quads: Sequence[Array]) -> float:
    """The likeness of any two. A few are bound to be like their own mean."""
    some = quads[:: -(-len(quads) // 16)]
    if len(some) == 1:
        return _ALONE
    return max(0.0, (len(some) * Pattern(bare, some).usual ** 2 - 1) / (len(some) - 1))
