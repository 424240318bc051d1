"""Thin Ice: the smallest game that the referee can run. docs/adding-a-game.md walks through it."""

from companion.games.thin_ice import scoring
from companion.games.thin_ice.rules import Refereed

from companion.engine.game import Game
from companion.words import Message

GAME = Game(
    id="thin-ice",
    title="Thin Ice",
    blurb=Message("thin-ice-blurb"),
    players=range(2, 5),
    refereed=Refereed(),
    score=scoring.of_position,
)
