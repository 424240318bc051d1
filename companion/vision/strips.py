"""Places each zone in the picture by the markers on its strip."""

import cv2
import numpy as np

from companion.engine.zones import Zone
from companion.vision.geometry import Image, Matrix, Points, area, fit_affine, project, scaling
from companion.vision.markers import MarkerFinder, Printed

PX_PER_MM = 2.4  # of a straightened picture

_FEWEST_MARKERS = 2  # one alone fixes the strip's angle too loosely
_LEVEL = 0.03  # pulls the tilt towards none in a direction in which the strips do not spread


class StripFinder:
    def __init__(self, printed: Printed) -> None:
        self._strips = printed.strips
        ids = [id for markers in printed.strips.values() for id in markers]
        self._finder = MarkerFinder(printed.dictionary, ids, window=19)

    def find(self, image: Image) -> dict[Zone, Matrix]:
        """From each zone's millimetres to the picture's pixels."""
        found = dict(self._finder.find(np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), np.uint8)))
        pairs = {
            zone: [(printed, found[id]) for id, printed in markers.items() if id in found]
            for zone, markers in self._strips.items()
        }
        pairs = {zone: markers for zone, markers in pairs.items() if len(markers) >= _FEWEST_MARKERS}
        if not pairs:
            return {}
        level = _levelling([pair for markers in pairs.values() for pair in markers], image.shape[1])
        placed = {}
        for zone, markers in pairs.items():
            printed, seen = (np.vstack(corners) for corners in zip(*markers, strict=True))
            placed[zone] = np.linalg.inv(level) @ fit_affine(printed, project(level, seen))
        return placed


def straightened(image: Image, placed: Matrix, outline: Points) -> Image:
    """A rectangle, given in a zone's millimetres, as if from straight above."""
    width, height = np.rint((outline[2] - outline[0]) * PX_PER_MM).astype(int)
    to_picture = placed @ np.linalg.inv(scaling(PX_PER_MM, outline[0]))
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    view = cv2.warpPerspective(
        image, to_picture, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(view, np.uint8)


def _levelling(markers: list[tuple[Points, Points]], width: int) -> Matrix:
    """Takes the perspective out of the picture.

    One strip is too thin to show the camera's tilt, but all of them lie on one plane. Across a picture of a
    plane, the cube root of the magnification of areas is linear, and it is zero on the horizon.
    """
    centres = np.array([seen.mean(axis=0) for _, seen in markers])
    sizes = np.cbrt([area(seen) / area(printed) for printed, seen in markers])
    middle = centres.mean(axis=0)
    spread = (centres - middle) / width
    normal = spread.T @ spread + _LEVEL**2 * np.eye(2)
    slope = np.linalg.solve(normal, spread.T @ (sizes / sizes.mean() - 1)) / width
    return np.array([[1, 0, 0], [0, 1, 0], [*slope, 1 - slope @ middle]])
