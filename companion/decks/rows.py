"""Rows as people fill them in, turned into cards. A mistake names its file, row and column."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import zip_longest
from typing import Any

from companion.decks import columns
from companion.engine.decks import RESERVED, Kind, tidy
from companion.engine.errors import Malformed
from companion.engine.faults import Fault
from companion.engine.fields import Field, fields_of
from companion.engine.parsing import Json, unguarded
from companion.words import ENGLISH, Message, series

Rows = Sequence[Sequence[str]]

_MOST_CLAUSES = 8
_TITLE_ROWS = 30
_WHOLE_NUMBER = re.compile(r"\$?([+-]?\d{1,9})(?:[.,]0{0,2})?")


def key(text: str) -> str:
    """Spellings of one column, sheet or choice that differ only in case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", tidy(text).casefold())


def did_you_mean(text: str, among: Iterable[str]) -> Message:
    among = list(among)
    if close := get_close_matches(text.casefold(), among, n=1):
        return Message("deck-did-you-mean", word=close[0])
    return Message("deck-use-one-of", words=series(among))


def _headings(game: str, kind: Kind[Any]) -> dict[str, str]:
    """Each column's own name, by the key of its name or of its English label."""
    names: dict[str, str] = {}
    for field in fields_of(kind.definition):
        if field.type == "group":
            numbers = range(1, _MOST_CLAUSES + 1)
            own = (f"{field.name} {n} {name}" for n in numbers for name in columns.clause_fields(field))
            names |= {key(it): it for it in own}
        else:
            names = {key(ENGLISH.say(field.label(game))): field.name, **names, key(field.name): field.name}
    return names


def _at_row(sheet: Message, number: int) -> Message:
    return Message("deck-at-row", sheet=sheet, row=str(number))


def _at_column(row: Message, column: str) -> Message:
    return Message("deck-at-column", row=row, column=column)


def header_row(game: str, kind: Kind[Any], rows: Rows) -> tuple[int, int]:
    """How many columns the likeliest header names, and its index. Titles and notes may stand above it."""
    known = _headings(game, kind)
    counts = [len({key(cell) for cell in row} & known.keys()) for row in rows[:_TITLE_ROWS]] or [0]
    return max(counts), counts.index(max(counts))


@dataclass(frozen=True, slots=True)
class Row:
    kind: Kind[Any]
    where: Message
    cells: dict[str, str]  # by column

    def at(self, column: str) -> Message:
        return _at_column(self.where, column)

    def lacks(self, column: str, advice: Message) -> Malformed:
        where, empty = self.at(column), column in self.cells
        return Malformed(
            Message("deck-cell-empty" if empty else "deck-cell-missing", where=where, advice=advice)
        )

    @property
    def absent(self) -> list[str]:
        """The fields for which its sheet has no column."""
        given = {column.split()[0] for column in self.cells}
        return [field.name for field in fields_of(self.kind.definition) if field.name not in given]

    def values(self) -> Json:
        """What is written in it, which may be less than a card."""
        if not self.cells.get("name"):
            raise self.lacks("name", Message("deck-wants-name"))
        absent = self.absent
        values = _values([it for it in fields_of(self.kind.definition) if it.name not in absent], self, "")
        if "id" in values:
            values["id"] = re.sub(r"[\s_]+", "-", values["id"].lower())
        if values.get("id") in RESERVED:
            raise Malformed(Message("deck-cell-id-reserved", where=self.at("id")))
        return values

    def card(self, values: Json) -> Json:
        fields = fields_of(self.kind.definition)
        for field in fields:
            if field.required and field.name not in (*values, "id"):
                raise self.lacks(field.name, _wanted(field))
        try:
            return self.kind.whole(values)
        except Fault as fault:
            # Fields that do not go together have no one column.
            where = self.at(self._column_of(fault)) if fault.place else self.where
            raise Malformed(fault.about(where)) from None

    def _column_of(self, fault: Fault) -> str:
        field, *within = fault.place
        if not within or field in self.cells:
            return str(field)
        # An empty clause is skipped, so the second clause may stand in the third's columns.
        filled = (column.split() for column, text in self.cells.items() if text)
        numbers = sorted({words[1] for words in filled if words[0] == field})
        return f"{field} {numbers[int(within[0])]} {within[1] if within[1:] else 'type'}"


