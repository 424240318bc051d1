"""A game's printout, page by page: instructions, zone strips, then cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from companion.engine.art.lettering import fitted
from companion.engine.drawing import CardDesign, Drawing, Path, Rect, Shape, Text, Worded
from companion.engine.errors import Malformed
from companion.engine.game import Game
from companion.printing import markers, sheets, strips
from companion.printing.instructions import instructions
from companion.printing.sheets import PAPERS, Piece, Place, Size
from companion.words import Message, one_of

_CUT_LINE = "#b4b4b4"


@dataclass(frozen=True, slots=True)
class Placed:
    kind: Literal["front", "back", "strip"]
    name: str  # a card's face, on either side of it, or a zone's id
    copy: int
    piece: Piece
    place: Place


@dataclass(frozen=True, slots=True)
class Page:
    sheet: Drawing  # all that is not cut out
    pieces: tuple[Placed, ...] = ()


def booklet(game: Game, paper: str = "a4", low_ink: bool = False, backs: bool = False) -> list[Page]:
    """A game whose backs tell the table something is two-sided whether or not `backs` asks for it."""
    if paper not in PAPERS:
        raise Malformed(Message("print-paper-unknown", papers=one_of(PAPERS)))
    if not game.art.marker_ids:
        raise Malformed(Message("print-nothing", game=game.title))
    size = PAPERS[paper]
    plan = markers.plan(game.art, game.zones)
    designs = game.art.designs(low_ink)
    two_sided = backs or any(design.back_face for design in designs)
    blank = Page(Drawing(*size, ()))

    leaves: list[tuple[Page, Page]] = [(Page(instructions(game, paper, two_sided)), blank)]
    for placed in _strip_sheets(game, plan, size, low_ink):
        outlines = [
            Rect(p.place.x, p.place.y, p.place.width, p.place.height, None, _CUT_LINE) for p in placed
        ]
        leaves.append((Page(Drawing(*size, (*outlines, _margin_note(game, size))), placed), blank))
    for fronts, behind in _card_sheets(designs, plan, size):
        guides = (*_cut_marks([front.place for front in fronts]), _margin_note(game, size))
        # Backs get no cut lines: they would show where the two sides are slightly out of line.
        leaves.append((Page(Drawing(*size, guides), fronts), Page(blank.sheet, behind)))
    return [page for leaf in leaves for page in (leaf if two_sided else leaf[:1])]


def _strip_sheets(game: Game, plan: markers.Plan, paper: Size, low_ink: bool) -> Iterator[tuple[Placed, ...]]:
    waiting = [(zone.id, Piece(strips.strip(zone, low_ink), plan.zone_ids(zone))) for zone in game.zones]
    while waiting:
        places = sheets.side_by_side(paper, [piece.drawing for _, piece in waiting])
        yield tuple(
            Placed("strip", name, 0, piece, place)
            for (name, piece), place in zip(waiting, places, strict=False)
        )
        waiting = waiting[len(places) :]


def _card_sheets(
    designs: Sequence[CardDesign], plan: markers.Plan, paper: Size
) -> Iterator[tuple[tuple[Placed, ...], tuple[Placed, ...]]]:
    for size, alike in groupby(designs, key=lambda design: design.size):
        cards = [(design, copy) for design in alike for copy in range(design.copies)]
        places = sheets.grid(paper, size)
        for first in range(0, len(cards), len(places)):
            fronts, backs = [], []
            for (design, copy), place in zip(cards[first:], places, strict=False):
                front = Piece(design.front, plan.card_ids(design.face, copy))
                fronts.append(Placed("front", design.face, copy, front, place))
                if design.back:
                    ids = plan.card_ids(design.back_face, None) if design.back_face else ()
                    backs.append(
                        Placed("back", design.face, copy, Piece(design.back, ids), place.behind(paper))
                    )
            yield tuple(fronts), tuple(backs)


def _cut_marks(places: Sequence[Place]) -> list[Shape]:
    """Ticks outside the grid for a knife and ruler, and faint outlines for scissors."""
    xs = sorted({round(x, 3) for place in places for x in (place.x, place.x + place.width)})
    ys = sorted({round(y, 3) for place in places for y in (place.y, place.y + place.height)})
    ticks = [f"M{x:g} {ys[0] - 1:g}v-3M{x:g} {ys[-1] + 1:g}v3" for x in xs]
    ticks += [f"M{xs[0] - 1:g} {y:g}h-2.8M{xs[-1] + 1:g} {y:g}h2.8" for y in ys]
    outlines = [Rect(p.x, p.y, p.width, p.height, None, _CUT_LINE, 0.1) for p in places]
    return [*outlines, Path("".join(ticks), None, "#000000", 0.2)]


def _margin_note(game: Game, paper: Size) -> Worded:
    note = Text(paper[0] / 2, 8.8, Message("print-margin", game=game.title), 2.4, "#555555", anchor="middle")
    return fitted(note, paper[0] - 2 * sheets.SIDE_MARGIN)
