"""The catalogues: a folder of Fluent files for each language, named by its code."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Transformer, Visitor

FOLDER = Path(__file__).with_name("catalogues")
SOURCE = "en"  # the language that the others are translated from
# English with every word made longer, to try the layout. It is offered to nobody.
STRETCHED = "en-XA"
FILLER = "ẋ"

_REFEREES_OWN = (
    "referee",
    "box",
    "decks",
    "printing",
    "rulebooks",
    "discussions",
)  # files from which no page takes a message

# In Fluent, only the start of an entry has a letter or a hyphen in the first column.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-a-zA-Z#]).*)*", re.MULTILINE)

Entry = ast.Message | ast.Term


@cache
def codes() -> list[str]:
    return sorted(
        (it.name for it in FOLDER.iterdir() if it.is_dir()), key=lambda code: (code != SOURCE, code)
    )


@cache
def files(code: str) -> dict[str, dict[str, str]]:
    """By each file's stem, and then by id, each entry's text. A term's id begins with a hyphen.

    An entry is parsed only when it is needed. A whole catalogue is slow to parse, and then has
    so many nodes that each collection of garbage holds up every table.
    """
    paths = sorted((FOLDER / (SOURCE if code == STRETCHED else code)).glob("*.ftl"))
    return {
        path.stem: {it[1]: it[0] for it in _ENTRY.finditer(path.read_text("utf-8-sig"))} for path in paths
    }


@cache
def texts(code: str) -> dict[str, str]:
    return {id_: text for file in files(code).values() for id_, text in file.items()}


def entries(code: str, ids: Iterable[str]) -> dict[str, Entry]:
    """Those that the language has, with all that they take in."""
    found: dict[str, Entry] = {}
    parser, waiting = FluentParser(with_spans=False), list(ids)
    for id_ in waiting:  # which grows
        if id_ not in found and isinstance(entry := parser.parse_entry(texts(code).get(id_, "")), Entry):
            found[id_] = _Stretch().visit(entry) if code == STRETCHED else entry
            waiting += sorted(_Uses(entry).entries)
    return found


def arguments(code: str) -> dict[str, set[str]]:
    """By message, the names of those that it uses, itself or through the messages that it refers to."""
    found = {id_: _Uses(it) for id_, it in entries(code, texts(code)).items() if isinstance(it, ast.Message)}

    def used(id_: str) -> set[str]:
        return found[id_].arguments.union(*map(used, found[id_].entries & found.keys()))

    return {id_: used(id_) for id_ in found}


def for_pages(id_: str) -> bool:
    """Whether a page is sent that message."""
    return id_ not in _referees_own()


@cache
def _referees_own() -> set[str]:
    own = (it for stem, it in files(SOURCE).items() if stem in _REFEREES_OWN or stem.endswith("-lesson"))
    return {id_ for file in own for id_ in file}


class _Uses(Visitor):
    def __init__(self, entry: Entry) -> None:
        self.arguments: set[str] = set()
        self.entries: set[str] = set()
        self.visit(entry)

    def visit_VariableReference(self, reference: ast.VariableReference) -> None:
        self.arguments.add(reference.id.name)

    def visit_MessageReference(self, reference: ast.MessageReference) -> None:
        self.entries.add(reference.id.name)

    def visit_TermReference(self, reference: ast.TermReference) -> None:
        self.entries.add(f"-{reference.id.name}")


class _Stretch(Transformer):
    def visit_TextElement(self, text: ast.TextElement) -> ast.TextElement:
        longer = re.sub(r"[^\W\d_]{2,}", lambda word: word[0] + FILLER * round(len(word[0]) / 3), text.value)
        return ast.TextElement(longer)
