"""Where whole cards of a known size might lie, by sliding small pictures of the faces over the photo.

This finds the top card of a column, and cards that touch, which have no outline of their own.
"""

from collections.abc import Sequence

import cv2
import numpy as np

from .geometry import UNIT, Array, turned
from .photo import Photo
from .sliding import Slider, colours, halved

_WHOLE_TABLE = 60  # cards would cover it
_SIDE = 19.0  # pixels: the square root of a card's area
_RIM = 2  # pixels of it that are left out, since the table's contrast would outweigh a faint drawing
_LIKE = 0.48
_MOST_ANGLES = 4
_MOST_GUESSES = 600


class Sweep:
    def __init__(self, pictures: Sequence[Array]) -> None:
        ways: dict[tuple[int, int], list[tuple[int, int, Array]]] = {}
        for face, picture in enumerate(pictures):
            for turns in range(4):
                lying = np.rot90(picture, turns)
                stretch = (lying.shape[1] / lying.shape[0]) ** 0.5
                width, height = round(_SIDE * stretch), round(_SIDE / stretch)
                small = halved(
                    colours(cv2.resize(lying, (2 * width, 2 * height), interpolation=cv2.INTER_AREA))
                )
                ways.setdefault((width, height), []).append((face, turns, small[_RIM:-_RIM, _RIM:-_RIM]))
        self._shapes = [
            (size, [way[:2] for way in alike], Slider([way[2] for way in alike]))
            for size, alike in ways.items()
        ]

    def guesses(self, photo: Photo, side: float, where: Array) -> list[tuple[float, int, Array]]:
        """Scores, faces and upright quads, best first. `where` masks their middles, at any scale."""
        scale = _SIDE / side
        sharp = photo.reduced(min(1.0, 2 * scale))
        found: list[tuple[float, int, Array]] = []
        for angle in _angles(sharp, cv2.resize(where, sharp.shape[1::-1], interpolation=cv2.INTER_NEAREST)):
            turn = cv2.getRotationMatrix2D((0, 0), angle, scale)
            spanned = photo.corners @ turn[:, :2].T
            turn[:, 2] = 3 - spanned.min(axis=0)
            width, height = (np.ptp(spanned, axis=0) + 6).astype(int)
            back = np.linalg.inv(np.vstack([turn, [0, 0, 1]]))
            halve = np.array([[0.5, 0, -0.25], [0, 0.5, -0.25], [0, 0, 1]])
            small = halved(colours(photo.straightened(back @ halve, (2 * width, 2 * height))))
            shrink = np.diag([where.shape[1] / photo.width, where.shape[0] / photo.height, 1])
            flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
            middles = cv2.warpAffine(where, (shrink @ back)[:2], (width, height), flags=flags)
            found += self._matches(small, middles, back)
        return sorted(found, key=lambda it: -it[0])[:_MOST_GUESSES]

    def _matches(self, small: Array, middles: Array, back: Array) -> list[tuple[float, int, Array]]:
        found = []
        for (width, height), ways, faces in self._shapes:
            if small.shape[0] < height or small.shape[1] < width:
                continue
            best, which = faces.likeness(small[_RIM:-_RIM, _RIM:-_RIM], middles[height // 2 :, width // 2 :])
            peaks = (best > _LIKE) & (best == cv2.dilate(best, np.ones((5, 5), np.uint8)))
            for y, x in zip(*np.nonzero(peaks), strict=True):
                face, turns = ways[which[y, x]]
                quad = (UNIT * [width, height] + [x - 0.5, y - 0.5]) @ back[:2, :2].T + back[:2, 2]
                found.append((float(best[y, x]), face, turned(quad.astype(np.float32), -turns)))
        return found


def _angles(image: Array, where: Array) -> list[float]:
    """The commonest directions of edges, in degrees short of a quarter turn."""
    if where.size > _WHOLE_TABLE * (2 * _SIDE) ** 2:  # every seat has its own
        return [15.0 * step for step in range(6)]
    grey = cv2.GaussianBlur(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), (3, 3), 0)
    strength, angle = cv2.cartToPolar(cv2.Scharr(grey, cv2.CV_32F, 1, 0), cv2.Scharr(grey, cv2.CV_32F, 0, 1))
    near = cv2.dilate(where, np.ones((round(_SIDE) + 1,) * 2, np.uint8)) > 0
    votes = np.bincount(np.rint(np.degrees(angle[near]) / 3).astype(int) % 30, strength[near] ** 2, 30)
    votes = votes + (np.roll(votes, 1) + np.roll(votes, -1)) / 2
    angles: list[int] = []
    for peak in np.argsort(-votes):
        apart = all(3 < (peak - other) % 30 < 27 for other in angles)
        if apart and votes[peak] > 0.3 * votes.max() and len(angles) < _MOST_ANGLES:
            angles.append(int(peak))
    return [3.0 * angle for angle in angles]
