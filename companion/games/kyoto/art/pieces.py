"""Flags, bills and tiles."""

from companion.engine.art.badges import number
from companion.engine.art.house_cards import tint
from companion.engine.art.lettering import fitted, paragraph
from companion.engine.art.pictograms import INKS, pictogram
from companion.engine.drawing import POKER, CardDesign, Circle, Drawing, Group, Path, Rect, Shape, Text
from companion.games.kyoto.art.cards import HUES, ICONS
from companion.games.kyoto.constants import BILLS, COUNTRIES, CRITICAL
from companion.games.kyoto.deck import HOUSE_CARDS, says
from companion.words import Message

_BILL, TILE = (62.0, 32.0), (46.0, 46.0)


def flag(country: str) -> Drawing:
    """Simplified, 36 × 24."""
    red, blue, white, yellow = "#c8202f", "#1b3a8f", INKS["w"], INKS["y"]

    def star(x: float, y: float, size: float, fill: str) -> Group:
        return Group((Path("M0-1L.59.81L-.95-.31H.95L-.59.81z", fill),), x, y, size)

    leaf = "M18 4l2 4l2-1l-1 5l4-2l-1 5l-5.5 2v3h-1v-3L12 15l-1-5l4 2l-1-5l2 1z"
    fifty_stars = "".join(
        f"M{1.2 * column:g} {1.29 * row - 0.7:.2f}l.41 1.27l-1.08-.79h1.34l-1.08.79z"
        for row in range(1, 10)
        for column in range(2 - row % 2, 12, 2)
    )
    designs: dict[str, tuple[str, tuple[Shape, ...]]] = {
        "USA": (
            white,
            (
                *(Rect(0, 48 / 13 * n, 36, 24 / 13, red) for n in range(7)),
                Rect(0, 0, 14.4, 24 / 13 * 7, blue),
                Path(fifty_stars, white),
            ),
        ),
        "China": (
            red,
            (
                star(7, 8, 5, yellow),
                *(star(x, y, 1.6, yellow) for x, y in ((14, 3), (16.5, 6.5), (16.5, 11), (14, 14.5))),
            ),
        ),
        "EU": (blue, tuple(Group((star(0, -8, 1.5, yellow),), 18, 12, degrees=30 * n) for n in range(12))),
        "Russia": (white, (Rect(0, 8, 36, 8, blue), Rect(0, 16, 36, 8, red))),
        "Canada": (red, (Rect(9, 0, 18, 24, white), Path(leaf, red))),
        "Australia": (
            blue,
            (
                Path("M1 1l16 10M1 11L17 1M9 1v10M1 6h16", None, white, 2.2),
                Path("M9 1v10M1 6h16", None, red, 1.3),
                *(star(x, y, 2.2, white) for x, y in ((9, 18.5), (27, 4), (22.5, 11), (31.5, 9.5), (27, 20))),
            ),
        ),
    }
    ground, shapes = designs[country]
    return Drawing(36, 24, (Rect(0, 0, 36, 24, ground), *shapes, Rect(0, 0, 36, 24, None, INKS["g"], 0.4)))


def _flag_card(country: str) -> Drawing:
    shapes = (
        Group(flag(country).shapes, 4.5, 8, 1.5),
        fitted(Text(31.5, 58, says.country(country), 10, bold=True, anchor="middle"), 54),
        paragraph(Text(31.5, 68, Message("kyoto-print-flag"), 3.3, anchor="middle"), 54, 3),
    )
    return Drawing(*POKER, shapes)


def _bill(low_ink: bool) -> Drawing:
    green = HUES["animals"]
    shapes = (
        Rect(2, 2, 58, 28, None if low_ink else "#dcefd6", green, 0.6, 2),
        Rect(3.6, 3.6, 54.8, 24.8, None, tint(green, 0.5), 0.3, 1),
        pictogram("coin", 6, 6, 20),
        Text(42, 19.5, number(1), 17, green, True, "middle"),
        fitted(Text(42, 25.5, Message("kyoto-millions", millions=1), 4, green, True, "middle"), 28),
    )
    return Drawing(*_BILL, shapes)


def _whole(track: str) -> Drawing:
    """A tile's back. The camera knows it by its looks."""
    picture = "cloud" if track == "air" else ICONS[track]
    return Drawing(*TILE, (Circle(23, 23, 20.5, None, INKS["b"], 1), pictogram(picture, 13, 9, 20)))


def _damaged(track: str, shows: str | None, low_ink: bool) -> Drawing:
    hue = HUES[track]
    shapes: list[Shape] = [
        Circle(23, 23, 20, None if low_ink else tint(hue, 0.3), hue, 3),
        pictogram(ICONS[track], 7 if shows else 12, 7.5, 22),
        fitted(Text(23, 34, Message("kyoto-print-tile", icon=track), 3.4, bold=True, anchor="middle"), 26),
    ]
    if shows:
        shapes += [Circle(34.5, 12, 9, INKS["w"], INKS["r"], 1.2), pictogram(ICONS[shows], 28.5, 6, 12)]
    if track == "animals":
        shapes.append(Path("M14 10l18 18M32 10L14 28", None, INKS["r"], 2))
    return Drawing(*TILE, tuple(shapes))


def pieces(low_ink: bool) -> tuple[CardDesign, ...]:
    return (
        *(CardDesign(f"flag-{country.lower()}", 1, _flag_card(country)) for country in COUNTRIES),
        CardDesign("bill", BILLS, _bill(low_ink)),
        CardDesign("animal", CRITICAL, _damaged("animals", None, low_ink), _whole("animals")),
        *(
            CardDesign(it.id, it.copies, _damaged(it.track, it.icon, low_ink), _whole(it.track))
            for it in HOUSE_CARDS.tiles.values()
        ),
    )
