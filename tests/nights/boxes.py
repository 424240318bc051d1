"""The cards of a simulated night: our printed ones, or the house deck as a publisher might print it."""

from functools import cache

import cv2
import numpy as np

from companion.decks import photos
from companion.engine.decks import BACK, another_back
from companion.games import GAMES
from companion.scene.natural.props import Cards
from companion.scene.stock import Stock
from companion.vision import pictures
from tests.decks.redrawn import LAYOUTS, redrawn

BOXES = *LAYOUTS, "printed"


def back_of(face):
    """What a script lays to put that card face down."""
    return f"{BACK} of {face}"


def told_as(game):
    """The face that the camera should give for each thing that a script can lay."""
    told = {}
    for kind in game.decks.kinds:
        for card in game.decks.house[kind.id]:
            told |= {card["id"]: card["id"], back_of(card["id"]): card.get(kind.told_by_back, BACK)}
    return told


@cache
def box(game_id, name):
    game, taught, laid, sizes = GAMES[game_id], {}, {}, {}
    if name == "printed":
        stock = Stock(game)
        for design in game.art.designs(False):
            for face, up in ((design.face, True), (back_of(design.face), False)):
                laid[face], sizes[face] = stock.side((design.face, 0), up), design.size
        plain = back_of(game.art.designs(False)[-1].face)
        return Cards("our printed deck", {}, laid | {BACK: laid[plain]}, sizes=sizes | {BACK: sizes[plain]})
    told, backs = told_as(game), set()
    for it in redrawn(game_id, name):
        face = it.card["id"]
        laid |= {face: it.front, back_of(face): it.back}
        sizes |= dict.fromkeys((face, back_of(face)), it.size)
        taught[face] = _as_stored(it.front)
        if it.back_shows not in backs:
            backs.add(it.back_shows)
            shown = told[back_of(face)]
            taught[another_back(taught) if shown == BACK else shown] = _as_stored(it.back)
    return Cards(f"the house deck redrawn as {name}", taught, laid, sizes=sizes)


def _as_stored(picture):
    upright = picture if picture.shape[0] >= picture.shape[1] else np.rot90(picture)
    return pictures.decode(photos.jpeg(np.ascontiguousarray(upright)))


def drawn_prop(name, size):
    """A board, a bill or a token, which nobody has taught: patches of colour, with lines and a border."""
    rng, (width, height) = np.random.default_rng(list(name.encode())), (round(4 * it) for it in size)
    patches = rng.uniform(60, 220, 3) + rng.normal(0, 28, (height // 160 + 2, width // 160 + 2, 3))
    picture = (
        cv2.resize(patches, (width, height), interpolation=cv2.INTER_CUBIC).clip(0, 255).astype(np.uint8)
    )
    for _ in range(width * height // 25_000):
        line = rng.integers((width, height)) + rng.integers(-90, 90, (4, 2)).cumsum(axis=0)
        cv2.polylines(
            picture, [line.astype(np.int32)], False, rng.uniform(0, 255, 3).tolist(), 4, cv2.LINE_AA
        )
    return cv2.rectangle(picture, (8, 8), (width - 9, height - 9), (235, 235, 235), 4)


def as_the_camera_sees(face, px_per_mm=3.2):
    """One redrawn card, upside down."""
    size = [round(side * px_per_mm) for side in face.size]
    return cv2.rotate(cv2.resize(face.front, size, interpolation=cv2.INTER_AREA), cv2.ROTATE_180)
