"""Names and counts the cards in one picture: an area's columns, a city, or a card in somebody's hand."""

from collections import Counter

import cv2
import numpy as np

from companion.engine.decks import BACK
from companion.engine.game import Game
from companion.printing.raster import cut_out
from companion.vision.artwork import Card, Reader
from companion.vision.artwork.columns import FEW_FACES
from companion.vision.artwork.geometry import as_corners, overlap
from companion.vision.geometry import Image, box, fit_affine, project
from companion.vision.markers import MarkerFinder
from companion.watch.printed import printed

_PX_PER_MM = 3.0
_HOUSE_READERS: dict[str, Reader] = {}


def count(image: Image, game: Game, taught: Reader | None) -> list[Card]:
    """By the owner's pictures if the table has any, and as our printed deck otherwise."""
    marked = [] if taught else _marked(image, game)
    faces = {design.face for design in game.art.designs(False)}
    if not taught and len(faces) > FEW_FACES:
        return marked
    reader = taught or _house_reader(game)
    cards = reader.read(image)
    if len(faces) > FEW_FACES:
        return cards
    if Counter(card.face for card in marked) - Counter(card.face for card in cards):
        # A marker is surer than an edge, but only a face has one, and a deep overlap hides it.
        return marked + [card for card in cards if not _among(card, marked)]
    return cards


def _among(card: Card, others: list[Card]) -> bool:
    quad = np.array(card.corners, np.float32)
    return any(
        other.face == card.face and overlap(quad, np.array(other.corners, np.float32)) > 0.5
        for other in others
    )


def _marked(image: Image, game: Game) -> list[Card]:
    marks = printed(game, ())
    grey = np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), np.uint8)
    found = {}
    for window in (15, 41, 101):  # a marker may be far away, or fill the picture
        for id, corners in MarkerFinder(marks.dictionary, marks.cards, window).find(grey):
            mark = marks.cards[id]
            outline = project(fit_affine(mark.corners, corners), box(0, 0, *mark.card_size))
            found[id] = Card(mark.face, as_corners(outline), True)
    return list(found.values())


def _house_reader(game: Game) -> Reader:
    if game.id not in _HOUSE_READERS:
        cutouts = cut_out(game, _PX_PER_MM, backs=True)
        fronts = {face: picture for (face, copy), picture in cutouts.fronts.items() if not copy}
        _HOUSE_READERS[game.id] = Reader({**fronts, BACK: next(iter(cutouts.backs.values()))})
    return _HOUSE_READERS[game.id]
