"""The shapes of moves."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.parsing import EXACT

Id = Annotated[str, Field(max_length=60)]
_Ids = Annotated[list[Id], Field(max_length=40)]


class Shape(BaseModel):
    model_config = EXACT


class Plain(Shape):
    type: Literal["draw", "pass"]


class Place(Shape):
    type: Literal["place"]
    region: Id
    leaving: Id | None = None  # once every rig is on the map


class Produce(Shape):
    type: Literal["produce"]
    regions: _Ids  # one for each rig that runs


class Play(Shape):
    type: Literal["play"]
    card: Id
    target: int | None = None


class Blue(Shape):
    """A real event card was drawn."""

    type: Literal["event"]
    card: Id


class Veto(Shape):
    type: Literal["veto"]
    window: str | None = None  # the red card that it answers
    frees: int | None = None  # or the player from whom it lifts a card in play


class Allow(Shape):
    type: Literal["allow"]
    window: str


class Choose(Shape):
    type: Literal["choose"]
    value: Annotated[str, Field(max_length=200)]


class Cards(Shape):
    """`name_cards` replaces the owner's reminder of their real hand."""

    type: Literal["discard", "name_cards"]
    cards: _Ids


class Rearrange(Shape):
    type: Literal["rearrange"]
    rigs: _Ids


Action = Plain | Place | Produce | Play
AnyMove = Action | Blue | Veto | Allow | Choose | Cards | Rearrange
MOVE: TypeAdapter[AnyMove] = TypeAdapter(Annotated[AnyMove, Field(discriminator="type")])
