"""For a printer that misaligns its two sides: how far to move the backs, and a sheet that measures it."""

from companion.engine.art.lettering import fitted, paragraph
from companion.engine.drawing import Drawing, Path, Shape, Text
from companion.engine.errors import Malformed
from companion.printing.sheets import Size
from companion.words import Message, typed

Offset = tuple[float, float]  # millimetres to the right and down, looking at the backs

NO_OFFSET: Offset = (0, 0)
LIMIT = 4  # any farther, and a back's ink would be out of a printer's reach

_READINGS = [half / 2 for half in range(-2 * LIMIT, 2 * LIMIT + 1)]
_PITCH = 10.0  # over twice the limit, so that no line can meet its neighbour's partner
_ACROSS, _DOWN = 80.0, 184.0  # how far down the page each scale has its middle
_INK = "#000000"


def parsed(text: str) -> Offset:
    try:
        x, y = map(float, text.replace("\N{MINUS SIGN}", "-").split(","))
    except ValueError:
        raise _refusal() from None
    return checked((x, y))


def checked(offset: Offset) -> Offset:
    if not all(abs(it) <= LIMIT for it in offset):
        raise _refusal()
    return offset


def _refusal() -> Malformed:
    return Malformed(Message("print-offset-wrong", limit=LIMIT))


def pattern(paper: Size) -> tuple[Drawing, Drawing]:
    """Two verniers. Each line on the back is moved by its own number, so the true one meets its partner."""
    middle = paper[0] / 2
    front, back = "", ""
    labels: list[Shape] = [
        Text(middle - 93, _ACROSS - 14, typed("X"), 8, bold=True, anchor="middle"),
        Text(middle - 36, _DOWN + 3, typed("Y"), 8, bold=True),
    ]
    for reading in _READINGS:
        x, y = middle + 2 * reading * _PITCH, _DOWN + 2 * reading * _PITCH
        front += f"M{x:g} {_ACROSS - LIMIT:g}v16M{middle - 14:g} {y:g}h{14 + LIMIT}"
        back += f"M{x + reading:g} {_ACROSS - 12:g}v12M{middle - 14:g} {y + reading:g}h14"
        label = typed(f"{reading:g}")
        labels += [
            Text(x + reading, _ACROSS - 14, label, 3.8, bold=True, anchor="middle"),
            Text(middle - 17, y + reading + 1.4, label, 3.8, bold=True, anchor="end"),
        ]
    return (
        _side(paper, Message("print-offset-front"), [Path(front, None, _INK, 0.5)]),
        _side(paper, Message("print-offset-back"), [Path(back, None, _INK, 0.5), *labels]),
    )


def _side(paper: Size, how: Message, shapes: list[Shape]) -> Drawing:
    room = paper[0] - 40
    title = fitted(Text(20, 22, Message("print-offset-title"), 8, bold=True), room)
    return Drawing(*paper, (title, paragraph(Text(20, 32, how, 4.2), room, 5), *shapes))
