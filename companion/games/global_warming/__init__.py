"""Global Warming, by S. Deniz Bucak (Mücke Spiele)."""

from companion.engine.game import Game, Way
from companion.games.global_warming import bot, position
from companion.games.global_warming.art import ART
from companion.games.global_warming.constants import PLAYERS
from companion.games.global_warming.deck import DECKS
from companion.games.global_warming.pad import ScorePad
from companion.games.global_warming.rules import Refereed
from companion.games.global_warming.sounds import CUES
from companion.games.global_warming.zones import ZONES, reconcile, stage, staged_options

GAME = Game(
    id="global-warming",
    title="Global Warming",
    blurb="Burn oil to make your people happy. Or be the one who told them so.",
    players=PLAYERS,
    piles={"cards": "Cards", "die": "The die"},
    ways=(
        Way("No cards", "The referee deals our house deck, and keeps the board.", {}),
        Way(
            "The real box",
            "Tap in a card’s numbers and the die. The referee says what moves, and watches the drums.",
            {"pad": True, "real": ["die"]},
        ),
        Way(
            "Your printed deck, or one you entered",
            "Play cards under the camera. The board is on the screen.",
            {"real": ["cards"]},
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
    pad_uses_zones=True,
)