def card_rows(game: str, kind: Kind[Any], rows: Rows, sheet: Message, remarks: list[Message]) -> list[Row]:
    """`remarks` gains what was passed over."""
    known, (named, start) = _headings(game, kind), header_row(game, kind, rows)
    if not named:
        wanted = series(field.name for field in fields_of(kind.definition) if field.type != "group")
        raise Malformed(Message("deck-sheet-no-header", sheet=sheet, columns=wanted))
    heads = [known.get(key(cell)) for cell in rows[start]]
    for cell, head in zip(rows[start], heads, strict=True):
        where = _at_column(_at_row(sheet, start + 1), tidy(cell)[:60])
        missing = [it for it in dict.fromkeys(known.values()) if it not in heads]
        if head and heads.count(head) > 1:
            raise Malformed(Message("deck-column-twice", where=where))
        if not head and get_close_matches(tidy(cell).casefold(), missing, cutoff=0.65):
            raise Malformed(
                Message("deck-column-unknown", where=where, advice=did_you_mean(tidy(cell), missing))
            )
        if not head and tidy(cell):
            remarks.append(Message("deck-column-left-out", where=where))
    width = max(index for index, cell in enumerate(rows[start]) if tidy(cell)) + 1
    found = []
    for number, cells in enumerate(rows[start + 1 :], start=start + 2):
        filled = {head: tidy(it) for head, it in zip_longest(heads, cells, fillvalue="") if head}
        row = Row(kind, _at_row(sheet, number), filled)
        if any(map(tidy, cells[width:])):
            raise Malformed(Message("deck-row-too-long", where=row.where, column=len(cells)))
        if any(filled.values()) and [known.get(key(cell)) for cell in cells] != heads:
            found.append(row)
    return found


def _values(fields: Sequence[Field], row: Row, prefix: str) -> Json:
    values: Json = {}
    for field in fields:
        column = prefix + field.name
        text = row.cells.get(column, "")
        if field.type == "group":
            clauses = (_clause(field, row, f"{column} {n} ") for n in range(1, _MOST_CLAUSES + 1))
            values[field.name] = list(filter(None, clauses))
        elif not text or ((field.optional or field.many) and text.casefold() in columns.NOTHING):
            if field.required and column != "id":
                raise row.lacks(column, _wanted(field))
        elif field.many:
            values[field.name] = [_value(field, it, row, column) for it in columns.items(unguarded(text))]
        else:
            values[field.name] = _value(field, unguarded(text), row, column)
    return values


def _clause(group: Field, row: Row, prefix: str) -> Json | None:
    filled = [column for column, text in row.cells.items() if text and column.startswith(prefix)]
    if not filled:
        return None
    variants = dict(group.variants)
    if "" in variants:
        return _values(variants[""], row, prefix)
    typed = _values([Field("type", "type", "choice", required=True, choices=tuple(variants))], row, prefix)
    own = ["type", *(field.name for field in variants[typed["type"]])]
    for column in filled:
        if column.removeprefix(prefix) not in own:
            raise Malformed(Message("deck-cell-unused", where=row.at(column), type=typed["type"]))
    return typed | _values(variants[typed["type"]], row, prefix)


def _wanted(field: Field) -> Message:
    if field.type == "number":
        return Message("deck-wants-number", least=field.min or 0, most=field.max or 0)
    if field.type == "group":
        return Message("deck-wants-columns", start=f"{field.name} 1")
    return (
        Message("deck-use-one-of", words=series(field.choices))
        if field.choices
        else Message("deck-wants-text")
    )


def _value(field: Field, text: str, row: Row, column: str) -> str | int:
    if field.type == "number":
        number = _WHOLE_NUMBER.fullmatch(text.replace("−", "-").replace(" ", "").removeprefix("'"))
        if number is None or not (field.min or 0) <= int(number[1]) <= (field.max or 0):
            raise Malformed(
                Message("deck-cell-will-not-do", where=row.at(column), text=text[:60], advice=_wanted(field))
            )
        return int(number[1])
    if field.type == "choice":
        choice = next((it for it in field.choices if key(it) == key(text)), None)
        if choice is None:
            advice = did_you_mean(text[:60], field.choices)
            raise Malformed(Message("deck-cell-unknown", where=row.at(column), text=text[:60], advice=advice))
        return str(choice)
    return text
