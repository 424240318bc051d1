"""Names and counts the cards in one picture: an area's columns, a city, or a card in somebody's hand."""

from companion.engine.errors import IllegalMove
from companion.engine.game import Game
from companion.vision.artwork import Card, Reader
from companion.vision.geometry import Image
from companion.watch import readers
from companion.words import Message


def count(image: Image, game: Game, taught: Reader | None) -> list[Card]:
    """By the owner's pictures if the table has any, and as our printed deck otherwise."""
    if not (taught or game.art.designs(False)):
        raise IllegalMove(Message("picture-no-faces"))
    return readers.in_columns(game, taught).read(image)
