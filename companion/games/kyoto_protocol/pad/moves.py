"""What the score pad can be told: moves, which any seat may send for any player, and corrections."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field

from companion.engine.corrections import OfSeat
from companion.engine.parsing import Shape
from companion.games.kyoto_protocol.corrections import OfLedger
from companion.games.kyoto_protocol.deck.cards import Card, Column, Count

_Sighted = Annotated[int, Field(ge=0, le=9999)]  # more than the box holds is a doubt, not a refusal


class _OfRound(Shape):
    round: int  # so that a late move cannot land on the next


class EnterArea(_OfRound):
    """Entering it again corrects it."""

    type: Literal["area"]
    player: int
    face_up: NotRequired[dict[Card, Count]]
    face_down: NotRequired[Count | None]  # None leaves them uncounted, which only the last round cannot


class SeenArea(Shape, total=False):
    face_up: dict[Card, _Sighted]
    face_down: _Sighted
    doubts: _Sighted


class Seen(_OfRound):
    type: Literal["seen"]
    areas: list[SeenArea]
    last_turns: NotRequired[bool]


class CorrectCount(_OfRound):
    type: Literal["count"]
    player: int
    card: Column
    count: Count | None  # None drops the correction


class EndRound(_OfRound):
    type: Literal["end_round"]


class GiveVerdict(_OfRound):
    """Ends a round with no area counted. Giving it again corrects it."""

    type: Literal["verdict"]
    short: NotRequired[list[Count]]  # by seat
    most: NotRequired[dict[Card, list[int]]]
    cards: NotRequired[list[Count] | None]  # by seat, face up and down together
    unchanged: NotRequired[bool]


class SetVerdict(OfSeat):
    """One player's part of a verdict, also once the game is over."""

    type: Literal["verdict"]
    round: int
    short: Count
    most: dict[Card, bool]
    cards: Count | None = None


class SetArea(OfSeat):
    """As `EnterArea`, but also once the game is over."""

    type: Literal["area"]
    round: int
    face_up: dict[Card, Count]
    face_down: Count


PadMove = EnterArea | Seen | CorrectCount | EndRound | GiveVerdict
PadCorrection = SetArea | SetVerdict | OfLedger
