"""Our own art for the house deck, and all else that a printed game needs."""

from functools import partial

from companion.engine.art.house_cards import pictures
from companion.engine.drawing import (
    Art,
)
from companion.games.global_warming.art.cards import ICONS, LOOKS, designs
from companion.games.global_warming.art.kit import kit

ART = Art(
    # Lower blocks hold markers that read the same in a mirror, and so through the back of thin paper.
    marker_ids=range(810, 1000),
    designs=designs,
    unmarked=partial(designs, marked=False),
    kit=kit,
    pictures=pictures(LOOKS, ICONS, "wind-farm", "ocean-cruise", "steelworks"),
)
