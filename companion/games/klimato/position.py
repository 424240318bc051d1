"""Scores finished cities that are described in JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.errors import Malformed
from companion.engine.parsing import EXACT, parse
from companion.engine.scores import Line, Scored
from companion.games.klimato import scoring
from companion.games.klimato.deck import HOUSE_CARDS
from companion.games.klimato.deck.cards import Fuel
from companion.games.klimato.state import FULL_CITY, PLAYERS

Count = Annotated[int, Field(ge=0, le=10_000)]


class Declared(BaseModel):
    """What people count up and type in."""

    model_config = EXACT

    # Each one's points, or a house card's id.
    buildings: Annotated[list[Annotated[int, Field(ge=-20, le=99)] | str], Field(max_length=FULL_CITY)] = []
    hydrocarbon: Count = 0
    uranium: Count = 0
    waste: Count = 0
    missions: Annotated[int, Field(ge=0, le=2)] = 0

    @property
    def used(self) -> dict[Fuel, int]:
        return {"hydrocarbon": self.hydrocarbon, "uranium": self.uranium, "waste": self.waste}


def building_lines(buildings: Sequence[int | str]) -> list[Line]:
    return [_building(number, it) for number, it in enumerate(buildings, start=1)]


def _building(number: int, given: int | str) -> Line:
    if isinstance(given, int):
        return Line(given, f"Building {number}")
    plant = HOUSE_CARDS.plants.get(given)
    if plant is None or plant.power == "sabotage":
        raise Malformed(f"The house deck has no building {given[:60]!r}. Give its points instead.")
    return Line(plant.points, plant.name)


class _Player(Declared):
    name: Annotated[str, Field(max_length=200)] = ""

    def town(self) -> scoring.Town:
        missions = ["Mission"] * self.missions
        return scoring.Town(building_lines(self.buildings), self.used, missions, self.hydrocarbon)


class _Position(BaseModel):
    model_config = EXACT

    players: Annotated[list[_Player], Field(min_length=PLAYERS[0], max_length=PLAYERS[-1])]


_POSITION = TypeAdapter(_Position)


def score(data: object) -> Scored:
    players = parse(_POSITION, data, "position").players
    scoring.check_box([player.used for player in players])
    result = scoring.standing([player.town() for player in players], "scored").result
    names = tuple(player.name or f"Player {seat + 1}" for seat, player in enumerate(players))
    shown = [
        {"name": name, "score": points, "lines": [asdict(line) for line in lines]}
        for name, points, lines in zip(names, result.scores, result.lines, strict=True)
    ]
    co2 = sum(player.hydrocarbon for player in players)
    return Scored({"players": shown, "co2": co2, "winners": list(result.winners)}, names, result)
