"""When a correction can be entered."""

from companion.engine.errors import IllegalMove
from companion.games.klimato.state import State


def check_nothing_asked(state: State) -> None:
    """A disaster's manual effect is entered while its question is open."""
    if state.steps and state.steps[0].kind != "manual":
        raise IllegalMove("First finish what the referee is asking.")


def check_between_turns(state: State) -> None:
    if state.ending:
        raise IllegalMove("The game has ended, so that no longer matters.")
    check_nothing_asked(state)


def check_real(state: State, pile: str) -> None:
    if pile not in state.real:
        raise IllegalMove("The referee deals those cards, so they cannot be wrong. Undo a move instead.")
