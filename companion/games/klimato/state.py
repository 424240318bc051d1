"""A refereed game at one moment. Snapshots store these fields."""

from copy import copy
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from companion.engine.parsing import EXACT
from companion.engine.piles import Pile
from companion.engine.scores import Line
from companion.games.klimato.deck import Cards
from companion.games.klimato.deck.cards import Fuel, PileName, Plant
from companion.games.klimato.endings import Ending

PLAYERS = range(2, 6)
MARKET_SIZE = 6
FULL_CITY = 6


class Settings(BaseModel):
    model_config = EXACT

    missions: bool = True
    sixth_ends: Literal["full_round", "immediate"] = "full_round"
    no_needless_resources: bool = False
    world_end_all_lose: bool = False


@dataclass(slots=True)
class City:
    row: tuple[str, ...] = ()  # from its owner's left
    used: tuple[Fuel, ...] = ()  # under its buildings, whoever spent them
    co2: int = 0
    hand: tuple[str, ...] = ()  # dealt resources
    # Real resources are never named. These two say what the hand could be; None is a card lost blind.
    drawn: tuple[PileName, ...] = ()
    spent: tuple[Fuel | None, ...] = ()
    missions: tuple[str, ...] = ()  # two, until one is kept
    verdicts: dict[str, bool] = field(default_factory=dict)  # the table's, on missions that only it can judge
    adjustments: tuple[Line, ...] = ()
    last: str = ""

    @property
    def hand_size(self) -> int:
        return len(self.drawn) - len(self.spent)


@dataclass(frozen=True, slots=True)
class Step:
    """Something still to be done before the next turn. `steps.py` does each kind."""

    kind: str
    seat: int = 0
    what: str = ""
    pick: str = ""


@dataclass(slots=True)
class State:
    settings: Settings
    real: tuple[str, ...]
    cards: Cards
    cities: list[City]
    turn: int
    steps: tuple[Step, ...]
    piles: dict[PileName, Pile]
    market: tuple[str | None, ...] = (None,) * MARKET_SIZE
    sky: tuple[str, ...] = ()  # the dealt weather pile, top first
    weather: str | None = None  # None from a purchase until its disasters are over
    bought: str | None = None
    flipped: str | None = None  # the weather whose card fills the market's gap
    struck: tuple[str, ...] = ()  # the disasters since the last purchase
    global_mission: str | None = None
    turns: int = 0
    passes: int = 0
    asked: int = 0
    ending: Ending | None = None

    def copy(self) -> "State":
        """Its tuples and dicts are replaced, never changed, so they can be shared."""
        twin = copy(self)
        twin.cities = [copy(city) for city in self.cities]
        return twin

    @property
    def seats(self) -> range:
        return range(len(self.cities))

    @property
    def over(self) -> bool:
        return self.ending is not None and not self.steps

    @property
    def co2(self) -> int:
        return sum(city.co2 for city in self.cities)

    def clockwise(self) -> list[int]:
        return [(self.turn + step) % len(self.cities) for step in self.seats]

    def plants(self, seat: int) -> list[Plant]:
        return [self.cards.plants[face] for face in self.cities[seat].row]

    def next(self, *steps: Step) -> None:
        self.steps = (*steps, *self.steps)
