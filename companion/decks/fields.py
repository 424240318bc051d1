"""A kind of card as a list of fields, from which both its form and its spreadsheet's columns are made."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel

from companion.engine.parsing import Json


@dataclass(frozen=True, slots=True)
class Field:
    name: str
    label: str
    type: Literal["number", "text", "choice", "group"]
    hint: str = ""
    start: Any = None
    required: bool = False
    optional: bool = False  # it may be empty
    many: bool = False
    min: int | None = None
    max: int | None = None
    choices: tuple[str, ...] = ()
    # For a group: the fields of each type of clause. A group with no types has them under "".
    variants: tuple[tuple[str, tuple["Field", ...]], ...] = ()

    def shown(self) -> Json:
        variants = {name: [field.shown() for field in fields] for name, fields in self.variants}
        return {**asdict(replace(self, variants=())), "variants": variants}


def _fields_of(model: type[BaseModel]) -> tuple[Field, ...]:
    schema = model.model_json_schema()
    found = _fields(schema, schema.get("$defs", {}))
    return tuple(sorted(found, key=lambda field: field.type == "group"))


fields_of: Callable[[type[BaseModel]], tuple[Field, ...]] = cache(_fields_of)


def _fields(schema: Json, known: Json) -> tuple[Field, ...]:
    return tuple(
        _field(name, about, known, name in schema.get("required", ()))
        for name, about in schema["properties"].items()
        if "const" not in about
    )


def _field(name: str, about: Json, known: Json, required: bool) -> Field:
    label = about.get("title", name) if about.get("title") != name.replace("_", " ").title() else None
    field = Field(name, label or name.replace("_", " ").capitalize(), "text", about.get("description", ""))
    field = replace(field, start=about.get("default"), required=required)
    if "anyOf" in about:
        field, about = replace(field, optional=True), about["anyOf"][0]
    if about.get("type") == "array":
        field, about = replace(field, many=True), about["items"]
    if "enum" in about:
        return replace(field, type="choice", choices=tuple(about["enum"]))
    if about.get("type") == "integer":
        return replace(field, type="number", min=about.get("minimum"), max=about.get("maximum"))
    if about.get("type") == "string":
        return replace(field, max=about.get("maxLength"))
    types = about["discriminator"]["mapping"] if "discriminator" in about else {"": about["$ref"]}
    variants = tuple(
        (type_, tuple(it for it in _fields(known[ref.split("/")[-1]], known) if it.name != "type"))
        for type_, ref in types.items()
    )
    return replace(field, type="group", variants=variants)
