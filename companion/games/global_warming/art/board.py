"""The board, in three sheets: the map, the railway, and the road with the bank."""

from companion.engine.art import leaflets
from companion.engine.art.badges import number
from companion.engine.art.house_cards import tint
from companion.engine.art.leaflets import Style
from companion.engine.art.lettering import fitted, paragraph
from companion.engine.art.pictograms import INKS, pictogram
from companion.engine.art.tokens import silhouette, token
from companion.engine.drawing import SHEET, Circle, Drawing, Group, Path, Rect, Shape, Text
from companion.games.global_warming.art import world
from companion.games.global_warming.art.cards import CATALOGUE
from companion.games.global_warming.constants import DRUMS, START_MONEY, TARGETS
from companion.games.global_warming.deck.cards import Region
from companion.words import Message

TOKEN = 16.0
BANK = 50  # its spaces, and so what one token for a full bank is worth

_NIGHT, _WHITE, _GREY = INKS["k"], INKS["w"], INKS["g"]
_LEFT, _WIDTH = 4.0, SHEET[0] - 8
_RAILS = 120  # the last drum can move up, and a train can overshoot it
_HEAT = "#d9efcf", "#fff0b3", "#ffcf9e", "#f5a79e"  # before each drum, and past the last
_PANEL = (43.5, 72.0)
# West to east, so that no two pointers cross.
_ABOVE_MAP = "canada", "texas", "north-sea", "siberia"
_BELOW_MAP = "venezuela", "nigeria", "saudi-arabia", "kuwait"


def _heading(style: Style, subject: Message, y: float = 4) -> Group:
    return Group((leaflets.heading(style, _WIDTH, 14, subject),), _LEFT, y)


def _in_dollars(amount: int) -> Message:
    return Message("kit-warming-dollars", amount=amount)


def _winding(spaces: int, across: int, top: float, down: float) -> list[tuple[float, float]]:
    """The middle of each space of a track that turns back at the end of each row."""
    step = _WIDTH / across
    rows = (divmod(space, across) for space in range(spaces))
    return [
        (_LEFT + step * ((across - 1 - n if row % 2 else n) + 0.5), top + down * (row + 0.5))
        for row, n in rows
    ]


