"""Kyoto, by Sabine Harrer and Johannes Krenner (Deep Print Games, 2020)."""

from companion.engine.game import Game, Way
from companion.games.kyoto import bot, position
from companion.games.kyoto.art import ART
from companion.games.kyoto.conference import PLAYERS
from companion.games.kyoto.deck import DECKS
from companion.games.kyoto.pad import ScorePad
from companion.games.kyoto.rules import Refereed
from companion.games.kyoto.sounds import CUES
from companion.games.kyoto.zones import ZONES, reconcile, stage, staged_options

GAME = Game(
    id="kyoto",
    title="Kyoto",
    blurb="Ninety seconds to save the planet, at somebody else’s expense.",
    players=PLAYERS,
    piles={
        "affluence": "Affluence cards",
        "studies": "Studies",
        "agendas": "Agendas",
        "tiles": "Animals, clouds and thermometer",
        "money": "Money",
    },
    ways=(
        Way("No cards", "The referee deals our house deck, and you haggle over your phones.", {}),
        Way(
            "The real box",
            "Play as usual, with the clock, the buzzer and the scoring done for you.",
            {"pad": True},
        ),
        Way(
            "Your printed deck, or one you entered",
            "Drop affluence cards under the camera. Studies, agendas and money stay on the phones.",
            {"real": ["affluence"]},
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
