"""The final score, for the refereed game, the score pad and positions alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from companion.engine.errors import Malformed
from companion.engine.scores import Line, Result, Standing, Tally
from companion.engine.signals import Thermometer
from companion.games.klimato.deck.cards import FOUND_IN, FUEL_POINTS, MISSION_POINTS, PILE_SIZES, Cards, Fuel
from companion.games.klimato.endings import REMARKS

_NO_THRESHOLD = 10  # as many as the well could hold


@dataclass(frozen=True, slots=True)
class Town:
    """What one city has at the end."""

    buildings: Sequence[Line]
    used: Mapping[Fuel, int]
    missions: Sequence[str]  # fulfilled, by name
    co2: int
    adjustments: Sequence[Line] = ()

    @property
    def lines(self) -> tuple[Line, ...]:
        used = [
            Line(FUEL_POINTS[fuel] * count, f"{count} {fuel} used")
            for fuel, count in self.used.items()
            if count
        ]
        missions = [Line(MISSION_POINTS, name) for name in self.missions]
        return (*self.buildings, *used, *missions, *self.adjustments) or (Line(0, "An empty city"),)

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)


def standing(towns: Sequence[Town], ending: str | None, all_lose: bool = False) -> Standing:
    lines = tuple(town.lines for town in towns)
    scores = tuple(town.points for town in towns)
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    remark = REMARKS.get(ending or "", "")
    if all_lose and ending == "world_end":
        winners, remark = (), f"{remark} At this table, that means that everyone loses."
    penalties = (
        -sum(min(0, FUEL_POINTS[fuel]) * count for fuel, count in town.used.items()) for town in towns
    )
    return Standing(
        Result(ending or "unfinished", scores, winners, lines, remark),
        Tally("CO2 in the city", tuple(town.co2 for town in towns)),
        Tally("Points lost to resources", tuple(penalties)),
    )


def check_box(used: Sequence[Mapping[Fuel, int]]) -> None:
    for fuel, pile in FOUND_IN.items():
        if (count := sum(own.get(fuel, 0) for own in used)) > PILE_SIZES[pile]:
            raise Malformed(f"That makes {count} {fuel}, but the {pile} holds {PILE_SIZES[pile]} cards.")
    if (count := sum(sum(own.values()) for own in used)) > sum(PILE_SIZES.values()):
        raise Malformed(f"That makes {count} resources, but the box holds {sum(PILE_SIZES.values())}.")


def thermometer(co2: int, cards: Cards | None) -> Thermometer:
    """Full at the deck's worst threshold."""
    disasters = cards.disasters.values() if cards else ()
    thresholds = [it.minimum for card in disasters if card.reads == "co2" for it in card.effects]
    return Thermometer(co2, max(thresholds, default=0) or _NO_THRESHOLD, "Total CO2")
