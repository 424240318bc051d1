"""The cards. Their numbers are the rulebook's, so an owner's deck only gives them pictures."""

from companion.engine.decks import Deck, Decks, Definition, Kind
from companion.games.kyoto_protocol.constants import BOX, RESOURCES
from companion.games.kyoto_protocol.deck.house import HOUSE
from companion.words import Message

_SAYS = Message("kyoto-protocol-card-says")


def _warnings(deck: Deck) -> list[Message]:
    listed = {card["id"]: card.get("copies", 1) for card in deck.get("resources", [])}
    as_in_box = listed == {card: resource.count for card, resource in RESOURCES.items()}
    return [] if as_in_box else [Message("kyoto-protocol-deck-differs")]


KIND = Kind("resources", Message("kyoto-protocol-pile"), Definition, len(BOX), lambda card: _SAYS)
DECKS = Decks((KIND,), HOUSE, _warnings)
