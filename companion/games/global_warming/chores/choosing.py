"""A chore that leaves its player a choice."""

from typing import Any, ClassVar

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.games.global_warming.board import SeatChore
from companion.games.global_warming.moves import Move
from companion.games.global_warming.state import State
from companion.words import Message

MOST_LISTED = 250  # of one chore's moves. An odd deck can allow millions, and those are accepted unlisted


class Choosing(SeatChore[State]):
    """Its answer is the player's move. A single option is taken unasked, and with none nothing happens."""

    answered_by: ClassVar[str] = "choose"

    def options(self, state: State) -> dict[str, Message]:
        """Labels by value."""
        return {}

    def allows(self, state: State, value: str) -> bool:
        return value in self.options(state)

    def take(self, state: State, value: str) -> Note:
        """Carries out one of the options."""
        raise NotImplementedError

    def moves(self, state: State) -> list[Move]:
        return [{"type": "choose", "value": value} for value in self.options(state)]

    def waits_for(self, state: State) -> tuple[int, ...]:
        return (self.seat,) if len(self.options(state)) > 1 else ()

    def do(self, state: State, answer: Any) -> list[Note]:
        if answer is None:
            return [self.take(state, only) for only in self.options(state)]
        if not self.allows(state, answer["value"]):
            raise IllegalMove(Message("global-warming-not-a-choice"))
        return [self.take(state, answer["value"])]