def _through(points: list[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def railway(style: Style) -> Drawing:
    spaces = _winding(_RAILS, 10, 19.5, 17.6)
    line = _through(spaces)
    shapes: list[Shape] = [
        _heading(style, Message("kit-warming-railway")),
        Path(line, None, _NIGHT, 6),
        Path(line, None, _WHITE, 4),
    ]
    for space, (x, y) in enumerate(spaces):
        heat = _WHITE if style.low_ink else _HEAT[sum(space >= it for it in DRUMS)]
        tens, drum = space % 10 == 0, space in DRUMS
        shapes.append(
            Rect(x - 7.8, y - 7.6, 15.6, 15.2, heat, _NIGHT if tens else _GREY, 0.7 if tens else 0.25, 2.5)
        )
        if drum or not space:
            shapes.append(pictogram("barrel" if drum else "train", x - 4, y - 6.9, 8))
        baseline, size = (y + 6.2, 5.6) if drum or not space else (y + 2.4, 6.6)
        shapes.append(Text(x, baseline, number(space), size, _NIGHT, space % 5 == 0, "middle"))
    for index in range(len(DRUMS)):
        x = _LEFT + index * _WIDTH / 3
        shapes += [
            Group(drum_token(index, style.low_ink).shapes, x, 233.5, 0.8),
            paragraph(Text(x + 14, 235.3, Message("kit-warming-drum", drum=index + 1), 2.9, _NIGHT), 44.5, 4),
        ]
    return Drawing(*SHEET, tuple(shapes))


def drum_token(drum: int, low_ink: bool) -> Drawing:
    return token(TOKEN, INKS["v"], low_ink, "barrel", number(drum + 1))


def road_and_bank(style: Style) -> Drawing:
    spaces = _winding(max(TARGETS.values()) + 1, 8, 20, 26)
    wins = {target: players for players, target in TARGETS.items()}
    shapes: list[Shape] = [
        _heading(style, Message("kit-warming-road")),
        Path(_through(spaces), None, _GREY, 1 if style.low_ink else 11),
        _heading(style, Message("kit-warming-bank"), 128),
    ]
    for space, (x, y) in enumerate(spaces):
        fill = _WHITE if style.low_ink else INKS["y"] if space in wins else "#fff8d9"
        shapes.append(Circle(x, y, 10.2, fill, _NIGHT, 0.9 if space in wins else 0.3))
        if space in wins:
            players = Text(
                x, y + 6, Message("kit-warming-wins", players=wins[space]), 2.8, _NIGHT, True, "middle"
            )
            shapes += [pictogram("star", x - 2.4, y - 9.2, 4.8), fitted(players, 14.5)]
        shapes.append(Text(x, y + 2.6, number(space), 8, _NIGHT, True, "middle"))
    x, y = spaces[-1]
    shapes.append(pictogram("smile", x - 31, y - 8.5, 17))
    for dollars in range(BANK):
        x, y, first = _LEFT + 18 * (dollars % 10), 144.5 + 20.8 * (dollars // 10), dollars == START_MONEY
        fill = _WHITE if style.low_ink else tint(INKS["f"], 0.1 + 0.1 * (dollars // 10 % 2))
        shapes += [
            Rect(x + 0.4, y, 17.2, 20, fill, INKS["f"], 1 if first else 0.25, 2),
            Text(x + 9, y + 12, _in_dollars(dollars), 6, _NIGHT, dollars % 5 == 0, "middle"),
        ]
        if first:
            shapes.append(fitted(Text(x + 9, y + 17, Message("kit-start"), 3, _NIGHT, anchor="middle"), 15))
    return Drawing(*SHEET, tuple(shapes))


def _region(region: Region, low_ink: bool) -> tuple[Shape, ...]:
    width, height = _PANEL
    # A tornado names one of these areas.
    area = next((it for it in ("america", "arabia") if region.lies_in(it)), None)
    hue = {"america": "#1566ab", "arabia": "#946200", None: "#3b4252"}[area]
    letters = hue if low_ink else _WHITE
    shapes: list[Shape] = [
        Rect(0, 0, width, height, _WHITE if low_ink else tint(hue, 0.14), hue, 0.5, 2.5),
        Rect(0, 0, width, 12, None if low_ink else hue, hue, 0.5, 2.5),
        fitted(Text(width / 2, 6.2 if area else 8, region.called, 5.4, letters, True, "middle"), width - 4),
    ]
    if area:
        shapes.append(
            fitted(
                Text(width / 2, 10.4, Message("kit-warming-area", area=area), 3, letters, anchor="middle"), 30
            )
        )
    for x, picture, value, caption in (
        (3.0, "drop", number(region.oil), Message("badge-oil")),
        (22.5, "coin", number(region.cost), Message("badge-cost")),
    ):
        shapes += [
            Rect(x, 14, 18, 18, _WHITE, hue, 0.3, 2),
            Text(x + 9, 24.6, value, 10.5, _NIGHT, True, "middle"),
            pictogram(picture, x + 1.3, 26.4, 4.4),
            fitted(Text(x + 6.3, 29.8, caption, 3, _NIGHT, True), 11),
        ]
    for field in range(region.fields):
        x, y = 3 + 19.5 * (field % 2), 33.5 + 19 * (field // 2)
        shapes += [
            Rect(x, y, 18, 17.5, _WHITE, _GREY, 0.25, 2),
            silhouette("derrick", x + 3.5, y + 1.5, 11, INKS["s"]),
        ]
        if field >= region.room(3):
            shut = Text(x + 9, y + 15.8, Message("kit-warming-not-three"), 2.8, INKS["r"], True, "middle")
            shapes.append(fitted(shut, 16.5))
    return tuple(shapes)


def oilfields(style: Style) -> Drawing:
    top, low_ink = 93.5, style.low_ink
    sea = Rect(0, 0, world.WIDTH, world.HEIGHT, None if low_ink else "#cfe9f7", "#7db8d8", radius=3)
    shapes: list[Shape] = [
        _heading(style, Message("kit-warming-map")),
        Group((sea, world.land(None if low_ink else "#cfe3a8", "#6f9450")), _LEFT, top),
    ]
    for faces, y, edge in ((_ABOVE_MAP, 20.0, 20 + _PANEL[1]), (_BELOW_MAP, 177.0, 177.0)):
        for index, face in enumerate(faces):
            x, (east, south) = _LEFT + 45.5 * index, world.located(*world.SPOTS[face])
            spot = _LEFT + east, top + south
            shapes += [
                Path(_through([(x + _PANEL[0] / 2, edge), spot]), None, style.hue, 0.6),
                Circle(*spot, 1.9, style.hue, _WHITE, 0.5),
                Group(_region(CATALOGUE.regions[face], low_ink), x, y),
            ]
    return Drawing(*SHEET, tuple(shapes))
