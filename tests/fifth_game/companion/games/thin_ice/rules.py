"""In turn, catch one to three fish. Each cracks the ice by a roll of the die."""

from dataclasses import dataclass
from typing import Annotated, Literal

from companion.games.thin_ice import scoring
from pydantic import Field
from typing_extensions import TypedDict

from companion.engine.asks import Pick
from companion.engine.corrections import Points
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.options import GameSettings, Setup
from companion.engine.parsing import Shape
from companion.engine.rules import Rules
from companion.engine.scores import Line, Result, Standing, Tally
from companion.engine.signals import Signals, Thermometer
from companion.engine.state import Chore, GameState
from companion.words import Message, who


class Settings(GameSettings):
    thickness: Annotated[int, Field(ge=10, le=90)] = 30


class Catch(Shape):
    type: Literal["catch"]
    fish: Annotated[int, Field(ge=1, le=3)]


class Public(TypedDict):
    turn: int
    fish: list[int]


class Private(TypedDict):
    """This game has no secrets."""


@dataclass
class State(GameState):
    settings: Settings
    turn: int
    fish: list[int]
    corrected: tuple[tuple[Line, ...], ...]
    cracks: int = 0
    fell: int | None = None
    over: bool = False


@dataclass(frozen=True)
class Haul(Chore[State]):
    """One fish comes up."""

    seat: int

    def ask(self, state: State) -> Pick:
        return Pick(f"die:{sum(state.fish)}", (1, 2, 3, 4, 5, 6))

    def do(self, state: State, answer: int) -> list[Note]:
        state.fish = [count + (seat == self.seat) for seat, count in enumerate(state.fish)]
        state.cracks += answer
        if state.cracks < state.settings.thickness:
            return [Note("crack", Message("thin-ice-cracks", roll=answer), reveals=True)]
        state.fell, state.over, state.chores = self.seat, True, ()
        return [Note("fall", Message("thin-ice-falls", who=who(self.seat)), kept=True, reveals=True)]


class Refereed(Rules[State, Settings, Catch, Points, Public, Private]):
    version = 1

    def begin(self, setup: Setup, settings: Settings) -> State:
        return State(settings, setup.first, [0] * setup.players, ((),) * setup.players)

    def moves(self, state: State, seat: int) -> list[Catch]:
        acts = seat == state.turn and not state.over
        return [{"type": "catch", "fish": fish} for fish in (1, 2, 3) if acts]

    def play(self, state: State, seat: int, move: Catch) -> list[Note]:
        if move not in self.moves(state, seat):
            raise IllegalMove(Message("thin-ice-not-your-turn"))
        state.next(*[Haul(seat)] * move["fish"])
        state.turn = (seat + 1) % len(state.fish)
        return [Note("catch", Message("thin-ice-catches", who=who(seat), fish=move["fish"]))]

    def correct(self, state: State, correction: Points, reason: str) -> list[Note]:
        state.corrected = correction.added_to(state.corrected, reason)
        return [Note("correction", correction.text())]

    def stop(self, state: State) -> list[Note]:
        state.over = True
        return [Note("stopped", Message("thin-ice-stopped"), kept=True)]

    def public(self, state: State) -> Public:
        return {"turn": state.turn, "fish": state.fish}

    def signals(self, state: State) -> Signals:
        cracks = Thermometer(state.cracks, state.settings.thickness, Message("thin-ice-thermometer"))
        return Signals(cracks, () if state.over else (state.turn,))

    def result(self, state: State) -> Result | None:
        return self.standing(state).result if state.over else None

    def standing(self, state: State) -> Standing:
        lost = tuple(scoring.SOAKING * (seat == state.fell) for seat in range(len(state.fish)))
        return Standing(
            scoring.result(state.fish, state.fell, state.corrected),
            polluted=Tally(Message("thin-ice-line-fish"), tuple(state.fish)),
            paid=Tally(Message("thin-ice-line-fell"), lost),
        )
