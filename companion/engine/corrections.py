"""The corrections that every game has."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from companion.engine.errors import IllegalMove
from companion.engine.parsing import EXACT
from companion.engine.scores import Line
from companion.words import Message, who


def check_seat(seat: int, players: int) -> None:
    if seat not in range(players):
        raise IllegalMove(Message("no-such-seat", last=players - 1))


class OfSeat(BaseModel):
    model_config = EXACT

    seat: int

    def check_seat(self, players: int) -> None:
        check_seat(self.seat, players)


class Points(OfSeat):
    type: Literal["points"]
    points: Annotated[int, Field(ge=-200, le=200)]

    def line(self, reason: str) -> Line:
        return Line(self.points, Message("correction-line", reason=reason))

    def added_to(self, by_seat: tuple[tuple[Line, ...], ...], reason: str) -> tuple[tuple[Line, ...], ...]:
        self.check_seat(len(by_seat))
        return tuple(
            (*own, self.line(reason)) if seat == self.seat else own for seat, own in enumerate(by_seat)
        )

    def text(self) -> Message:
        if self.points > 0:
            return Message("correction-gains", who=who(self.seat), points=self.points)
        return Message("correction-loses", who=who(self.seat), points=-self.points)


class Turn(OfSeat):
    type: Literal["turn"]

    def text(self, before: int) -> Message:
        return Message("correction-turn", before=who(before), after=who(self.seat))
