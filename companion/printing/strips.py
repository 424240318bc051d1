"""The printed strip that names a zone. It lies like a heading, with the zone directly below it."""

from itertools import pairwise

from companion.engine.art.fonts import width
from companion.engine.art.lettering import fitted, paragraph
from companion.engine.drawing import Drawing, MarkerSquare, Path, Rect, Shape, Text, Worded
from companion.engine.zones import Zone
from companion.words import Language, Message

DEPTH = 56.0
MOST_MARKERS = 3

_SHORTEST, _LONGEST = 80.0, 250.0  # room for two markers and an arrow; the length of a Letter sheet
_THREE_MARKERS_FROM = 150.0
_MARKER = 26.0  # larger than a card's, since an error in its corners grows across the zone
_EDGE = 4.5
_HEADING = 21.0
_INK = "#1d2b36"


def strip_origin(zone: Zone) -> tuple[float, float]:
    """The strip's top left corner in the zone's frame. The two share their middle."""
    return (zone.width - _length(zone)) / 2, -DEPTH


def marker_squares(zone: Zone) -> tuple[MarkerSquare, ...]:
    """As far apart as they can be. A third keeps a long strip located while a hand covers one end."""
    length = _length(zone)
    last = length - _EDGE - _MARKER
    lefts = (_EDGE, (_EDGE + last) / 2, last) if length >= _THREE_MARKERS_FROM else (_EDGE, last)
    return tuple(MarkerSquare(left, DEPTH - _EDGE - _MARKER, _MARKER) for left in lefts)


def strip(zone: Zone, low_ink: bool = False) -> Drawing:
    length = _length(zone)
    squares = marker_squares(zone)
    ground, letters = (None, _INK) if low_ink else (_INK, "#ffffff")
    room = length - 2 * _EDGE
    shapes: list[Shape] = [
        Rect(1.5, 1.5, length - 3, _HEADING - 1.5, ground, _INK, radius=2),
        fitted(Text(length / 2, 10, zone.label, 8.5, letters, bold=True, anchor="middle"), room),
        Worded(_hint, (zone.hint, length / 2, room, letters)),
    ]
    for left, right in pairwise(squares):
        shapes += _arrow((left.x + left.size + right.x) / 2, zone.depth, ground)
    return Drawing(length, DEPTH, tuple(shapes), squares)


def _length(zone: Zone) -> float:
    return min(max(zone.width, _SHORTEST), _LONGEST)


def _hint(language: Language, words: Message, middle: float, room: float, colour: str) -> list[Shape]:
    if width(language.say(words), 4.4) <= room:
        return [Text(middle, 17, words, 4.4, colour, anchor="middle")]
    return [paragraph(Text(middle, 15, words, 3.3, colour, anchor="middle"), room, 2)]


def _arrow(x: float, reach: float, fill: str | None) -> list[Shape]:
    return [
        Text(x, 29, Message("print-strip-cards"), 3.4, _INK, bold=True, anchor="middle"),
        Text(x, 33, Message("print-centimetres", length=reach / 10), 3, _INK, anchor="middle"),
        Path(f"M{x - 2:g} 35.5h4v8h3l-5 8l-5 -8h3z", fill, _INK, 0.5),
    ]
