"""A refereed game at one moment."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from companion.engine.asks import Choice
from companion.engine.decks import Definition
from companion.engine.notes import Note
from companion.engine.piles import Pile
from companion.engine.state import Chore
from companion.games.klimato.accounts import Account, Ledger
from companion.games.klimato.constants import MARKET_SIZE, Fuel, PileName
from companion.games.klimato.deck.cards import Plant, Resource
from companion.games.klimato.deck.index import Cards
from companion.games.klimato.settings import Settings
from companion.words import NO_WORDS, Message


@dataclass
class Player(Account):
    row: tuple[str, ...] = ()  # the city's buildings, from its owner's left
    hand: tuple[str, ...] = ()  # dealt resources
    lost: tuple[str, ...] = ()  # those that disasters have taken from it since their latest turn
    # Real resources are never named. These two say what the hand could be; None is a card lost blind.
    drawn: tuple[PileName, ...] = ()
    spent: tuple[Fuel | None, ...] = ()
    missions: tuple[str, ...] = ()  # two, until one is kept
    judged: dict[str, bool] = field(default_factory=dict)  # by mission, whether the table found it fulfilled
    last: Message = NO_WORDS  # what they did in their latest turn

    @property
    def hand_size(self) -> int:
        return len(self.drawn) - len(self.spent)


@dataclass
class State(Ledger[Player]):
    """Its tuples and dictionaries are replaced and never changed, so that copies can share them."""

    settings: Settings
    real: tuple[str, ...]
    cards: Cards
    edition: int  # the rules version whose rulings this game keeps
    turn: int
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
    answers: int = 0  # how many chores have had one, which numbers the next question
    named_weathers: tuple[str, ...] = ()  # those that the table met, and that no card names

    def finish_chore(self, answer: Any = None) -> list[Note]:
        self.answers += answer is not None
        return super().finish_chore(answer)

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def over(self) -> bool:
        return self.ending is not None and not self.chores

    @property
    def weathers(self) -> list[str]:
        return list(dict.fromkeys([*self.cards.weathers, *self.named_weathers]))

    def use_cards(self, cards: Cards) -> None:
        """Version 1 took each unknown hydrocarbon for the dirtiest."""
        self.cards, self.emissions = cards, cards.emissions
        if self.edition == 1:
            dirtiest = max((it.co2 for it in cards.resources.values() if it.type == "hydrocarbon"), default=1)
            self.emissions = {"hydrocarbon": (dirtiest,), "uranium": (0,), "waste": (0,)}

    def co2_of(self, card: Resource) -> int:
        """Version 1 let a hydrocarbon make none."""
        return card.emits if self.edition > 1 else card.co2

    def plants(self, seat: int) -> list[Plant]:
        return [self.cards.plants[face] for face in self.players[seat].row]

    def choices(self, among: Iterable[Definition], taken: Iterable[str | None] = ()) -> tuple[Choice, ...]:
        """For naming a real card: those with a copy that is not in the market, in a city, or `taken`."""
        placed = Counter([*self.market, *(face for player in self.players for face in player.row), *taken])
        return tuple(Choice(it.id, self.cards.labels[it.id]) for it in among if placed[it.id] < it.copies)

    def swap_in_market(self, old: str | None, new: str | None) -> None:
        place = self.market.index(old)
        self.market = (*self.market[:place], new, *self.market[place + 1 :])


@dataclass(frozen=True)
class NamedChore(Chore[State]):
    """Every chore of this game."""

    step: ClassVar[str]  # what the public view calls it
    bears_on_score: ClassVar[bool] = False  # then it is done even if the table ends the game early

    def ask_id(self, state: State) -> str:
        return f"{self.step}:{state.answers}"

    def do(self, state: State, answer: Any) -> list[Note]:
        return []  # some only wait
