"""A model as a list of fields, which make the forms for cards and settings, and a spreadsheet's columns.

A field's words are in its game's catalogue under its name, or its `title` if two fields of one name differ:
`GAME-field-NAME`, `GAME-hint-NAME` if it needs one, and `GAME-choice-NAME`, which selects by `$value`.
A text field made with `knowing` has such a choice too, so that those words can be typed in any language.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

import pydantic
from typing_extensions import TypedDict

from companion.engine.decks import Definition
from companion.engine.parsing import Json
from companion.words import ENGLISH, Message, typed

FieldType = Literal["number", "text", "switch", "choice", "group"]


class ChoiceShown(TypedDict):
    value: Any
    label: Message


class FieldShown(TypedDict):
    name: str
    label: Message
    hint: Message | None
    type: FieldType
    start: Any
    required: bool
    optional: bool
    many: bool
    min: int | None
    max: int | None
    choices: list[ChoiceShown]  # of a group, its types of clause; of a text, the words that it knows
    variants: dict[str, list["FieldShown"]]


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    key: str  # of its words
    type: FieldType = "text"
    start: Any = None
    required: bool = False
    optional: bool = False  # it may be empty
    many: bool = False
    min: int | None = None
    max: int | None = None
    choices: tuple[Any, ...] = ()
    known: tuple[str, ...] = ()  # of a text, which may hold any other word too
    # For a group: the fields of each type of clause. A group with no types has them under "".
    variants: tuple[tuple[str, tuple["Field", ...]], ...] = ()

    def label(self, game: str) -> Message:
        return Message(self._id(game, "field"))

    def value(self, game: str, value: str | int | None) -> Message:
        """As a player is told it."""
        choice = self._id(game, "choice")
        if self.type in ("choice", "group") or ENGLISH.has(choice):
            return Message(choice, value="none" if value is None else value)
        return typed(str(value))

    def _id(self, game: str, part: str) -> str:
        owner = "every-card" if self.key in Definition.model_fields else game
        return f"{owner}-{part}-{self.key}".replace("_", "-")

    def shown(self, game: str) -> FieldShown:
        hint = self._id(game, "hint")
        values = self.choices or self.known or [name for name, _ in self.variants if name]
        return {
            "name": self.name,
            "label": self.label(game),
            "hint": Message(hint) if ENGLISH.has(hint) else None,
            "type": self.type,
            "start": self.start,
            "required": self.required,
            "optional": self.optional,
            "many": self.many,
            "min": self.min,
            "max": self.max,
            "choices": [{"value": it, "label": self.value(game, it)} for it in values],
            "variants": {name: [field.shown(game) for field in fields] for name, fields in self.variants},
        }


def knowing(*words: str) -> Any:
    """Annotates a text with the words that the rules or the house deck put in it."""
    return pydantic.Field(json_schema_extra={"known": list(words)})


def _fields_of(model: type[pydantic.BaseModel]) -> tuple[Field, ...]:
    schema = model.model_json_schema()
    found = _fields(schema, schema.get("$defs", {}))
    return tuple(sorted(found, key=lambda field: field.type == "group"))


fields_of: Callable[[type[pydantic.BaseModel]], tuple[Field, ...]] = cache(_fields_of)


def _fields(schema: Json, models: Json) -> tuple[Field, ...]:
    return tuple(
        _field(name, about, models, name in schema.get("required", ()))
        for name, about in schema["properties"].items()
        if "const" not in about
    )


def _field(name: str, about: Json, models: Json, required: bool) -> Field:
    title = about.get("title", name)
    field = Field(name, title if title.islower() else name, start=about.get("default"), required=required)
    if "examples" in about:
        return replace(field, type="choice", choices=tuple(about["examples"]))
    if "anyOf" in about:
        field, about = replace(field, optional=True), about["anyOf"][0]
    if about.get("type") == "array":
        field, about = replace(field, many=True), about["items"]
    if "enum" in about:
        return replace(field, type="choice", choices=tuple(about["enum"]))
    if about.get("type") == "boolean":
        return replace(field, type="switch")
    if about.get("type") in ("integer", "number"):
        return replace(field, type="number", min=about.get("minimum"), max=about.get("maximum"))
    if about.get("type") == "string":
        return replace(field, max=about.get("maxLength"), known=tuple(about.get("known", ())))
    types = about["discriminator"]["mapping"] if "discriminator" in about else {"": about["$ref"]}
    variants = tuple(
        (type_, tuple(it for it in _fields(models[ref.split("/")[-1]], models) if it.name != "type"))
        for type_, ref in types.items()
    )
    return replace(field, type="group", variants=variants)
