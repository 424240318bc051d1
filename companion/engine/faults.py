"""Says in our own words what a validator found wrong."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from companion.engine.errors import Malformed

_LONGEST_NAME = 60
_LONGEST_MESSAGE = 300

# By the validator's type of error, or failing that by its first word. Its limits fill the gaps.
_REASONS = {
    "missing": "is missing",
    "extra_forbidden": "is not known here. Check its spelling",
    "unexpected_keyword_argument": "is not known here. Check its spelling",
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be at least {ge}",
    "less_than": "must be less than {lt}",
    "less_than_equal": "must be at most {le}",
    "multiple_of": "must go up in steps of {multiple_of}",
    "too_short": "needs at least {min_length}",
    "too_long": "can have at most {max_length}",
    "string_too_short": "cannot be empty",
    "string_too_long": "can have at most {max_length} letters",
    "string_pattern_mismatch": "has a letter or a sign that it cannot have",
    "literal_error": "must be {expected}",
    "enum": "must be {expected}",
    "union_tag_invalid": "must be one of {expected_tags}",
    "union_tag_not_found": "is missing",
    "json_invalid": "is not JSON",
    "int": "must be a whole number",
    "float": "must be a number",
    "finite": "must be a number",
    "bool": "must be true or false",
    "string": "must be text",
    **dict.fromkeys(("list", "tuple", "set", "frozen"), "must be a list"),
    **dict.fromkeys(("dict", "model", "dataclass", "mapping"), "must be a set of named fields"),
}


class Fault(Malformed):
    """One field that is wrong. A spreadsheet can say its `reason` with a row and column for its `place`."""

    def __init__(self, error: ValidationError, data: object, what: str) -> None:
        found = error.errors(include_url=False)[0]
        self.place = _place(found, data)
        self.reason = _reason(found)
        *outer, inner = _steps(self.place) or [f"the {what}"]
        # A check of our own may give a whole sentence.
        joint = ": " if found["type"] == "value_error" else " "
        text = (f"in {', '.join(outer)}: " if outer else "") + inner + joint + self.reason
        super().__init__((text[0].upper() + text[1:])[:_LONGEST_MESSAGE])


def _reason(found: ErrorDetails) -> str:
    kind, limits = found["type"], found.get("ctx", {})
    if kind == "value_error":
        return str(limits["error"]).rstrip(".") + "."
    reason = _REASONS.get(kind) or _REASONS.get(kind.split("_")[0], "is not allowed")
    shown = {
        name: f"{it:g}" if isinstance(it, float) else str(it).replace("'", "") for name, it in limits.items()
    }
    return reason.format(**shown) + "."


def _place(found: ErrorDetails, data: Any) -> tuple[str | int, ...]:
    """The validator's path also names the types that it tried, which are no part of the data."""
    place: list[str | int] = []
    for depth, step in enumerate(found["loc"], start=1):
        listed = isinstance(data, list | tuple) and isinstance(step, int) and step < len(data)
        if listed or (isinstance(data, Mapping) and step in data and not _is_tag(step, data, found, depth)):
            data = data[step]
            place.append(step)
        elif found["type"] == "missing" and depth == len(found["loc"]):
            place.append(step)
    if found["type"].startswith("union_tag"):
        place.append(found["ctx"]["discriminator"].strip("'"))
    return tuple(place)


def _is_tag(step: str | int, data: Mapping[Any, Any], found: ErrorDetails, depth: int) -> bool:
    """A move's type may also be the name of one of its fields."""
    return step == data.get("type") and depth < len(found["loc"]) and found["loc"][:depth].count(step) == 1


def _steps(place: Sequence[str | int]) -> list[str]:
    steps: list[str] = []
    for step in place:
        if isinstance(step, str):
            steps.append(f"“{step[:_LONGEST_NAME]}”")
        else:
            steps.append(f"number {step + 1} of {steps.pop()}" if steps else f"number {step + 1}")
    return steps
