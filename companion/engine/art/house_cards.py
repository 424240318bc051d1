"""One layout for every printed house card: its chief number, a picture, a name, then what it does."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import pairwise

from companion.engine.art.badges import Badge, Box, chief, plate
from companion.engine.art.lettering import LEADING, fitted, set_in
from companion.engine.art.line_art import inked, outlined
from companion.engine.art.pictograms import INKS, SIDE, pictogram
from companion.engine.drawing import (
    POKER,
    Circle,
    Drawing,
    Group,
    MarkerSquare,
    Path,
    Rect,
    Shape,
    Text,
    Worded,
)
from companion.words import NO_WORDS, Language, Message, typed

_NIGHT, _WHITE = INKS["k"], INKS["w"]
_MARKER = MarkerSquare(4.5, 4.5, 20)
_CREDIT = Message("house-card-credit")
_INSET, _GAP = 4.2, 1.0  # from the card's edge to what its frame holds; between plates
_BELOW_MARKER = 29.2
_ROW, _NAME, _FOOT, _SMALLEST_PICTURE = 13.4, 7.6, 6.4, 13.0  # their heights

LAST_ROW = _FOOT + _ROW + _GAP / 2  # how much of a card's foot must be covered to hide that row


@dataclass(frozen=True, slots=True)
class Look:
    name: Message
    hue: str  # dark enough for white letters
    picture: str  # one pictogram, or a large one and a small one: "ship dice"
    chief: Badge  # what it costs, or else what it is
    rows: tuple[tuple[Badge, ...], ...] = ()
    text: Message = NO_WORDS  # only what no badge says


def tint(hue: str, share: float = 0.22) -> str:
    parts = (round(255 - (255 - part) * share) for part in bytes.fromhex(hue[1:]))
    return f"#{bytes(parts).hex()}"


def scene(picture: str, hue: str, width: float = 40, height: float = 28) -> Drawing:
    large, *small = picture.split()
    side = height * 0.86
    left = (width - side) / 2 - side * 0.2 * len(small)
    shapes: tuple[Shape, ...] = (
        Rect(0, 0, width, height, tint(hue)),
        Circle(left + side / 2, height / 2, height * 0.48, tint(hue, 0.36)),
        pictogram(large, left, height * 0.07, side),
        *(pictogram(name, left + side * 0.98, height * 0.45, side * 0.55) for name in small),
    )
    return Drawing(width, height, shapes)


def icon(name: str) -> Drawing:
    """On a pale ground, so that it shows on a dark page too."""
    return Drawing(SIDE, SIDE, (Rect(0, 0, SIDE, SIDE, "#f1ece0", radius=5), pictogram(name, 2, 2, 20)))


def pictures(looks: Mapping[str, Look], icons: Mapping[str, str], *whole: str) -> dict[str, Drawing]:
    """For the pages: each card's scene, the icons, and a few `whole` cards."""
    return (
        {face: scene(look.picture, look.hue) for face, look in looks.items()}
        | {f"icon-{name}": icon(picture) for name, picture in icons.items()}
        | {f"card-{face}": front(looks[face], False, False) for face in whole}
    )


def front(look: Look, low_ink: bool, marked: bool = True, size: tuple[float, float] = POKER) -> Drawing:
    return Drawing(*size, (Worded(_front, (look, low_ink, marked, size)),), (_MARKER,) if marked else ())


def _front(
    language: Language, look: Look, low_ink: bool, marked: bool, size: tuple[float, float]
) -> list[Shape]:
    width, height = size
    inner, square = width - 2 * _INSET, height < POKER[1]
    letters, rim = (_NIGHT, look.hue) if low_ink else (_WHITE, None)
    below, top = _what_it_does(language, look, () if square else look.rows, low_ink, size)
    shapes: list[Shape] = [
        _frame(width, height, marked, None if low_ink else look.hue, look.hue),
        *below,
        fitted(Text(width / 2, top - 2.1, look.name, 5.2, letters, True, "middle"), inner - 2),
        fitted(Text(width / 2, height - 4, _CREDIT, 1.9, letters, anchor="middle"), inner),
    ]
    first, last = _BELOW_MARKER if marked else _INSET, top - _NAME
    corner: Box = (_BELOW_MARKER, _INSET, width - _INSET - _BELOW_MARKER, 23.8)
    picture: Box = (_INSET, first, inner, last - first)
    if square:  # it has no room for rows, so its badges stand beside the picture
        picture = (_INSET, first, corner[0] - _GAP - _INSET, last - first)
        beside = [badge for row in look.rows for badge in row]
        step = (last + _GAP - _BELOW_MARKER) / len(beside)
        for index, badge in enumerate(beside):
            box = (corner[0], _BELOW_MARKER + index * step, corner[2], step - _GAP)
            shapes += plate(language, badge, box, rim, low_ink)
    elif not marked:  # the top left is what shows in a hand
        corner = (_INSET - 0.25, _INSET - 0.25, 24, 22)
    drawn = Group(_picture(look, *picture[2:], not (marked or square), low_ink), *picture[:2])
    return [*shapes, inked(drawn, look.hue, low_ink), *chief(language, look.chief, corner, look.hue)]


