"""The cards that lie under one that shows whole."""

from collections.abc import Sequence

import cv2
import numpy as np

from .descent import Descent, Found
from .ends import SHORT_SIDE, Ends
from .geometry import Array
from .photo import Photo
from .sliding import DARK, colours

FEW_FACES = 12  # in a larger deck, the end of a card is too little to tell it from its look-alikes


class Columns:
    def __init__(self, pictures: Sequence[Array]) -> None:
        self._pictures = pictures
        self._ends: list[Ends] = []

    def under(
        self, photo: Photo, face: int, quad: Array, covers: Sequence[Array], sideways: bool
    ) -> list[Found]:
        """From the top down, beyond either end of the top card, or else beyond either of its long sides."""
        found: list[Found] = []
        height, width = self._pictures[face].shape[:2]
        # The quick test can take a brown card for wood, so it is spared where a column is likely.
        few = len(self._pictures) <= FEW_FACES
        bare = [False] * 4 if few and not sideways else _bare_sides(photo, quad)
        for turns in (0, 2) if (height > width) != sideways else (1, 3):
            if not bare[turns]:
                known = [*covers, *(it.quad for it in found)]
                found += Descent(photo, self._shaped(face, turns), known, few).from_top(face, turns, quad)
        return found

    def misfit(self, photo: Photo, face: int, quad: Array) -> float:
        """As a whole card. A repeating pattern also fits further down, but for the edges that it spans."""
        ends = self._shaped(face, 0)
        seen = colours(photo.rectified(quad, (ends.width, ends.height)))
        fit = ends.fit(seen, ends.whole, ends.ways.index((face, 0)))
        return fit.misfit + fit.line_cost

    def prepare(self) -> None:
        for turns in (0, 1):
            self._shaped(0, turns)

    def _shaped(self, face: int, turns: int) -> Ends:
        height, width = np.rot90(self._pictures[face], turns).shape[:2]
        if ends := next((it for it in self._ends if (face, turns) in it.ways), None):
            return ends
        size = (2 * round(SHORT_SIDE / 2 * side / min(width, height)) for side in (width, height))
        self._ends.append(Ends(self._pictures, *size))
        return self._ends[-1]


def _bare_sides(photo: Photo, quad: Array) -> list[bool]:
    """What lies beyond a side is the table, if it is the same beyond the opposite side and a third."""
    middle = quad.mean(axis=0)
    around = colours(photo.patch(middle + (quad - middle) * 1.3, 64))
    bands = [np.concatenate(cv2.meanStdDev(np.rot90(around, turns)[:3, 14:50].copy())) for turns in range(4)]
    alike = [[np.abs(one - other).max() < 0.13 * (one[0] + DARK) for other in bands] for one in bands]
    return [bool(alike[side][side - 2] and sum(alike[side]) > 2) for side in range(4)]
