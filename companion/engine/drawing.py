"""Pictures as plain data, so that one drawing serves both the screen and the printer.

Lengths are millimetres, x to the right and y down from the top left. Colours are `#rrggbb`.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from companion.words import Message

POKER = (63.0, 88.0)
SHEET = (188.0, 252.0)  # the most that fits on both papers
QUARTER = (94.0, 126.0)


@dataclass(frozen=True, slots=True)
class Rect:
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    line: float = 0.3
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Circle:
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    line: float = 0.3


@dataclass(frozen=True, slots=True)
class Path:
    """An outline in SVG's path notation. Lines have round ends and corners."""

    outline: str
    fill: str | None = None
    stroke: str | None = None
    line: float = 0.3


@dataclass(frozen=True, slots=True)
class Text:
    """One line of sans-serif, standing on `y`. Latin, Greek and Cyrillic letters print."""

    x: float
    y: float
    text: Message
    size: float
    fill: str = "#000000"
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "start"


@dataclass(frozen=True, slots=True)
class Group:
    """Shapes scaled and turned clockwise about their own origin, which is then put at `x`, `y`."""

    shapes: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    degrees: float = 0


@dataclass(frozen=True, slots=True)
class Worded:
    """Shapes whose layout depends on how long their words turn out: `lay_out(language, *given)`."""

    lay_out: Callable[..., Sequence["Shape"]]
    given: tuple[Hashable, ...]


Shape = Rect | Circle | Path | Text | Group | Worded


@dataclass(frozen=True, slots=True)
class MarkerSquare:
    """The black square of a marker. Printing picks its id and clears a white border round it."""

    x: float
    y: float
    size: float


@dataclass(frozen=True, slots=True)
class Drawing:
    width: float
    height: float
    shapes: tuple[Shape, ...]  # later ones cover earlier ones
    markers: tuple[MarkerSquare, ...] = ()


@dataclass(frozen=True, slots=True)
class CardDesign:
    """Identical cards, bills or flags. A side has one marker square, or none if no camera reads it."""

    face: str
    copies: int
    front: Drawing
    back: Drawing | None = None
    back_face: str | None = None  # the word that its back shows to everyone; None if it tells nothing

    @property
    def size(self) -> tuple[float, float]:
        return self.front.width, self.front.height


@dataclass(frozen=True, slots=True)
class Kit:
    """What a game needs beside its deck, to be played with no referee. No camera looks for any of it."""

    rules: tuple[Drawing, ...] = ()  # their pages
    pieces: tuple[CardDesign, ...] = ()  # boards, player aids and tokens. Neighbours of a size share sheets


@dataclass(frozen=True, slots=True)
class Art:
    """What a game looks like. Marker ids follow the order of its designs, so only ever append to them."""

    marker_ids: range  # its own block of 0 to 999: 40 ids for strips and backs, then one per marked card
    designs: Callable[[bool], tuple[CardDesign, ...]]  # given True, the same cards in low ink
    pictures: Mapping[str, Drawing]  # for the pages, by name
    unmarked: Callable[[bool], tuple[CardDesign, ...]] | None = None  # `designs`, redrawn without markers
    kit: Callable[[bool], Kit] = lambda low_ink: Kit()
