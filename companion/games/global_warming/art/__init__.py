"""Our own art for the house deck, and all else that a printed game needs."""

from functools import partial

from companion.engine.art.house_cards import front, icon, scene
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
    pictures={face: scene(look.picture, look.hue) for face, look in LOOKS.items()}
    | {f"icon-{name}": icon(picture) for name, picture in ICONS.items()}
    | {
        f"card-{face}": front(LOOKS[face], False, False)
        for face in ("wind-farm", "ocean-cruise", "steelworks")
    },
)
