"""The first page of a printout: how to print it, and a check that it came out at true size."""

from companion.engine.art.lettering import fitted, wrapped
from companion.engine.drawing import Drawing, Group, Path, Rect, Shape, Text, Worded
from companion.engine.game import Game
from companion.printing.offset import NO_OFFSET, Offset
from companion.printing.sheets import PAPERS
from companion.words import Language, Message, in_turn, typed

BANK_CARD = (85.6, 53.98)
_INK = "#1d2b36"
_LEFT, _WIDTH = 20.0, 170.0

Steps = tuple[tuple[Message, Message], ...]  # each a heading and its text


def instructions(game: Game, paper: str, two_sided: bool, marked: bool, back_offset: Offset) -> Drawing:
    contents = Message("print-contents", marked=marked, paper=paper.title())
    sides = Message("print-two-sided" if two_sided else "print-one-sided")
    if back_offset != NO_OFFSET:
        sides = in_turn([sides, Message("print-offset-used", offset="{:g},{:g}".format(*back_offset))])
    return Drawing(*PAPERS[paper], (Worded(_page, (game.title, contents, _steps(sides, marked))),))


def _page(language: Language, title: str, contents: Message, steps: Steps) -> list[Shape]:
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
    for number, (heading, text) in enumerate(steps, 1):
        lines = paragraph(text, 7, y + 15.2)
        shapes += [
            Text(_LEFT, y + 10, typed(str(number)), 4.6, _INK, bold=True),
            Text(_LEFT + 7, y + 10, heading, 4.6, _INK, bold=True),
            *lines,
        ]
        y = lines[-1].y
    return [*shapes, Group(_ruler(), _LEFT + 7, y + 10), Group(_bank_card(), _LEFT + 7, y + 37)]


def _steps(sides: Message, marked: bool) -> Steps:
    return (
        (Message("print-check"), Message("print-check-how")),
        (Message("print-rest"), Message("print-rest-how", sides=sides)),
        (Message("print-cut"), Message("print-cut-how" if marked else "print-cut-unmarked")),
        (
            Message("print-lay" if marked else "print-teach"),
            Message("print-lay-how" if marked else "print-teach-how"),
        ),
    )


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
