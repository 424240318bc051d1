"""Kyoto Protocol, by Petri Savola (Roll D6, 2015)."""

from companion.engine.game import NO_CARDS, Game, Way
from companion.games.kyoto_protocol import bot, position
from companion.games.kyoto_protocol.acting import ACTING
from companion.games.kyoto_protocol.art import ART
from companion.games.kyoto_protocol.constants import PLAYERS
from companion.games.kyoto_protocol.deck import DECKS, KIND
from companion.games.kyoto_protocol.natural import NATURAL
from companion.games.kyoto_protocol.pad import ScorePad
from companion.games.kyoto_protocol.rules import Refereed
from companion.games.kyoto_protocol.sounds import CUES
from companion.games.kyoto_protocol.zones import ZONES, reconcile, stage, staged_options
from companion.words import Message

GAME = Game(
    id="kyoto-protocol",
    title="Kyoto Protocol",
    blurb=Message("kyoto-protocol-blurb"),
    players=PLAYERS,
    minutes=(20, 40),
    piles={KIND.id: KIND.label},
    ways=(
        NO_CARDS,
        Way(Message("kyoto-protocol-way-box"), Message("kyoto-protocol-way-box-hint"), {"pad": True}),
        Way(
            Message("kyoto-protocol-way-cards"), Message("kyoto-protocol-way-cards-hint"), {"real": [KIND.id]}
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
    natural=NATURAL,
    acting=ACTING,
)
