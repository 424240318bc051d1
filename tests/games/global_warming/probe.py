"""What the contract test needs to know about this game's state."""

from collections import Counter
from copy import deepcopy

from companion.games.global_warming.chores.cards import PutAway

LISTS_EVERY_MOVE = False


def assert_conserved(state, deck):
    players, catalogue = state.players, state.catalogue
    found = [*state.deck, *state.discards, *state.waiting, *state.events, *state.removed]
    found += [face for it in players for face in (*it.hand, *(ban.face for ban in it.bans))]
    found += [it.face for it in state.chores if isinstance(it, PutAway)] + (
        [state.red.face] if state.red else []
    )
    boxed = Counter(catalogue.pile(True) + catalogue.pile(False))
    assert Counter(found) <= boxed and len(found) >= 90 - bool(state.ending)
    assert min(state.oil.values()) >= 0 and sum(state.oil.values()) + sum(it.oil for it in players) <= 60
    assert all(min(it.money, it.oil, it.spare) >= 0 and it.spare + len(it.rigs) <= 4 for it in players)
    assert min(state.free_fields().values()) >= 0
    assert state.chores or state.ending or all(len(it.hand) <= 7 for it in players)


def with_other_secrets(state, seat, rng):
    catalogue = state.catalogue
    state = deepcopy(state, {id(catalogue): catalogue})
    others = [player for number, player in enumerate(state.players) if number != seat]
    blue = [face for face in state.deck if catalogue.cards[face].colour == "event"]
    unknown = [face for face in state.deck if face not in blue] + [face for it in others for face in it.hand]
    rng.shuffle(unknown)
    for player in others:
        player.hand = tuple(unknown.pop() for _ in player.hand)
    state.deck = tuple(rng.sample(unknown + blue, len(state.deck)))
    return state


def stageable(view, move):
    return move["type"] != "pass"
