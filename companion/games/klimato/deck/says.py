"""Each card in plain sentences."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from companion.games.klimato.constants import FUEL_POINTS, Fuel
from companion.games.klimato.deck.cards import Building, Disaster, Effect, Goal, Mission, Plant, Resource
from companion.words import Message, all_of, in_turn, one_of, series, typed

_MINIMUM = attrgetter("minimum")


@lru_cache(4096)
def label(word: str) -> Message:
    """A resource, a pile, a weather or a tag, standing alone. An owner's own word is not translated."""
    return Message("klimato-label", word=word, typed=word.capitalize())


def amounts(fuels: Mapping[Fuel, int]) -> Message:
    return all_of(Message("klimato-amount", word=fuel, count=count) for fuel, count in fuels.items())


def resource(it: Resource) -> Message:
    if it.type == "wood":
        return Message("klimato-says-wood")
    return Message("klimato-says-kept", points=f"{FUEL_POINTS[it.type]:+}", co2=it.emits)


def bands(it: Disaster) -> dict[int, list[Effect]]:
    """What it does from each total on, the lowest first."""
    return {minimum: [*own] for minimum, own in groupby(sorted(it.effects, key=_MINIMUM), _MINIMUM)}


def card(it: Plant | Disaster | Mission) -> Message:
    if isinstance(it, Disaster):
        return in_turn(_band(it.reads, minimum, effects) for minimum, effects in bands(it).items())
    if isinstance(it, Mission):
        return in_turn(
            typed(own.text) if own.type == "manual" else Message("klimato-sentence", text=goal(own))
            for own in it.conditions
        )
    cost = [Message("klimato-says-cost", cost=it.cost)] if isinstance(it, Building) else []
    points = [Message("klimato-says-points", points=it.points)] * (it.power != "sabotage")
    tags = (Message("klimato-sentence", text=label(tag)) for tag in it.tags)
    return in_turn([*cost, *points, _power(it), *tags])


def _power(it: Plant) -> Message:
    if it.power == "resource":
        fuels = one_of(Message("klimato-word", word=fuel) for fuel in it.burns)
        return Message("klimato-says-burns", energy=it.energy, fuels=fuels)
    if it.power == "weather":
        each = [Message("klimato-says-yield", energy=own.energy, word=own.weather) for own in it.weathers]
        otherwise = [Message("klimato-says-otherwise", energy=it.energy)] * bool(it.energy)
        return Message("klimato-says-weather", yields=series(each + otherwise))
    return Message("klimato-says-power", power=it.power, energy=it.energy)


def _band(reads: str, minimum: int, effects: Iterable[Effect]) -> Message:
    does = in_turn(map(effect, effects))
    return Message("klimato-says-band", count=minimum, reads=reads, effects=does) if minimum else does


def effect(it: Effect) -> Message:
    if it.type == "destroy":
        return Message("klimato-says-destroy", victim=it.who, count=it.count, word=it.of, pick=it.pick)
    if it.type == "discard":
        return Message("klimato-says-discard", victim=it.who, count=it.count)
    return typed(it.text) if it.type == "manual" else Message("klimato-says-end-world")


def goal(it: Goal) -> Message:
    return Message(
        "klimato-goal",
        bound=it.type,
        number=it.number,
        single=it.number == 1 and it.type in ("at_least", "at_most"),
        metric=it.metric,
        word=it.of,
        where=it.where,
    )
