"""What the score pad takes: its moves, and its corrections."""

from typing import Annotated, Literal, NotRequired

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat
from companion.engine.parsing import EXACT, Shape
from companion.games.klimato import accounts
from companion.games.klimato.constants import Ending, Kept, RuleEnding
from companion.games.klimato.deck.cards import Word
from companion.games.klimato.position import Declared, Missions, Row

# Card ids, with `UNKNOWN` for one that is not named. More than the rules allow is a doubt, not a refusal.
MOST_FACES = 40
Faces = Annotated[list[Annotated[str, Field(max_length=60)]], Field(max_length=MOST_FACES)]


class Emit(Shape):
    """A resource goes under one of that player's buildings."""

    type: Literal["emit"]
    player: int
    resource: NotRequired[Kept]  # a hydrocarbon, unless it says


class End(Shape):
    type: Literal["end"]
    ending: RuleEnding


class CountCity(Declared):
    """Any seat may enter any city, and enter it again until the last one is in."""

    type: Literal["city"]
    player: int


class SeenCity(Shape):
    row: Faces  # from its owner's left
    away: Faces  # those of the row that are out of sight for now
    tucked: Faces  # the resources that peep out


class Sighting(Shape):
    cities: list[SeenCity]
    market: Faces
    weather: Word | None
    disaster: Annotated[str, Field(max_length=60)] | None  # one that has just been turned over
    missions: bool  # whether one has lain face up
    just_tucked: bool  # a resource came so lately that a tap may still be on its way for it


class Seen(Sighting):
    type: Literal["seen"]


class Mended(Shape, total=False):
    """What is left out stays as it is."""

    row: Faces
    hydrocarbon: accounts.Count
    uranium: accounts.Count
    waste: accounts.Count
    missions: Missions


class Mend(Mended):
    """Any seat may put right any city that the camera follows."""

    type: Literal["mend"]
    player: int


class NameWeather(Shape):
    type: Literal["weather"]
    weather: Word


class Score(Shape):
    """Counts every city that is left as the camera has it."""

    type: Literal["score"]
    ending: NotRequired[RuleEnding]  # needed unless the game has ended already


class MendLater(OfSeat):
    """As `Mend`, but also once the game is over."""

    type: Literal["mend"]
    city: Mended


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


Move = Emit | End | CountCity | Seen | Mend | NameWeather | Score
Correction = accounts.Correction | Recount | MendLater | OtherEnding
