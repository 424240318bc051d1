"""Scores finished cities that are described in JSON."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Annotated, NotRequired

from pydantic import Field, TypeAdapter

from companion.engine.errors import Malformed
from companion.engine.parsing import Shape, parse
from companion.engine.scores import Line, Scored
from companion.games.klimato import scoring
from companion.games.klimato.accounts import Count
from companion.games.klimato.constants import FULL_CITY, PLAYERS, Fuel
from companion.games.klimato.deck import HOUSE_CARDS
from companion.games.klimato.deck.cards import Points
from companion.words import ENGLISH, Message

Row = Annotated[list[Points | str], Field(max_length=FULL_CITY)]  # each one's points, or a house card's id
Missions = Annotated[int, Field(ge=0, le=2)]
A_MISSION = Message("klimato-mission")


class Declared(Shape, total=False):
    """What people count up and type in. What they leave out is none."""

    buildings: Row
    hydrocarbon: Count
    uranium: Count
    waste: Count
    missions: Missions


class _Player(Declared):
    name: NotRequired[Annotated[str, Field(max_length=200)]]


class _Position(Shape):
    players: Annotated[list[_Player], Field(min_length=PLAYERS[0], max_length=PLAYERS[-1])]


_POSITION = TypeAdapter(_Position)


def used_in(city: Declared) -> dict[Fuel, int]:
    return {
        "hydrocarbon": city.get("hydrocarbon", 0),
        "uranium": city.get("uranium", 0),
        "waste": city.get("waste", 0),
    }


def building_lines(buildings: Sequence[int | str]) -> list[Line]:
    return [_building(number, it) for number, it in enumerate(buildings, start=1)]


def _building(number: int, given: int | str) -> Line:
    if isinstance(given, int):
        return Line(given, Message("klimato-line-building", number=number))
    plant = HOUSE_CARDS.plants.get(given)
    if plant is None or plant.power == "sabotage":
        raise Malformed(Message("klimato-no-house-building", given=given[:60]))
    return Line(plant.points, plant.called)


def _town(city: Declared) -> scoring.Town:
    buildings, missions = building_lines(city.get("buildings", [])), [A_MISSION] * city.get("missions", 0)
    return scoring.Town(buildings, used_in(city), missions, city.get("hydrocarbon", 0))


def score(data: object) -> Scored:
    players = parse(_POSITION, data, "position")["players"]
    scoring.check_box([used_in(it) for it in players])
    towns = [_town(it) for it in players]
    result = replace(scoring.result(towns, None), ending="scored")
    names = tuple(
        it.get("name") or ENGLISH.say(Message("klimato-unnamed-player", number=number))
        for number, it in enumerate(players, start=1)
    )
    shown = [
        {"name": name, "score": points, "lines": [asdict(line) for line in lines]}
        for name, points, lines in zip(names, result.scores, result.lines, strict=True)
    ]
    co2 = sum(town.co2 for town in towns)
    return Scored({"players": shown, "co2": co2, "winners": list(result.winners)}, names, result)
