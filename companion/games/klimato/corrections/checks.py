"""When a correction can be entered."""

from companion.engine.errors import IllegalMove
from companion.games.klimato.disasters import EnterByHand
from companion.games.klimato.state import State
from companion.words import Message


def check_nothing_asked(state: State) -> None:
    """A disaster's manual effect is entered while its question is open."""
    if state.chore and not isinstance(state.chore, EnterByHand):
        raise IllegalMove(Message("klimato-answer-first"))


def check_between_turns(state: State) -> None:
    if state.ending:
        raise IllegalMove(Message("klimato-no-longer-matters"))
    check_nothing_asked(state)


def check_real(state: State, pile: str) -> None:
    if pile not in state.real:
        raise IllegalMove(Message("klimato-dealt-cards-are-right"))
