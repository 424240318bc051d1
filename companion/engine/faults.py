"""Says in our own words what a validator found wrong."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from companion.engine.errors import Malformed
from companion.words import Message, one_of, series

_LONGEST_NAME = 60

# The reason that the catalogues select by, for the validator's type of error or else its first word.
_REASONS = {
    **dict.fromkeys(("missing", "union_tag_not_found"), "missing"),
    **dict.fromkeys(("extra_forbidden", "unexpected_keyword_argument"), "unknown"),
    "greater_than": "more_than",
    "greater_than_equal": "at_least",
    "less_than": "less_than",
    "less_than_equal": "at_most",
    "multiple_of": "steps",
    "too_short": "too_few",
    "too_long": "too_many",
    "string_too_short": "empty",
    "string_too_long": "too_long",
    "string_pattern_mismatch": "letter",
    **dict.fromkeys(("literal_error", "enum", "union_tag_invalid"), "choice"),
    "json_invalid": "json",
    "int": "whole",
    **dict.fromkeys(("float", "finite"), "number"),
    "bool": "switch",
    "string": "text",
    **dict.fromkeys(("list", "tuple", "set", "frozen"), "list"),
    **dict.fromkeys(("dict", "model", "dataclass", "mapping"), "fields"),
}
_LIMITS = ("gt", "ge", "lt", "le", "multiple_of", "min_length", "max_length")


class Fault(Malformed):
    """One field that is wrong, at `place`. A form or a spreadsheet can call it by a name of its own."""

    def __init__(self, error: ValidationError, data: object, what: str) -> None:
        self._found = error.errors(include_url=False)[0]
        self.place = _place(self._found, data)
        whole = Message("fault-input", what=what)
        *outer, inner = _named(self.place, whole) or [whole]
        fault = self.about(inner)
        super().__init__(Message("fault-within", place=series(outer), fault=fault) if outer else fault)

    @property
    def why(self) -> Message | None:
        """What a check of our own says, if it was one that refused."""
        own = self._found.get("ctx", {}).get("error")
        return own.message if isinstance(own, Malformed) else None

    def about(self, field: Message) -> Message:
        """A whole sentence that begins with the field's name."""
        kind, given = self._found["type"], self._found.get("ctx", {})
        if self.why:
            return Message("fault-explained", field=field, why=self.why)
        reason = _REASONS.get(kind) or _REASONS.get(kind.split("_")[0], "other")
        if reason == "choice":
            choices = re.split(", | or ", given.get("expected") or given["expected_tags"])
            return Message("fault", field=field, reason=reason, limit=one_of(it.strip("'") for it in choices))
        return Message(
            "fault", field=field, reason=reason, limit=next((given[it] for it in _LIMITS if it in given), 0)
        )


def _place(found: ErrorDetails, data: Any) -> tuple[str | int, ...]:
    """The validator's path also names the types that it tried, which are no part of the data."""
    place: list[str | int] = []
    for depth, part in enumerate(found["loc"], start=1):
        listed = isinstance(data, list | tuple) and isinstance(part, int) and part < len(data)
        if listed or (isinstance(data, Mapping) and part in data and not _is_tag(part, data, found, depth)):
            data = data[part]
            place.append(part)
        elif found["type"] == "missing" and depth == len(found["loc"]):
            place.append(part)
    if found["type"].startswith("union_tag"):
        place.append(found["ctx"]["discriminator"].strip("'"))
    return tuple(place)


def _is_tag(part: str | int, data: Mapping[Any, Any], found: ErrorDetails, depth: int) -> bool:
    """A move's type may also be the name of one of its fields."""
    return part == data.get("type") and depth < len(found["loc"]) and found["loc"][:depth].count(part) == 1


def _named(place: Sequence[str | int], whole: Message) -> list[Message]:
    names: list[Message] = []
    for part in place:
        if isinstance(part, str):
            names.append(Message("fault-field", name=part[:_LONGEST_NAME]))
        else:
            names.append(Message("fault-item", list=names.pop() if names else whole, number=part + 1))
    return names
