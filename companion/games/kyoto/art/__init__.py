"""Our own art for the house deck, and all else that a printed game needs."""

from functools import partial

from companion.engine.art.house_cards import front, icon, scene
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
    pictures={face: scene(look.picture, look.hue) for face, look in LOOKS.items()}
    | {f"icon-{name}": icon(picture) for name, picture in ICONS.items()}
    | {f"flag-{country.lower()}": flag(country) for country in COUNTRIES}
    | {
        f"card-{face}": front(LOOKS[face], False, False)
        for face in ("steak-for-breakfast", "floating-casino", "jet-to-the-summit")
    },
)
