"""The request bodies of the API."""

import unicodedata
from typing import Annotated, Any, TypeVar

from flask import request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter
from pydantic_core import from_json

from companion.engine.errors import Malformed
from companion.engine.options import Options
from companion.engine.parsing import parse
from companion.table.record import Level, Pace, Topic
from companion.words import Message


def _one_line(text: str) -> str:
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise Malformed(Message("one-line-only"))
    return text


Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60), AfterValidator(_one_line)
]
Reason = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200), AfterValidator(_one_line)
]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewTable(Body):
    game: str
    players: int
    options: Options = Options()


class NextGame(Body):
    game: str
    options: Options = Options()


class BotSettings(Body):
    """What is left out stays as it is."""

    pace: Pace | None = None
    level: Level | None = None


class NewDemo(Body):
    game: str


class NewSeat(Body):
    name: Name
    hosts: bool = False  # it is the host who sits down


class SeatOrder(Body):
    order: list[int]


class Start(Body):
    first: int | None = None


_Id = Annotated[str, Field(min_length=1, max_length=500)]


class _Cited(Body):
    path: Annotated[list[str | int], Field(max_length=8)]
    value: Any


class NewMove(Body):
    id: _Id
    move: dict[str, Any]
    saw: Annotated[list[_Cited], Field(max_length=16)] = []


class Trial(Body):
    correction: dict[str, Any]


class Correction(Trial):
    reason: Reason
    id: _Id | None = None
    expect: dict[str, Any] | None = None  # what its preview said


class Undo(Body):
    seq: int | None = None
    agree: bool = True
    without_absent: bool = False


class Pause(Body):
    paused: bool


class Quiet(Body):
    quiet: bool


class CallIn(Body):
    tokens: Annotated[list[str], Field(max_length=16)] = []
    wall: bool = False  # a table screen, at which no seat's player is


class Claim(CallIn):
    seat: int
    name: Name | None = None


class Voice(Body):
    about: Topic
    agree: bool = True
    seq: int | None = None
    successor: int | None = None


B = TypeVar("B", bound=Body)


def json_body() -> object:
    """Whatever the content type claims: another site's page is kept out by its origin, not by that."""
    try:
        return from_json(request.get_data().decode("utf-8-sig") or "{}", allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(Message("body-is-not-json", cause=str(error))) from None


def body(shape: type[B]) -> B:
    return parse(TypeAdapter(shape), json_body(), "body")
