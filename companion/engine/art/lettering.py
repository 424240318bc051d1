"""Fits words into the room that a drawing has for them, however long they are in the reader's language."""

from dataclasses import replace

from companion.engine.art.fonts import width
from companion.engine.drawing import Text, Worded
from companion.words import Language, typed

LEADING = 1.15  # from one line to the next, as a share of the letters' size


def fitted(line: Text, room: float) -> Worded:
    """One line, made smaller if it would be wider than the room."""
    return Worded(_fitted, (line, room))


def paragraph(first: Text, room: float, most_lines: int) -> Worded:
    """Lines from that one downwards, made smaller if there would be too many."""
    return Worded(_paragraph, (first, room, most_lines))


def wrapped(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    """Its lines. They never break at a no-break space, which French has before a colon."""
    lines: list[str] = []
    for word in filter(None, text.replace("\n", " ").split(" ")):
        if lines and width(f"{lines[-1]} {word}", size, bold) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def set_in(text: str, size: float, room: float, depth: float, bold: bool = False) -> tuple[list[str], float]:
    """Its lines, and the size at which they fit a box of that width and depth."""
    while True:
        lines = wrapped(text, size, room, bold)
        if len(lines) * size * LEADING <= depth and all(width(it, size, bold) <= room for it in lines):
            return lines, size
        size *= 0.97


def _fitted(language: Language, line: Text, room: float) -> list[Text]:
    return [replace(line, size=min(line.size, room / (width(language.say(line.text), 1, line.bold) or 1)))]


def _paragraph(language: Language, first: Text, room: float, most_lines: int) -> list[Text]:
    depth = most_lines * first.size * LEADING
    lines, size = set_in(language.say(first.text), first.size, room, depth, first.bold)
    return [
        replace(first, y=first.y + row * size * LEADING, text=typed(line), size=size)
        for row, line in enumerate(lines)
    ]
