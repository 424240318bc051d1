"""The moves of the refereed game."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field

from companion.engine.parsing import Shape
from companion.games.kyoto_protocol.deck.cards import Card


class Draw(Shape):
    type: Literal["draw"]


class Take(Shape):
    type: Literal["take"]
    card: Card


class Play(Shape):
    type: Literal["play"]
    card: Card
    count: int


class Cleanse(Shape):
    type: Literal["cleanse"]
    cards: list[Card]


class Pass(Shape):
    type: Literal["pass"]


class CountDeck(Shape):
    """Anyone may, at any time. 0 says that it ran out."""

    type: Literal["count_deck"]
    cards: Annotated[int, Field(ge=0)]
    round: NotRequired[int]  # so that two reports of one empty deck cannot end the next round too


class NameCards(Shape):
    """Replaces the owner's reminder of what they drew blind."""

    type: Literal["name_cards"]
    cards: list[Card]


Action = Draw | Take | Play | Cleanse | Pass  # these use up a turn
AnyMove = Action | CountDeck | NameCards
