"""How a refereed game ends: early if the table says so, then the count and the final scoring."""

from dataclasses import replace

from companion.engine.corrections import check_seat
from companion.engine.notes import Note
from companion.engine.scores import Standing, Tally
from companion.games.kyoto import count, effects, rounds
from companion.games.kyoto.deck import says
from companion.games.kyoto.moves import Declare
from companion.games.kyoto.scoring import Declared, Holdings, final_score
from companion.games.kyoto.state import Round, State


def stop(state: State) -> list[Note]:
    effects.check_stop(state.phase, state.stopped)
    round_, state.stopped = state.round, True
    if state.phase in ("closing", "choice", "funding", "impacts"):
        return [effects.last_round(round_.number)]
    rounds.clear_table(state, [0 for _ in state.seats])
    for country in state.countries:
        country.declared = None
        if state.phase == "agendas":  # or only those who were quick to choose would score any
            country.agendas = ()
    state.round = Round(round_.number, round_.speaker, round_.allowance)
    return [effects.calling_off(round_.number, round_.speaker, round_.allowance), rounds.adjourn(state)]


def holdings(state: State, seat: int) -> Holdings:
    """What lies on the table in an unfinished round still belongs to its owner."""
    country = state.countries[seat]
    counted = country.declared.holdings(state.cards) if country.declared else Holdings(0, 0)
    cards = len(country.hand + country.under_flag) + sum(laid.seat == seat for laid in state.round.laid)
    dealt = tuple(state.cards.agendas[agenda] for agenda in country.agendas) if country.rejected else ()
    return Holdings(
        counted.cards if country.declared and "affluence" in state.real else cards,
        counted.money if "money" in state.real else country.coffers + state.round.paid_by(seat),
        counted.agendas if "agendas" in state.real else dealt,
        counted.agenda_points if "agendas" in state.real else None,
        counted.agenda_money if "agendas" in state.real else 0,
        country.adjustments,
    )


def declare(state: State, move: Declare) -> list[Note]:
    check_seat(move.player, len(state.countries))
    declared = move.declared
    if "cards" not in move.model_fields_set:
        declared = declared.model_copy(update={"cards": holdings(state, move.player).cards})
    enter_count(state, move.player, declared)
    if all(state.counts):
        state.phase = "over"
    return [replace(count.counted_note(move.player), reveals=state.phase == "over")]


def enter_count(state: State, seat: int, declared: Declared) -> None:
    state.countries[seat].declared = count.entered(state.counts, seat, declared, state.cards)[seat]


def standing(state: State) -> Standing:
    countries = [holdings(state, seat) for seat in state.seats]
    result = effects.concluded(final_score(countries, state.world), state.stopped)
    if "money" in state.real and state.phase != "over":
        result = replace(result, remark=f"{result.remark} Not all coffers were counted.")
    return Standing(
        result,
        Tally("Affluence cards kept", tuple(country.cards for country in countries)),
        Tally("Millions paid into the fund", tuple(country.funded for country in state.countries)),
        tuple(tuple(f"{it.name}: {says.agenda(it)}" for it in country.agendas) for country in countries),
    )
