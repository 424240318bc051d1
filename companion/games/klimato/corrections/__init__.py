"""The ways in which the table can overrule the referee, during the game and after it."""

from companion.engine.corrections import OfSeat, Turn
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.games.klimato import accounts, chores, disasters, endings, listing
from companion.games.klimato.constants import FULL_CITY, KEPT
from companion.games.klimato.corrections import cards, cities
from companion.games.klimato.corrections.checks import check_between_turns
from companion.games.klimato.deck.cards import EndWorld
from companion.games.klimato.state import State
from companion.words import Message

Correction = accounts.Correction | Turn | cities.Correction | cards.Correction


def correct(state: State, correction: Correction, reason: str) -> list[Note]:
    if isinstance(correction, OfSeat):
        correction.check_seat(len(state.players))
    had_ended = _ending_holds(state)
    notes = [Note("correction", _enter(state, correction, reason))]
    if had_ended and not _ending_holds(state):
        notes += _play_on(state)
    elif isinstance(correction, cities.Building) and not (state.ending or state.chores):
        notes += endings.end_if_due(state)
    return notes


def _enter(state: State, correction: Correction, reason: str) -> Message:
    if isinstance(correction, Turn):
        return _give_turn(state, correction)
    if isinstance(correction, accounts.Used) and state.edition == 1:
        return _replace_used(state, correction)
    if isinstance(correction, accounts.Correction):
        return accounts.correct(state, correction, reason)
    return correction.enter(state)


def _give_turn(state: State, correction: Turn) -> Message:
    check_between_turns(state)
    if len(state.players[correction.seat].row) >= FULL_CITY:
        raise IllegalMove(Message("klimato-no-further-turn"))
    before, state.turn = state.turn, correction.seat
    return correction.text(before)


def _replace_used(state: State, correction: accounts.Used) -> Message:
    """As version 1 did it: a count that is left out is 0, and the CO2 is worked out afresh."""
    player, counts = state.players[correction.seat], correction.counts(dict.fromkeys(KEPT, 0))
    before, player.used, player.co2 = player.figures, (), 0
    state.recount(correction.seat, counts)
    return accounts.changes(correction.seat, before, player.figures)


def _ending_holds(state: State) -> bool:
    """Whether what ended the game is still so."""
    match state.ending:
        case "six_buildings":
            return endings.six_kept(state)
        case "no_resources":
            return all(listing.may_pass(state, seat) for seat in state.seats)
        case "world_end":
            _, effects = disasters.reading(state, state.cards.disasters[state.struck[-1]])
            return any(isinstance(it, EndWorld) for it in effects)
    return False


def _play_on(state: State) -> list[Note]:
    ending, state.ending, state.chores, state.passes = state.ending, None, (), 0
    for player in state.players:
        player.judged = {}
        player.missions = () if "missions" in state.real else player.missions
    notes = [Note("resumed", Message("klimato-ending-undone"), kept=True)]
    if ending == "world_end":  # the same disaster strikes again, at the right total
        face, state.struck = state.struck[-1], state.struck[:-1]
        state.next(endings.EndTurn())
        notes.append(chores.strike(state, face))
    return notes
