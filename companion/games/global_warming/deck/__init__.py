"""Global Warming's kinds of card, and the rulebook's limits on a deck."""

from collections.abc import Callable

from companion.engine.decks import D, Deck, Decks, Kind, Sign
from companion.games.global_warming.constants import CARDS_IN_BOX, EVENTS_IN_BOX, OIL_IN_BOX
from companion.games.global_warming.deck.cards import Action, Card, Consumer, Event, Green, Industry, Region
from companion.games.global_warming.deck.catalogue import Catalogue
from companion.games.global_warming.deck.house import HOUSE
from companion.games.global_warming.deck.says import of_card, of_region
from companion.words import Message


def _warnings(deck: Deck) -> list[Message]:
    catalogue = Catalogue(deck)
    found = []
    cards = sum(card.copies for card in catalogue.cards.values())
    if cards != CARDS_IN_BOX:
        found.append(Message("global-warming-warn-cards", box=CARDS_IN_BOX, cards=cards))
    oil = sum(region.oil for region in catalogue.regions.values())
    if oil > OIL_IN_BOX:
        found.append(Message("global-warming-warn-oil", box=OIL_IN_BOX, oil=oil))
    if not catalogue.regions:
        found.append(Message("global-warming-warn-no-regions"))
    return found + [doubt for card in catalogue.cards.values() if (doubt := _doubt(card))]


def _doubt(card: Card) -> Message | None:
    changes = card.early != card.late
    if changes != (card.train is not None):
        return Message(
            "global-warming-warn-no-train" if changes else "global-warming-warn-idle-train", card=card.called
        )
    if card.is_veto and card.colour != "action":
        return Message("global-warming-warn-veto", card=card.called)
    return None


_DIE = Sign("operator", "number", "add", "multiply"), Sign("late_operator", "late_number", "add", "multiply")


def _kind(id_: str, model: type[D], says: Callable[[D], Message], *asked: str) -> Kind[D]:
    in_box = EVENTS_IN_BOX if id_ == "event" else None
    label = Message("global-warming-kind", kind=id_)
    signs = _DIE if model is Industry else ()
    return Kind(id_, label, model, in_box, says, "cards", asked, signs=signs, in_words=("after_use",))


_KINDS = (
    _kind("industry", Industry, of_card, "oil", "income", "operator", "number"),
    _kind("consumer", Consumer, of_card, "cost", "happiness"),
    _kind("green", Green, of_card, "cost", "happiness", "cooling"),
    _kind("action", Action, of_card, "effects"),
    _kind("event", Event, of_card, "effects"),
    _kind("regions", Region, of_region, "area", "oil", "cost", "fields"),
)
DECKS = Decks(_KINDS, Catalogue(HOUSE).whole(), _warnings)
_HOUSE_CATALOGUE = Catalogue(DECKS.house)


def catalogue_of(deck: Deck) -> Catalogue:
    """All the tables that play with the house deck share one reading of it."""
    return _HOUSE_CATALOGUE if deck == DECKS.house else Catalogue(deck)
