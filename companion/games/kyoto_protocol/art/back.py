"""The one back that every card shares: a warming Earth."""

from companion.engine.art.lettering import fitted
from companion.engine.art.line_art import outlined
from companion.engine.drawing import POKER, Circle, Drawing, Group, Path, Rect, Shape, Text
from companion.games.kyoto_protocol.art.cards import CREDIT
from companion.games.kyoto_protocol.art.palette import DEEP, WHITE
from companion.words import typed

_LAND = (
    "M-12-9c3-1 7-2 8 1s-4 3-3 6s5 2 5 6s-3 5-4 8c-2-2-1-6-3-8s-5-3-5.9-5.7A15 15 0 0 1-12-9z"
    "M5.1-14.1A15 15 0 0 1 15 0c-2-1-3 0-3.5 3s-2 6-4 6s-1-5-2-7s-4-1-4-4s4-2 4-4s-3-2-3-4s1.5-3 2.6-4.1z"
)

_EARTH = Group(
    (
        Circle(0, 0, 24, "#1c5a52"),
        Circle(0, 0, 21, "#e5582e"),
        Circle(0, 0, 18, "#ffb43c"),
        Circle(0, 0, 15, "#3aa5e0"),
        Path(_LAND, "#b9e68a"),
    ),
    31.5,
    33,
)
_TITLE = (
    Text(31.5, 70, typed("KYOTO"), 13, WHITE, bold=True, anchor="middle"),
    Text(31.5, 77.5, typed("PROTOCOL"), 7, "#ffb43c", bold=True, anchor="middle"),
)


def printed_back(low_ink: bool) -> Drawing:
    """Its white edge is wider than the front's, since printers align two sides only roughly."""
    credit = fitted(Text(31.5, 81.8, CREDIT, 1.9, WHITE, anchor="middle"), 50)
    back: Shape = Group((Rect(4, 4, 55, 80, DEEP, radius=3), _EARTH, *_TITLE, credit))
    return Drawing(*POKER, (outlined(back, DEEP) if low_ink else back,))


def screen_back() -> Drawing:
    return Drawing(*POKER, (Rect(0, 0, *POKER, DEEP, radius=5), _EARTH, *_TITLE))
