"""Divides a spread into cards of one size. Cards with no border have no outline that could be traced."""

from collections.abc import Sequence
from itertools import islice

import cv2
import numpy as np

from .corners import guesses_by_size
from .geometry import UNIT, Array, area, aspect, project, same_size, within
from .lone import lone_cards
from .neighbours import IN_ROWS, Pattern, neighbours
from .photo import Photo
from .slant import levelling

_MOST_SIZES = 4
_MOST = 80
_COVERED = 0.93
_MOST_TRIMMED = 12  # hundredths of a side
_ALONE = 0.25  # how alike the parts of a lone card would have to be, to be cards themselves


def tiled(photo: Photo, cards: Array) -> tuple[list[Array], bool]:
    """Outlines on the map, whose mask is `cards`, and whether they are plainly right."""
    lone = lone_cards(cards)
    apart = fit(lone, cards) > 0.9 and all(same_size(it, lone[len(lone) // 2], 0.25) for it in lone)
    left = cv2.morphologyEx(_left_over(lone, cards), cv2.MORPH_OPEN, np.ones((9, 9), np.uint8))
    if apart and len(lone) > 2 and left.sum() < 0.6 * area(lone[0]):
        return lone, True
    fine, size = photo.reduced(2 * cards.shape[1] / photo.width), cards.shape[::-1]
    level, twice = levelling(cv2.resize(fine, size, interpolation=cv2.INTER_AREA), cards), np.diag([2, 2, 1])
    fine = cv2.warpPerspective(
        fine, twice @ level @ np.linalg.inv(twice), fine.shape[1::-1], borderMode=cv2.BORDER_REPLICATE
    )
    quads, plain = _divided(fine, cv2.warpPerspective(cards, level, size), only_plainly=apart)
    if apart and not plain:  # they are cards seen from close by, and not blocks of cards
        return lone, True
    return [project(it, np.linalg.inv(level)) for it in quads], plain


def _divided(picture: Array, cards: Array, only_plainly: bool) -> tuple[list[Array], bool]:
    bare, fine = _on_a_bare_table(picture, cards), Photo(picture)
    best: tuple[float, list[Array], bool] = 0, [], False
    for seeds in islice(guesses_by_size(cards, picture), _MOST_SIZES):
        if fit(best[1], cards) > _COVERED and 0.58 < area(seeds[0]) / area(best[1][0]) < 1.7:
            continue  # only a half or a double could cover it as well
        if only_plainly and (_edged(fine, seeds) < 0.6 or (len(seeds) > 1 and _alike(bare, seeds) < 0.45)):
            continue
        quads = _grown(bare, cards, seeds)
        # Pairs of cards are alike too, but fewer. Halves are more, but lack an edge or are of two sorts.
        edged = _edged(fine, quads)
        quads = _widened(quads, cards)
        covered, alike = fit(quads, cards), _alike(bare, quads)
        merit = covered**4 * (alike * _one_sort(bare, quads)) ** 0.5 * edged**1.5 * len(quads) ** 0.4
        if merit > best[0]:
            best = merit, quads, covered > 0.88 and alike > 0.55 and edged > 0.7
    if not best[1]:
        return [], False
    quads = _widened(best[1], cards)
    if fit(quads, cards) < 0.96:  # started again from the best, a card that was out of place is found
        again = _grown(bare, cards, quads[: max(2, len(quads) // 2)])
        quads = max(quads, _widened(again, cards), key=lambda it: fit(it, cards))
    usual = float(np.median([area(it) for it in quads]))
    # A back, or a card of another kind, is not like the rest.
    rest = [it for it in lone_cards(_left_over(quads, cards)) if 0.6 < area(it) / usual < 1.6]
    return quads + rest, best[2]


def fit(quads: Sequence[Array], cards: Array) -> float:
    """How well they cover the spread and nothing else, each part once. At best 1."""
    covered = _mask(quads, cards)
    doubled = max(0, sum(map(area, quads)) - int(covered.sum()))
    return float(((covered & cards).sum() - doubled) / max(1, (covered | cards).sum()))


def trimmed(quad: Array, cards: Array) -> Array:
    """Less any table along its sides. Tiles are widened all alike, which is too much for some."""
    view = cv2.warpPerspective(cards, cv2.getPerspectiveTransform(quad, UNIT * 100 - 0.5), (100, 100))
    top, right, bottom, left = (
        np.argmax([*(np.rot90(view, turns)[:_MOST_TRIMMED].mean(axis=1) > 0.3), True]) / 100
        for turns in range(4)
    )
    return within(quad, UNIT * [1 - left - right, 1 - top - bottom] + [left, top])


def _filled(quad: Array, cards: Array) -> float:
    """The share of it that is not table."""
    return float(cv2.mean(cards, _mask([quad], cards))[0])


def _left_over(quads: Sequence[Array], cards: Array) -> Array:
    return np.asarray(cards & ~_mask(quads, cards))


def _mask(quads: Sequence[Array], like: Array) -> Array:
    mask = np.zeros_like(like)
    for quad in quads:
        cv2.fillConvexPoly(mask, np.rint(quad).astype(np.int32), 1)
    return mask


def _on_a_bare_table(picture: Array, cards: Array) -> Photo:
    """The size of the map, with the table painted over in one colour."""
    small = cv2.resize(picture, cards.shape[::-1], interpolation=cv2.INTER_AREA)
    small[cards == 0] = np.median(small[cards == 0], axis=0)
    return Photo(small)


def _grown(bare: Photo, cards: Array, seeds: Sequence[Array]) -> list[Array]:
    """Those that are most like the rest come first."""
    found = list(seeds)
    square = abs(np.log(aspect(seeds[0]))) < 0.12
    angles = (*IN_ROWS, *(it + 90 for it in IN_ROWS if square))
    for _ in range(3):  # a search can stall, and goes on from the latest finds
        more = [it for it in islice(neighbours(bare, found, angles, 0.5), _MOST) if _filled(it, cards) > 0.8]
        found = [*more[::-1], *found]
        if not more or not 0.5 < fit(found, cards) < _COVERED:
            break
    return [quad for _, quad in sorted(map(Pattern(bare, found).fitted, found), key=lambda it: -it[0])]


def _widened(quads: list[Array], cards: Array) -> list[Array]:
    """Out to the cards' own edges, if they were found by a frame inside. They all lie the same way up."""
    for side in ([[-1, 0], [0, 0], [0, 0], [-1, 0]], [[0, -1], [0, -1], [0, 0], [0, 0]]):
        for way in (np.array(side), -np.roll(side, 2, axis=0)):
            wider = ([within(it, UNIT + way * by) for it in quads] for by in (0, -0.03, 0.03, 0.06, 0.09))
            quads = max(wider, key=lambda it: fit(it, cards))
    return quads


def _edged(fine: Photo, quads: Sequence[Array]) -> float:
    return float(np.median([_weakest_side(fine, it * 2) for it in quads[:: -(-len(quads) // 8)]]))


def _weakest_side(photo: Photo, quad: Array) -> float:
    """The share of it along which one straight edge runs."""
    view = photo.rectified(within(quad, UNIT * 1.2 - 0.1), (120, 120)).astype(np.float32)
    shares = []
    for turns in range(4):
        band = cv2.log(np.ascontiguousarray(np.rot90(view, turns)[:20, 14:-14]) + 20)
        along, across = (np.abs(cv2.Sobel(band, -1, n, 1 - n)).max(axis=2) for n in (1, 0))
        edge = ((across > 0.2) & (across > 2.5 * along)).view(np.uint8)
        shares.append(cv2.dilate(edge, np.ones((2, 1), np.uint8))[4:16].mean(axis=1).max())
    return float(min(shares))


def _one_sort(bare: Photo, quads: Sequence[Array]) -> float:
    """The share of a card that has one colour on most of them, and a little more so that none is nothing."""
    inner = [
        cv2.resize(
            bare.rectified(within(it, UNIT * 0.8 + 0.1), (32, 32)), (8, 8), interpolation=cv2.INTER_AREA
        )
        for it in quads
    ]
    logs = np.log(np.array(inner) + 20.0)
    looks = np.concatenate([np.diff(logs, axis=3), logs[..., 1:2] / 3], axis=3)
    gaps = np.abs(looks - np.median(looks, axis=0)).max(axis=3)
    return 0.1 + float((np.percentile(gaps, 70, axis=0) < 0.07).mean())


def _alike(bare: Photo, quads: Sequence[Array]) -> float:
    """The likeness of any two. A few are bound to be like their own mean."""
    some = quads[:: -(-len(quads) // 16)]
    if len(some) == 1:
        return _ALONE
    return max(0.0, (len(some) * Pattern(bare, some).usual ** 2 - 1) / (len(some) - 1))
