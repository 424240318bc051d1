from dataclasses import replace

import cv2
import pytest

from companion.engine.drawing import POKER, Art, CardDesign, Drawing, MarkerSquare, Rect
from companion.engine.zones import Zone
from companion.games import find
from companion.printing.markers import DICTIONARY
from companion.words import typed


@pytest.fixture
def game():
    return find("kyoto-protocol")


@pytest.fixture
def big_game(game):
    """All that Kyoto Protocol lacks: telling backs, unmarked pieces of other sizes and many zones."""
    marked = Drawing(*POKER, (), (MarkerSquare(4, 4, 20),))
    designs = (
        CardDesign("mill", 97, marked, marked, back_face="wind"),
        CardDesign("dam", 100, marked, marked, back_face="rain"),
        CardDesign("farm", 3, marked, marked, back_face="wind"),
        CardDesign("bill", 5, Drawing(100, 45, (Rect(3, 3, 94, 39, "#ff0000"),))),
    )
    hint = "A hint that is much too long for one line of a narrow strip, or even for two of them at first"
    zones = tuple(
        Zone(f"seat{n}", typed(f"The seat of player {n}"), typed(hint), 60 + 35 * n, 110) for n in range(8)
    )
    return replace(game, art=Art(range(750, 1000), lambda low_ink: designs, {}), zones=zones)


@pytest.fixture
def read():
    """The markers in a picture: each id with its corners, measured from the picture's very edge."""
    settings = cv2.aruco.DetectorParameters()
    settings.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(DICTIONARY), settings)

    def read(image):
        corners, ids, _ = detector.detectMarkers(image)
        ids = [] if ids is None else ids.ravel().tolist()
        return [(id, quad.reshape(4, 2) + 0.5) for id, quad in zip(ids, corners, strict=True)]

    return read
