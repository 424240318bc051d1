"""What goes to the worker and comes back. Boxes are in pixels of an upright card that is `SIDE` long."""

from dataclasses import dataclass, field
from typing import NamedTuple

from companion.engine.spots import Form

SIDE = 640
FINGER = 30  # how far off a tap may be


class Box(NamedTuple):
    x: float  # its middle
    y: float
    width: float
    height: float

    def holds(self, x: float, y: float) -> bool:
        return self.gap(Box(x, y, 0, 0)) == 0

    def gaps(self, other: "Box") -> tuple[float, float]:
        """Across and down. Negative where the two overlap."""
        across = abs(self.x - other.x) - (self.width + other.width) / 2
        return across, abs(self.y - other.y) - (self.height + other.height) / 2

    def gap(self, other: "Box") -> float:
        return max(0, *self.gaps(other))

    def moved(self, across: float, down: float) -> "Box":
        return self._replace(x=self.x + float(across), y=self.y + float(down))


def around(*boxes: Box) -> Box:
    left, right = min(it.x - it.width / 2 for it in boxes), max(it.x + it.width / 2 for it in boxes)
    top, bottom = min(it.y - it.height / 2 for it in boxes), max(it.y + it.height / 2 for it in boxes)
    return Box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


@dataclass(frozen=True)
class Line:
    box: Box
    text: str
    chance: float
    turns: int  # quarter turns to the left, after which it reads from left to right


@dataclass(frozen=True)
class Scan:
    """A card's picture as it lay, and the lines on it."""

    jpeg: bytes
    turns: int  # which set it upright
    lines: list[Line]


@dataclass(frozen=True)
class Pointed:
    path: str
    form: Form
    card: Scan
    x: float  # shares of the upright card
    y: float


@dataclass(frozen=True)
class Place:
    path: str
    form: Form
    box: Box
    ink: float = 0  # how strong the edges of its print are
    bare: float = 0  # and of its ground's texture, on a card that leaves it empty
    illustrated: bool = False  # its ground differs from card to card
    pale: bool = False  # a number is paler than its ground
    line: float = 0  # how high a line of its words is; an icon that is a word has one too
    turns: int = 0  # of its words
    follows: str | None = None  # nobody pointed here: a list may go on after that place


@dataclass(frozen=True)
class Legend:
    """Where one kind of card prints what."""

    edges: bytes  # a picture of what its cards have in common
    hues: list[float]
    usual: float  # how like that picture its cards are
    places: list[Place] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)  # lines that every card has


@dataclass(frozen=True)
class Icon:
    png: bytes
    word: str = ""  # if it is no drawing


@dataclass(frozen=True)
class Found:
    """What a place holds. An empty place has no `Found`, unless that is in doubt."""

    sure: bool
    texts: list[str] = field(default_factory=list)  # its readings, the likeliest first
    sign: str = ""  # before a number
    icons: list[int] = field(default_factory=list)  # those that it could be, the likeliest first
    instead_of: list[str] = field(default_factory=list)  # numbers that would stand where this icon does


@dataclass(frozen=True)
class Sighting:
    turns: int
    odd: bool  # it is not laid out like its kind
    found: dict[str, Found]  # by path
