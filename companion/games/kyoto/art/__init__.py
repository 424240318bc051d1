"""Our own art for the house deck, and all else that a printed game needs."""

from functools import partial

from companion.engine.art.house_cards import pictures
from companion.engine.drawing import (
    Art,
    CardDesign,
)
from companion.games.kyoto.art.cards import ICONS, LOOKS, cards
from companion.games.kyoto.art.kit import kit
from companion.games.kyoto.art.pieces import flag, pieces
from companion.games.kyoto.constants import COUNTRIES


def designs(low_ink: bool, marked: bool = True) -> tuple[CardDesign, ...]:
    return (*cards(low_ink, marked), *pieces(low_ink))


ART = Art(
    marker_ids=range(160, 340),
    designs=designs,
    unmarked=partial(designs, marked=False),
    kit=kit,
    pictures=pictures(LOOKS, ICONS, "steak-for-breakfast", "floating-casino", "jet-to-the-summit")
    | {f"flag-{country.lower()}": flag(country) for country in COUNTRIES},
)
