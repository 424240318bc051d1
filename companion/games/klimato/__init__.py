"""Klimato, by Yoann Brogol (Subverti)."""

from companion.engine.game import Game, Way
from companion.games.klimato import bot, position
from companion.games.klimato.art import ART
from companion.games.klimato.deck import DECKS
from companion.games.klimato.pad import ScorePad
from companion.games.klimato.rules import Refereed
from companion.games.klimato.sounds import CUES
from companion.games.klimato.state import PLAYERS
from companion.games.klimato.zones import ZONES, reconcile, stage, staged_options

_FIRST_GAME = {"missions": False}  # the rulebook keeps them for experts, so the pages start without

GAME = Game(
    id="klimato",
    title="Klimato",
    blurb="Build your city on sun, wind, or your neighbour’s smoke.",
    players=PLAYERS,
    piles={"buildings": "Buildings, cities and disasters", "resources": "Resources", "missions": "Missions"},
    ways=(
        Way("No cards", "The referee deals our house deck, and works out every payment.", _FIRST_GAME),
        Way("The real box", "Play as usual. The referee keeps the CO2 and adds up the score.", {"pad": True}),
        Way(
            "Your printed deck, or one you entered",
            "The camera reads the market and the weather. Missions stay on the phones.",
            {**_FIRST_GAME, "real": ["buildings", "resources"]},
        ),
    ),
    refereed=Refereed(),
    pad=ScorePad(),
    score=position.score,
    bot=bot.choose,
    decks=DECKS,
    art=ART,
    cues=CUES,
    zones=ZONES,
    reconcile=reconcile,
    stage=stage,
    staged_options=staged_options,
)
