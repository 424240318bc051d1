"""Klimato, by Yoann Brogol (Subverti)."""

from companion.engine.game import Game, Way
from companion.games.klimato import bot, position
from companion.games.klimato.art import ART
from companion.games.klimato.constants import PLAYERS
from companion.games.klimato.deck import DECKS
from companion.games.klimato.natural import NATURAL
from companion.games.klimato.pad import ScorePad
from companion.games.klimato.rules import Refereed
from companion.games.klimato.sounds import CUES
from companion.games.klimato.zones import ON_THE_TABLE, ZONES, reconcile, stage
from companion.words import Message

_FIRST_GAME = {"missions": False}  # the rulebook keeps them for experts, so the pages start without

GAME = Game(
    id="klimato",
    title="Klimato",
    blurb=Message("klimato-blurb"),
    players=PLAYERS,
    minutes=(15, 35),
    piles={
        "buildings": Message("klimato-pile-buildings"),
        "resources": Message("klimato-resources"),
        "missions": Message("klimato-missions"),
    },
    ways=(
        Way(Message("way-no-cards"), Message("klimato-way-dealt-hint"), _FIRST_GAME),
        Way(Message("klimato-way-pad"), Message("klimato-way-pad-hint"), {"pad": True}),
        Way(Message("klimato-way-real"), Message("klimato-way-real-hint"), _FIRST_GAME | ON_THE_TABLE),
    ),
    refereed=Refereed(),
    pad=ScorePad(),
    score=position.score,
    bot=bot.choose,
    easy_bot=bot.choose_easily,
    decks=DECKS,
    art=ART,
    cues=CUES,
    zones=ZONES,
    reconcile=reconcile,
    stage=stage,
    staged_options=lambda players: ON_THE_TABLE,
    natural=NATURAL,
)
