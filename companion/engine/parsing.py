"""Turns what comes from outside into typed values, or says what is wrong with it."""

import re
from typing import Any, TypeVar

import charset_normalizer
from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict

from companion.engine.errors import Malformed
from companion.engine.faults import Fault
from companion.words import Message

T = TypeVar("T")
Json = dict[str, Any]

# A misspelt field or a quoted number is refused rather than guessed at.
EXACT = ConfigDict(strict=True, extra="forbid")


@with_config(EXACT)
class Shape(TypedDict):
    """A move, or a part of one. It is a plain dictionary, so what is listed can be sent as it is."""


_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# What a spreadsheet would run, with any guards that it has been given.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def parse(shape: TypeAdapter[T], data: object, what: str) -> T:
    """Raises `Fault`, naming the first field that is wrong, or else `what`."""
    try:
        return shape.validate_python(data)
    except ValidationError as error:
        raise Fault(error, data, what) from None


def decoded(content: bytes) -> str:
    """A few letters are too little to guess a code page by, so the first that fits is taken."""
    fitting = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=1)
    text = min(fitting, key=lambda it: _ENCODINGS.index(it.encoding), default=None)
    if text is None:
        raise Malformed(Message("not-a-text-file"))
    return str(text)


def guarded(text: str) -> str:
    """For a spreadsheet's cell, so that it stays text."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
