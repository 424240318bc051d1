"""What the table and each seat may know."""

from companion.engine.parsing import Json
from companion.engine.piles import UNKNOWN
from companion.games.kyoto import bribes, count, talks
from companion.games.kyoto.agendas import World, worth
from companion.games.kyoto.conference import COUNTRIES, Goals
from companion.games.kyoto.deck import HOUSE_CARDS, says
from companion.games.kyoto.deck.cards import TILE_TRACKS, Agenda, Band, Linear
from companion.games.kyoto.state import Contribution, Offer, Round, State


def shown_goals(goals: Goals) -> Json:
    return {"co2": goals.co2, "icon": goals.icon, "funding": goals.funding, "reduction": goals.reduction}


def public(state: State) -> Json:
    round_ = state.round
    short = state.short if round_.goals and round_.succeeded is None else round_.short
    return {
        "phase": state.phase,
        "round": round_.number,
        "rounds": state.rounds,
        "short_game": state.settings.short,
        "seconds": state.settings.seconds,
        "real": state.real,
        "hand_size": state.hand_size,
        "stopped": state.stopped,
        "card_names": state.cards.affluence_labels if "affluence" in state.real else {},
        "speaker": round_.speaker,
        "allowance": round_.allowance,
        "fund": state.fund,
        "damage": state.damage,
        "tiles": {track: state.tiles.get(track, ())[: state.damage[track]] for track in TILE_TRACKS},
        "removed": state.removed,
        "reduced": state.world.reduced,
        "outcomes": state.outcomes,
        "study": _study(state, round_),
        "short": {"reduction": short[0], "funding": short[1]},
        "may_stop": state.phase == "talks" and talks.may_stop(state),
        "waiting": round_.waiting,
        "countries": [_country(state, seat) for seat in state.seats],
        "offers": [_offer(state, offer) for offer in round_.offers],
        "outcome": _outcome(state, round_ if round_.succeeded is not None else state.last),
    }


def _country(state: State, seat: int) -> Json:
    country, round_ = state.countries[seat], state.round
    return {
        "country": COUNTRIES[seat],
        "hand": len(country.hand),
        "under_flag": len(country.under_flag),
        "laid": [_laid(state, laid) for laid in round_.laid if laid.seat == seat],
        "retracted": [_laid(state, laid) for laid in round_.retracted if laid.seat == seat],
        "paid": round_.paid_by(seat),
        "stop": seat in round_.stops,
        **count.shown(country.declared),
    }


def _card(state: State, face: str) -> Json:
    if face == UNKNOWN:
        return {
            "card": face,
            "name": "Unread card",
            "co2": None,
            "damage": None,
            "lobby": None,
            "picture": None,
        }
    card = state.cards.affluence[face]
    return {
        "card": face,
        "name": card.name,
        "co2": card.co2,
        "damage": card.damage,
        "lobby": card.lobby,
        "says": says.affluence(card),
        "picture": face if face in HOUSE_CARDS.affluence else None,
    }


def _laid(state: State, laid: Contribution) -> Json:
    return {"id": laid.id, "seat": laid.seat, **_card(state, laid.card)}


def _study(state: State, round_: Round) -> Json | None:
    """It has no id and no sentence, since both would tell of the hidden impacts."""
    if round_.goals is None:
        return None
    return {
        **shown_goals(round_.goals),
        "name": state.cards.studies[round_.study].name if round_.study else None,
        "visible": round_.visible,
        "hidden": round_.hidden if round_.succeeded is False else None,
    }


def _offer(state: State, offer: Offer) -> Json:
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


def _outcome(state: State, round_: Round | None) -> Json | None:
    """The round that was decided last. It says nothing of who paid."""
    if round_ is None:
        return None
    return {
        "round": round_.number,
        "succeeded": round_.succeeded,
        "study": _study(state, round_),
        "short": {"reduction": round_.short[0], "funding": round_.short[1]},
        "chosen": [_laid(state, laid) for laid in round_.chosen],
        "hits": [
            {"track": it.track, "cause": it.cause, "level": it.level, "icon": it.icon} for it in round_.hits
        ],
        "due": [{"track": hit.track, "cause": hit.cause} for hit in round_.due],
    }


def private(state: State, seat: int) -> Json:
    country, round_, world = state.countries[seat], state.round, state.world
    dealt_money, agendas = "money" not in state.real, state.cards.agendas
    known = [card for card in country.hand if card != UNKNOWN]
    unseen = talks.unseen(state) if UNKNOWN in country.hand else []
    named = [card for card in country.named if card in unseen][: country.hand.count(UNKNOWN)]
    held = _numbered(state, (*known, *named, *country.under_flag), country.dealt)
    return {
        "hand": held[: len(known + named)],
        "unknown": len(country.hand) - len(known) - len(named),
        "named": named,
        "dealt": country.dealt,
        "unseen": [_card(state, card) for card in unseen],
        "under_flag": held[len(known + named) :],
        "agendas": [_agenda(agendas[agenda], world) for agenda in country.agendas],
        "rejected": agendas[country.rejected].name if country.rejected else None,
        "all_agendas": [{"id": it.id, "name": it.name} for it in agendas.values()]
        if state.phase == "count" and "agendas" in state.real
        else [],
        "coffers": country.coffers if dealt_money else None,
        "to_spend": talks.to_spend(state, seat) if dealt_money else None,
        "offers_made": round_.offered.count(seat),
        "studies": [_whole_study(state, it) for it in round_.drawn] if seat == round_.speaker else [],
        "hidden": round_.hidden if seat == round_.speaker else None,
    }


def _numbered(state: State, faces: tuple[str, ...], dealt: tuple[str, ...]) -> list[Json]:
    """Each with its place in the first hand, if it was dealt. Copies of a card get a number each."""
    free = {face: iter([n for n, it in enumerate(dealt, start=1) if it == face]) for face in faces}
    return [{**_card(state, face), "number": next(free[face], None)} for face in faces]


def _agenda(agenda: Agenda, world: World) -> Json:
    """The Swiss bank has no figure, since that would tell of the other coffers."""
    points, money = worth(agenda, world)
    measured = any(type(clause) in (Linear, Band) for clause in agenda.clauses)
    return {
        **agenda.model_dump(),
        "says": says.agenda(agenda),
        "points": points if measured else None,
        "money": money,
        "picture": agenda.id if agenda.id in HOUSE_CARDS.agendas else None,
    }


def _whole_study(state: State, face: str) -> Json:
    study = state.cards.studies[face]
    return {**study.model_dump(), "says": says.study(study)}
