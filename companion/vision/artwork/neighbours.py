"""Where more cards lie, judged by what those already found have in common: their edges, and their layout.

This finds cards that have no outline of their own, because they touch or are lost in a patterned cloth.
"""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from .geometry import UNIT, Array, area, aspect, shared, turned, within
from .photo import Photo

IN_ROWS = (0.0, -9.0, 9.0)  # degrees from a neighbour
ANY_ANGLE = tuple(np.arange(-90.0, 90.0, 9.0))

_SIDE = 32  # pixels: the square root of a card's area
_MARGIN = 3  # pixels of table round a card, so that its edges count
_REACH = 2.2  # sides of a card
_MOST_SAMPLES = 16
_FITTING_GAINS = 0.12
_HALF_TURN = np.array([1, 1, -1, -1], np.float32)  # what it does to `_edges`


class Pattern:
    """The mean of some cards in one photo. What differs between them fades out of it."""

    def __init__(self, photo: Photo, quads: Sequence[Array]) -> None:
        self._photo = photo
        lying = [it if aspect(it) >= 1 else turned(it, 1) for it in quads[:_MOST_SAMPLES]]
        stretch = float(np.median([aspect(it) for it in lying])) ** 0.5
        self._size = np.array([round(_SIDE * stretch), round(_SIDE / stretch)], np.float32)
        samples = [self._sample(lying[0])]
        for quad in lying[1:]:
            ways = map(self._sample, self._each_way(quad))
            samples.append(max(ways, key=lambda way: _likeness(way, np.mean(samples, axis=0))))
        self._mean = np.mean(samples, axis=0)
        self._ways = self._mean, np.ascontiguousarray(self._mean[::-1, ::-1] * _HALF_TURN)
        self.usual = float(np.median([_likeness(it, self._mean) for it in samples]))

    def likeness(self, quad: Array) -> float:
        return max(_likeness(self._sample(it), self._mean) for it in self._each_way(quad))

    def _each_way(self, quad: Array) -> list[Array]:
        """With its long side across. Seen aslant, a nearly square card may have it either way."""
        return [way for turns in range(4) if aspect(way := turned(quad, turns)) > 0.9]

    def around(self, anchor: Array, angles: Sequence[float], least: float) -> Iterator[tuple[float, Array]]:
        """Scores and quads near a card, which shows how the lens bends cards there."""
        anchor = anchor if aspect(anchor) >= 1 else turned(anchor, 1)
        across, down = (
            anchor[1] - anchor[0] + anchor[2] - anchor[3],
            anchor[3] - anchor[0] + anchor[2] - anchor[1],
        )
        pose = np.column_stack([np.column_stack([across, down]) / 2 / self._size, anchor.mean(axis=0)])
        half = round(_SIDE * _REACH + self._size[0] / 2 + _MARGIN)
        for angle in angles:
            turn = cv2.getRotationMatrix2D((half, half), angle, 1) - [[0, 0, half], [0, 0, half]]
            to_photo = pose @ np.vstack([turn, [0, 0, 1]])
            view = _edges(self._photo.straightened(to_photo, (2 * half + 1, 2 * half + 1)))
            scores = cv2.max(*(cv2.matchTemplate(view, way, cv2.TM_CCOEFF_NORMED) for way in self._ways))
            peaks = (scores > least) & (scores == cv2.dilate(scores, np.ones((9, 9), np.uint8)))
            for y, x in zip(*np.nonzero(peaks), strict=True):
                corners = UNIT * self._size + [x, y] + _MARGIN - 0.5
                yield float(scores[y, x]), (corners @ to_photo[:, :2].T + to_photo[:, 2]).astype(np.float32)

    def fitted(self, quad: Array) -> tuple[float, Array]:
        """Stretched and turned until it is most like the pattern. All that are fitted lie the same way up."""
        ways = [(self._sample(it), it) for it in self._each_way(quad)]
        sample, quad = max(ways, key=lambda way: _likeness(way[0], self._mean))
        height, width = self._mean.shape[:2]
        y, x = ((np.mgrid[:height, :width].T - _MARGIN + 0.5) / self._size[::-1] - 0.5).T[..., None]
        dx, dy = (cv2.Sobel(self._mean, -1, n, 1 - n, ksize=1, scale=0.5) for n in (1, 0))
        pulls = np.array([dx, dx * x, dx * y, dy, dy * x, dy * y]).reshape(6, -1)
        normal = pulls @ pulls.T
        normal += np.diag([0, 0.1, 0.1] * 2) * np.diag(normal).mean() / 6 + 1e-6 * np.eye(6)
        for _ in range(4):
            gain = self._mean.std() / (sample.std() + 1e-6)
            error = (sample - sample.mean(axis=(0, 1))) * gain - (self._mean - self._mean.mean(axis=(0, 1)))
            step = -1.3 * np.linalg.solve(normal, pulls @ error.ravel()).reshape(2, 3)
            moves = np.clip(np.column_stack([np.ones(4), UNIT - 0.5]) @ step.T, -1.5, 1.5) / self._size
            quad = within(quad, UNIT + moves)
            sample = self._sample(quad)
        return _likeness(sample, self._mean), quad

    def _sample(self, quad: Array) -> Array:
        """The edges are worked out on a wider view, as they are in a search."""
        margin = _MARGIN + 6
        width, height = (self._size + 2 * margin).astype(int)
        wider = within(quad, UNIT + (UNIT * 2 - 1) * margin / self._size)
        return _edges(self._photo.rectified(wider, (width, height)))[6:-6, 6:-6]


