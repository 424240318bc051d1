"""What Klimato's cards are, as data."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StringConstraints, model_validator

from companion.engine.decks import CardIndex, Clause, Definition

PileName = Literal["forest", "well", "mine"]
Fuel = Literal["wood", "hydrocarbon", "uranium", "waste"]
Word = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, min_length=1, max_length=30)]
_Number = Annotated[int, Field(ge=0, le=99)]

PILES: tuple[PileName, ...] = get_args(PileName)
PILE_SIZES: dict[PileName, int] = {"forest": 13, "well": 10, "mine": 10}
FUELS: tuple[Fuel, ...] = get_args(Fuel)
KEPT = FUELS[1:]  # these stay in the city that uses them, while wood goes back to the forest
FOUND_IN: dict[Fuel, PileName] = {
    "wood": "forest",
    "hydrocarbon": "well",
    "uranium": "mine",
}  # waste is in all
FUEL_POINTS: dict[Fuel, int] = {"wood": 0, "hydrocarbon": -2, "uranium": -1, "waste": 1}
MISSION_POINTS = 8
DISASTER = "disaster"  # what the back of one shows, in place of a weather

_WHICH = "any, a kind of power, a resource, a weather or a tag."


class Resource(Definition):
    pile: PileName
    type: Fuel
    co2: _Number = Field(default=0, title="CO2 when used", description="A hydrocarbon makes at least 1.")

    @property
    def emits(self) -> int:
        return max(self.co2, int(self.type == "hydrocarbon"))


class Yield(Clause):
    weather: Word
    energy: _Number = 1


class Plant(Definition):
    """What a city card and a building share."""

    points: Annotated[int, Field(ge=-20, le=99)] = 0
    power: Literal["resource", "weather", "autonomous", "none", "sabotage"] = "none"
    energy: _Number = Field(
        default=0, description="For a weather building: what it gives in any other weather."
    )
    burns: list[Fuel] = Field(default=[], max_length=4, description="For a resource building.")
    weathers: list[Yield] = Field(default=[], max_length=6, title="Energy by weather")
    tags: list[Word] = Field(
        default=[], max_length=6, description="Words that missions and disasters refer to."
    )

    @model_validator(mode="after")
    def _can_run(self) -> Self:
        if self.power == "resource" and not self.burns:
            raise ValueError("a resource building needs something under “burns”")
        return self

    @cached_property
    def labels(self) -> frozenset[str]:
        return frozenset(["any", self.power, *self.burns, *self.tags, *(it.weather for it in self.weathers)])

    def gives(self, weather: str | None) -> int:
        """Without a resource."""
        if self.power == "weather":
            return next((it.energy for it in self.weathers if it.weather == weather), self.energy)
        return self.energy if self.power == "autonomous" else 0


class Building(Plant):
    cost: _Number = Field(title="Energy cost")
    back: Word = Field(default="sun", title="Weather on its back")


class _Effect(Clause):
    minimum: _Number = Field(
        default=0, title="From this total", description="Only the highest reached applies."
    )


class _Strike(_Effect):
    who: Literal["all", "active", "most_co2", "most_uranium", "most_waste", "most_buildings"] = "all"
    count: Annotated[int, Field(ge=1, le=6)] = 1


class Destroy(_Strike):
    type: Literal["destroy"]
    of: Word = Field(default="any", title="Which buildings", description=_WHICH)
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
    reads: Literal["co2", "worst_co2", "uranium", "waste", "buildings"] = Field(
        default="co2", title="Which total it reads", description="Worst CO2 is that of the dirtiest city."
    )
    effects: list[Effect] = Field(default=[], max_length=8)


class Goal(Clause):
    type: Literal["at_least", "at_most", "most", "fewest"]
    metric: Literal["co2", "used", "buildings", "kinds", "tags", "hand"] = Field(
        default="buildings", description="kinds and tags count the different ones in a city."
    )
    of: Word = Field(default="any", title="Which", description=_WHICH)
    number: _Number = 1
    where: Literal["own_city", "all_cities"] = "own_city"


class ManualGoal(Clause):
    type: Literal["manual"]
    text: Annotated[str, Field(min_length=1, max_length=300)]


class Mission(Definition):
    conditions: list[Annotated[Goal | ManualGoal, Field(discriminator="type")]] = Field(
        min_length=1, max_length=6
    )


@dataclass(frozen=True)
class Cards(CardIndex):
    resources: dict[str, Resource]
    buildings: dict[str, Building]
    cities: dict[str, Plant]
    disasters: dict[str, Disaster]
    missions: dict[str, Mission]

    @cached_property
    def plants(self) -> dict[str, Plant]:
        return {**self.cities, **self.buildings}

    @cached_property
    def weathers(self) -> list[str]:
        named = (it.weather for plant in self.plants.values() for it in plant.weathers)
        return list(dict.fromkeys([*(card.back for card in self.buildings.values()), *named]))
