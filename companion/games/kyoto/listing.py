"""Which moves a seat has. Amounts and a bribe's terms are free, so only a few of those are listed."""

from itertools import combinations

from companion.engine.piles import UNKNOWN
from companion.games.kyoto import bribes, success, talks
from companion.games.kyoto.constants import DAMAGES
from companion.games.kyoto.moves import Move, Want
from companion.games.kyoto.state import Offer, State


def listed(state: State, seat: int) -> list[Move]:
    moves, number = _moves(state, seat), state.round.number
    for move in moves:
        move["round"] = number
    return moves


def _moves(state: State, seat: int) -> list[Move]:
    phase, round_, player = state.phase, state.round, state.players[seat]
    if phase == "talks":
        stop: Move = {"type": "stop", "agree": seat not in round_.stops}
        return [*_cards(state, seat), *_money(state, seat), *_deals(state, seat), stop]
    if phase == "closing":
        return _closing(state, seat)
    if phase == "agendas" and not player.rejected:
        pairs = {tuple(sorted(pair)): pair for pair in combinations(player.agendas, 2)}.values()
        return [{"type": "keep", "agendas": list(pair)} for pair in pairs]
    if phase == "study" and "studies" in state.real:
        return [{"type": "announce", "icon": icon, "funding": 3, "visible": icon} for icon in DAMAGES]
    if phase == "count":
        return [{"type": "count", "player": it} for it in state.uncounted]
    moves = _deals(state, seat) if phase == "choice" else []
    if seat != round_.speaker:
        return moves
    if phase == "study":
        return [{"type": "study", "card": card} for card in dict.fromkeys(round_.drawn)]
    if phase == "ready":
        return [{"type": "start"}]
    if phase == "choice":
        sets: list[Move] = [{"type": "choose", "cards": list(cards)} for cards in success.legal_sets(state)]
        return sets + moves
    if phase == "funding":
        splits = success.evenly(state), success.evenly(state, spared=seat), success.earliest_first(state)
        return [{"type": "collect", "shares": list(shares)} for shares in dict.fromkeys(map(tuple, splits))]
    return []


def _closing(state: State, seat: int) -> list[Move]:
    moves: list[Move] = [] if talks.unread(state) else [{"type": "close"}]
    if "affluence" in state.real:
        moves += _cards(state, seat)
    return moves + (_money(state, seat) if "money" in state.real else [])


def _cards(state: State, seat: int) -> list[Move]:
    """A real hand lists the cards that its owner has shown or named, and "unknown" for any other."""
    if state.round.slots(seat) <= 0:
        return []
    player, defined = state.players[seat], state.cards.affluence
    named = [card for card in talks.unseen(state) if card in player.named] if player.named else []
    cards = list(dict.fromkeys([*player.hand, *named] if UNKNOWN in player.hand else player.hand))
    if icon := state.goals.icon:
        cards = [card for card in cards if card == UNKNOWN or defined[card].damage == icon]
    if "affluence" in state.real:
        cards = [card for card in cards if not talks.breaks_promise(state, seat, card)]
    return [{"type": "contribute", "card": card} for card in cards]


def _money(state: State, seat: int) -> list[Move]:
    most = min(talks.to_spend(state, seat), max(1, state.goals.funding - state.round.money))
    return [{"type": "pay", "amount": amount} for amount in range(1, most + 1)]


def _deals(state: State, seat: int) -> list[Move]:
    moves: list[Move] = []
    for offer in state.round.offers:
        if not offer.accepted and offer.to == seat:
            moves += [*_acceptances(state, offer), {"type": "refuse", "offer": offer.id}]
        elif not offer.accepted and offer.seat == seat:
            moves.append({"type": "withdraw", "offer": offer.id})
    if talks.to_spend(state, seat) < 1 or not bribes.offers_left(state, seat):
        return moves
    return moves + _bribes(state, seat)


def _bribes(state: State, seat: int) -> list[Move]:
    laid, speaker = state.round.laid, state.round.speaker
    if state.phase == "talks":
        asked = [to for to in state.seats if to != seat and talks.room(state, to) > 0]
        offers: list[Move] = [{"type": "bribe", "amount": 1, "to": to, "want": "contribute"} for to in asked]
        return offers + [_about(it.id, it.seat, "retract") for it in laid if it.seat != seat]
    sets = success.legal_sets(state) if seat != speaker else []
    contested = [it.id for it in laid if 0 < sum(it.id in cards for cards in sets) < len(sets)]
    return [_about(card, speaker, want) for card in contested for want in ("choose", "spare")]


def _about(card: int, to: int, want: Want) -> Move:
    return {"type": "bribe", "amount": 1, "to": to, "want": want, "cards": [card]}


def _acceptances(state: State, offer: Offer) -> list[Move]:
    if offer.want != "contribute" or "affluence" in state.real:
        return [{"type": "accept", "offer": offer.id}]
    hand = [state.cards.affluence[card] for card in state.players[offer.to].hand]
    fitting = sorted(card.id for card in hand if offer.takes(card) and talks.fits_goal(state, card))
    return [
        {"type": "accept", "offer": offer.id, "cards": list(cards)}
        for cards in dict.fromkeys(combinations(fitting, offer.count))
    ]
