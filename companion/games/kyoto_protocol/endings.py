"""The end of a round, and of the game."""

from dataclasses import replace

from companion.engine.decks import BACK
from companion.engine.notes import Note, Spotlight
from companion.engine.scores import STOPPED, Line, Standing, Tally
from companion.games.kyoto_protocol import scoring, sounds
from companion.games.kyoto_protocol.constants import OFFER_SIZE, RESOURCES
from companion.games.kyoto_protocol.dealing import open_round
from companion.games.kyoto_protocol.ledger import Ledger
from companion.games.kyoto_protocol.state import State
from companion.words import Message, series, who


def close_round(state: State) -> list[Note]:
    notes = fine(state)
    state.leftovers += tuple(card for card in state.offer if card)
    state.offer = [None] * OFFER_SIZE
    return notes if state.over else [*notes, open_round(state)]


def fine(state: State) -> list[Note]:
    """Fines this round, in place of any fines that it had."""
    face_up = tuple(player.face_up for player in state.players)
    spared = state.stopped and face_up == state.opened_with
    state.fined = (*state.fined[: state.round - 1], scoring.round_fines(state.round, face_up, spared))
    return verdict_notes(state, state.round, spared)


def verdict_notes(ledger: Ledger, round_: int, spared: bool) -> list[Note]:
    """The fines for the whole table, and then the reasons, for each who pays."""
    fines = ledger.fines()[round_ - 1]
    totals = [it["total"] for it in fines]
    fined = tuple(seat for seat in ledger.seats if totals[seat])
    each = series(Message("kyoto-protocol-fined", who=who(seat), fine=totals[seat]) for seat in ledger.seats)
    text = Message("kyoto-protocol-round-fined", round=round_, fines=each, spared=spared and not fined)
    spotlight = Spotlight(
        Message("kyoto-protocol-verdict", round=round_, fined=bool(fined)),
        "bad" if fined else "good",
        next((card for card in RESOURCES if any(card in it["pollution"] for it in fines)), BACK),
        points=tuple(-total for total in totals),
    )
    data = {"round": round_}
    return [
        Note("fines", text, cue=sounds.FINES, kept=True, data=data, spotlight=spotlight, touches=fined),
        *(Note("fined", _reasons(seat, fines[seat]), seat, touches=(seat,)) for seat in fined),
    ]


def _reasons(seat: int, fines: scoring.Fines) -> Message:
    reasons = series(line.reason for line in fines["lines"])
    return Message("kyoto-protocol-fined-for", who=who(seat), fine=fines["total"], reasons=reasons)


def last_turns_note(text: Message) -> Note:
    spotlight = Spotlight(Message("kyoto-protocol-call-last-turns"), picture=BACK)
    return Note("last_turns", text, cue=sounds.LAST_TURNS, spotlight=spotlight)


def final_count(state: Ledger) -> Standing:
    """As if the game ended now, with no further fines."""
    fines = state.fines()
    lines = [[*_fine_lines(fines, seat), *state.adjustments[seat]] for seat in state.seats]
    result = scoring.ranked([state.played(seat) for seat in state.seats], lines, state.first)
    return Standing(
        replace(result, ending=STOPPED) if state.stopped else result,
        state.polluted(),
        Tally(Message("kyoto-protocol-fines"), tuple(scoring.paid(fines, seat) for seat in state.seats)),
    )


def _fine_lines(fines: list[list[scoring.Fines]], seat: int) -> list[Line]:
    return [
        Line(line.points, Message("kyoto-protocol-line-of-round", round=round_, reason=line.reason))
        for round_, of_round in enumerate(fines, start=1)
        for line in of_round[seat]["lines"]
    ]
