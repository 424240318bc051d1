"""Guesses at single cards in a spread of touching ones. Each corner of the spread is some card's corner."""

from collections.abc import Iterator

import cv2
import numpy as np

from .geometry import UNIT, Array, area, same_size, shared

_SHORTEST, _LONGEST = 28, 360  # a card's sides, in pixels of the spread's map
_MOST_CORNERS = 24
_FROM_EACH = 6  # guesses at a corner
_SEEDS = 4  # guesses of one size


def guesses_by_size(cards: Array, picture: Array) -> Iterator[list[Array]]:
    """The likeliest size first. `cards` is the spread's mask, and `picture` is twice as large."""
    seams = _seams(cards, picture)
    poses = sorted(_corners(cards), key=lambda it: -it[0])[:_MOST_CORNERS]
    guesses = sorted((it for _, pose in poses for it in _rectangles(seams, pose)), key=lambda it: -it[0])
    while guesses:
        sizes = [[it for it in guesses if same_size(it[1], quad, 0.1)] for _, quad in guesses[:40]]
        best = max(map(_apart, sizes), key=lambda alike: sum(score**3 for score, _ in alike))
        yield [quad for _, quad in best[:_SEEDS]]
        guesses = [it for it in guesses if not same_size(it[1], best[0][1], 0.1)]


def _apart(guesses: list[tuple[float, Array]]) -> list[tuple[float, Array]]:
    kept: list[tuple[float, Array]] = []
    for score, quad in guesses:
        if all(shared(quad, other) < 0.1 * area(quad) for _, other in kept):
            kept.append((score, quad))
    return kept


def _seams(cards: Array, picture: Array) -> Array:
    """Three maps: where cards are, the edges against the table, and any edge, however faint."""
    logs = cv2.log(cv2.GaussianBlur(picture, (3, 3), 0).astype(np.float32) + 20)
    step = cv2.morphologyEx(logs, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).max(axis=2)
    faint = cv2.resize(np.clip(step / 0.12 - 0.3, 0, 1), cards.shape[::-1], interpolation=cv2.INTER_AREA)
    border = cv2.morphologyEx(cards, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8))
    return np.dstack([cards, border, cv2.dilate(faint, np.ones((2, 2), np.uint8))]).astype(np.float32)


def _corners(cards: Array) -> Iterator[tuple[float, Array]]:
    """The shorter arm of each, and the pose that takes a view from that corner to the map."""
    for contour in cv2.findContours(cards, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        points = contour.reshape(-1, 2)[::-1].astype(np.float32)  # clockwise round cards
        polygon = cv2.approxPolyDP(points, 3.5, True).reshape(-1, 2)
        at = sorted(int(np.abs(points - it).sum(axis=1).argmin()) for it in polygon)
        twice = np.vstack([points, points])
        runs = [twice[start:end] for start, end in zip(at, [*at[1:], at[0] + len(points)], strict=True)]
        arms = [run for run in runs if len(run) > _SHORTEST // 2]
        for before, after in zip(arms[-1:] + arms, arms, strict=False):
            (down, on_side), (across, on_top) = _line(before[::-1]), _line(after)
            if across[0] * down[1] - across[1] * down[0] > 0.95 and np.hypot(*(before[-1] - after[0])) < 12:
                axes = np.column_stack([across, down])
                corner = on_top - across * np.linalg.solve(axes, on_top - on_side)[0]
                yield min(len(before), len(after)), np.column_stack([axes, corner])


def _line(run: Array) -> tuple[Array, Array]:
    """Its direction and a point on it, near its start."""
    fitted = cv2.fitLine(run[3:-3][: 2 * _SHORTEST], cv2.DIST_HUBER, 0, 0.01, 0.01).ravel()
    return fitted[:2] * np.sign(fitted[:2] @ (run[-1] - run[0])), fitted[2:]


def _rectangles(seams: Array, pose: Array) -> Iterator[tuple[float, Array]]:
    """Those that hold no table and have an edge along each side, by their far corner."""
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    cards, border, faint = cv2.split(cv2.warpAffine(seams, pose, (_LONGEST, _LONGEST), flags=flags))
    edges, lengths = np.maximum(border, 0.8 * faint), np.arange(1, _LONGEST + 1)
    right, bottom = np.cumsum(edges, axis=0) / lengths[:, None], np.cumsum(edges, axis=1) / lengths
    near = np.minimum.outer(right[:, :3].max(axis=1), bottom[:3].max(axis=0))
    inside = np.pad(1 - cards[3:, 3:], ((5, 0), (5, 0)))[:_LONGEST, :_LONGEST]
    table = inside.cumsum(axis=0).cumsum(axis=1) / np.outer(lengths, lengths)
    scores = (np.sqrt(right * bottom) * near - 8 * table).astype(np.float32)
    scores[:_SHORTEST] = scores[:, :_SHORTEST] = 0
    scores[np.abs(np.log(np.divide.outer(lengths, lengths))) > np.log(1.9)] = 0
    for _ in range(_FROM_EACH):
        _, score, _, (width, height) = cv2.minMaxLoc(scores)
        if score < 0.3:
            return
        yield score, (UNIT * [width, height] @ pose[:, :2].T + pose[:, 2]).astype(np.float32)
        scores[height * 9 // 10 : height * 11 // 10, width * 9 // 10 : width * 11 // 10] = 0
