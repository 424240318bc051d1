"""What is printed on a kind of card and can be pointed at: its name, each number and icon, and a sentence."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from companion.engine.decks import Kind
from companion.engine.fields import Field, fields_of
from companion.words import Message

Form = Literal["name", "sentence", "number", "icon"]

MANUAL = "manual"  # the type of clause that holds a sentence as its `text`
POINTED_ITEMS, MOST_ITEMS = 2, 4  # of a list; the later ones follow at the same step


@dataclass(frozen=True, slots=True, eq=False)
class Spot:
    field: Field
    form: Form
    index: int | None = None  # in a list
    part: Field | None = None  # of a clause in that list

    @property
    def path(self) -> str:
        """Such as `co2`, `hidden.0` or `weathers.1.energy`. A sentence is `text`."""
        if self.form == "sentence":
            return "text"
        steps = self.field.name, self.index, self.part and self.part.name
        return ".".join(str(it) for it in steps if it is not None)

    @property
    def shows(self) -> Field:
        return self.part or self.field

    def label(self, game: str) -> Message:
        label = self.field.label(game)
        if self.form == "sentence":
            return Message("deck-spot-sentence")
        if self.index is None:
            return label
        if self.part:
            return Message("deck-spot-part", list=label, number=self.index + 1, part=self.part.label(game))
        return Message("deck-spot-item", list=label, number=self.index + 1)


def spots_of(kind: Kind[Any], items: int = POINTED_ITEMS) -> list[Spot]:
    """In the order in which they are asked for. A kind whose cards are fixed has none."""
    elsewhere = {"id", "copies", kind.told_by_back, *kind.in_words, *(it.field for it in kind.signs)}
    printed = [it for it in fields_of(kind.definition) if it.name not in elsewhere and not kind.fixed]
    # What every card shows comes first, so that one card does for as long as it can.
    spots = (spot for field in printed for spot in _spots(field, items))
    return sorted(spots, key=lambda it: (it.field.many, it.field.optional))


def _spots(field: Field, items: int) -> Iterator[Spot]:
    variants = dict(field.variants)
    if field.name == "name":
        yield Spot(field, "name")
    elif MANUAL in variants:
        yield Spot(field, "sentence")
    elif "" in variants:
        yield from (Spot(field, _form(part), index, part) for index in range(items) for part in variants[""])
    elif field.many and not variants:
        yield from (Spot(field, _form(field), index) for index in range(items))
    elif field.type in ("number", "choice", "text"):
        yield Spot(field, _form(field))


def _form(field: Field) -> Form:
    return "number" if field.type == "number" else "icon"
