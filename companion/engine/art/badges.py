"""A number with its icon, on a plate, to be read at arm's length."""

from dataclasses import dataclass

from companion.engine.art import fonts
from companion.engine.art.lettering import fitted, paragraph
from companion.engine.art.pictograms import INKS, pictogram
from companion.engine.drawing import Rect, Shape, Text
from companion.words import NO_WORDS, Language, Message, typed

Box = tuple[float, float, float, float]  # left, top, width and height

_NIGHT = INKS["k"]
_DIGITS = 0.72  # their height, as a share of the size


@dataclass(frozen=True, slots=True)
class Badge:
    icons: str  # pictograms, with spaces between them
    value: Message = NO_WORDS
    caption: Message = NO_WORDS
    fill: str = INKS["w"]


def number(value: int) -> Message:
    return typed(str(value).replace("-", "–"))


def signed(value: int) -> Message:
    return typed(f"{value:+}".replace("-", "–"))


def chief(language: Language, badge: Badge, box: Box, rim: str) -> list[Shape]:
    """A card's first number fills its plate. With no number, the icon does."""
    x, y, width, height = box
    middle, foot = x + width / 2, y + height
    shapes: list[Shape] = [Rect(*box, INKS["w"], rim, 0.5, 2.4)]
    if badge.value == NO_WORDS:
        side = height - 7.5
        caption = Text(middle, foot - 2, badge.caption, 4.2, _NIGHT, True, "middle")
        return [*shapes, pictogram(badge.icons, middle - side / 2, y + 1.2, side), fitted(caption, width - 3)]
    words = language.say(badge.caption)
    size = min(3.8, (width - 10) / fonts.width(words, 1, True))
    left = middle - (7 + fonts.width(words, size, True)) / 2
    return [
        *shapes,
        fitted(Text(middle, foot - 8.2, badge.value, 16, _NIGHT, True, "middle"), width - 3),
        pictogram(badge.icons, left, foot - 7, 6),
        Text(left + 7, foot - 2.6, badge.caption, size, _NIGHT, True),
    ]


def plate(language: Language, badge: Badge, box: Box, rim: str | None, low_ink: bool) -> list[Shape]:
    """Icons and number side by side over the caption. On a wide or a low plate, it may stand beside them."""
    x, y, width, height = box
    shapes: list[Shape] = [Rect(*box, INKS["w"] if low_ink else badge.fill, rim, 0.3, 1.8)]
    icons, value = badge.icons.split(), language.say(badge.value)
    if not value and len(icons) == 1 and width > 40:
        left = x + width / 2 - 20
        words = Text(left + 13, y + height / 2 + 1.3, badge.caption, 3.8, _NIGHT, True)
        return [*shapes, pictogram(icons[0], left, y + 1.2, height - 2.4), paragraph(words, 30, 1)]
    if height < 11:
        side = height - 2.4
        left = x + 2 + side + fonts.width(value, 1.15 * side, True)
        return [
            *shapes,
            pictogram(icons[0], x + 1, y + 1.2, side),
            Text(x + 1 + side, y + height / 2 + 0.41 * side, badge.value, 1.15 * side, _NIGHT, True),
            fitted(Text(left, y + height / 2 + 1, badge.caption, 2.7, _NIGHT, True), x + width - left - 0.8),
        ]
    tall = height - 4.6
    # Per millimetre of height: each icon is a square, and digits are nearly as tall.
    wide = 1.05 * len(icons) + fonts.width(value, 1.15, True)
    side = min(tall, (width - 2) / wide)
    left, middle = x + (width - wide * side) / 2, y + 0.9 + tall / 2
    shapes += [pictogram(it, left + 1.05 * side * n, middle - side / 2, side) for n, it in enumerate(icons)]
    size = 1.15 * side
    return [
        *shapes,
        Text(left + 1.05 * side * len(icons), middle + _DIGITS * size / 2, badge.value, size, _NIGHT, True),
        fitted(Text(x + width / 2, y + height - 1.1, badge.caption, 2.7, _NIGHT, True, "middle"), width - 2),
    ]
