"""Printed tables: of a game's numbers, and blank ones for its scores."""

from collections.abc import Sequence

from companion.engine.art.badges import number
from companion.engine.art.house_cards import tint
from companion.engine.art.leaflets import COLUMN, Style, heading
from companion.engine.art.lettering import fitted
from companion.engine.art.pictograms import INKS, pictogram
from companion.engine.drawing import QUARTER, Drawing, Group, Path, Rect, Shape, Text
from companion.words import Message

_NIGHT = INKS["k"]
_LABELS, _ROW = 30.0, 6.2

Cell = int | Message | Drawing  # a drawing is a square icon


def table(style: Style, *rows: tuple[Message, Sequence[Cell]]) -> Drawing:
    """Each row is a label and its cells. The first is the heading."""
    step = (COLUMN - _LABELS) / len(rows[0][1])
    shapes: list[Shape] = [] if style.low_ink else [Rect(0, 0, COLUMN, _ROW, tint(style.hue, 0.16))]
    for row, (label, cells) in enumerate(rows):
        y = row * _ROW
        shapes += [
            fitted(Text(1.2, y + 4.3, label, 3.5, _NIGHT, not row), _LABELS - 2),
            Path(f"M0 {y + _ROW:g}h{COLUMN:g}", None, style.hue if not row else tint(style.hue, 0.4), 0.25),
        ]
        for column, cell in enumerate(cells):
            x = _LABELS + step * (column + 0.5)
            if isinstance(cell, Drawing):
                shapes.append(Group(cell.shapes, x - 2.7, y + 0.4, 5.4 / cell.width))
            else:
                words = number(cell) if isinstance(cell, int) else cell
                shapes.append(fitted(Text(x, y + 4.7, words, 4.4, _NIGHT, True, "middle"), step - 1))
    return Drawing(COLUMN, len(rows) * _ROW + 0.5, tuple(shapes))


def score_sheet(style: Style, players: int, *lines: tuple[str, Message]) -> Drawing:
    """A column for each player, and a row for each icon and label, between the names and the total."""
    height, width = QUARTER
    rows = (("person", Message("kit-name")), *lines, ("trophy", Message("kit-total")))
    left, top, right, bottom = 38.0, 19.0, width - 4, height - 4
    down, across = (bottom - top) / len(rows), (right - left) / players
    shapes: list[Shape] = [Group((heading(style, width - 8, 12, Message("kit-scores")),), 4, 4)]
    for row, (icon, label) in enumerate(rows):
        y, last = top + down * (row + 0.5), row == len(rows) - 1
        shapes += [
            pictogram(icon, 4, y - 2.8, 5.6),
            fitted(Text(11, y + 1.1, label, 3.2, _NIGHT, last), left - 12),
            Path(f"M4 {y - down / 2:.2f}H{right:g}", None, style.hue, 0.7 if last else 0.2),
        ]
    uprights = "".join(f"M{left + across * it:.2f} {top:g}V{bottom:g}" for it in range(players + 1))
    return Drawing(width, height, (*shapes, Path(f"{uprights}H4", None, style.hue, 0.2)))


def upright(drawing: Drawing) -> Drawing:
    """A wide piece on its side, to share a sheet with tall ones."""
    return Drawing(drawing.height, drawing.width, (Group(drawing.shapes, drawing.height, degrees=90),))
