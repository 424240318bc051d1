"""Global Warming's kinds of card, and the rulebook's limits on a deck."""

from companion.engine.decks import Deck, Decks, Kind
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
    changes = card.terms(False) != card.terms(True)
    if changes != (card.train is not None):
        return Message(
            "global-warming-warn-no-train" if changes else "global-warming-warn-idle-train", card=card.called
        )
    return (
        Message("global-warming-warn-veto", card=card.called)
        if card.is_veto and card.colour != "action"
        else None
    )


def _kind(id_: str, card: type[Card], *asked: str, in_box: int | None = None) -> Kind[Card]:
    return Kind(id_, Message("global-warming-kind", kind=id_), card, in_box, of_card, "cards", asked)


DECKS = Decks(
    (
        _kind("industry", Industry, "oil", "income", "operator", "number"),
        _kind("consumer", Consumer, "cost", "happiness"),
        _kind("green", Green, "cost", "happiness", "cooling"),
        _kind("action", Action, "effects"),
        _kind("event", Event, "effects", in_box=EVENTS_IN_BOX),
        Kind(
            "regions",
            Message("global-warming-kind", kind="regions"),
            Region,
            None,
            of_region,
            "cards",
            ("area", "oil", "cost", "fields"),
        ),
    ),
    Catalogue(HOUSE).whole(),
    _warnings,
)
