"""Whether a card may be played."""

from companion.games.global_warming.deck.cards import Terms
from companion.games.global_warming.state import State
from companion.words import Message


def price(state: State, seat: int, terms: Terms) -> Message | None:
    """What its player cannot pay."""
    player = state.players[seat]
    if terms.oil > player.oil:
        return Message("global-warming-lacks-oil", oil=terms.oil, held=player.oil)
    if terms.cost > player.money:
        return Message("global-warming-lacks-money", cost=terms.cost, held=player.money)
    return None


def obstacle(state: State, seat: int, face: str) -> Message | None:
    """Why it cannot be played from the hand now."""
    player, terms = state.players[seat], state.catalogue.terms(face, state.tracks.black)
    if terms.colour == "event":
        return Message("global-warming-blue-is-not-held")
    if face in state.catalogue.vetoes:
        return Message("global-warming-veto-is-an-answer")
    if player.bans and (bans := player.banned(terms.colour)):
        return Message("global-warming-banned", ban=state.ban_name(bans[0]), colour=terms.colour)
    if state.tracks.owes_green[seat] and terms.colour != "green":
        has_green = state.dealt and any(state.catalogue.cards[it].colour == "green" for it in player.hand)
        if not terms.fetches_green or (has_green and not player.banned("green")):
            return Message("global-warming-green-is-owed")
    return price(state, seat, terms)


def playable_at_once(state: State, seat: int, face: str) -> bool:
    """Whether the card that fetches it can play it: it needs no target, and can be paid for."""
    terms = state.catalogue.terms(face, state.tracks.black)
    plain = not terms.aimed and not any(it.type in ("fetch", "veto") for it in terms.effects)
    return plain and not price(state, seat, terms)


def may_come(state: State, face: str) -> bool:
    """Whether a copy of that blue card is left."""
    return state.events.count(face) < state.catalogue.cards[face].copies
