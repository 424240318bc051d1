"""Our own art for Kyoto Protocol's cards."""

from companion.engine.drawing import Art, CardDesign, Drawing
from companion.games.kyoto_protocol.art.back import printed_back, screen_back
from companion.games.kyoto_protocol.art.cards import printed_front, screen_front
from companion.games.kyoto_protocol.art.icons import SIDE, badge
from companion.games.kyoto_protocol.constants import RESOURCES


def _designs(low_ink: bool) -> tuple[CardDesign, ...]:
    back = printed_back(low_ink)
    return tuple(
        CardDesign(face, resource.count, printed_front(face, low_ink), back)
        for face, resource in RESOURCES.items()
    )


ART = Art(
    marker_ids=range(160),
    designs=_designs,
    pictures={face: screen_front(face) for face in RESOURCES}
    | {f"{face}-icon": Drawing(SIDE, SIDE, (badge(face),)) for face in RESOURCES}
    | {"back": screen_back()},
)
