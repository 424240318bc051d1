"""A table's cards by id, with what is worked out from them only once."""

from dataclasses import dataclass, fields, replace
from functools import cached_property

from typing_extensions import TypedDict

from companion.engine.decks import CardIndex, every_copy
from companion.engine.namesakes import labels
from companion.engine.piles import UNKNOWN
from companion.games.klimato.constants import KEPT, PILES, Fuel
from companion.games.klimato.deck import says
from companion.games.klimato.deck.cards import Building, Disaster, Mission, Plant, Resource
from companion.words import Message

Emissions = dict[Fuel, tuple[int, ...]]  # the amounts of CO2 that a card of each fuel may make, least first


class Threshold(TypedDict):
    minimum: int
    ends: bool  # the world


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
    def with_unread(self) -> "Cards":
        """A building that the camera cannot name still holds its place in a row, and so its border."""
        return replace(self, cities={**self.cities, UNKNOWN: Plant(id=UNKNOWN, name="?")})

    @cached_property
    def unshuffled(self) -> dict[str, tuple[str, ...]]:
        """Every copy, for each kind of card and for each pile of resources."""
        piles = {name: [it for it in self.resources.values() if it.pile == name] for name in PILES}
        kinds = {kind.name: getattr(self, kind.name).values() for kind in fields(self)}
        return {name: every_copy(cards) for name, cards in (*kinds.items(), *piles.items())}

    @cached_property
    def weathers(self) -> list[str]:
        named = (it.weather for plant in self.plants.values() for it in plant.weathers)
        return list(dict.fromkeys([*(card.back for card in self.buildings.values()), *named]))

    @cached_property
    def emissions(self) -> Emissions:
        made = {(card.type, card.emits) for card in self.resources.values()}
        return {
            fuel: tuple(sorted(co2 for of, co2 in made if of == fuel)) or (int(fuel == "hydrocarbon"),)
            for fuel in KEPT
        }

    @cached_property
    def worst_threshold(self) -> int:
        """The highest total of CO2 that a disaster looks for."""
        disasters = (card for card in self.disasters.values() if card.reads == "co2")
        return max((it.minimum for card in disasters for it in card.effects), default=0)

    @cached_property
    def thresholds(self) -> dict[str, list[Threshold]]:
        """Of each disaster."""
        return {
            face: [
                Threshold(minimum=minimum, ends=any(it.type == "end_world" for it in effects))
                for minimum, effects in says.bands(card).items()
            ]
            for face, card in self.disasters.items()
        }

    @cached_property
    def labels(self) -> dict[str, Message]:
        """For a list to choose from, in which cards that share a name are told apart."""
        kinds = self.plants.values(), self.disasters.values(), self.missions.values()
        return {face: label for kind in kinds for face, label in labels("klimato", kind).items()}

    @cached_property
    def _texts(self) -> dict[str, Message]:
        return {}

    def text(self, card: Plant | Disaster | Mission) -> Message:
        """Of one of these cards. Every view gets the same message, so it is worded once in each language."""
        if card.id not in self._texts:
            self._texts[card.id] = says.card(card)
        return self._texts[card.id]
