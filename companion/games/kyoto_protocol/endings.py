"""The end of a round, and of the game."""

from dataclasses import replace

from companion.engine.notes import Note
from companion.engine.scores import STOPPED, Line, Standing, Tally
from companion.games.kyoto_protocol import scoring, sounds
from companion.games.kyoto_protocol.constants import OFFER_SIZE
from companion.games.kyoto_protocol.dealing import open_round
from companion.games.kyoto_protocol.ledger import Ledger
from companion.games.kyoto_protocol.state import State
from companion.words import Message, series, who


def close_round(state: State) -> list[Note]:
    notes = [fine(state)]
    state.leftovers += tuple(card for card in state.offer if card)
    state.offer = [None] * OFFER_SIZE
    return notes if state.over else [*notes, open_round(state)]


def fine(state: State) -> Note:
    """Fines this round, in place of any fines that it had."""
    face_up = tuple(player.face_up for player in state.players)
    spared = state.stopped and face_up == state.opened_with
    state.fined = (*state.fined[: state.round - 1], scoring.round_fines(state.round, face_up, spared))
    return fines_note(state, state.round, spared)


def fines_note(ledger: Ledger, round_: int, spared: bool) -> Note:
    totals = [fines["total"] for fines in ledger.fines()[round_ - 1]]
    each = series(Message("kyoto-protocol-fined", who=who(seat), fine=totals[seat]) for seat in ledger.seats)
    text = Message("kyoto-protocol-round-fined", round=round_, fines=each, spared=spared and not any(totals))
    return Note("fines", text, cue=sounds.FINES, kept=True, data={"round": round_})


def final_count(state: Ledger) -> Standing:
    """As if the game ended now, with no further fines."""
    fines, areas = state.fines(), [state.area(seat) for seat in state.seats]
    lines = [[*_fine_lines(fines, seat), *state.adjustments[seat]] for seat in state.seats]
    result = scoring.final_score(areas, lines, state.first)
    return Standing(
        replace(result, ending=STOPPED) if state.stopped else result,
        Tally(Message("kyoto-protocol-tally-fossil"), tuple(scoring.burnt(it["face_up"]) for it in areas)),
        Tally(Message("kyoto-protocol-fines"), tuple(scoring.paid(fines, seat) for seat in state.seats)),
    )


def _fine_lines(fines: list[list[scoring.Fines]], seat: int) -> list[Line]:
    return [
        Line(line.points, Message("kyoto-protocol-line-of-round", round=round_, reason=line.reason))
        for round_, of_round in enumerate(fines, start=1)
        for line in of_round[seat]["lines"]
    ]
