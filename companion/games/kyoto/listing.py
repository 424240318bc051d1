"""Which moves a seat has. Amounts and a bribe's terms are free, so only a few of those are listed."""

from itertools import combinations

from companion.engine.parsing import Json
from companion.engine.piles import UNKNOWN
from companion.games.kyoto import bribes, success, talks
from companion.games.kyoto.deck.cards import DAMAGES
from companion.games.kyoto.state import Offer, State


def listed(state: State, seat: int) -> list[Json]:
    return [{**move, "round": state.round.number} for move in _moves(state, seat)]


def _moves(state: State, seat: int) -> list[Json]:
    phase, round_, country = state.phase, state.round, state.countries[seat]
    if phase == "talks":
        return [*_cards(state, seat), *_money(state, seat), *_deals(state, seat), *_stop(state, seat)]
    if phase == "closing":
        return _closing(state, seat)
    if phase == "agendas" and not country.rejected:
        pairs = {tuple(sorted(pair)): pair for pair in combinations(country.agendas, 2)}.values()
        return [{"type": "keep", "agendas": list(pair)} for pair in pairs]
    if phase == "study" and "studies" in state.real:
        return [{"type": "announce", "icon": icon, "funding": 3, "visible": icon} for icon in DAMAGES]
    if phase == "count":
        return [{"type": "count", "player": it} for it in state.seats if not state.countries[it].declared]
    moves = _deals(state, seat) if phase == "choice" else []
    if seat != round_.speaker:
        return moves
    if phase == "study":
        return [{"type": "study", "card": card} for card in dict.fromkeys(round_.drawn)]
    if phase == "ready":
        return [{"type": "start"}]
    if phase == "choice":
        return [{"type": "choose", "cards": list(cards)} for cards in success.legal_sets(state)] + moves
    if phase == "funding":
        splits = success.evenly(state), success.evenly(state, spared=seat), success.earliest_first(state)
        return [{"type": "collect", "shares": list(shares)} for shares in dict.fromkeys(map(tuple, splits))]
    return []


def _closing(state: State, seat: int) -> list[Json]:
    moves: list[Json] = [] if talks.unread(state) else [{"type": "close"}]
    if "affluence" in state.real:
        moves += _cards(state, seat)
    return moves + (_money(state, seat) if "money" in state.real else [])


def _cards(state: State, seat: int) -> list[Json]:
    """A real hand lists the cards that its owner has shown or named, and "unknown" for any other."""
    if state.round.slots(seat) <= 0:
        return []
    country, defined = state.countries[seat], state.cards.affluence
    named = [card for card in talks.unseen(state) if card in country.named] if country.named else []
    return [
        {"type": "contribute", "card": card}
        for card in dict.fromkeys([*country.hand, *(named if UNKNOWN in country.hand else ())])
        if card == UNKNOWN
        or (talks.fits_goal(state, defined[card]) and not talks.breaks_promise(state, seat, card))
    ]


def _money(state: State, seat: int) -> list[Json]:
    most = min(talks.to_spend(state, seat), max(1, state.short[1]))
    return [{"type": "pay", "amount": amount} for amount in range(1, most + 1)]


def _stop(state: State, seat: int) -> list[Json]:
    return [{"type": "stop", "agree": seat not in state.round.stops}] if talks.may_stop(state) else []


def _deals(state: State, seat: int) -> list[Json]:
    moves: list[Json] = []
    for offer in state.round.offers:
        if not offer.accepted and offer.to == seat:
            moves += [*_acceptances(state, offer), {"type": "refuse", "offer": offer.id}]
        elif not offer.accepted and offer.seat == seat:
            moves.append({"type": "withdraw", "offer": offer.id})
    if talks.to_spend(state, seat) < 1 or not bribes.offers_left(state, seat):
        return moves
    return moves + [{"type": "bribe", "amount": 1, **terms} for terms in _terms(state, seat)]


def _terms(state: State, seat: int) -> list[Json]:
    round_ = state.round
    if state.phase == "talks":
        asked = [it for it in state.seats if not bribes.obstacle(state, Offer(0, seat, it, 1, "contribute"))]
        terms: list[Json] = [{"to": to, "want": "contribute"} for to in asked]
        terms += [{"to": laid.seat, "want": "retract", "cards": [laid.id]} for laid in round_.laid]
    else:
        sets = success.legal_sets(state)
        terms = [
            {"to": round_.speaker, "want": want, "cards": [laid.id]}
            for laid in round_.laid
            if 0 < sum(laid.id in cards for cards in sets) < len(sets)
            for want in ("choose", "spare")
        ]
    return [it for it in terms if it["to"] != seat]


def _acceptances(state: State, offer: Offer) -> list[Json]:
    if offer.want != "contribute" or "affluence" in state.real:
        return [{"type": "accept", "offer": offer.id}]
    hand = [state.cards.affluence[card] for card in state.countries[offer.to].hand]
    fitting = sorted(card.id for card in hand if offer.takes(card) and talks.fits_goal(state, card))
    return [
        {"type": "accept", "offer": offer.id, "cards": list(cards)}
        for cards in dict.fromkeys(combinations(fitting, offer.count))
    ]
