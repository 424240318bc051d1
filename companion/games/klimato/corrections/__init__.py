"""The ways in which the table can overrule the referee, during the game and after it."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from companion.engine.corrections import OfSeat, Turn
from companion.engine.errors import IllegalMove
from companion.engine.events import Corrected
from companion.engine.notes import Note, who
from companion.engine.parsing import parse
from companion.games.klimato import accounts, disasters, moves, steps
from companion.games.klimato.corrections import cards, cities
from companion.games.klimato.corrections.checks import check_between_turns
from companion.games.klimato.deck.cards import KEPT
from companion.games.klimato.state import FULL_CITY, State, Step

_Correction = accounts.Correction | Turn | cities.Correction | cards.Correction
_CORRECTION: TypeAdapter[_Correction] = TypeAdapter(Annotated[_Correction, Field(discriminator="type")])


def correct(state: State, event: Corrected) -> list[Note]:
    correction = parse(_CORRECTION, event.correction, "correction")
    if isinstance(correction, OfSeat):
        correction.check_seat(len(state.cities))
    had_ended = _ending_holds(state)
    notes = [Note("correction", _enter(state, correction, event.reason))]
    if had_ended and not _ending_holds(state):
        notes += _play_on(state)
    elif isinstance(correction, cities.Building) and not (state.ending or state.steps):
        notes += steps.end_if_due(state)
    return notes


def _enter(state: State, correction: _Correction, reason: str) -> str:
    if isinstance(correction, Turn):
        return _give_turn(state, correction)
    if isinstance(correction, accounts.Used) and state.edition == 1:
        return _replace_used(state, correction)
    if isinstance(correction, accounts.Correction):
        return accounts.correct(state.cities, correction, reason, state.emissions)
    return correction.enter(state)


def _give_turn(state: State, correction: Turn) -> str:
    check_between_turns(state)
    if len(state.cities[correction.seat].row) >= FULL_CITY:
        raise IllegalMove("That city has six buildings, so its player has no further turn.")
    before, state.turn = state.turn, correction.seat
    return f"the turn goes from {who(before)} to {who(state.turn)}"


def _replace_used(state: State, correction: accounts.Used) -> str:
    """As version 1 did it: a count that is left out is 0, and the CO2 is worked out afresh."""
    city, counts = state.cities[correction.seat], correction.counts(dict.fromkeys(KEPT, 0))
    before, city.used, city.co2 = accounts.numbers(city), (), 0
    accounts.recount(city, counts, state.emissions)
    return accounts.changes(f"{who(correction.seat)}’s", before, accounts.numbers(city))


def _ending_holds(state: State) -> bool:
    """Whether what ended the game is still so."""
    match state.ending:
        case "six_buildings":
            return steps.six_kept(state)
        case "no_resources":
            return all(moves.may_pass(state, seat) for seat in state.seats)
        case "world_end":
            return disasters.ends_world(state, state.struck[-1])
    return False


def _play_on(state: State) -> list[Note]:
    ending, state.ending, state.steps, state.passes = state.ending, None, (), 0
    for city in state.cities:
        city.verdicts = {}
        city.missions = () if "missions" in state.real else city.missions
    notes = [Note("resumed", "That undoes the ending, and play goes on.", kept=True)]
    if ending == "world_end":  # the same disaster strikes again, at the right total
        face, state.struck = state.struck[-1], state.struck[:-1]
        state.next(Step("end_turn"))
        notes.append(disasters.strike(state, face))
    return notes
