"""The final score, for the refereed game, the score pad and positions alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from companion.engine.errors import Malformed
from companion.engine.scores import Line, Result, Standing, Tally
from companion.engine.signals import Thermometer
from companion.games.klimato.constants import FOUND_IN, FUEL_POINTS, MISSION_POINTS, PILE_SIZES, Ending, Fuel
from companion.words import NO_WORDS, Message, in_turn

_TOTAL_CO2 = Message("klimato-total-co2")


@dataclass(frozen=True, slots=True)
class Town:
    """What one city has at the end."""

    buildings: Sequence[Line]
    used: Mapping[Fuel, int]
    missions: Sequence[Message]  # those fulfilled
    co2: int
    adjustments: Sequence[Line] = ()

    @property
    def lines(self) -> tuple[Line, ...]:
        used = (
            Line(FUEL_POINTS[fuel] * count, Message("klimato-line-used", word=fuel, count=count))
            for fuel, count in self.used.items()
            if count
        )
        lines = (
            *self.buildings,
            *used,
            *(Line(MISSION_POINTS, it) for it in self.missions),
            *self.adjustments,
        )
        return lines or (Line(0, Message("klimato-line-empty")),)

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)


def result(towns: Sequence[Town], ending: Ending | None, all_lose: bool = False) -> Result:
    lines = tuple(town.lines for town in towns)
    scores = tuple(sum(line.points for line in own) for own in lines)
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    remark = Message("klimato-why-it-ended", ending=ending) if ending else NO_WORDS
    if all_lose and ending == "world_end":
        winners, remark = (), in_turn([remark, Message("klimato-everyone-loses")])
    return Result(ending or "unfinished", scores, winners, lines, remark)


def for_debrief(towns: Sequence[Town], ending: Ending | None, all_lose: bool) -> Standing:
    lost = (-sum(min(0, FUEL_POINTS[fuel]) * count for fuel, count in town.used.items()) for town in towns)
    return Standing(
        result(towns, ending, all_lose),
        Tally(Message("klimato-co2-in-city"), tuple(town.co2 for town in towns)),
        Tally(Message("klimato-points-lost"), tuple(lost)),
    )


def check_box(used: Sequence[Mapping[Fuel, int]]) -> None:
    for fuel, pile in FOUND_IN.items():
        if (count := sum(own.get(fuel, 0) for own in used)) > (size := PILE_SIZES[pile]):
            raise Malformed(Message("klimato-beyond-pile", count=count, word=fuel, pile=pile, size=size))
    if (count := sum(sum(own.values()) for own in used)) > (size := sum(PILE_SIZES.values())):
        raise Malformed(Message("klimato-beyond-box", count=count, size=size))


def thermometer(co2: int, worst_threshold: int = 0) -> Thermometer:
    """With no threshold, it is full once the whole well could have been burnt."""
    return Thermometer(co2, worst_threshold or PILE_SIZES["well"], _TOTAL_CO2)
