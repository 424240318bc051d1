"""Our own art for Kyoto Protocol's cards."""

from functools import partial

from companion.engine.drawing import Art, CardDesign, Drawing
from companion.games.kyoto_protocol.art.back import printed_back, screen_back
from companion.games.kyoto_protocol.art.cards import printed_front, screen_front, unmarked_front
from companion.games.kyoto_protocol.art.icons import SIDE, badge
from companion.games.kyoto_protocol.art.kit import kit
from companion.games.kyoto_protocol.constants import RESOURCES


def _designs(low_ink: bool, marked: bool = True) -> tuple[CardDesign, ...]:
    front, back = printed_front if marked else unmarked_front, printed_back(low_ink)
    return tuple(
        CardDesign(face, resource.count, front(face, low_ink), back) for face, resource in RESOURCES.items()
    )


ART = Art(
    marker_ids=range(160),
    designs=_designs,
    unmarked=partial(_designs, marked=False),
    kit=kit,
    pictures={face: screen_front(face) for face in RESOURCES}
    | {f"{face}-icon": Drawing(SIDE, SIDE, (badge(face),)) for face in RESOURCES}
    | {"back": screen_back()},
)
