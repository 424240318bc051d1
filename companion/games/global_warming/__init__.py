"""Global Warming, by S. Deniz Bucak (Mücke Spiele)."""

from companion.engine.game import Game, Way
from companion.games.global_warming import bot, position
from companion.games.global_warming.art import ART
from companion.games.global_warming.constants import PLAYERS
from companion.games.global_warming.deck import DECKS
from companion.games.global_warming.natural import NATURAL
from companion.games.global_warming.pad import ScorePad
from companion.games.global_warming.rules import Refereed
from companion.games.global_warming.sounds import CUES
from companion.games.global_warming.zones import ZONES, reconcile, stage, staged_options
from companion.words import Message

GAME = Game(
    id="global-warming",
    title="Global Warming",
    blurb=Message("global-warming-blurb"),
    players=PLAYERS,
    minutes=(30, 60),
    piles={"cards": Message("global-warming-pile-cards"), "die": Message("global-warming-pile-die")},
    ways=(
        Way(Message("way-no-cards"), Message("global-warming-way-dealt-hint"), {}),
        Way(
            Message("global-warming-way-box"),
            Message("global-warming-way-box-hint"),
            {"pad": True, "real": ["die"]},
        ),
        Way(
            Message("global-warming-way-printed"),
            Message("global-warming-way-printed-hint"),
            {"real": ["cards"]},
        ),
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
    staged_options=staged_options,
    pad_uses_zones=True,
    natural=NATURAL,
)
