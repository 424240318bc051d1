"""The rules, the board, the lectern, and what each country has in front of it."""

from companion.engine.art import leaflets, tables
from companion.engine.art.badges import number
from companion.engine.art.house_cards import LAST_ROW, front, tint
from companion.engine.art.leaflets import Section, Style
from companion.engine.art.lettering import fitted, paragraph
from companion.engine.art.line_art import inked
from companion.engine.art.pictograms import INKS, pictogram
from companion.engine.art.tokens import silhouette
from companion.engine.drawing import (
    POKER,
    QUARTER,
    SHEET,
    CardDesign,
    Drawing,
    Group,
    Kit,
    Path,
    Rect,
    Shape,
    Text,
)
from companion.games.kyoto.art.cards import HUES, ICONS, LOOKS, TEAL, damage_title
from companion.games.kyoto.art.pieces import TILE, flag
from companion.games.kyoto.constants import (
    COUNTRIES,
    CRITICAL,
    DAMAGES,
    HAND_SIZES,
    PLAYERS,
    ROUNDS,
    opening_coffers,
)
from companion.games.kyoto.deck import says
from companion.words import Message, typed

_NIGHT = INKS["k"]
_SAMPLES = "steak-for-breakfast", "bees-hand-in-their-notice", "oil-lobby"


def _rules(style: Style) -> tuple[Drawing, ...]:
    shares = tables.table(
        style,
        (Message("kit-players"), PLAYERS),
        (Message("kyoto-affluence"), [HAND_SIZES[it] for it in PLAYERS]),
        (Message("badge-millions"), [opening_coffers(it) for it in PLAYERS]),
        (Message("kit-rounds"), [ROUNDS[it] for it in PLAYERS]),
    )
    example = Message("kyoto-print-goals", co2=130, millions=5)
    return leaflets.rules(
        style,
        Message("rules-kyoto-credit"),
        [front(LOOKS[face], style.low_ink, False) for face in _SAMPLES],
        Section("smile", Message("rules-kyoto-idea")),
        Section("box", Message("rules-kyoto-setup")),
        shares,
        Section("book", Message("rules-kyoto-study", example=example)),
        Section("clock", Message("rules-kyoto-talks")),
        Section("tree", Message("rules-kyoto-success")),
        Section("thermometer", Message("rules-kyoto-failure")),
        Section("flag", Message("rules-kyoto-next")),
        Section("trophy", Message("rules-kyoto-end")),
    )


def _board(style: Style) -> Drawing:
    height, width = SHEET
    shapes: list[Shape] = [Group((leaflets.heading(style, width - 8, 14, Message("kit-kyoto-board")),), 4, 4)]
    for row, track in enumerate(DAMAGES):
        top, hue = 20.0 + 55 * row, HUES[track]
        shapes += [
            Rect(4, top, width - 8, 54, None if style.low_ink else tint(hue, 0.2), hue, 0.4, 3),
            fitted(Text(7, top + 5.2, damage_title(track), 4.6, hue, True), 120),
        ]
        for place in range(CRITICAL):
            x, last = 7 + 48.0 * place, place == CRITICAL - 1
            ink = INKS["r"] if last else tint(hue, 0.6)
            shapes += [
                Rect(x, top + 6.8, *TILE, INKS["w"], ink, 1 if last else 0.3, 2),
                silhouette(ICONS[track], x + 12, top + 11, 22, tint(hue, 0.3)),
                Text(x + 23, top + 47, number(place + 1), 13, ink, True, "middle"),
            ]
        fails = Text(width - 7, top + 5, Message("kit-kyoto-critical"), 3.6, INKS["r"], True, "end")
        shapes.append(fitted(fails, 90))
    return Drawing(width, height, tuple(shapes))


def _screen(country: str, style: Style) -> Drawing:
    """Folded, it stands with the flag outwards and the final count towards its player."""
    width, fold = QUARTER[0], QUARTER[1] / 2
    outside = (
        Rect(4, 4, width - 8, fold - 8, None if style.low_ink else tint(TEAL, 0.16), TEAL, 0.4, 3),
        Group(flag(country).shapes, width / 2 - 25.2, 8, 1.4),
        fitted(Text(width / 2, 54, says.country(country), 11, _NIGHT, True, "middle"), width - 14),
    )
    count = Section("trophy", Message("aid-kyoto-count"))
    inside = leaflets.aid(style, Message("kit-kyoto-screen"), count, size=(width, fold))
    return Drawing(
        *QUARTER, (Group(outside, width, fold, degrees=180), _fold(fold), Group(inside.shapes, 0, fold))
    )


def _fold(y: float) -> Path:
    return Path("".join(f"M{x} {y:g}h2" for x in range(2, int(QUARTER[0]) - 2, 4)), None, INKS["g"])


def _lectern(style: Style) -> Drawing:
    """Its foot folds up into a pocket, just deep enough to hide a study's last row."""
    width, height = QUARTER
    fold, left = height - LAST_ROW, (width - POKER[0]) / 2
    hatching = "".join(
        f"M{x} {fold + 2:g}l8 {LAST_ROW - 4:g}m0 {4 - LAST_ROW:g}l-8 {LAST_ROW - 4:g}"
        for x in range(8, 80, 2)
    )
    shapes = (
        Group((leaflets.heading(style, width - 8, 12, Message("kit-kyoto-lectern")),), 4, 4),
        Rect(left, fold - POKER[1], *POKER, None, TEAL, 0.4, 3),
        inked(pictogram("megaphone", width / 2 - 14, 24, 28), TEAL, style.low_ink),
        paragraph(Text(width / 2, 61, Message("kit-kyoto-lectern-how"), 3.8, _NIGHT, anchor="middle"), 56, 9),
        _fold(fold),
        Path(hatching, None, _NIGHT, 0.4),  # so that nothing shows through
    )
    return Drawing(*QUARTER, shapes)


def _fund(style: Style) -> Drawing:
    width = QUARTER[0]
    shapes = (
        Group((leaflets.heading(style, width - 8, 12, Message("kit-kyoto-fund")),), 4, 4),
        Rect(10, 24, width - 20, 56, None if style.low_ink else "#dcefd6", HUES["animals"], 0.5, 4),
        inked(pictogram("coin", width / 2 - 18, 34, 36), HUES["animals"], style.low_ink),
        paragraph(Text(width / 2, 91, Message("kit-kyoto-fund-how"), 4.2, _NIGHT, anchor="middle"), 80, 6),
    )
    return Drawing(*QUARTER, shapes)


def kit(low_ink: bool) -> Kit:
    style = Style(typed("Kyoto"), TEAL, "megaphone", low_ink)
    aid = leaflets.aid(
        style,
        Message("kit-aid"),
        Section("clock", Message("aid-kyoto-round")),
        Section("thermometer", Message("aid-kyoto-outcome")),
    )
    scores = tables.score_sheet(
        style,
        max(PLAYERS),
        ("ship", Message("kyoto-affluence")),
        *[("briefcase", Message("kyoto-agenda"))] * 2,
        ("coin", Message("kit-kyoto-money-points")),
    )
    pieces = (
        CardDesign("board", 1, _board(style)),
        *(CardDesign(f"screen-{country.lower()}", 1, _screen(country, style)) for country in COUNTRIES),
        CardDesign("lectern", 1, _lectern(style)),
        CardDesign("fund", 1, _fund(style)),
        CardDesign("aid", max(PLAYERS), aid),
        CardDesign("scores", 2, tables.upright(scores)),
    )
    return Kit(_rules(style), pieces)
