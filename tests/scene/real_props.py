"""Cards and table tops for the simulator, cut from the photos in COMPANION_PHOTOS and the videos beside it.

`other_photos.json` says where a card is in another photo than the one that is taught: the scene, and its
corners clockwise from the top left. They were found by matching, and looked over by a model.
"""

import json
from pathlib import Path

import cv2
import numpy as np

from companion.engine.decks import BACK
from companion.games.kyoto_protocol.constants import RESOURCES
from companion.scene.natural.props import Cards, Top

_ELSEWHERE = json.loads(Path(__file__).with_name("other_photos.json").read_text())
_PAPER = 232  # the grey level of white card
# No photo shows a real back, so these two are drawings.
_BACKS = "areas-illustrated/faces/back.jpg", "areas-playing-cards/faces/back.jpg"
_SCENES, _CLIP = "playing-cards-edje/scenes", "../videos/hands-cardspotter/clip.mp4"
# The picture, a bare part of it (left, top, right, bottom), and its pixels to a simulated millimetre.
TOPS = {
    "dark oak": (f"{_SCENES}/covered-IMG_2629.jpg", (0, 295, 378, 504), 1.4),
    "varnished oak": (f"{_SCENES}/covered-IMG_2687.jpg", (0, 0, 378, 210), 1.4),
    "pale planks": (f"{_SCENES}/clear-IMG_2560.jpg", (0, 0, 378, 90), 1.1),
    "pale tiles": (f"{_SCENES}/clear-IMG_2572.jpg", (0, 358, 175, 504), 1.2),
    "grey felt": (f"{_SCENES}/clear-IMG_2566.jpg", (0, 380, 378, 504), 1.1),
    "a beige rug": (f"{_SCENES}/covered-IMG_2660.jpg", (0, 340, 378, 504), 2.0),
    "a crocheted cloth": (f"{_SCENES}/clear-IMG_2593.jpg", (0, 0, 150, 140), 1.4),
    "a dark knitted cloth": (f"{_SCENES}/covered-IMG_2601.jpg", (0, 0, 378, 165), 1.8),
    "a striped mat": (f"{_SCENES}/covered-IMG_2666.jpg", (50, 120, 378, 235), 1.4),
    "a brown illustrated mat": (_CLIP, (0, 500, 610, 1060), 1.5),
    "a grey illustrated mat": (_CLIP, (0, 0, 660, 420), 1.5),
}


def real_top(photos, name):
    source, (left, top, right, bottom), px_per_mm = TOPS[name]
    return Top(name, _load(photos / source)[top:bottom, left:right].copy(), px_per_mm)


def playing_cards(photos, rng):
    names = rng.choice([name for name in _ELSEWHERE if name.isupper()], len(RESOURCES), replace=False)
    return _white_cards(photos, "playing cards", "playing-cards-edje", names, rng)


def set_cards(photos, rng):
    """With three symbols, since the end of a card with fewer is blank. No two share both colour and shape."""
    kinds = [
        (colour, shape) for colour in ("red", "green", "purple") for shape in ("oval", "diamond", "squiggle")
    ]
    names = [
        f"3-{colour}-{rng.choice(['solid', 'striped', 'empty'])}-{shape}"
        for colour, shape in rng.permutation(kinds)[: len(RESOURCES)]
    ]
    return _white_cards(photos, "SET cards", "set-tomwhite", names, rng)


def illustrated_cards(photos, rng):
    folder, names = (
        photos / "areas-illustrated",
        dict(zip(RESOURCES, rng.permutation(list(RESOURCES)), strict=True)),
    )
    taught = {face: _load(folder / "faces" / f"{name}.jpg") for face, name in names.items()}
    # These were photographed under a lamp, and the simulator will light them again.
    laid = {face: _as_bright(_cut(folder, name), taught[face]) for face, name in names.items()}
    return _with_back(photos, "illustrated cards", taught, laid, rng)


DECKS = playing_cards, set_cards, illustrated_cards


def _white_cards(photos, kind, folder, names, rng):
    named = dict(zip(RESOURCES, names, strict=True))
    taught = {face: _load(photos / folder / "faces" / f"{name}.jpg") for face, name in named.items()}
    laid = {face: _unlit(_cut(photos / folder, name)) for face, name in named.items()}
    return _with_back(photos, f"{kind} {' '.join(names)}", taught, laid, rng)


def _with_back(photos, name, taught, laid, rng):
    height, width = next(iter(taught.values())).shape[:2]
    back = _load(photos / _BACKS[rng.integers(len(_BACKS))])
    back = cv2.resize(back, (round(len(back) * width / height), len(back)), interpolation=cv2.INTER_AREA)
    return Cards(name, taught | {BACK: back}, laid)


def _load(path):
    picture = cv2.VideoCapture(str(path)).read()[1] if path.suffix == ".mp4" else cv2.imread(str(path))
    if picture is None:
        raise FileNotFoundError(path)
    return picture


def _cut(folder, name):
    scene, *corners = _ELSEWHERE[name]
    corners = np.float32(corners).reshape(4, 2)
    width, height = (round(float(np.linalg.norm(corners[0] - corners[other]))) for other in (1, 3))
    upright = cv2.getPerspectiveTransform(
        corners, np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    )
    card = cv2.warpPerspective(
        _load(folder / "scenes" / scene), upright, (width, height), flags=cv2.INTER_CUBIC
    )
    rim = round(height / 100)  # may hold some of the table that it lay on
    return cv2.copyMakeBorder(card[rim:-rim, rim:-rim], rim, rim, rim, rim, cv2.BORDER_REPLICATE)


def _unlit(card):
    """Takes out its photo's own lamp and shadows, which the cards of one table would not each have."""
    reach = len(card) // 8 * 2 + 1
    paper = cv2.morphologyEx(cv2.medianBlur(card, 3), cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    return cv2.divide(card, cv2.blur(paper, (reach // 3, reach // 3)), scale=_PAPER)


def _as_bright(card, other):
    return cv2.convertScaleAbs(card, alpha=other.mean() / card.mean())
