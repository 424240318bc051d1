"""The moves that are legal now."""

from itertools import combinations_with_replacement

from companion.engine.piles import UNKNOWN
from companion.games.kyoto_protocol.constants import RESOURCES
from companion.games.kyoto_protocol.moves import AnyMove
from companion.games.kyoto_protocol.state import Player, State


def listed(state: State, seat: int) -> list[AnyMove]:
    if state.over or not state.round:
        return []
    moves = actions(state) if seat == state.turn and state.gap is None else []
    if state.real:
        if not state.deck.empty:
            moves.append({"type": "count_deck", "cards": 0, "round": state.round})
        player = state.players[seat]
        if len(player.named) < player.hand[UNKNOWN]:
            moves += [{"type": "name_cards", "cards": [*player.named, card]} for card in RESOURCES]
    return moves


def actions(state: State) -> list[AnyMove]:
    """What the player whose turn it is may do with it."""
    player = state.players[state.turn]
    moves: list[AnyMove] = []
    if not state.deck.empty and not offer_is_alike(state):
        moves.append({"type": "draw"})
    moves += [{"type": "take", "card": card} for card in RESOURCES if card in state.offer]
    for card in RESOURCES:
        if most := playable(state, player, card):
            moves += [{"type": "play", "card": card, "count": count} for count in range(1, most + 1)]
    if shown := [card for card, count in player.face_up.items() if count]:
        moves += [{"type": "cleanse", "cards": [card]} for card in shown]
        moves += [
            {"type": "cleanse", "cards": [one, other]}
            for one, other in combinations_with_replacement(shown, 2)
            if one != other or player.face_up[one] > 1
        ]
    if moves and state.settings.final_turn_pass and state.deck.empty:
        moves.append({"type": "pass"})
    return moves


def offer_is_alike(state: State) -> bool:
    return len(set(state.offer)) == 1


def playable(state: State, player: Player, card: str) -> int:
    """A card drawn blind from a real deck may be any type of which the box has more."""
    blind = player.hand[UNKNOWN]
    return player.hand[card] + (min(blind, state.unseen(card)) if blind else 0)
