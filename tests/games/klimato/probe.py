"""What the contract test needs to know about this game's state."""

from collections import Counter

from companion.engine.decks import every_copy
from companion.engine.piles import Pile
from companion.games.klimato.disasters import Bury

LISTS_EVERY_MOVE = False


def assert_conserved(state, deck):
    cards, cities = state.cards, state.players
    in_rows = [face for city in cities for face in city.row if face in cards.buildings]
    resolving = [chore.face for chore in state.chores if isinstance(chore, Bury)]
    found = Counter([*filter(None, state.market), *state.sky, *in_rows, *resolving])
    boxed = Counter(every_copy([*cards.buildings.values(), *cards.disasters.values()]))
    assert (
        boxed - found == Counter(state.struck[-1:] if state.ending == "world_end" else []) and found <= boxed
    )
    held = [face for city in cities for face in city.hand] + [
        it for pile in state.piles.values() for it in pile.cards
    ]
    gone = sum(len(city.used) + city.spent.count(None) for city in cities)
    assert len(held) + gone == 33 and Counter(held) <= Counter(every_copy(cards.resources.values()))
    assert all(len(city.hand) == city.hand_size for city in cities)


def with_other_secrets(state, seat, rng):
    state, cards = state.copy(), state.cards
    others = [city for number, city in enumerate(state.players) if number != seat]
    unknown = [face for city in others for face in city.hand] + [
        it for pile in state.piles.values() for it in pile.cards
    ]
    rng.shuffle(unknown)
    for city in others:
        city.hand = tuple(unknown.pop() for _ in city.hand)
        city.missions = tuple(rng.sample(list(cards.missions), len(city.missions)))
    state.piles = {name: Pile(tuple(unknown.pop() for _ in pile.cards)) for name, pile in state.piles.items()}
    # The two top cards keep their weathers, but not the buildings behind them.
    back = {face: cards.buildings[face].back if face in cards.buildings else None for face in state.sky}
    rest = rng.sample(state.sky, len(state.sky))
    tops = [rest.pop(next(n for n, it in enumerate(rest) if back[it] == back[top])) for top in state.sky[:2]]
    state.sky = (*tops, *rest)
    return state


def stageable(view, move):
    return move.get("wood", 0) + len(move.get("burn", [])) <= 6
