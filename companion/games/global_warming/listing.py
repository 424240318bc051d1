"""Which moves a seat has."""

from itertools import combinations

from companion.games.global_warming import plays, veto
from companion.games.global_warming.chores.choosing import Choosing
from companion.games.global_warming.moves import Move
from companion.games.global_warming.state import Player, State


def listed(state: State, seat: int) -> list[Move]:
    if state.ending:
        return []
    moves, chore = veto.listed(state, seat), state.chore
    if chore:
        return moves + chore.moves(state) if isinstance(chore, Choosing) and chore.seat == seat else moves
    if not state.dealt and (seat == state.turn or (state.drew and state.drew[0] == seat)):
        blue = (face for face, card in state.catalogue.cards.items() if card.colour == "event")
        moves += [{"type": "event", "card": face} for face in blue if plays.may_come(state, face)]
    if seat == state.turn:
        player = state.players[seat]
        moves += [{"type": "draw"}, {"type": "pass"}]
        moves += _placing(state, player) + _producing(state, player) + _playing(state, seat)
    return moves


def _placing(state: State, player: Player) -> list[Move]:
    regions = [region for region, free in state.free_fields().items() if free > 0]
    if player.spare:
        return [{"type": "place", "region": region} for region in regions]
    drilled = dict.fromkeys(player.rigs)
    return [{"type": "place", "region": to, "leaving": it} for to in regions for it in drilled if it != to]


def _producing(state: State, player: Player) -> list[Move]:
    """With the most rigs first."""
    costs = {region: cost for region in sorted(player.rigs) if (cost := state.cost(region)) <= player.money}
    able = [region for region in costs for _ in range(min(player.rigs.count(region), state.oil[region]))]
    return [
        {"type": "produce", "regions": list(running)}
        for size in range(len(able), 0, -1)
        for running in dict.fromkeys(combinations(able, size))
        if sum(map(costs.__getitem__, running)) <= player.money
    ]


def _playing(state: State, seat: int) -> list[Move]:
    hand = state.players[seat].hand
    moves: list[Move] = []
    for face in state.catalogue.cards if hand and not state.dealt else dict.fromkeys(hand):
        if plays.obstacle(state, seat, face):
            continue
        if state.catalogue.terms(face, state.tracks.black).aimed:
            moves += [{"type": "play", "card": face, "target": it} for it in state.seats if it != seat]
        else:
            moves.append({"type": "play", "card": face})
    return moves
