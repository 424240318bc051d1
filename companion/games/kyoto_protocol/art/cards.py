"""The fronts of the cards. In print a marker may take a corner; on screen the name takes the whole top."""

from companion.engine.art.lettering import fitted
from companion.engine.art.line_art import inked
from companion.engine.drawing import POKER, Drawing, Group, MarkerSquare, Path, Rect, Shape, Text
from companion.games.kyoto_protocol.art.icons import badge
from companion.games.kyoto_protocol.art.palette import FINE, HUES, NIGHT, WHITE, on_hue, on_paper
from companion.games.kyoto_protocol.art.scenes import SCENES
from companion.games.kyoto_protocol.constants import RESOURCES
from companion.games.kyoto_protocol.deck.says import NAMES
from companion.words import Message, typed

CREDIT = Message("kyoto-protocol-art-credit")

# The top left is what shows both in a column of cards and in a fan.
_MARKER = MarkerSquare(4.5, 4.5, 20)
# A white edge hides a crooked cut. The panel steps round the marker's quiet border.
_PANEL = (
    "M30.5 3H57a3 3 0 0 1 3 3v76a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V28h22a3 3 0 0 0 3-3V5.5a2.5 2.5 0 0 1 2.5-2.5z"
)
_FINED_ROUNDS = (2, 3)


def printed_front(card: str, low_ink: bool) -> Drawing:
    """Decks that people have printed are known by these looks where a column hides their markers."""
    hue = on_paper(card) if low_ink else HUES[card]
    letters = NIGHT if low_ink else on_hue(card)
    scene = Group(SCENES[card], 3, 28)
    shapes: list[Shape] = [
        Path(_PANEL, None, hue, 0.6) if low_ink else Path(_PANEL, hue),
        inked(scene, hue, low_ink),
        badge(card, 36.5, 4.5, 15),
        fitted(Text(44, 25.3, NAMES[card], 7, letters, bold=True, anchor="middle"), 30),
        # The left edge is all that shows of a card held in a hand.
        badge(card, 4.8, 72, 9, rim=None if low_ink else letters),
        Text(15.2, 76.8, typed(str(RESOURCES[card].count)), 5.4, letters, bold=True),
        fitted(Text(15.2, 80.2, Message("kyoto-protocol-art-in-deck"), 2.5, letters), 11),
        fitted(Text(42.6, 73.1, Message("kyoto-protocol-art-fine"), 2.5, letters, anchor="middle"), 32),
        fitted(Text(31.5, 83.7, CREDIT, 1.9, letters, anchor="middle"), 52),
    ]
    for x, number in zip((26.8, 43), _FINED_ROUNDS, strict=True):
        shapes += [
            Rect(x, 74.2, 15.4, 6.8, WHITE, hue if low_ink else None, radius=1.6),
            fitted(Text(x + 4.2, 77, Message("kyoto-protocol-round"), 2.2, NIGHT, anchor="middle"), 7.4),
            Text(x + 4.2, 80, typed(str(number)), 3, NIGHT, bold=True, anchor="middle"),
            Text(x + 11.6, 79.5, _fine(card, number), 5.2, FINE, bold=True, anchor="middle"),
        ]
    return Drawing(*POKER, tuple(shapes), (_MARKER,))


def unmarked_front(card: str, low_ink: bool) -> Drawing:
    """Its top shows in a column, and its left edge in a hand."""
    hue = on_paper(card) if low_ink else HUES[card]
    letters = NIGHT if low_ink else on_hue(card)
    shapes: list[Shape] = [
        Rect(3, 3, 57, 82, None if low_ink else hue, hue, 0.6, 3),
        inked(Group(SCENES[card], 3, 19.5), hue, low_ink),
        badge(card, 4.5, 4.2, 14),
        fitted(Text(20, 14.6, NAMES[card], 9.5, letters, bold=True), 27.5),
        Text(53.5, 11.6, typed(str(RESOURCES[card].count)), 5.4, letters, bold=True, anchor="middle"),
        fitted(Text(53.5, 14.8, Message("kyoto-protocol-art-in-deck"), 2.5, letters, anchor="middle"), 10),
        fitted(Text(31.5, 65.3, Message("kyoto-protocol-art-fine"), 3, letters, True, "middle"), 53),
        fitted(Text(31.5, 83.7, CREDIT, 1.9, letters, anchor="middle"), 52),
    ]
    for x, number in zip((4.6, 32), _FINED_ROUNDS, strict=True):
        shapes += [
            Rect(x, 66.8, 26.4, 14.4, WHITE, hue if low_ink else None, radius=2),
            fitted(Text(x + 5.6, 72.2, Message("kyoto-protocol-round"), 2.8, NIGHT, anchor="middle"), 9.4),
            Text(x + 5.6, 78.4, typed(str(number)), 6, NIGHT, bold=True, anchor="middle"),
            Text(x + 18.2, 78.6, _fine(card, number), 13, FINE, bold=True, anchor="middle"),
        ]
    return Drawing(*POKER, tuple(shapes))


def screen_front(card: str) -> Drawing:
    """Shown at about one pixel to the millimetre, so it has no small print."""
    letters = on_hue(card)
    shapes: list[Shape] = [
        Rect(0, 0, *POKER, HUES[card], radius=5),
        fitted(Text(31.5, 15, NAMES[card], 13, letters, bold=True, anchor="middle"), 59),
        Group(SCENES[card], 3, 20),
        badge(card, 2, 65, 20),
    ]
    for x, number in zip((24, 43), _FINED_ROUNDS, strict=True):
        shapes += [
            Rect(x, 65, 17, 20, WHITE, radius=3),
            Text(x + 8.5, 72, Message("kyoto-protocol-art-round", round=number), 6.5, NIGHT, anchor="middle"),
            Text(x + 8.5, 82.3, _fine(card, number), 11, FINE, bold=True, anchor="middle"),
        ]
    return Drawing(*POKER, tuple(shapes))


def _fine(card: str, round_number: int) -> Message:
    return typed(f"–{RESOURCES[card].fines[round_number - 1]}")
