"""What Klimato's cards are, as data."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from companion.engine.decks import Clause, Definition
from companion.engine.errors import Malformed
from companion.engine.fields import knowing
from companion.games.klimato.constants import FUELS, Fuel, PileName, Power
from companion.words import Message

Word = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1, max_length=30)]
_WEATHERS, _TAGS = ("sun", "wind", "rain", "cloud"), ("nature", "leisure", "civic", "business")
_Weather = Annotated[Word, knowing(*_WEATHERS)]
_Tag = Annotated[Word, knowing(*_TAGS)]
_Label = Annotated[
    Word, knowing("any", "resource", "weather", "autonomous", "none", *FUELS, *_WEATHERS, *_TAGS)
]
Points = Annotated[int, Field(ge=-20, le=99)]
Bound = Literal["at_least", "at_most", "most", "fewest"]
Metric = Literal["co2", "used", "buildings", "kinds", "tags", "hand"]
_Number = Annotated[int, Field(ge=0, le=99)]


class Resource(Definition):
    pile: PileName
    type: Fuel
    co2: _Number = 0

    @property
    def emits(self) -> int:
        return max(self.co2, int(self.type == "hydrocarbon"))


class Yield(Clause):
    weather: _Weather
    energy: _Number = Field(default=1, title="yield")


class Plant(Definition):
    """What a city card and a building share."""

    points: Points = 0
    power: Power = "none"
    energy: _Number = 0
    burns: list[Fuel] = Field(default=[], max_length=4)
    weathers: list[Yield] = Field(default=[], max_length=6)
    tags: list[_Tag] = Field(default=[], max_length=6)

    @model_validator(mode="after")
    def _can_run(self) -> Self:
        if self.power == "resource" and not self.burns:
            raise Malformed(Message("klimato-burns-nothing"))
        return self

    @cached_property
    def labels(self) -> frozenset[str]:
        return frozenset(["any", self.power, *self.burns, *self.tags, *(it.weather for it in self.weathers)])

    @cached_property
    def output(self) -> tuple[dict[str | None, int], int, Sequence[Fuel]]:
        """Its energy in the weathers that it names, its energy otherwise, and what it must burn for that."""
        weathers = reversed(self.weathers) if self.power == "weather" else ()
        otherwise = 0 if self.power in ("none", "sabotage") else self.energy
        return {it.weather: it.energy for it in weathers}, otherwise, self.burns * (self.power == "resource")


class Building(Plant):
    cost: _Number
    back: _Weather = "sun"


class _Effect(Clause):
    minimum: _Number = 0  # only the effects with the highest minimum that is reached apply


class _Strike(_Effect):
    who: Literal["all", "active", "most_co2", "most_uranium", "most_waste", "most_buildings"] = "all"
    count: Annotated[int, Field(ge=1, le=6)] = 1


class Destroy(_Strike):
    type: Literal["destroy"]
    of: _Label = Field(default="any", title="targets")
    pick: Literal["owner_choice", "border", "highest_points", "every"] = "owner_choice"


class Discard(_Strike):
    type: Literal["discard"]


class EndWorld(_Effect):
    type: Literal["end_world"]


class ManualEffect(_Effect):
    type: Literal["manual"]
    text: Annotated[str, Field(min_length=1, max_length=300)]


Effect = Annotated[Destroy | Discard | EndWorld | ManualEffect, Field(discriminator="type")]


class Disaster(Definition):
    reads: Literal["co2", "worst_co2", "uranium", "waste", "buildings"] = "co2"
    effects: list[Effect] = Field(default=[], max_length=8)


class Goal(Clause):
    type: Bound
    metric: Metric = "buildings"
    of: _Label = "any"
    number: _Number = 1
    where: Literal["own_city", "all_cities"] = "own_city"


class ManualGoal(Clause):
    type: Literal["manual"]
    text: Annotated[str, Field(min_length=1, max_length=300)]


class Mission(Definition):
    conditions: list[Annotated[Goal | ManualGoal, Field(discriminator="type")]] = Field(
        min_length=1, max_length=6
    )
