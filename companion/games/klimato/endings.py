"""The end of a turn, and the ways in which a game ends."""

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, Spotlight
from companion.games.klimato.constants import FULL_CITY, Ending
from companion.games.klimato.missions import JudgeMissions, NameSecret
from companion.games.klimato.state import NamedChore, State
from companion.words import Message


def announce(ending: Ending) -> Note:
    doom = Spotlight(Message("klimato-fate", sky="ended"), "bad", "icon-disaster")
    text = Message("klimato-ends", ending=ending)
    return Note("ending", text, kept=True, spotlight=doom if ending == "world_end" else None)


def check_under_way(ending: Ending | None, over: bool) -> None:
    if ending:
        raise IllegalMove(Message("game-is-over" if over else "finish-the-count"))


def six_kept(state: State) -> bool:
    checked = state.players if state.settings.sixth_ends == "immediate" else [state.players[state.turn]]
    return any(len(player.row) >= FULL_CITY for player in checked)


def end_if_due(state: State) -> list[Note]:
    if six_kept(state):
        return _end(state, "six_buildings")
    return _end(state, "no_resources") if state.passes >= len(state.players) else []


def stop(state: State) -> list[Note]:
    check_under_way(state.ending, state.over)
    owed = [it for it in state.chores if isinstance(it, NamedChore) and it.bears_on_score]
    notes = _end(state, "stopped")
    state.next(*owed)
    return notes


def _end(state: State, ending: Ending) -> list[Note]:
    real = state.settings.missions and "missions" in state.real
    state.ending = ending
    state.chores = (*(NameSecret(seat) for seat in state.seats if real), JudgeMissions())
    return [announce(ending)]


class EndTurn(NamedChore):
    step = "end_turn"

    def do(self, state: State, answer: None) -> list[Note]:
        state.turns += 1
        state.turn = (state.turn + 1) % len(state.players)
        return end_if_due(state)


class EndTheWorld(NamedChore):
    step = "end_world"

    def do(self, state: State, answer: None) -> list[Note]:
        return _end(state, "world_end")
