"""Sets running text: a game's rules on two pages, and its player aids."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from companion.engine.art import fonts
from companion.engine.art.house_cards import tint
from companion.engine.art.lettering import fitted, paragraph
from companion.engine.art.pictograms import INKS, pictogram
from companion.engine.drawing import QUARTER, SHEET, Drawing, Group, Path, Rect, Shape, Text, Worded
from companion.words import Language, Message, typed

_NIGHT, _WHITE = INKS["k"], INKS["w"]
_LEADING = 1.27
_LEAD = re.compile(r"[^:.,]{1,32}:(?= )")  # the words before an early colon are bold
_GUTTER = 8.0
COLUMN = (SHEET[0] - _GUTTER) / 2
_SAMPLES = 0.82  # their scale


@dataclass(frozen=True, slots=True)
class Section:
    icon: str
    words: Message  # its first line is the heading, and each other line a paragraph


Block = Section | Drawing  # a drawing is scaled to the column


@dataclass(frozen=True, slots=True)
class Style:
    title: Message
    hue: str
    emblem: str
    low_ink: bool


@dataclass(frozen=True, slots=True)
class _Slab:
    """What stays together in one column."""

    shapes: tuple[Shape, ...]
    height: float
    above: float  # the space before it, unless it heads a column


def heading(style: Style, width: float, height: float, subject: Message) -> Group:
    """The band across the top of a page, a board or an aid."""
    letters, side, margin = style.hue if style.low_ink else _WHITE, height * 0.8, height * 0.1
    left, room = height * 1.1, width - height * 1.3
    shapes = (
        Rect(0, 0, width, height, None if style.low_ink else style.hue, style.hue, 0.4, height / 6),
        Rect(margin, margin, side, side, _WHITE, radius=height / 9),
        pictogram(style.emblem, 1.8 * margin, 1.8 * margin, side * 0.8),
        fitted(Text(left, height * 0.53, style.title, height * 0.5, letters, True), room),
        fitted(Text(left, height * 0.86, subject, height * 0.24, letters), room),
    )
    return Group(shapes)


def rules(style: Style, credit: Message, samples: Sequence[Drawing], *blocks: Block) -> tuple[Drawing, ...]:
    """The letters are as large as the two pages allow."""
    step = SHEET[0] / len(samples)
    top = 40 + samples[0].height * _SAMPLES
    opening: tuple[Shape, ...] = (
        heading(style, SHEET[0], 24, Message("rules-title")),
        paragraph(Text(0, 29.5, credit, 3.1, _NIGHT), SHEET[0], 2),
        *(
            Group(card.shapes, step * (index + 0.5) - card.width * _SAMPLES / 2, 36, _SAMPLES)
            for index, card in enumerate(samples)
        ),
    )
    lefts, bottom = (0, COLUMN + _GUTTER), SHEET[1]
    columns = (*((x, top, bottom) for x in lefts), *((x, 18.0, bottom) for x in lefts))
    flow = (blocks, style, COLUMN, columns, 4.3)
    second = heading(style, SHEET[0], 13, Message("rules-title"))
    return (
        Drawing(*SHEET, (*opening, Worded(_columns, (0, 2, *flow)))),
        Drawing(*SHEET, (second, Worded(_columns, (2, 4, *flow)))),
    )


def aid(style: Style, subject: Message, *blocks: Block, size: tuple[float, float] = QUARTER) -> Drawing:
    width, height = size
    shapes = (
        Group((heading(style, width - 8, 12, subject),), 4, 4),
        Worded(_columns, (0, 1, blocks, style, width - 10, ((5, 18.5, height - 4),), 3.8)),
    )
    return Drawing(width, height, shapes)


Columns = tuple[tuple[float, float, float], ...]  # each one's left, top and bottom


def _columns(
    language: Language,
    first: int,
    last: int,
    blocks: tuple[Block, ...],
    style: Style,
    width: float,
    columns: Columns,
    size: float,
) -> list[Shape]:
    return [
        it for column in _flowed(language, blocks, style, width, columns, size)[first:last] for it in column
    ]


@lru_cache(8)
def _flowed(
    language: Language, blocks: tuple[Block, ...], style: Style, width: float, columns: Columns, size: float
) -> list[list[Shape]]:
    while size > 1:
        waiting = [slab for block in blocks for slab in _slabs(language, block, style, width, size)]
        filled: list[list[Shape]] = []
        for x, top, bottom in columns:
            filled.append([])
            y = top - waiting[0].above if waiting else top
            while waiting and y + waiting[0].above + waiting[0].height <= bottom:
                slab = waiting.pop(0)
                filled[-1].append(Group(slab.shapes, x, y + slab.above))
                y += slab.above + slab.height
        if not waiting:
            return filled
        size *= 0.97
    raise ValueError("These words do not fit their leaflet at any size.")


def _slabs(language: Language, block: Block, style: Style, width: float, size: float) -> Iterator[_Slab]:
    if isinstance(block, Drawing):
        scale = width / block.width
        yield _Slab((Group(block.shapes, scale=scale),), block.height * scale, size * 0.6)
        return
    title, *paragraphs = language.say(block.words).split("\n")
    side = size * 1.7
    head: tuple[Shape, ...] = (
        pictogram(block.icon, 0, 0, side),
        fitted(
            Text(side * 1.25, side * 0.78, typed(title), size * 1.25, style.hue, True), width - side * 1.25
        ),
        Path(f"M0 {side * 1.1:.2f}h{width:g}", None, tint(style.hue, 0.5)),
    )
    for index, text in enumerate(paragraphs):
        top = 0 if index else side * 1.3
        lines, count = _lines(text, size, width, top + size * 0.9)
        height = top + count * size * _LEADING
        yield _Slab(lines, height, size * 0.35) if index else _Slab((*head, *lines), height, size)


def _lines(text: str, size: float, width: float, y: float) -> tuple[tuple[Text, ...], int]:
    """Also gives how many there are."""
    lead = found[0] if (found := _LEAD.match(text)) else ""
    x = fonts.width(f"{lead} ", size, True) if lead else 0
    lines = [""]
    for word in text.removeprefix(lead).strip().split(" "):
        longer = f"{lines[-1]} {word}".lstrip()
        if fonts.width(longer, size) <= width - x * (len(lines) == 1):
            lines[-1] = longer
        else:
            lines.append(word)
    set_ = (
        Text(0 if n else x, y + n * size * _LEADING, typed(it), size, _NIGHT) for n, it in enumerate(lines)
    )
    return (Text(0, y, typed(lead), size, _NIGHT, True), *set_), len(lines)
