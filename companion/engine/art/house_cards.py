"""One layout for every printed house card: its numbers at the top, then a picture, a name and small print."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.engine.art.lettering import LEADING, fitted, set_in
from companion.engine.art.line_art import outlined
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
_SMALLEST_PICTURE = 12.0
_CREDIT = Message("house-card-credit")


@dataclass(frozen=True, slots=True)
class Look:
    name: Message
    hue: str  # dark enough for white letters
    picture: str  # one pictogram, or a large one and a small one: "ship dice"
    headline: Message = NO_WORDS
    icons: Sequence[str] = ()
    text: Message = NO_WORDS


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


def front(look: Look, low_ink: bool, marked: bool = True, size: tuple[float, float] = POKER) -> Drawing:
    worded = Worded(_front, (replace(look, icons=tuple(look.icons)), low_ink, marked, size))
    return Drawing(*size, (worded,), (_MARKER,) if marked else ())


def _front(
    language: Language, look: Look, low_ink: bool, marked: bool, size: tuple[float, float]
) -> list[Shape]:
    width, height = size
    text = language.say(look.text)
    letters = _NIGHT if low_ink else _WHITE
    left = 28.0 if marked else 3.0
    middle, room = (left + width - 3) / 2, width - 3 - left
    shared = height - 44  # by the picture and the small print
    lines, print_size = set_in(text, 3.0 if len(text) < 130 else 2.5, width - 10, shared - _SMALLEST_PICTURE)
    picture = scene(look.picture, look.hue, width - 6, shared - len(lines) * print_size * LEADING)
    drawn = Group(picture.shapes, 3, 28)
    shapes: list[Shape] = [
        Rect(left, 3, room, 25, None if low_ink else look.hue, look.hue),
        fitted(Text(middle, 13.5, look.headline, 10, letters, True, "middle"), room - 3),
        outlined(drawn, look.hue) if low_ink else drawn,
        Rect(3, 28 + picture.height, width - 6, 8.5, None if low_ink else look.hue, look.hue),
        fitted(Text(width / 2, 34 + picture.height, look.name, 5.2, letters, True, "middle"), width - 9),
        fitted(Text(width / 2, height - 3.2, _CREDIT, 1.9, INKS["g"], anchor="middle"), width - 6),
    ]
    for index, name in enumerate(look.icons):
        shapes.append(Group(icon(name).shapes, middle + 10.4 * (index - len(look.icons) / 2), 16.5, 0.41))
    for row, line in enumerate(lines):
        y = 40.5 + picture.height + row * print_size * LEADING
        shapes.append(Text(width / 2, y, typed(line), print_size, _NIGHT, anchor="middle"))
    return shapes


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
