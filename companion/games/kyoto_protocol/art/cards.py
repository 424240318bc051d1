"""The fronts of the cards. In print the marker takes a corner; on screen the name takes the whole top."""

from companion.engine.art.line_art import outlined
from companion.engine.drawing import POKER, Drawing, Group, MarkerSquare, Path, Rect, Shape, Text
from companion.games.kyoto_protocol.art.icons import badge
from companion.games.kyoto_protocol.art.palette import FINE, HUES, NIGHT, WHITE, on_hue, on_paper
from companion.games.kyoto_protocol.art.scenes import SCENES
from companion.games.kyoto_protocol.deck import Resource

CREDIT = "Tabletop Companion’s own art, not the publisher’s"

# The top left is what shows both in a column of cards and in a fan.
_MARKER = MarkerSquare(4.5, 4.5, 20)
# A white edge hides a crooked cut. The panel steps round the marker's quiet border.
_PANEL = (
    "M30.5 3H57a3 3 0 0 1 3 3v76a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V28h22a3 3 0 0 0 3-3V5.5a2.5 2.5 0 0 1 2.5-2.5z"
)
_FINED_ROUNDS = (2, 3)


def printed_front(resource: Resource, low_ink: bool) -> Drawing:
    hue = on_paper(resource.id) if low_ink else HUES[resource.id]
    letters = NIGHT if low_ink else on_hue(resource.id)
    scene = Group(SCENES[resource.id], 3, 28)
    shapes: list[Shape] = [
        Path(_PANEL, None, hue, 0.6) if low_ink else Path(_PANEL, hue),
        outlined(scene, hue) if low_ink else scene,
        badge(resource.id, 36.5, 4.5, 15),
        Text(44, 25.3, resource.name, 7, letters, bold=True, anchor="middle"),
        # The left edge is all that shows of a card held in a hand.
        badge(resource.id, 4.8, 72, 9, rim=None if low_ink else letters),
        Text(15.2, 76.8, str(resource.count), 5.4, letters, bold=True),
        Text(15.2, 80.2, "in deck", 2.5, letters),
        Text(42.6, 73.1, "Fine for the most face up", 2.5, letters, anchor="middle"),
        Text(31.5, 83.7, CREDIT, 1.9, letters, anchor="middle"),
    ]
    for x, number in zip((26.8, 43), _FINED_ROUNDS, strict=True):
        shapes += [
            Rect(x, 74.2, 15.4, 6.8, WHITE, hue if low_ink else None, radius=1.6),
            Text(x + 4.2, 77, "Round", 2.2, NIGHT, anchor="middle"),
            Text(x + 4.2, 80, str(number), 3, NIGHT, bold=True, anchor="middle"),
            Text(x + 11.6, 79.5, _fine(resource, number), 5.2, FINE, bold=True, anchor="middle"),
        ]
    return Drawing(*POKER, tuple(shapes), (_MARKER,))


def screen_front(resource: Resource) -> Drawing:
    """Shown at about one pixel to the millimetre, so it has no small print."""
    letters = on_hue(resource.id)
    shapes: list[Shape] = [
        Rect(0, 0, *POKER, HUES[resource.id], radius=5),
        Text(31.5, 15, resource.name, 13, letters, bold=True, anchor="middle"),
        Group(SCENES[resource.id], 3, 20),
        badge(resource.id, 2, 65, 20),
    ]
    for x, number in zip((24, 43), _FINED_ROUNDS, strict=True):
        shapes += [
            Rect(x, 65, 17, 20, WHITE, radius=3),
            Text(x + 8.5, 72, f"R{number}", 6.5, NIGHT, anchor="middle"),
            Text(x + 8.5, 82.3, _fine(resource, number), 11, FINE, bold=True, anchor="middle"),
        ]
    return Drawing(*POKER, tuple(shapes))


def _fine(resource: Resource, round_number: int) -> str:
    return f"–{resource.fines[round_number - 1]}"
