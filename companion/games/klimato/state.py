"""A refereed game at one moment. Snapshots store these fields."""

from copy import copy
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from companion.engine.parsing import EXACT
from companion.engine.piles import Pile
from companion.games.klimato.accounts import Account, Emissions, emissions_of
from companion.games.klimato.deck.cards import Cards, Fuel, PileName, Plant, Resource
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
class City(Account):
    row: tuple[str, ...] = ()  # from its owner's left
    hand: tuple[str, ...] = ()  # dealt resources
    # Real resources are never named. These two say what the hand could be; None is a card lost blind.
    drawn: tuple[PileName, ...] = ()
    spent: tuple[Fuel | None, ...] = ()
    missions: tuple[str, ...] = ()  # two, until one is kept
    verdicts: dict[str, bool] = field(default_factory=dict)  # the table's own, by mission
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
    named_weathers: tuple[str, ...] = ()  # those that the table met, and that no card names
    edition: int = 1  # the rules version whose rulings this game keeps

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

    @property
    def weathers(self) -> list[str]:
        return list(dict.fromkeys([*self.cards.weathers, *self.named_weathers]))

    @property
    def emissions(self) -> Emissions:
        """For resources whose cards are not known. Version 1 took each hydrocarbon for the dirtiest."""
        resources = self.cards.resources.values()
        if self.edition > 1:
            return emissions_of(resources)
        dirtiest = max((it.co2 for it in resources if it.type == "hydrocarbon"), default=1)
        return {"hydrocarbon": (dirtiest,), "uranium": (0,), "waste": (0,)}

    def co2_of(self, card: Resource) -> int:
        """Version 1 let a hydrocarbon make none."""
        return card.emits if self.edition > 1 else card.co2

    def clockwise(self) -> list[int]:
        return [(self.turn + step) % len(self.cities) for step in self.seats]

    def plants(self, seat: int) -> list[Plant]:
        return [self.cards.plants[face] for face in self.cities[seat].row]

    def swap_in_market(self, old: str | None, new: str | None) -> None:
        place = self.market.index(old)
        self.market = (*self.market[:place], new, *self.market[place + 1 :])

    def next(self, *steps: Step) -> None:
        self.steps = (*steps, *self.steps)
