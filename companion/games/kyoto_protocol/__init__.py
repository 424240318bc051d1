"""Kyoto Protocol, by Petri Savola (Roll D6, 2015)."""

from companion.engine.game import Game, Way
from companion.games.kyoto_protocol import bot, position
from companion.games.kyoto_protocol.acting import ACTING
from companion.games.kyoto_protocol.art import ART
from companion.games.kyoto_protocol.deck import DECKS, PLAYERS
from companion.games.kyoto_protocol.natural import NATURAL
from companion.games.kyoto_protocol.pad import ScorePad
from companion.games.kyoto_protocol.rules import Refereed
from companion.games.kyoto_protocol.sounds import CUES
from companion.games.kyoto_protocol.zones import ZONES, reconcile, stage, staged_options

GAME = Game(
    id="kyoto-protocol",
    title="Kyoto Protocol",
    blurb="Make enough energy. Don’t be the worst polluter.",
    players=PLAYERS,
    piles={"resources": "Resource cards"},
    ways=(
        Way("No cards", "The referee deals, and you play on your phones.", {}),
        Way("The real box", "Play as usual. A camera counts, or you tap in the areas.", {"pad": True}),
        Way(
            "Cards, refereed move by move",
            "The camera reads our printed deck. With any other, tap in each move.",
            {"real": ["resources"]},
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
    natural=NATURAL,
    acting=ACTING,
)
