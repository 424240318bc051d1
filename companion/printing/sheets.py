"""Lays pieces out on paper. Every sheet is upright, so a two-sided print always flips on the long edge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.engine.drawing import Drawing
from companion.engine.errors import Malformed
from companion.words import Message, one_of

Size = tuple[float, float]

PAPERS: dict[str, Size] = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}

# Cards keep these margins. Cut marks reach 4 mm farther out, still clear of a printer's usual 6.35 mm.
SIDE_MARGIN, END_MARGIN = 10.5, 13.0
_STRIP_GAP = 6.0


@dataclass(frozen=True, slots=True)
class Piece:
    """One side of something to cut out."""

    drawing: Drawing
    ids: tuple[int, ...] = ()  # one for each of its marker squares


@dataclass(frozen=True, slots=True)
class Place:
    """A box on a sheet, in millimetres from the top left."""

    x: float
    y: float
    width: float
    height: float
    turns: int  # clockwise quarter turns of the piece within it: 0, 1 or -1

    def behind(self, paper: Size) -> "Place":
        """The same patch of paper, seen from the other side."""
        return replace(self, x=paper[0] - self.x - self.width, turns=-self.turns)

    def moved(self, right: float, down: float) -> "Place":
        return replace(self, x=self.x + right, y=self.y + down)


def paper_size(paper: str) -> Size:
    if paper not in PAPERS:
        raise Malformed(Message("print-paper-unknown", papers=one_of(PAPERS)))
    return PAPERS[paper]


def grid(paper: Size, card: Size) -> list[Place]:
    """As many as fit, upright or on their side. They touch, so that one cut parts two cards."""
    places = max(_grid(paper, card, 0), _grid(paper, (card[1], card[0]), 1), key=len)
    if not places:
        raise ValueError(f"A card of {card[0]:g} × {card[1]:g} mm does not fit on a sheet.")
    return places


def side_by_side(paper: Size, strips: Sequence[Drawing]) -> list[Place]:
    """Places down the length of one sheet, for as many of the strips as it holds."""
    places: list[Place] = []
    right = paper[0] - SIDE_MARGIN
    for strip in strips:
        if right - strip.height < SIDE_MARGIN:
            break
        places.append(Place(right - strip.height, (paper[1] - strip.width) / 2, strip.height, strip.width, 1))
        right -= strip.height + _STRIP_GAP
    return places


def _grid(paper: Size, box: Size, turns: int) -> list[Place]:
    columns = int((paper[0] - 2 * SIDE_MARGIN) // box[0])
    rows = int((paper[1] - 2 * END_MARGIN) // box[1])
    left, top = (paper[0] - columns * box[0]) / 2, (paper[1] - rows * box[1]) / 2
    return [
        Place(left + column * box[0], top + row * box[1], *box, turns)
        for row in range(rows)
        for column in range(columns)
    ]
