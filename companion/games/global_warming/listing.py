"""Which moves a seat has."""

from collections.abc import Iterator
from itertools import combinations

from companion.games.global_warming import plays, veto
from companion.games.global_warming.chores.choosing import Choosing
from companion.games.global_warming.moves import Move
from companion.games.global_warming.state import State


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
        moves += [{"type": "draw"}, {"type": "pass"}, *_with_rigs(state, seat), *_with_cards(state, seat)]
    return moves


def _with_rigs(state: State, seat: int) -> Iterator[Move]:
    player = state.players[seat]
    drilled = dict.fromkeys(player.rigs)
    for region, free in state.free_fields().items():
        if free > 0 and player.spare:
            yield {"type": "place", "region": region}
        elif free > 0:
            for leaving in drilled:
                if leaving != region:
                    yield {"type": "place", "region": region, "leaving": leaving}
    # The rigs that could run by themselves. No region runs more of them than it has oil.
    able = [
        region
        for region in sorted(drilled)
        if state.cost(region) <= player.money
        for _ in range(min(player.rigs.count(region), state.oil[region]))
    ]
    for size in range(len(able), 0, -1):
        for running in dict.fromkeys(combinations(able, size)):
            if sum(map(state.cost, running)) <= player.money:
                yield {"type": "produce", "regions": list(running)}


def _with_cards(state: State, seat: int) -> Iterator[Move]:
    hand = state.players[seat].hand
    for face in state.catalogue.cards if hand and not state.dealt else dict.fromkeys(hand):
        if plays.obstacle(state, seat, face):
            continue
        if state.catalogue.terms(face, state.tracks.black).aimed:
            for target in state.seats:
                if target != seat:
                    yield {"type": "play", "card": face, "target": target}
        else:
            yield {"type": "play", "card": face}
