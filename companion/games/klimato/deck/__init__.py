"""The kinds of card, and the house deck."""

from companion.engine.decks import Deck, Decks, Kind
from companion.games.klimato.deck import says, warnings
from companion.games.klimato.deck.cards import Building, Disaster, Mission, Plant, Resource
from companion.games.klimato.deck.house import HOUSE
from companion.games.klimato.deck.index import Cards
from companion.words import Message

_POWER = ("points", "power", "energy", "burns", "weathers")
_SOLD = ("cost", *_POWER)
_FUEL = ("pile", "type", "co2")
_HARM = ("reads", "effects")
KINDS = (
    Kind("resources", Message("klimato-resources"), Resource, 33, says.resource, "resources", _FUEL),
    Kind("buildings", Message("klimato-buildings"), Building, 39, says.card, "buildings", _SOLD, "back"),
    Kind("cities", Message("klimato-cities"), Plant, 6, says.card, "buildings", _POWER),
    Kind(
        "disasters",
        Message("klimato-disasters"),
        Disaster,
        4,
        says.card,
        "buildings",
        _HARM,
        in_words=("reads",),
    ),
    Kind("missions", Message("klimato-missions"), Mission, 11, says.card, "missions", ("conditions",)),
)

HOUSE_CARDS = Cards.of(HOUSE)
DECKS = Decks(KINDS, HOUSE_CARDS.deck(), lambda deck: warnings.about(Cards.of(deck)))


def cards_of(deck: Deck) -> Cards:
    """All the tables that play with the house deck share one reading of it."""
    return HOUSE_CARDS if deck == DECKS.house else Cards.of(deck)
