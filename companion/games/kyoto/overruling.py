"""Carries out a correction in the refereed game."""

from typing import Annotated

from pydantic import Field, TypeAdapter

from companion.engine.corrections import OfSeat, Points
from companion.engine.errors import IllegalMove
from companion.engine.events import Corrected
from companion.engine.notes import Note, who
from companion.engine.parsing import parse
from companion.engine.piles import UNKNOWN
from companion.games.kyoto import corrections, ending, rounds, talks
from companion.games.kyoto.deck.cards import DAMAGE_NAMES
from companion.games.kyoto.deck.says import TILE_NAMES
from companion.games.kyoto.state import State

_Correction = (
    Points
    | corrections.Track
    | corrections.Fund
    | corrections.Played
    | corrections.Speaker
    | corrections.MisheardStudy
    | corrections.Recount
    | corrections.Money
    | corrections.Hand
    | corrections.Reduced
    | corrections.SetAside
    | corrections.TakeBack
)
_CORRECTION: TypeAdapter[_Correction] = TypeAdapter(Annotated[_Correction, Field(discriminator="type")])

# The pile that must be real for each of these, since the referee does not miscount what it deals.
_NEEDS_REAL = {
    "hand": "affluence",
    "reduced": "affluence",
    "goals": "studies",
    "rounds": "studies",
    "set_aside": "tiles",
}


def correct(state: State, event: Corrected) -> list[Note]:
    correction = parse(_CORRECTION, event.correction, "correction")
    if isinstance(correction, OfSeat):
        correction.check_seat(len(state.countries))
    if isinstance(correction, Points):
        state.countries[correction.seat].adjustments += (correction.line(event.reason),)
        return [Note("correction", correction.text())]
    if state.phase == "setup":
        raise IllegalMove("Only points can be corrected until the table is set up.")
    if (pile := _NEEDS_REAL.get(correction.type)) and pile not in state.real:
        raise IllegalMove("The referee deals those, so it cannot have been told them wrong.")
    follows, before = state.follows_corrections, state.damage
    text, notes = _change(state, correction)
    shows_a_tile = "tiles" not in state.real and any(state.damage[it] > before[it] for it in state.tiles)
    return [
        Note("correction", text, reveals=shows_a_tile),
        *notes,
        *(rounds.reconsider(state) if follows else []),
    ]


def _change(state: State, correction: _Correction) -> tuple[str, list[Note]]:
    """The change in words, and the notes of a round that had to be opened afresh."""
    match correction:
        case corrections.Track():
            state.damage, text = correction.applied(state.damage)
        case corrections.Fund():
            state.fund, text = correction.millions, correction.text(state.fund)
        case corrections.Played():
            _check_between_rounds(state)
            state.outcomes, text = correction.applied(state.outcomes, state.rounds)
            return text, rounds.open_afresh(state)
        case corrections.Speaker():
            _check_between_rounds(state)
            return correction.text(state.round.speaker), rounds.open_afresh(state, correction.seat)
        case corrections.MisheardStudy():
            text = _study(state, correction)
        case corrections.Recount():
            declared, text = correction.applied(state.counts)
            ending.enter_count(state, correction.seat, declared)
        case corrections.Money():
            text = _money(state, correction)
        case corrections.Hand():
            text = _hand(state, correction)
        case corrections.Reduced():
            text = _reduced(state, correction)
        case corrections.SetAside():
            text = _set_aside(state, correction)
        case _:
            text = _take_back(state, correction.seat)
    return text, []


def _check_between_rounds(state: State) -> None:
    if state.phase not in ("agendas", "study", "ready", "count", "over"):
        raise IllegalMove(
            "Finish this round first. That can be corrected before the next one’s clock starts."
        )


def _study(state: State, correction: corrections.MisheardStudy) -> str:
    round_ = state.round
    undecided = state.phase in ("ready", "talks", "closing")
    round_.goals, text = correction.applied(round_.goals if undecided else None)
    for laid in round_.laid:
        if laid.card != UNKNOWN and not talks.fits_goal(state, state.cards.affluence[laid.card]):
            raise IllegalMove(f"{state.name(laid.card)} would not count. Return that contribution first.")
    if correction.visible and round_.visible and correction.visible != round_.visible:
        text += f", and the impact from {DAMAGE_NAMES[round_.visible]} to {DAMAGE_NAMES[correction.visible]}"
        round_.visible = correction.visible
    return text


def _money(state: State, correction: corrections.Money) -> str:
    if "money" in state.real:
        raise IllegalMove("The money is real, so move the bills instead.")
    # It stops at zero without a word, since a refusal would disclose the coffers.
    seat, millions = correction.seat, correction.millions
    state.countries[seat].coffers += max(millions, -talks.to_spend(state, seat))
    return f"{who(seat)} {'gains' if millions > 0 else 'loses up to'} {abs(millions)} million"


def _hand(state: State, correction: corrections.Hand) -> str:
    country = state.countries[correction.seat]
    text = f"{who(correction.seat)}’s hand goes from {len(country.hand)} to {correction.cards} cards"
    country.hand, country.named = (UNKNOWN,) * correction.cards, ()
    if correction.under_flag is not None and correction.under_flag != len(country.under_flag):
        text += f", and those under the flag from {len(country.under_flag)} to {correction.under_flag}"
        country.under_flag = (UNKNOWN,) * correction.under_flag
    if country.declared and state.follows_corrections:
        kept = len(country.hand + country.under_flag)
        country.declared = country.declared.model_copy(update={"cards": kept})
    return text


def _reduced(state: State, correction: corrections.Reduced) -> str:
    icon, before = correction.icon, state.world.reduced.get(correction.icon, 0)
    state.misread = state.misread | {icon: state.misread.get(icon, 0) + correction.cards - before}
    kind = "" if icon == "all" else f"{DAMAGE_NAMES.get(icon, icon)} "
    return f"the {kind}cards given up go from {before} to {correction.cards}"


def _set_aside(state: State, correction: corrections.SetAside) -> str:
    track, icon = correction.track, correction.icon
    before = DAMAGE_NAMES.get(state.removed.get(track) or "", "nothing")
    state.removed = state.removed | {track: icon}
    return f"the {TILE_NAMES[track]} that is set aside goes from {before} to {DAMAGE_NAMES[icon]}"


def _take_back(state: State, seat: int) -> str:
    if state.phase not in ("talks", "closing"):
        raise IllegalMove("Contributions can be taken back only until the round is decided.")
    for laid in state.round.laid:
        if laid.seat == seat:
            talks.take_back(state, laid)
    state.countries[seat].coffers += state.round.paid_by(seat)
    state.round.payments = tuple(payment for payment in state.round.payments if payment[0] != seat)
    return f"{who(seat)} takes back this round’s contributions"
