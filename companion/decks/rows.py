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
from companion.words import ENGLISH

Rows = Sequence[Sequence[str]]

_MOST_CLAUSES = 8
_TITLE_ROWS = 30
_WHOLE_NUMBER = re.compile(r"\$?([+-]?\d{1,9})(?:[.,]0{0,2})?")


def key(text: str) -> str:
    """Spellings of one column, sheet or choice that differ only in case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", tidy(text).casefold())


def did_you_mean(text: str, among: Iterable[str]) -> str:
    among = list(among)
    close = get_close_matches(text.casefold(), among, n=1)
    return f"Did you mean “{close[0]}”?" if close else f"Use one of: {', '.join(among)}."


def _headings(kind: Kind[Any]) -> dict[str, str]:
    """Each column's own name, by the key of its name or its label."""
    names: dict[str, str] = {}
    for field in fields_of(kind.definition):
        if field.type == "group":
            numbers = range(1, _MOST_CLAUSES + 1)
            names |= {
                key(it): it
                for n in numbers
                for name in columns.clause_fields(field)
                if (it := f"{field.name} {n} {name}")
            }
        else:
            names = {key(field.name): field.name, **names, key(field.name): field.name}
    return names


def header_row(kind: Kind[Any], rows: Rows) -> tuple[int, int]:
    """How many columns the likeliest header names, and its index. Titles and notes may stand above it."""
    known = _headings(kind)
    counts = [len({key(cell) for cell in row} & known.keys()) for row in rows[:_TITLE_ROWS]] or [0]
    return max(counts), counts.index(max(counts))


@dataclass(frozen=True, slots=True)
class Row:
    kind: Kind[Any]
    where: str
    cells: dict[str, str]  # by column

    def fault(self, column: str, text: str) -> Malformed:
        return Malformed(f"{self.where}, column “{column}”: {text}")

    def lacks(self, column: str, advice: str) -> Malformed:
        return self.fault(column, f"it is {'empty' if column in self.cells else 'missing'}. {advice}")

    @property
    def absent(self) -> list[str]:
        """The fields for which its sheet has no column."""
        given = {column.split()[0] for column in self.cells}
        return [field.name for field in fields_of(self.kind.definition) if field.name not in given]

    def values(self) -> Json:
        """What is written in it, which may be less than a card."""
        if not self.cells.get("name"):
            raise self.lacks("name", "Every card needs a name.")
        absent = self.absent
        values = _values([it for it in fields_of(self.kind.definition) if it.name not in absent], self, "")
        if "id" in values:
            values["id"] = re.sub(r"[\s_]+", "-", values["id"].lower())
        if values.get("id") in RESERVED:
            raise self.fault("id", "the referee keeps that one for itself. Empty this cell.")
        return values

    def card(self, values: Json) -> Json:
        fields = fields_of(self.kind.definition)
        for field in fields:
            if field.required and field.name not in (*values, "id"):
                raise self.lacks(field.name, _wanted(field))
        try:
            return self.kind.whole(values)
        except Fault as fault:
            reason = ENGLISH.say(fault.reason)
            reason = reason[0].upper() + reason[1:]
            raise self.fault(self._column_of(fault), reason) from None

    def _column_of(self, fault: Fault) -> str:
        if not fault.place:  # fields that do not go together
            words = re.findall(r"\w+", ENGLISH.say(fault.reason).lower())
            names = (field.name for field in fields_of(self.kind.definition))
            return next((it for it in names if it in words), "name")
        field, *within = fault.place
        if not within or field in self.cells:
            return str(field)
        # An empty clause is skipped, so the second clause may stand in the third's columns.
        filled = (column.split() for column, text in self.cells.items() if text)
        numbers = sorted({words[1] for words in filled if words[0] == field})
        return f"{field} {numbers[int(within[0])]} {within[1] if within[1:] else 'type'}"


def card_rows(kind: Kind[Any], rows: Rows, file: str, remarks: list[str]) -> list[Row]:
    """`remarks` gains what was passed over."""
    known, (named, start) = _headings(kind), header_row(kind, rows)
    if not named:
        wanted = ", ".join(field.name for field in fields_of(kind.definition) if field.type != "group")
        raise Malformed(f"{file} has no header row. Its first row should name the columns: {wanted}.")
    heads = [known.get(key(cell)) for cell in rows[start]]
    for cell, head in zip(rows[start], heads, strict=True):
        where = f"{file}, row {start + 1}, column “{tidy(cell)[:60]}”"
        missing = [it for it in known.values() if it not in heads]
        if head and heads.count(head) > 1:
            raise Malformed(f"{where}: it appears twice. Keep one.")
        if not head and get_close_matches(tidy(cell).casefold(), missing, cutoff=0.65):
            raise Malformed(f"{where}: there is no such column. {did_you_mean(tidy(cell), missing)}")
        if not head and tidy(cell):
            remarks.append(f"{where} is not one of the referee’s, and was left out.")
    width = max(index for index, cell in enumerate(rows[start]) if tidy(cell)) + 1
    found = []
    for number, cells in enumerate(rows[start + 1 :], start=start + 2):
        filled = {head: tidy(it) for head, it in zip_longest(heads, cells, fillvalue="") if head}
        row = Row(kind, f"{file}, row {number}", filled)
        if any(map(tidy, cells[width:])):
            raise Malformed(
                f"{row.where}, column {len(cells)}: this row is longer than the header. "
                "Put quotes round a name with a comma."
            )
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
    typed = _values([Field("type", "Type", "choice", required=True, choices=tuple(variants))], row, prefix)
    own = ["type", *(field.name for field in variants[typed["type"]])]
    for column in filled:
        if column.removeprefix(prefix) not in own:
            raise row.fault(column, f"“{typed['type']}” has no use for it. Empty it, or change the type.")
    return typed | _values(variants[typed["type"]], row, prefix)


def _wanted(field: Field) -> str:
    if field.type == "number":
        return f"Give a whole number from {field.min} to {field.max}."
    if field.type == "group":
        return f"Add the columns that begin “{field.name} 1”, as in an exported sheet."
    return f"Use one of: {', '.join(field.choices)}." if field.choices else "Fill it in."


def _value(field: Field, text: str, row: Row, column: str) -> str | int:
    if field.type == "number":
        number = _WHOLE_NUMBER.fullmatch(text.replace("−", "-").replace(" ", "").removeprefix("'"))
        if number is None or not (field.min or 0) <= int(number[1]) <= (field.max or 0):
            raise row.fault(column, f"“{text[:60]}” will not do. {_wanted(field)}")
        return int(number[1])
    if field.type == "choice":
        choice = next((it for it in field.choices if key(it) == key(text)), None)
        if choice is None:
            raise row.fault(column, f"“{text[:60]}” is not known. {did_you_mean(text[:60], field.choices)}")
        return choice
    return text
