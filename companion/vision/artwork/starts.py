"""Rough places for the next card of a column: where a face's tip seems to be, or a card's outline."""

from collections.abc import Iterator

import cv2
import numpy as np

from .ends import TIP, Ends
from .geometry import Array
from .photo import Photo
from .poses import moved, rotated
from .sliding import DARK, colours, halved

LEAST = 12  # rows of a card that must show; less is the side of a deck

_ASIDE = 12  # pixels by which a card may lie to one side of the next
_TURNS = ((0,), (-4.5, 4.5, -9, 9))  # degrees: the usual, and those that are tried if that leaves a doubt
_FARTHEST = 0.8  # of a card's length; beyond this it shows whole, and is found as such
_PLACES = 2  # that are looked at closely, of those that artwork suggests, and again of those that edges do
_LIKE_A_TIP = 0.5
_LINE = 0.012  # the faintest edge, as a share of the paper's lightness

Start = tuple[Array, int, int | None]  # a pose, the rows that show, and the way that suggests it


def starts(photo: Photo, ends: Ends, pose: Array, askew: bool) -> Iterator[Start]:
    """Beyond the card with this pose. The likeliest come first, and the rest cost nothing until asked for."""
    reach = round(ends.height * _FARTHEST / 2) * 2
    size = ends.width + 2 * _ASIDE, reach + 2 * TIP - LEAST
    poses, views = list[Array](), list[Array]()
    for turns in _TURNS if askew else _TURNS[:1]:
        first, tips = len(poses), []
        for turn in turns:
            poses.append(pose @ rotated(turn, ends.width / 2) @ moved(-_ASIDE, -reach))
            views.append(colours(photo.straightened(poses[-1], size)))
            tips.append(ends.tips.likeness(halved(views[-1])[1:, 1:-1]))
        for turn, y, x in _peaks(np.array([likeness for likeness, _ in tips]), _LIKE_A_TIP, 2, 0.75):
            yield poses[first + turn] @ moved(2 * x, 2 * y), reach - 2 * y, int(tips[turn][1][y, x])
    for turn, y, x in _peaks(np.array([_outlined(it[:reach], ends.width) for it in views]), _LINE, 4, 0.3):
        yield poses[turn] @ moved(x, y), reach - y, None


def _outlined(view: Array, width: int) -> Array:
    """For each place of a card's top left corner, how plainly its end and both its sides show as edges."""
    view = view / (cv2.blur(view[..., 0], (15, 15))[..., None] + DARK)
    lines = []
    for along in (True, False):
        slope = cv2.blur(
            cv2.Sobel(view, -1, int(not along), int(along), ksize=1), (9, 1) if along else (1, 7)
        )
        lines.append(cv2.transform(np.abs(slope), np.ones((1, 3), np.float32)))
    across, down = lines
    places = view.shape[1] - width + 1
    rows = len(view) - LEAST + 1
    # The weakest stretch counts, since print has many short lines and few that cross a whole card.
    near = cv2.dilate(across, np.ones((3, 1), np.uint8))
    stretches = np.linspace(8, width - 9, 6).astype(int)
    end = np.min([near[:rows, x : x + places] for x in stretches], axis=0)
    down = np.maximum(down, 0.8 * cv2.dilate(down, np.ones((1, 5), np.uint8)))
    sides = [down[6 : 6 + rows, x : x + places] for x in (0, width - 1)]
    sharp = np.mean([across[:rows, x : x + places] for x in stretches], axis=0)
    weakest = np.minimum(end, np.minimum(*sides))
    return np.asarray(np.where(weakest > _LINE, np.cbrt(sharp * sides[0] * sides[1]), 0))


def _peaks(scores: Array, least: float, apart: int, good: float) -> Iterator[tuple[int, int, int]]:
    """Of [turn, y, x], the best few places some rows apart and the nearest good ones, nearest first."""
    by_row = scores.max(axis=(0, 2))
    rows: list[int] = []
    for y in np.argsort(-by_row):
        if by_row[y] > least and all(abs(y - other) > apart for other in rows):
            rows.append(int(y))
    nearest = sorted(y for y in rows if by_row[y] > good * by_row[rows[0]])[-_PLACES:]
    for y in sorted(rows, reverse=True):
        if y in rows[:_PLACES] or y in nearest:
            turn, x = np.unravel_index(scores[:, y].argmax(), scores[:, y].shape)
            yield int(turn), y, int(x)
