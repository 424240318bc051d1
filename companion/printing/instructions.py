"""The first page of a printout: how to print it, and a check that it came out at true size."""

from reportlab.lib.utils import simpleSplit

from companion.engine.drawing import Drawing, Group, Path, Rect, Shape, Text
from companion.engine.game import Game
from companion.printing.fonts import font
from companion.printing.sheets import PAPERS

NOT_THE_PUBLISHERS = "Tabletop Companion’s own art, not the publisher’s."

BANK_CARD = (85.6, 53.98)
_INK = "#1d2b36"
_LEFT, _WIDTH = 20.0, 170.0


def instructions(game: Game, paper: str, two_sided: bool) -> Drawing:
    cards = sum(design.copies for design in game.art.designs(False))
    contents = f"{cards} cards and {len(game.zones)} zone strips, for {paper.title()} paper."
    shapes: list[Shape] = [
        Text(_LEFT, 28, game.title, 12, _INK, bold=True),
        Text(_LEFT, 36, f"{contents} {NOT_THE_PUBLISHERS}", 3.7, _INK),
        Path(f"M{_LEFT} 41h{_WIDTH}", None, _INK, 0.6),
    ]
    y = 51.0
    for number, (heading, text) in enumerate(_steps(two_sided), 1):
        shapes.append(Text(_LEFT, y, f"{number}", 4.6, _INK, bold=True))
        shapes.append(Text(_LEFT + 7, y, heading, 4.6, _INK, bold=True))
        for line in simpleSplit(text, font(text), 3.7, _WIDTH - 7):
            y += 5.2
            shapes.append(Text(_LEFT + 7, y, line, 3.7, _INK))
        y += 10
    shapes += [Group(_ruler(), _LEFT + 7, y), Group(_bank_card(), _LEFT + 7, y + 27)]
    return Drawing(*PAPERS[paper], tuple(shapes))


def _steps(two_sided: bool) -> list[tuple[str, str]]:
    sides = (
        "Print on both sides, flipping on the long edge. The empty pages keep each back behind its front."
        if two_sided
        else "Print on one side. The backs stay plain."
    )
    return [
        (
            "Print this page first",
            "Choose “Actual size” or 100%, never “Fit to page”. Then hold a ruler or a bank card against the "
            "shapes below. They should match to within a millimetre.",
        ),
        (
            "Print the rest on matt card",
            f"{sides} Use 200 g/m² or heavier if your printer takes it: faces show through office paper, "
            "unless you sleeve each one in front of a spare playing card. Gloss can dazzle the camera.",
        ),
        (
            "Cut along the grey lines",
            "Keep the white border round each black square. That square is how the camera tells one card "
            "from another, so do not write on it, and do not mix two printouts in one deck.",
        ),
        (
            "Lay the strips under the camera",
            "Put them flat, wherever everyone can reach, on a plain surface darker than the cards. Cards go "
            "where a strip’s arrows point, no farther than the distance it gives. They may overlap while "
            "every black square and its white border still show.",
        ),
    ]


def _ruler() -> tuple[Shape, ...]:
    """Centimetres above the line and inches below it."""
    metric = "".join(f"M{mm} 8v-{4 if mm % 10 == 0 else 3 if mm % 5 == 0 else 1.8}" for mm in range(151))
    imperial = "".join(f"M{quarter * 6.35:g} 8v{2 if quarter % 4 else 4}" for quarter in range(24))
    return (
        Path(f"M0 8h150{metric}{imperial}", None, "#000000", 0.15),
        *(Text(cm * 10, 2.8, str(cm), 2.8, anchor="middle") for cm in range(16)),
        *(Text(inch * 25.4, 15.4, str(inch), 2.8, anchor="middle") for inch in range(6)),
        Text(153, 6.5, "cm", 2.8),
        Text(153, 11.5, "inches", 2.8),
    )


def _bank_card() -> tuple[Shape, ...]:
    width, height = BANK_CARD
    return (
        Rect(0, 0, width, height, None, "#000000", 0.25, radius=3.18),
        Text(width / 2, 26, "A bank card fits this outline exactly", 3.7, _INK, bold=True, anchor="middle"),
        Text(width / 2, 32, "85.6 × 54 mm", 3.4, _INK, anchor="middle"),
    )
