"""The contract between a table and what it runs: a refereed game or a score pad."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

from companion.engine.asks import Ask
from companion.engine.decks import Deck
from companion.engine.events import Event, Move
from companion.engine.notes import Note
from companion.engine.parsing import Json
from companion.engine.scores import Result, Standing
from companion.engine.signals import Signals

State = TypeVar("State")


@dataclass(frozen=True, slots=True)
class Setup:
    players: int
    first: int
    real: tuple[str, ...] = ()
    options: Json = field(default_factory=dict)  # the game's own
    deck: Deck = field(default_factory=dict)
    # The rules version that a stored game began under, whose rulings it keeps. None is the present one.
    edition: int | None = None
    first_chosen: bool = True  # False if the referee drew the starter, whom a real table may have ignored


class Options(BaseModel):
    """The options of every game. The rest are the game's own, and its `setup` checks them."""

    model_config = ConfigDict(strict=True, extra="allow")

    real: list[str] = []
    first: int | None = None
    pad: bool = False
    deck: str | None = None  # a stored deck's name; None is the house deck

    def setup(self, players: int, first: int, deck: Deck) -> Setup:
        return Setup(players, first, tuple(self.real), self.model_extra or {}, deck)


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one seat may know. A bot gets no more."""

    seat: int
    public: Json
    private: Json
    moves: Sequence[Move]


class Rules(ABC, Generic[State]):
    """Pure functions of the state. None of them changes the state that it is given."""

    version: int  # raised when a stored state or a recorded event changes its meaning
    stored_as: TypeAdapter[State]

    @abstractmethod
    def setup(self, setup: Setup) -> State:
        """The first state. Raises `Malformed` for options that the game does not have."""

    def asks(self, state: State) -> Sequence[Ask]:
        return ()

    @abstractmethod
    def moves(self, state: State, seat: int) -> Sequence[Move]:
        """Ready to send. Where a type has too many variants to list, at least one."""

    @abstractmethod
    def apply(self, state: State, event: Event) -> tuple[State, list[Note]]:
        """Raises `Malformed`, or `IllegalMove` with the rule in a sentence."""

    @abstractmethod
    def public(self, state: State) -> Json:
        """Built up field by field, never the state with its secrets stripped."""

    def private(self, state: State, seat: int) -> Json:
        return {}

    @abstractmethod
    def signals(self, state: State) -> Signals: ...

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """None until the game is over."""

    @abstractmethod
    def standing(self, state: State) -> Standing:
        """For the debrief."""

    def obvious(self, state: State, seat: int) -> Move | None:
        """What that seat's one button does now: a blind draw, ready, agreeing to stop."""
        return None

    def deck(self, state: State) -> Deck | None:
        """The game's deck with the cards that it has learnt, if it can learn any."""
        return None

    def view(self, state: State, seat: int) -> SeatView:
        return SeatView(seat, self.public(state), self.private(state, seat), self.moves(state, seat))

    def dump(self, state: State) -> Json:
        stored: Json = self.stored_as.dump_python(state, mode="json")
        return stored

    def load(self, stored: Json, version: int) -> State:
        """Rules past their first version override this, to migrate what the earlier ones stored."""
        return self.stored_as.validate_python(stored)