def neighbours(
    photo: Photo, cards: Sequence[Array], angles: Sequence[float], as_like: float
) -> Iterator[Array]:
    """Other cards, spreading out from these. Each is at least `as_like` their pattern as they are.

    The best place is always taken next, so a poor guess from afar waits until a nearer card has had its say.
    """
    pattern, taken, searched = Pattern(photo, cards), list(cards), list[Array]()
    waiting: list[tuple[float, bool, Array]] = []  # a score, whether it has been fitted, and its quad

    def free(quad: Array) -> bool:
        return shared(quad, photo.corners) - sum(shared(quad, it) for it in taken) > 0.8 * area(quad)

    def search(anchor: Array) -> None:
        middle, side = anchor.mean(axis=0), area(anchor) ** 0.5
        if all(np.hypot(*(middle - it)) > 0.55 * _REACH * side for it in searched):
            searched.append(middle)
            guesses = pattern.around(anchor, angles, 0.7 * as_like * pattern.usual)
            waiting.extend((score, False, quad) for score, quad in guesses if free(quad))

    for card in cards:
        search(card)
    while waiting:
        # Fitting raises a score, so a guess is fitted before it is passed over.
        waiting.sort(key=lambda it: it[0] + _FITTING_GAINS * (not it[1]))
        score, fitted, quad = waiting.pop()
        if not free(quad):
            continue
        if not fitted:
            score, quad = pattern.fitted(quad)
            waiting.append((score, True, quad))
        elif score > as_like * pattern.usual:
            taken.append(quad)
            yield quad
            search(quad)


def _edges(image: Array) -> Array:
    """How strong they are, across and down, and then which way they go. A faint one counts nearly in full."""
    colour = cv2.GaussianBlur(image, (3, 3), 0.7).astype(np.float32)
    slopes = [cv2.Sobel(colour, -1, n, 1 - n, ksize=1) for n in (1, 0)]
    mean = np.full((1, 3), 1 / 3, np.float32)
    strong, signed = ([cv2.transform(way(it), mean) for it in slopes] for way in (np.abs, np.asarray))
    scale = strong[0] + strong[1] + 0.5 * cv2.blur(strong[0] + strong[1], (11, 11)) + 2
    return np.asarray(cv2.GaussianBlur(cv2.merge([it / scale for it in (*strong, *signed)]), (3, 3), 0.6))


def _likeness(one: Array, other: Array) -> float:
    return float(cv2.matchTemplate(one, other, cv2.TM_CCOEFF_NORMED)[0, 0])
