"""A round's opening and its end: the allowance, the study, and passing the lectern."""

from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, counted, who
from companion.engine.piles import without
from companion.games.kyoto import count, effects, sounds
from companion.games.kyoto.conference import Goals
from companion.games.kyoto.deck import says
from companion.games.kyoto.deck.cards import DAMAGE_NAMES, Damage
from companion.games.kyoto.moves import Announce, PickStudy
from companion.games.kyoto.state import Round, State

_UNBEGUN = ("study", "ready")  # the round is open, and its clock has not started


def open_round(state: State) -> list[Note]:
    round_ = state.round
    speaker = state.countries[round_.speaker]
    round_.allowance, round_.returned = effects.allowance(state.fund), speaker.under_flag
    state.fund -= round_.allowance
    speaker.coffers += round_.allowance
    back = (
        f" and {counted(len(speaker.under_flag), 'card')} from under the flag" if speaker.under_flag else ""
    )
    speaker.hand, speaker.under_flag = speaker.hand + speaker.under_flag, ()
    round_.drawn, state.studies = state.studies[:2], state.studies[2:]
    state.phase = "study"
    text = f"Round {round_.number}: {who(round_.speaker)} speaks, and takes {round_.allowance} million{back}."
    return [Note("speaker", text, reveals=bool(round_.drawn))]


def check_speaker(state: State, seat: int, does: str) -> None:
    if seat != state.round.speaker:
        raise IllegalMove(f"The speaker, {who(state.round.speaker)}, {does}.")


def pick_study(state: State, seat: int, move: PickStudy) -> list[Note]:
    check_speaker(state, seat, "picks the study")
    if move.card not in state.round.drawn:
        raise IllegalMove("Pick one of the two studies that you drew.")
    study = state.cards.studies[move.card]
    state.round.study, state.round.hidden = study.id, tuple(study.hidden)
    return _read_out(state, f"“{study.name}”", Goals(study.co2, study.icon, study.funding), study.visible)


def announce(state: State, move: Announce) -> list[Note]:
    """Anyone may tap in what the speaker reads aloud."""
    if "studies" not in state.real:
        raise IllegalMove("The referee deals the studies. The speaker picks one of two.")
    return _read_out(state, "The study", move.goals, move.visible)


def _read_out(state: State, title: str, goals: Goals, visible: Damage) -> list[Note]:
    state.round.goals, state.round.visible, state.round.waiting = goals, visible, True
    state.phase = "ready"
    needs = says.goals(goals.co2, goals.icon, goals.funding)
    text = f"{title} needs {needs}, or it brings {DAMAGE_NAMES[visible]}."
    return [Note("study", text, reveals=bool(state.round.drawn))]


def start(state: State, seat: int) -> list[Note]:
    check_speaker(state, seat, "starts the clock")
    state.phase, state.round.waiting = "talks", False
    if count.outdated_by_play(state.counts, state.edition):
        for country in state.countries:
            country.declared = None
    return [Note("talks", "The floor is open.", cue=sounds.CLOCK_START)]


def clear_table(state: State, shares: list[int]) -> None:
    """Chosen cards are reduced, and the shares go to the fund. The rest goes back to its owners."""
    round_ = state.round
    for laid in round_.laid:
        if laid in round_.chosen:
            state.reduced += (laid.card,)
        else:
            state.countries[laid.seat].under_flag += (laid.card,)
    for seat, (country, share) in enumerate(zip(state.countries, shares, strict=True)):
        country.coffers += round_.paid_by(seat) - share
        country.funded += share
    state.fund += sum(shares)
    round_.laid, round_.payments, round_.offers = (), (), ()


def finish_round(state: State) -> list[Note]:
    state.outcomes += (bool(state.round.succeeded),)
    state.last = state.round
    return [adjourn(state)] if state.no_more_rounds else _open_next(state)


def _turn_to(state: State, number: int) -> None:
    """The lectern moves one seat for each round, forwards or back."""
    round_ = state.round
    state.round = Round(number, (round_.speaker + number - round_.number) % len(state.countries))


def _open_next(state: State) -> list[Note]:
    _turn_to(state, len(state.outcomes) + 1)
    return open_round(state)


def adjourn(state: State) -> Note:
    to_count = {"money", "agendas"} & set(state.real) and not all(state.counts)
    state.phase = "count" if to_count else "over"
    return replace(effects.ending(state.damage, state.stopped), reveals=state.phase == "over")


def reconsider(state: State) -> list[Note]:
    """A correction may end the conference, or undo its ending. A round on the clock is played out first."""
    if state.phase in ("count", "over") and not state.no_more_rounds:
        return [effects.resumption(), *_open_next(state)]
    if state.phase in _UNBEGUN and state.no_more_rounds:
        return open_afresh(state)
    return []


def open_afresh(state: State, speaker: int | None = None) -> list[Note]:
    """After a correction to the rounds played, or to who speaks."""
    was_open = state.phase in _UNBEGUN
    notes = _unopen(state) if was_open else []
    if speaker is not None:
        state.round.speaker = speaker
    _turn_to(state, max(1, len(state.outcomes) + (not state.no_more_rounds)))
    if not was_open:
        return notes
    return notes + ([adjourn(state)] if state.no_more_rounds else open_round(state))


def _unopen(state: State) -> list[Note]:
    """Puts back all that opening the round handed out."""
    round_ = state.round
    speaker = state.countries[round_.speaker]
    speaker.coffers = max(0, speaker.coffers - round_.allowance)
    state.fund += round_.allowance
    for card in round_.returned:
        if card in speaker.hand:  # unless the hand has been corrected since
            speaker.hand, speaker.under_flag = without(speaker.hand, card), (*speaker.under_flag, card)
    state.studies = round_.drawn + state.studies
    text = f"{who(round_.speaker)} puts the allowance of {round_.allowance} million back."
    return [Note("allowance", text)] if round_.allowance else []
