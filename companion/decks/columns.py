"""Cards as rows. A clause takes a column for each of its fields, such as `effects 1 who`."""

import re
from collections.abc import Sequence
from typing import Any

from companion.engine.decks import Kind, tidy
from companion.engine.fields import Field, fields_of
from companion.engine.parsing import Json, guarded

Cell = str | int | None

NOTHING = ("", "-", "–", "—", "none", "n/a", "null")  # what people write for an empty list or no value

_BETWEEN = r"[+,;|/]| and "
_ITEM = re.compile(rf'\s*(?:"((?:[^"]|"")*)"\s*|(.*?))(?:{_BETWEEN}|$)', re.IGNORECASE)


def clause_fields(group: Field) -> list[str]:
    names = [field.name for _, fields in group.variants for field in fields]
    return list(dict.fromkeys(["type", *names] if group.variants[0][0] else names))


def rows(kind: Kind[Any], cards: Sequence[Json]) -> list[list[Cell]]:
    """The header, then a row for each card."""
    header: list[Cell] = []
    body: list[list[Cell]] = [[] for _ in cards]
    for field in fields_of(kind.definition):
        if field.type != "group":
            header.append(field.name)
            for row, card in zip(body, cards, strict=True):
                row.append(_cell(card[field.name]))
            continue
        for index in range(max([1, *(len(card[field.name]) for card in cards)])):
            header += [f"{field.name} {index + 1} {name}" for name in clause_fields(field)]
            for row, card in zip(body, cards, strict=True):
                clause = card[field.name][index] if index < len(card[field.name]) else {}
                row += [_cell(clause.get(name)) for name in clause_fields(field)]
    return [header, *body]


def _cell(value: Any) -> Cell:
    if isinstance(value, list):
        value = " + ".join(_quoted(tidy(it)) for it in value)
    return guarded(tidy(value)) if isinstance(value, str) else value


def _quoted(item: str) -> str:
    """Only if it would be read as something else."""
    plain = item.casefold() not in NOTHING and not re.search(f'"|{_BETWEEN}', f" {item} ", re.IGNORECASE)
    return item if plain else '"{}"'.format(item.replace('"', '""'))


def items(cell: str) -> list[str]:
    """The list in a cell. An item in quotes may hold what otherwise parts two."""
    found = (quoted.replace('""', '"') or plain.strip() for quoted, plain in _ITEM.findall(cell))
    return list(filter(None, found))
