"""Our own art for the house deck, and all else that a printed game needs."""

from functools import partial

from companion.engine.art.house_cards import pictures
from companion.engine.drawing import (
    Art,
)
from companion.games.klimato.art.cards import ICONS, LOOKS, designs
from companion.games.klimato.art.kit import kit

ART = Art(
    marker_ids=range(340, 540),
    designs=designs,
    unmarked=partial(designs, marked=False),
    kit=kit,
    pictures=pictures(LOOKS, ICONS, "old-king-smokestack", "bee-orchard", "offshore-wind"),
)
