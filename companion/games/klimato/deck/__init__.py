"""The kinds of card, and the house deck."""

from companion.engine.decks import Decks, Kind
from companion.games.klimato.deck import says, warnings
from companion.games.klimato.deck.cards import Building, Cards, Disaster, Mission, Plant, Resource
from companion.games.klimato.deck.house import HOUSE

_POWER = ("points", "power", "energy", "burns", "weathers")
KINDS = (
    Kind("resources", "Resources", Resource, 33, says.resource, "resources", ("pile", "type", "co2")),
    Kind(
        "buildings",
        "Buildings",
        Building,
        39,
        says.plant,
        "buildings",
        ("cost", *_POWER),
        told_by_back="back",
    ),
    Kind("cities", "Cities", Plant, 6, says.plant, "buildings", _POWER),
    Kind("disasters", "Disasters", Disaster, 4, says.disaster, "buildings", ("reads", "effects")),
    Kind("missions", "Missions", Mission, 11, says.mission, "missions", ("conditions",)),
)


HOUSE_CARDS = Cards.of(HOUSE)


DECKS = Decks(KINDS, HOUSE_CARDS.deck(), lambda deck: warnings.about(Cards.of(deck)))
