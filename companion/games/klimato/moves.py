"""The moves of the refereed game."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field

from companion.engine.parsing import Shape
from companion.games.klimato.constants import Fuel, PileName
from companion.games.klimato.deck.cards import Word

_Id = Annotated[str, Field(max_length=60)]


class Lot(Shape):
    """Where a building stands: in that seat's city, counted from its left."""

    seat: int
    place: int


class Burn(Lot):
    resource: Fuel
    co2: NotRequired[int | None]  # picks the card, where those of one fuel differ


class Draw(Shape):
    type: Literal["draw"]
    pile: PileName


class Build(Shape):
    type: Literal["build"]
    card: _Id
    burn: NotRequired[Annotated[list[Burn], Field(max_length=12)]]
    wood: NotRequired[Annotated[int, Field(ge=0, le=99)]]  # burnt with no building
    end: NotRequired[Literal["left", "right"]]  # the right, unless it says
    target: NotRequired[Lot | None]  # of a sabotage


class Pass(Shape):
    type: Literal["pass"]


class Keep(Shape):
    type: Literal["keep"]
    mission: _Id


class GiveUp(Shape):
    """The owner's choice in a disaster."""

    type: Literal["give_up"]
    place: int


class NameWeather(Shape):
    """Anyone's answer to the question about the weather, when it is none of the choices."""

    type: Literal["weather"]
    weather: Word


Move = Draw | Build | Pass | Keep | GiveUp | NameWeather
