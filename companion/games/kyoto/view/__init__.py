"""What the table and each seat may know."""

from typing import cast

from companion.engine.piles import UNKNOWN
from companion.games.kyoto import bribes, talks
from companion.games.kyoto.agendas import World, worth
from companion.games.kyoto.constants import COUNTRIES, TILE_TRACKS
from companion.games.kyoto.deck import HOUSE_CARDS, says
from companion.games.kyoto.deck.cards import Agenda, Goals, Measured, Study
from companion.games.kyoto.moves import Counted
from companion.games.kyoto.state import Conference, Contribution, Offer, Round, State
from companion.games.kyoto.view import shapes
from companion.words import Message

_UNREAD: shapes.Card = {
    "card": UNKNOWN,
    "name": Message("kyoto-unread-card"),
    "co2": None,
    "damage": None,
    "lobby": None,
    "picture": None,
}


def conference(
    state: Conference, round_: int, speaker: int, allowance: int, short: tuple[int, int]
) -> shapes.ConferenceShown:
    return {
        "round": round_,
        "rounds": state.rounds,
        "short_game": state.settings.short,
        "seconds": state.settings.seconds,
        "speaker": speaker,
        "allowance": allowance,
        "fund": state.fund,
        "stopped": state.stopped,
        "damage": state.damage,
        "outcomes": state.outcomes,
        "short": {"reduction": short[0], "funding": short[1]},
    }


def goals(it: Goals) -> shapes.GoalsShown:
    return {"co2": it.co2, "icon": it.icon, "funding": it.funding, "reduction": it.reduction}


def count(state: Conference, seat: int) -> shapes.CountShown:
    """It is public, since what is typed in has been said aloud."""
    declared = state.counts[seat]
    typed_in = cast(Counted, declared.model_dump()) if declared else None
    return {"country": COUNTRIES[seat], "counted": declared is not None, "count": typed_in}


def public(state: State) -> shapes.Public:
    round_ = state.round
    short = state.short if round_.goals and round_.succeeded is None else round_.short
    return {
        **conference(state, round_.number, round_.speaker, round_.allowance, short),
        "phase": state.phase,
        "real": state.real,
        "hand_size": state.hand_size,
        "card_names": state.cards.affluence_labels if "affluence" in state.real else {},
        "tiles": {track: state.tiles.get(track, ())[: state.damage[track]] for track in TILE_TRACKS},
        "removed": state.removed,
        "reduced": state.world.reduced,
        "study": _study(state, round_),
        "may_stop": state.phase == "talks",
        "bound_to_fail": state.phase == "talks" and talks.bound_to_fail(state),
        "waiting": round_.waiting,
        "countries": [_country(state, seat) for seat in state.seats],
        "offers": [_offer(state, offer) for offer in round_.offers],
        "outcome": _outcome(state, round_ if round_.succeeded is not None else state.last),
    }


def _country(state: State, seat: int) -> shapes.Country:
    player, round_ = state.players[seat], state.round
    return {
        **count(state, seat),
        "hand": len(player.hand),
        "under_flag": len(player.under_flag),
        "laid": [_laid(state, laid) for laid in round_.laid if laid.seat == seat],
        "retracted": [_laid(state, laid) for laid in round_.retracted if laid.seat == seat],
        "paid": round_.paid_by(seat),
        "stop": seat in round_.stops,
    }


def _card(state: State, face: str) -> shapes.Card:
    if face == UNKNOWN:
        return _UNREAD
    card = state.cards.affluence[face]
    return {
        "card": face,
        "name": card.called,
        "co2": card.co2,
        "damage": card.damage,
        "lobby": card.lobby,
        "says": says.affluence(card),
        "picture": face if face in HOUSE_CARDS.affluence else None,
    }


def _laid(state: State, laid: Contribution) -> shapes.Laid:
    return {"id": laid.id, "seat": laid.seat, **_card(state, laid.card)}


