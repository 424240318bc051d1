"""The contract between a table and what it runs: a refereed game or a score pad."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, Generic, NamedTuple, get_args, get_origin

from pydantic import Field, TypeAdapter
from typing_extensions import TypeVar, get_original_bases

from companion.engine.asks import Ask, checked
from companion.engine.decks import Deck
from companion.engine.errors import IllegalMove
from companion.engine.events import Answered, Corrected, Defined, Event, Moved, Stopped, TimedOut
from companion.engine.notes import Note
from companion.engine.options import GameSettings, Setup
from companion.engine.parsing import parse
from companion.engine.scores import Result, Standing
from companion.engine.signals import Signals
from companion.engine.state import GameState
from companion.words import Message

State = TypeVar("State", bound=GameState, default=Any)
Settings = TypeVar("Settings", bound=GameSettings, default=Any)
AnyMove = TypeVar("AnyMove", default=Any)  # a union of `Shape`s, told apart by their `type`
Correction = TypeVar("Correction", default=Any)  # a union of models, told apart likewise
Public = TypeVar("Public", default=Any)  # these two are typed dictionaries
Private = TypeVar("Private", default=Any)


class Shapes(NamedTuple):
    """The types that a `Rules` was declared with. They check what comes in, and become the pages' types."""

    settings: Any
    move: Any
    correction: Any
    public: Any
    private: Any


@dataclass(frozen=True, slots=True)
class SeatView(Generic[AnyMove, Public, Private]):
    """All that one seat may know. A bot gets no more."""

    seat: int
    public: Public
    private: Private
    moves: Sequence[AnyMove]
    time_left: float = 0.0  # the share of a running timer that is still to go


class Rules(ABC, Generic[State, Settings, AnyMove, Correction, Public, Private]):
    """Pure functions of the state. A table calls `setup` and `apply`, and reads the rest."""

    version: int  # raised when a ruling changes, or when a recorded event would mean something else

    def setup(self, setup: Setup) -> State:
        settings = parse(self._settings_shape, setup.options, "options")
        return self.begin(replace(setup, edition=setup.edition or self.version), settings)

    def apply(self, state: State, event: Event) -> tuple[State, list[Note]]:
        """Raises `Malformed`, or `IllegalMove` with the rule. The state that is given never changes."""
        after = state.copy()
        match event:
            case Moved():
                notes = self.play(after, event.seat, parse(self._move_shape, event.move, "move"))
            case Answered():
                notes = self.answer(after, checked(self.asks(state), event))
            case Corrected():
                correction = parse(self._correction_shape, event.correction, "correction")
                notes = self.correct(after, correction, event.reason)
            case TimedOut():
                timer = self.signals(state).timer
                if timer is None or timer.id != event.timer:
                    raise IllegalMove(Message("no-such-timer"))
                notes = self.time_out(after)
            case Defined():
                self.learn(after, event)
                notes = [Note("defined", Message("card-described"))]
            case Stopped():
                if self.result(state):
                    raise IllegalMove(Message("game-is-over"))
                notes = self.stop(after)
        return after, self.settle(state, after, notes)

    # What an event does. Each is handed a copy of the state to change, and gives what is to be said.

    @abstractmethod
    def begin(self, setup: Setup, settings: Settings) -> State: ...

    @abstractmethod
    def play(self, state: State, seat: int, move: AnyMove) -> list[Note]: ...

    @abstractmethod
    def correct(self, state: State, correction: Correction, reason: str) -> list[Note]:
        """The first note says what changes, from what to what."""

    @abstractmethod
    def stop(self, state: State) -> list[Note]:
        """The table ends the game early, at any moment. It goes on to the count, as at any ending."""

    def answer(self, state: State, value: Any) -> list[Note]:
        """The value is known to fit the ask."""
        return state.finish_chore(value)

    def time_out(self, state: State) -> list[Note]:
        """The timer that `signals` gave has run out."""
        return state.finish_chore()

    def learn(self, state: State, card: Defined) -> None:
        raise IllegalMove(Message("learns-no-cards"))

    def settle(self, before: State, state: State, notes: list[Note]) -> list[Note]:
        """What follows any event by itself. Gives all that is to be said."""
        return notes + state.do_chores()

    # What a state shows

    def asks(self, state: State) -> Sequence[Ask]:
        return (asked,) if state.chore and (asked := state.chore.ask(state)) else ()

    @abstractmethod
    def moves(self, state: State, seat: int) -> Sequence[AnyMove]:
        """Ready to send. Where a type has too many variants to list, at least one."""

    @abstractmethod
    def public(self, state: State) -> Public:
        """Built up field by field, never the state with its secrets stripped."""

    def private(self, state: State, seat: int) -> Private:
        nothing: Any = {}
        return nothing  # type: ignore[no-any-return]

    @abstractmethod
    def signals(self, state: State) -> Signals: ...

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """None until the game is over."""

    @abstractmethod
    def standing(self, state: State) -> Standing:
        """For the debrief."""

    def obvious(self, state: State, seat: int) -> AnyMove | None:
        """What that seat's one button does now: a blind draw, ready, agreeing to stop."""
        return None

    def deck(self, state: State) -> Deck | None:
        """The game's deck with the cards that it has learnt, if it can learn any."""
        return None

    def view(self, state: State, seat: int, time_left: float = 0.0) -> SeatView[AnyMove, Public, Private]:
        public, private = self.public(state), self.private(state, seat)
        return SeatView(seat, public, private, self.moves(state, seat), time_left)

    @cached_property
    def shapes(self) -> Shapes:
        bases = (base for kind in type(self).__mro__ for base in get_original_bases(kind))
        return Shapes(*get_args(next(base for base in bases if get_origin(base) is Rules))[1:])

    @cached_property
    def _settings_shape(self) -> TypeAdapter[Settings]:
        return TypeAdapter(self.shapes.settings)

    @cached_property
    def _move_shape(self) -> TypeAdapter[AnyMove]:
        return _by_type(self.shapes.move)

    @cached_property
    def _correction_shape(self) -> TypeAdapter[Correction]:
        return _by_type(self.shapes.correction)


def _by_type(union: Any) -> TypeAdapter[Any]:
    return TypeAdapter(Annotated[union, Field(discriminator="type")])