def _frame(width: float, height: float, marked: bool, fill: str | None, ink: str) -> Shape:
    """A white edge hides a crooked cut. The frame steps round a marker's quiet border."""
    if not marked:
        return Rect(3, 3, width - 6, height - 6, fill, ink, 0.4, 3)
    round_ = f"H{width - 6:g}a3 3 0 0 1 3 3V{height - 6:g}a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3"
    return Path(f"M31 3{round_}V28h23a2 2 0 0 0 2-2V6a3 3 0 0 1 3-3z", fill, ink, 0.4)


def _what_it_does(
    language: Language,
    look: Look,
    rows: tuple[tuple[Badge, ...], ...],
    low_ink: bool,
    size: tuple[float, float],
) -> tuple[list[Shape], float]:
    """Built up from the card's foot, so that a row is always in one place. Also gives how high that came."""
    width, top = size[0] - 2 * _INSET, size[1] - _FOOT + _GAP
    shapes: list[Shape] = []
    rim = look.hue if low_ink else None
    for row in reversed(rows):
        top, step = top - _ROW - _GAP, (width + _GAP) / len(row)
        for index, badge in enumerate(row):
            shapes += plate(language, badge, (_INSET + index * step, top, step - _GAP, _ROW), rim, low_ink)
    if text := language.say(look.text):
        room = min(21, top - _NAME - _SMALLEST_PICTURE - _BELOW_MARKER - 3.4)
        lines, letters = set_in(text, 3.4 if rows else 3.9, width - 3, room)
        depth = len(lines) * letters * LEADING + 2.4
        top -= depth + _GAP
        shapes.append(Rect(_INSET, top, width, depth, _WHITE, rim, radius=1.8))
        for index, line in enumerate(lines):
            y = top + 1.2 + letters * (0.86 + index * LEADING)
            shapes.append(Text(size[0] / 2, y, typed(line), letters, _NIGHT, anchor="middle"))
    return shapes, top


def _picture(look: Look, width: float, height: float, cornered: bool, low_ink: bool) -> tuple[Shape, ...]:
    """If it is `cornered`, a badge covers its top left."""
    large, *small = look.picture.split()
    if cornered:
        side = min(height * 0.82, max(29.0, min(38.0, height - 21)))
        x, y = width - side - 2, height - side - height * 0.05
        little = min(17.0, height - 24, x - 3)
        spot = ((x - little) / 2 + 0.5, height - little - 1.5)
    elif small and height > 1.5 * width:
        side, little = width * 0.9, width * 0.6
        x, y = width * 0.05, (height - side - little) / 2
        spot = (width * 0.2, y + side)
    else:
        side = min(height * 0.88, width * (0.62 if small else 0.86))
        little = side * 0.55
        x, y = (width - side - little * len(small)) / 2, (height - side) / 2
        spot = (x + side, y + side - little)
    middle = f"M{x + side / 2:.1f} {y + side / 2:.1f}"
    corners = [complex(*it) for it in ((0, 0), (width, 0), (width, height), (0, height), (0, 0))]
    edge = [a + (b - a) * step / 6 for a, b in pairwise(corners) for step in range(6)]
    rays = "".join(
        f"{middle}L{a.real:.1f} {a.imag:.1f} {b.real:.1f} {b.imag:.1f}z"
        for a, b in zip(edge[::2], edge[1::2], strict=True)
    )
    rise = height / 10
    hill = f"M0 {height:.1f}v{-rise:.1f}q{width / 2:.1f} {-1.6 * rise:.1f} {width:.1f} 0v{rise:.1f}z"
    ground = (
        Rect(0, 0, width, height, tint(look.hue, 0.2)),
        Path(rays, tint(look.hue, 0.11)),
        Path(hill, tint(look.hue, 0.36)),
    )
    return (
        *ground[: 1 if low_ink else None],
        pictogram(large, x, y, side),
        *(pictogram(name, *spot, little) for name in small if little > 5),
    )


def back(label: Message, hue: str, picture: str, low_ink: bool, size: tuple[float, float] = POKER) -> Drawing:
    width, height = size
    emblem = Group((Circle(0, 0, 17, tint(hue)), pictogram(picture, -12, -12, 24)), width / 2, height / 2 - 5)
    shapes = (
        Rect(3, 3, width - 6, height - 6, None if low_ink else hue, hue, radius=3),
        Path(f"M6 6H{width - 6:g}V{height - 6:g}H6z", None, tint(hue, 0.5), 0.5),
        outlined(emblem, hue) if low_ink else emblem,
        fitted(
            Text(width / 2, height / 2 + 22, label, 7, hue if low_ink else _WHITE, True, "middle"), width - 16
        ),
    )
    return Drawing(width, height, shapes)
