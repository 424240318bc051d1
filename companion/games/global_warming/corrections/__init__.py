"""The ways in which the table can overrule the referee. They also carry out `manual` cards.

Each correction's `make` carries it out and says what changed. A field that is left out stays as it is.
"""

from companion.engine.corrections import OfSeat
from companion.engine.notes import Note
from companion.games.global_warming import endings
from companion.games.global_warming.chores.pieces import BeatDrums
from companion.games.global_warming.corrections import holdings, pieces
from companion.games.global_warming.state import State
from companion.games.global_warming.turns import EndTurn
from companion.words import Message

Correction = pieces.Correction | holdings.Correction


def make(state: State, correction: Correction, reason: str) -> list[Note]:
    cause = Message("correction-line", reason=reason)
    if isinstance(correction, OfSeat):
        correction.check_seat(len(state.players))
    state.red = state.vetoed = None
    active = state.turn if state.tracks.warmed_by is None else state.tracks.warmed_by
    if state.edition == 1:  # which remembered neither who warmed last nor what an ending cut short
        if state.ending and isinstance(correction, pieces.AddHappiness):
            return [correction.make_in_first_edition(state, cause)]
        active = getattr(correction, "seat", state.turn)
        state.cut_short = (EndTurn(state.turn),) if state.ending in ("catastrophe", "happiness") else ()
    return [pieces.said(correction.make(state, cause)), *endings.review(state, BeatDrums(active))]
