"""The first page of a printout: how to print it, and a check that it came out at true size."""

from companion.engine.art.lettering import fitted, wrapped
from companion.engine.drawing import Drawing, Group, Path, Rect, Shape, Text, Worded
from companion.engine.game import Game
from companion.printing.sheets import PAPERS
from companion.words import Language, Message, typed

BANK_CARD = (85.6, 53.98)
_INK = "#1d2b36"
_LEFT, _WIDTH = 20.0, 170.0


def instructions(game: Game, paper: str, two_sided: bool) -> Drawing:
    cards = sum(design.copies for design in game.art.designs(False))
    contents = Message("print-contents", cards=cards, strips=len(game.zones), paper=paper.title())
    return Drawing(*PAPERS[paper], (Worded(_page, (game.title, contents, two_sided)),))


def _page(language: Language, title: str, contents: Message, two_sided: bool) -> list[Shape]:
    def paragraph(words: Message, indent: float, top: float) -> list[Text]:
        lines = wrapped(language.say(words), 3.7, _WIDTH - indent)
        return [Text(_LEFT + indent, top + 5.2 * row, typed(it), 3.7, _INK) for row, it in enumerate(lines)]

    lines = paragraph(contents, 0, 36)
    y = lines[-1].y + 5
    shapes: list[Shape] = [
        Text(_LEFT, 28, typed(title), 12, _INK, bold=True),
        *lines,
        Path(f"M{_LEFT} {y:g}h{_WIDTH}", None, _INK, 0.6),
    ]
    for number, (heading, text) in enumerate(_steps(two_sided), 1):
        lines = paragraph(text, 7, y + 15.2)
        shapes += [
            Text(_LEFT, y + 10, typed(str(number)), 4.6, _INK, bold=True),
            Text(_LEFT + 7, y + 10, heading, 4.6, _INK, bold=True),
            *lines,
        ]
        y = lines[-1].y
    return [*shapes, Group(_ruler(), _LEFT + 7, y + 10), Group(_bank_card(), _LEFT + 7, y + 37)]


def _steps(two_sided: bool) -> list[tuple[Message, Message]]:
    sides = Message("print-two-sided" if two_sided else "print-one-sided")
    return [
        (Message("print-check"), Message("print-check-how")),
        (Message("print-rest"), Message("print-rest-how", sides=sides)),
        (Message("print-cut"), Message("print-cut-how")),
        (Message("print-lay"), Message("print-lay-how")),
    ]


def _ruler() -> tuple[Shape, ...]:
    """Centimetres above the line and inches below it."""
    metric = "".join(f"M{mm} 8v-{4 if mm % 10 == 0 else 3 if mm % 5 == 0 else 1.8}" for mm in range(151))
    imperial = "".join(f"M{quarter * 6.35:g} 8v{2 if quarter % 4 else 4}" for quarter in range(24))
    return (
        Path(f"M0 8h150{metric}{imperial}", None, "#000000", 0.15),
        *(Text(cm * 10, 2.8, typed(str(cm)), 2.8, anchor="middle") for cm in range(16)),
        *(Text(inch * 25.4, 15.4, typed(str(inch)), 2.8, anchor="middle") for inch in range(6)),
        Text(153, 6.5, Message("print-ruler-cm"), 2.8),
        Text(153, 11.5, Message("print-ruler-inches"), 2.8),
    )


def _bank_card() -> tuple[Shape, ...]:
    width, height = BANK_CARD
    return (
        Rect(0, 0, width, height, None, "#000000", 0.25, radius=3.18),
        fitted(Text(width / 2, 26, Message("print-bank-card"), 3.7, _INK, True, "middle"), width - 6),
        Text(width / 2, 32, Message("print-bank-card-size"), 3.4, _INK, anchor="middle"),
    )
