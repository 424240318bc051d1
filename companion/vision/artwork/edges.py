"""Moves a rough outline onto a card's own edges, so that a face that is taught from it is cut true."""

import cv2
import numpy as np

from .geometry import UNIT, Array, card_like, project
from .photo import Photo

_SIZE, _AROUND = 160, 22  # pixels: the card, stretched square, and how far each edge is looked for
_STRETCHES = 8
_AS_PLAIN = 0.55  # of the plainest line; a card's frame may be plainer than its edge


def snapped(photo: Photo, quad: Array) -> Array:
    inner = UNIT * _SIZE + _AROUND - 0.5
    to_photo = cv2.getPerspectiveTransform(inner, quad)
    size = _SIZE + 2 * _AROUND
    view = photo.rectified(project(UNIT * size - 0.5, to_photo), (size, size))
    logs = cv2.log(cv2.GaussianBlur(view, (3, 3), 0).astype(np.float32) + 30)
    lines = []
    for turns in range(4):
        ends = np.array(_top_edge(np.ascontiguousarray(np.rot90(logs, turns))))
        for _ in range(turns):  # back to the view's own way up
            ends = np.column_stack([size - 1 - ends[:, 1], ends[:, 0]])
        lines.append(np.cross(*np.column_stack([ends, [1, 1]])))
    corners = np.array([np.cross(lines[side - 1], lines[side]) for side in range(4)])
    moved = project((corners[:, :2] / corners[:, 2:]).astype(np.float32), to_photo)
    return moved if card_like(moved) else quad


def _top_edge(logs: Array) -> list[tuple[float, float]]:
    """The two ends of the outermost line that is plain nearly all the way along."""
    left, right = _AROUND + 16, _AROUND + _SIZE - 16
    slopes = cv2.Sobel(logs[: 3 * _AROUND, left:right], -1, 0, 1, ksize=1)
    tilts, scores = np.arange(-12, 13), []
    for tilt in tilts:
        shear = np.array([[1, 0, 0], [tilt / (right - left), 1, -tilt / 2]])
        level = cv2.warpAffine(
            slopes, shear, (right - left, 2 * _AROUND), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        )
        stretches = np.abs(cv2.resize(level, (_STRETCHES, 2 * _AROUND), interpolation=cv2.INTER_AREA)).sum(
            axis=2
        )
        scores.append(np.sort(stretches, axis=1)[:, : _STRETCHES * 3 // 4].mean(axis=1))
    sharp, best = np.max(scores, axis=0), tilts[np.argmax(scores, axis=0)]
    lines = [y for y in range(2 * _AROUND) if sharp[y] >= sharp[max(0, y - 1) : y + 2].max()]
    ends = (y for y in lines[:-1] if sharp[y] > _AS_PLAIN * sharp.max())
    gap = next((y + 2 for y in ends if _ends_the_next_card(logs, y, best[y])), 0)
    # Inside a card's edge is something unlike the table. Inside a line of the cloth is more cloth.
    rows = logs[: 3 * _AROUND, left:right].mean(axis=1)
    table = rows[gap : gap + (2 if gap else 6)].mean(axis=0)
    unlike = np.abs(cv2.blur(rows, (1, 3))[3 : 2 * _AROUND + 3] - table).sum(axis=1)
    plain = sharp * np.clip(unlike / (0.5 * unlike.max() + 1e-6), 0.2, 1)
    plain *= np.exp(-((np.arange(2 * _AROUND) / _AROUND - 1) ** 2) * 2)  # further out is the next card
    plain[:gap] = 0
    peaks = (plain >= _AS_PLAIN * plain.max()) & (plain >= np.roll(plain, 1)) & (plain >= np.roll(plain, -1))
    y = int(peaks.argmax())
    return [(left, y - best[y] / 2), (right, y + best[y] / 2)]


def _ends_the_next_card(logs: Array, y: int, tilt: int) -> bool:
    """The table in a gap goes on past the corners, where the card on its far side stops."""
    xs = np.arange(logs.shape[1])
    line = np.rint(y + tilt * (xs - xs.mean()) / (_SIZE - 32)).astype(int)

    def stops(offset: int) -> float:
        strip = logs[(line + offset).clip(0), xs]
        return min(
            float(
                np.abs(it[_AROUND + 10 : _AROUND + 30].mean(axis=0) - it[8 : _AROUND - 6].mean(axis=0)).sum()
            )
            for it in (strip, strip[::-1])
        )

    return stops(-3) > 2 * stops(3) + 0.1
