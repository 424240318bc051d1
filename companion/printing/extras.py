"""Single sheets for the box: its table tent and its thermometer's scale. Both fit A4 and Letter."""

import segno
from segno import helpers

from companion.engine.art.lettering import fitted
from companion.engine.drawing import Circle, Drawing, Group, Path, Rect, Shape, Text
from companion.printing.booklet import Page
from companion.printing.pdf import to_pdf
from companion.words import ENGLISH, Language, Message, typed

PITCH = 16.67  # millimetres from one LED to the next

_WIDTH, _HEIGHT = 210.0, 279.0
_INK, _FAINT = "#20242e", "#9aa1ad"
_CODE, _CAPTION = 46.0, 56.0  # their widths
_STAGES = (
    (0.4, Message("print-scale-calm"), "#bfe3b0"),
    (0.75, Message("print-scale-warming"), "#ffe08a"),
    (1.0, Message("print-scale-danger"), "#f5a79e"),
)


def _code(text: str, x: float, y: float) -> Group:
    # Left to itself, segno would pick Latin-1 or Shift JIS, and a phone would look for another network.
    rows = segno.make_qr(text.encode(), error="m", mode="byte").matrix
    cells = "".join(
        f"M{left} {top}h1v1h-1z" for top, row in enumerate(rows) for left, dark in enumerate(row) if dark
    )
    return Group((Path(cells, "#000000"),), x, y, _CODE / len(rows))


def tent(address: str, by_name: str, wifi: tuple[str, str] | None, language: Language = ENGLISH) -> bytes:
    """Folded once, it stands with the same codes on both sides."""
    codes = [
        (address, Message("print-tent-scan"), address),
        (by_name, Message("print-tent-otherwise"), by_name),
    ]
    if wifi:
        login = helpers.make_wifi_data(wifi[0], wifi[1] or None, "WPA" if wifi[1] else None)
        codes.insert(0, (login, Message("print-tent-wifi"), wifi[0]))
    face: list[Shape] = [Text(_WIDTH / 2, 28, typed("Tabletop Companion"), 14, _INK, True, "middle")]
    for index, (text, heading, caption) in enumerate(codes):
        middle = _WIDTH / 2 + (index - (len(codes) - 1) / 2) * 62
        face += [
            fitted(Text(middle, 48, heading, 5, _INK, True, "middle"), _CAPTION + 2),
            _code(text, middle - _CODE / 2, 56),
            fitted(Text(middle, 112, typed(caption), 4.2, _INK, anchor="middle"), _CAPTION),
        ]
    fold = _HEIGHT / 2
    shapes = (
        Group(tuple(face), 0, fold),
        Group(tuple(face), _WIDTH, fold, degrees=180),
        Path(f"M8 {fold}H202", None, _FAINT),
    )
    return to_pdf([Page(Drawing(_WIDTH, _HEIGHT, shapes))], Message("print-tent"), language)


def scale(leds: int, language: Language = ENGLISH) -> bytes:
    """Long strips go on in further columns."""
    shapes: list[Shape] = [fitted(Text(15, 20, Message("print-scale-how"), 4, _INK), _WIDTH - 30)]
    for led in range(leds):
        x, y = 15 + led // 12 * 37, 250 - led % 12 * PITCH
        _, word, fill = next(stage for stage in _STAGES if (led + 1) / leds <= stage[0])
        shapes += [
            Rect(x, y - PITCH / 2, 35, PITCH, fill, _INK),
            Circle(x + 6, y, 2.6, "#ffffff", _INK),
            Text(x + 12, y, typed(str(led + 1)), 6, _INK, True),
            fitted(Text(x + 12, y + 5, word, 4, _INK), 22),
        ]
    return to_pdf([Page(Drawing(_WIDTH, _HEIGHT, tuple(shapes)))], Message("print-scale"), language)