def _study(state: State, round_: Round) -> shapes.StudyShown | None:
    """It has no id and no sentence, since both would tell of the hidden impacts."""
    if round_.goals is None:
        return None
    return {
        **goals(round_.goals),
        "name": state.cards.studies[round_.study].called if round_.study else None,
        "visible": round_.visible,
        "hidden": round_.hidden if round_.succeeded is False else None,
    }


def _offer(state: State, offer: Offer) -> shapes.OfferShown:
    return {
        "id": offer.id,
        "seat": offer.seat,
        "to": offer.to,
        "amount": offer.amount,
        "want": offer.want,
        "cards": offer.cards,
        "terms": bribes.terms(state, offer),
        "accepted": offer.accepted,
    }


def _outcome(state: State, round_: Round | None) -> shapes.Outcome | None:
    """The round that was decided last. It says nothing of who paid."""
    if round_ is None:
        return None
    return {
        "round": round_.number,
        "succeeded": round_.succeeded,
        "study": _study(state, round_),
        "short": {"reduction": round_.short[0], "funding": round_.short[1]},
        "chosen": [_laid(state, laid) for laid in round_.chosen],
        "hits": round_.hits,
        "due": round_.due,
    }


def private(state: State, seat: int) -> shapes.Private:
    player, round_, world = state.players[seat], state.round, state.world
    dealt_money, agendas = "money" not in state.real, state.cards.agendas
    known = [card for card in player.hand if card != UNKNOWN]
    unseen = talks.unseen(state) if UNKNOWN in player.hand else []
    named = [card for card in player.named if card in unseen][: player.hand.count(UNKNOWN)]
    held = _numbered(state, (*known, *named, *player.under_flag), player.dealt)
    return {
        "hand": held[: len(known + named)],
        "unknown": len(player.hand) - len(known) - len(named),
        "named": named,
        "dealt": player.dealt,
        "unseen": [_card(state, card) for card in unseen],
        "under_flag": held[len(known + named) :],
        "agendas": [_agenda(agendas[agenda], world) for agenda in player.agendas],
        "rejected": agendas[player.rejected].called if player.rejected else None,
        "all_agendas": [{"id": it.id, "name": it.called} for it in agendas.values()]
        if state.phase == "count" and "agendas" in state.real
        else [],
        "coffers": player.coffers if dealt_money else None,
        "to_spend": talks.to_spend(state, seat) if dealt_money else None,
        "offers_made": round_.offered.count(seat),
        "studies": [_drawn(state.cards.studies[it]) for it in round_.drawn] if seat == round_.speaker else [],
        "hidden": round_.hidden if seat == round_.speaker else None,
    }


def _numbered(state: State, faces: tuple[str, ...], dealt: tuple[str, ...]) -> list[shapes.Held]:
    """Each with its place in the first hand, if it was dealt. Copies of a card get a number each."""
    free = {face: iter([n for n, it in enumerate(dealt, start=1) if it == face]) for face in faces}
    return [{**_card(state, face), "number": next(free[face], None)} for face in faces]


def _agenda(agenda: Agenda, world: World) -> shapes.AgendaShown:
    """The Swiss bank has no figure, since that would tell of the other coffers."""
    points, money = worth(agenda, world)
    measured = any(isinstance(clause, Measured) for clause in agenda.clauses)
    return {
        **_described(agenda, says.agenda(agenda)),
        "clauses": [clause.model_dump() for clause in agenda.clauses],
        "points": points if measured else None,
        "money": money,
        "picture": agenda.id if agenda.id in HOUSE_CARDS.agendas else None,
    }


def _drawn(study: Study) -> shapes.Drawn:
    return {
        **_described(study, says.study(study)),
        "co2": study.co2,
        "icon": study.icon,
        "funding": study.funding,
        "visible": study.visible,
        "hidden": list(study.hidden),
    }


def _described(card: Agenda | Study, sentence: Message) -> shapes.Described:
    return {"id": card.id, "name": card.called, "copies": card.copies, "says": sentence}
