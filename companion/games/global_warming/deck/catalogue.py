"""A game's own copy of the definitions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

from pydantic import TypeAdapter

from companion.engine.decks import MOST_CARDS, Deck, every_copy
from companion.engine.errors import IllegalMove
from companion.engine.events import Defined
from companion.engine.namesakes import labels
from companion.engine.parsing import Json, parse
from companion.games.global_warming.constants import PLAYERS
from companion.games.global_warming.deck.cards import COLOURS, Card, Region, Terms
from companion.games.global_warming.deck.says import of_card
from companion.words import Message

_CARDS = {colour: TypeAdapter(kind) for colour, kind in COLOURS.items()}
_REGION = TypeAdapter(Region)


@dataclass(frozen=True)
class Catalogue:
    """Every state of a game shares one, so what follows from the deck is worked out once."""

    deck: Deck

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {
            card["id"]: parse(shape, card, colour)
            for colour, shape in _CARDS.items()
            for card in self.deck.get(colour, [])
        }

    @cached_property
    def regions(self) -> dict[str, Region]:
        return {region["id"]: parse(_REGION, region, "regions") for region in self.deck.get("regions", [])}

    @cached_property
    def fields(self) -> dict[int, dict[str, int]]:
        """By the number of players, each region's drilling fields."""
        return {count: {face: it.room(count) for face, it in self.regions.items()} for count in PLAYERS}

    @cached_property
    def vetoes(self) -> tuple[str, ...]:
        return tuple(face for face, card in self.cards.items() if card.is_veto and card.colour == "action")

    @cached_property
    def says(self) -> Callable[[str], Message]:
        """By face. A message that is kept also keeps its wording in each language."""
        return cache(lambda face: of_card(self.cards[face]))

    @cached_property
    def labels(self) -> dict[str, Message]:
        """Names for a list to choose from, in which no two cards are alike."""
        return labels("global-warming", self.cards.values())

    def terms(self, face: str, black: int) -> Terms:
        card = self.cards[face]
        return card.late if card.is_late(black) else card.early

    def card(self, face: str) -> Card:
        if face not in self.cards:
            raise IllegalMove(Message("global-warming-unknown-card"))
        return self.cards[face]

    def region(self, face: str) -> Region:
        if face not in self.regions:
            raise IllegalMove(Message("global-warming-unknown-region"))
        return self.regions[face]

    def pile(self, events: bool) -> tuple[str, ...]:
        """Every copy of the blue cards, or of all the others."""
        return every_copy(card for card in self.cards.values() if (card.colour == "event") == events)

    def whole(self) -> Deck:
        """With every default written out."""
        cards = {
            colour: [it.model_dump() for it in self.cards.values() if it.colour == colour]
            for colour in COLOURS
        }
        return {**cards, "regions": [region.model_dump() for region in self.regions.values()]}

    def with_definition(self, event: Defined) -> "Catalogue":
        if event.of != "regions" and event.of not in COLOURS:
            raise IllegalMove(Message("global-warming-unknown-kind"))
        new: Json = dict(event.card)
        face = (
            parse(_REGION, new, "card") if event.of == "regions" else parse(_CARDS[event.of], new, "card")
        ).id
        if face in self.cards and event.of in COLOURS and self.cards[face].colour != event.of:
            raise IllegalMove(Message("global-warming-another-colour"))
        rivals = ["regions"] if event.of == "regions" else COLOURS
        deck = {
            kind: [card for card in cards if kind not in rivals or card["id"] != face]
            for kind, cards in self.deck.items()
        }
        deck.setdefault(event.of, []).append(new)
        if sum(map(len, deck.values())) > MOST_CARDS:
            raise IllegalMove(Message("global-warming-too-many-cards", most=MOST_CARDS))
        return Catalogue(deck)
