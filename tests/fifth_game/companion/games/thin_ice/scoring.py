"""A point for each fish. Whoever broke the ice loses five."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from companion.engine.parsing import Shape, parse
from companion.engine.scores import STOPPED, Line, Result, Scored
from companion.words import Message

SOAKING = 5


class Position(Shape):
    fish: list[int]
    fell: int | None


def result(fish: Sequence[int], fell: int | None, corrected: Sequence[Sequence[Line]]) -> Result:
    soaked = Line(-SOAKING, Message("thin-ice-line-fell"))
    lines = tuple(
        (Line(count, Message("thin-ice-line-fish")), *[soaked] * (seat == fell), *corrected[seat])
        for seat, count in enumerate(fish)
    )
    scores = tuple(sum(line.points for line in own) for own in lines)
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    return Result(STOPPED if fell is None else "broken", scores, winners, lines)


def of_position(data: object) -> Scored:
    position = parse(TypeAdapter(Position), data, "position")
    scored = result(position["fish"], position["fell"], [()] * len(position["fish"]))
    names = tuple(str(seat + 1) for seat in range(len(scored.scores)))
    return Scored({"scores": scored.scores, "winners": scored.winners}, names, scored)
