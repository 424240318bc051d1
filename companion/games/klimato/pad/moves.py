"""What the score pad takes: its moves, and its corrections."""

from typing import Literal

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat
from companion.engine.parsing import EXACT, Shape
from companion.games.klimato import accounts
from companion.games.klimato.constants import Ending, RuleEnding
from companion.games.klimato.position import Declared, Missions, Row


class Emit(Shape):
    """A hydrocarbon goes under one of that player's buildings."""

    type: Literal["emit"]
    player: int


class End(Shape):
    type: Literal["end"]
    ending: RuleEnding


class CountCity(Declared):
    """Any seat may enter any city, and enter it again until the last one is in."""

    type: Literal["city"]
    player: int


class Recount(OfSeat):
    """What is left out stays as it is."""

    type: Literal["city"]
    buildings: Row = Field(default=[])
    hydrocarbon: accounts.Count = 0
    uranium: accounts.Count = 0
    waste: accounts.Count = 0
    missions: Missions = 0


class OtherEnding(BaseModel):
    model_config = EXACT

    type: Literal["ending"]
    ending: Ending | None  # with None, play goes on


Move = Emit | End | CountCity
Correction = accounts.Correction | Recount | OtherEnding
