"""Global Warming's kinds of card, and the rulebook's limits on a deck."""

from companion.engine.decks import Deck, Decks, Kind
from companion.games.global_warming.constants import CARDS_IN_BOX, EVENTS_IN_BOX, OIL_IN_BOX
from companion.games.global_warming.deck.cards import Action, Card, Consumer, Event, Green, Industry, Region
from companion.games.global_warming.deck.catalogue import Catalogue
from companion.games.global_warming.deck.house import HOUSE
from companion.games.global_warming.deck.wording import card_says, region_says


def _warnings(deck: Deck) -> list[str]:
    catalogue = Catalogue(deck)
    found = []
    cards = sum(card.copies for card in catalogue.cards.values())
    if cards != CARDS_IN_BOX:
        found.append(f"The box holds {CARDS_IN_BOX} cards of all colours, and this deck has {cards}.")
    oil = sum(region.oil for region in catalogue.regions.values())
    if oil > OIL_IN_BOX:
        found.append(f"The regions start with {oil} oil, but the box holds {OIL_IN_BOX} markers.")
    if not catalogue.regions:
        found.append("There are no oil regions. The score pad needs none, but a refereed game does.")
    return found + [doubt for card in catalogue.cards.values() if (doubt := _doubt(card))]


def _doubt(card: Card) -> str | None:
    changes = card.terms(False) != card.terms(True)
    if changes and card.train is None:
        return f"{card.name} has values for a train symbol, but no train symbol."
    if card.train is not None and not changes:
        return f"{card.name} has a train symbol that changes nothing."
    if card.is_veto and card.colour != "action":
        return f"{card.name} is not red, so it cannot veto."
    return None


DECKS = Decks(
    (
        Kind(
            "industry",
            "Industry cards (black)",
            Industry,
            None,
            card_says,
            "cards",
            ("oil", "income", "operator", "number"),
        ),
        Kind(
            "consumer", "Consumer cards (yellow)", Consumer, None, card_says, "cards", ("cost", "happiness")
        ),
        Kind("green", "Green cards", Green, None, card_says, "cards", ("cost", "happiness", "cooling")),
        Kind("action", "Action cards (red)", Action, None, card_says, "cards", ("effects",)),
        Kind("event", "Event cards (blue)", Event, EVENTS_IN_BOX, card_says, "cards", ("effects",)),
        Kind("regions", "Oil regions", Region, None, region_says, "cards", ("area", "oil", "cost", "fields")),
    ),
    Catalogue(HOUSE).whole(),
    _warnings,
)
