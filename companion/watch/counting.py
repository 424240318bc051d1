"""Names and counts the cards in one picture: an area's columns, a city, or a card in somebody's hand."""

from companion.engine.game import Game
from companion.vision.artwork import Card, Reader
from companion.vision.geometry import Image
from companion.watch import readers


def count(image: Image, game: Game, taught: Reader | None) -> list[Card]:
    """By the owner's pictures if the table has any, and as our printed deck otherwise."""
    return readers.in_columns(game, taught).read(image)
