"""Checks a card from a form, and says what to change in the form's own words."""

from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter, create_model

from companion.engine.decks import Clause, Definition, Kind, tidied
from companion.engine.errors import Malformed
from companion.engine.faults import Fault
from companion.engine.fields import Field, fields_of
from companion.engine.parsing import Json, parse
from companion.words import Message


def checked(game: str, kind: Kind[Any], card: Json) -> Json:
    try:
        return kind.entered(card)
    except Fault as fault:
        raise Malformed(_advice(game, fault, fields_of(kind.definition), card, fault.place)) from None


def checked_fields(game: str, kind: Kind[Any], given: Json) -> Json:
    """Some of a card's fields, each by itself. Whether they go together is left until all are known."""
    shape, values = _any_fields(kind.definition), tidied(given)
    try:
        read = parse(shape, values, "card")
    except Fault as fault:
        raise Malformed(_advice(game, fault, fields_of(kind.definition), values, fault.place)) from None
    return dict(shape.dump_python(read, mode="json", include=set(values)))


def _any_fields(definition: type[Definition]) -> TypeAdapter[Any]:
    fields: dict[str, Any] = {
        name: (it.rebuild_annotation(), None) for name, it in definition.model_fields.items() if name != "id"
    }
    return TypeAdapter(create_model("Fields", __base__=Clause, **fields))


def _advice(
    game: str, fault: Fault, fields: Sequence[Field], values: Json, place: Sequence[str | int]
) -> Message:
    """`place` leads from those fields to the one that is wrong, perhaps through a clause."""
    field = next((it for it in fields if place and it.name == place[0]), None)
    if field is None:
        return fault.why or fault.message
    label, value = Message("fault-field", name=field.label(game)), values.get(field.name)
    if len(place) > 1 and isinstance(index := place[1], int):
        label, value = Message("fault-item", list=label, number=index + 1), values[field.name][index]
        if field.variants and isinstance(value, dict):
            variants = dict(field.variants)
            inner = variants.get("") or variants.get(str(value.get("type")), ())
            if fault.why or any(it.name in place[2:3] for it in inner):
                return Message(
                    "fault-within", place=label, fault=_advice(game, fault, inner, value, place[2:])
                )
            return fault.message
    elif field.many and not fault.why:
        return fault.about(label) if value else Message("deck-form-add-one", field=label)
    if fault.why:
        return fault.why
    if field.type == "number" and field.min is not None and field.max is not None:
        return Message("deck-form-number", field=label, least=field.min, most=field.max)
    return fault.about(label) if value else Message("deck-form-fill-in", field=label)
