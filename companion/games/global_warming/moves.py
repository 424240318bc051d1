"""The moves of a refereed game."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field

from companion.engine.parsing import Shape

Id = Annotated[str, Field(max_length=60)]
Ids = Annotated[list[Id], Field(max_length=40)]


class Plain(Shape):
    type: Literal["draw", "pass"]


class Place(Shape):
    type: Literal["place"]
    region: Id
    leaving: NotRequired[Id | None]  # once every rig is on the map


class Produce(Shape):
    type: Literal["produce"]
    regions: Ids  # one for each rig that runs


class Play(Shape):
    type: Literal["play"]
    card: Id
    target: NotRequired[int | None]


class Blue(Shape):
    """A real event card was drawn."""

    type: Literal["event"]
    card: Id


class Veto(Shape):
    type: Literal["veto"]
    window: NotRequired[str | None]  # the red card that it answers
    frees: NotRequired[int | None]  # or the seat from which it lifts a ban


class Allow(Shape):
    type: Literal["allow"]
    window: str


class Choose(Shape):
    type: Literal["choose"]
    value: Annotated[str, Field(max_length=200)]


class Cards(Shape):
    """`name_cards` replaces the owner's reminder of their real hand."""

    type: Literal["discard", "name_cards"]
    cards: Ids


class Rearrange(Shape):
    type: Literal["rearrange"]
    rigs: Ids


Action = Plain | Place | Produce | Play
Move = Action | Blue | Veto | Allow | Choose | Cards | Rearrange
