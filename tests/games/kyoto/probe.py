"""What the contract test needs to know about this game's state."""

from collections import Counter
from copy import deepcopy

from companion.games.kyoto import talks

LISTS_EVERY_MOVE = False
ALSO_LEGAL = {"bribe"}  # an offer may replace the one that holds back a country's last money


def assert_conserved(state, deck):
    countries = state.players
    cards = [*state.reduced, *(laid.card for laid in state.round.laid)]
    cards += [card for country in countries for card in country.hand + country.under_flag]
    assert Counter(cards) == Counter(card for country in countries for card in country.dealt)
    assert len(set(cards)) == len(cards)
    assert sum(country.coffers for country in countries) + state.fund + state.round.money == 63
    assert min(talks.to_spend(state, seat) for seat in state.seats) >= 0


def with_other_secrets(state, seat, rng):
    state, cards = deepcopy(state), state.cards
    others = [country for number, country in enumerate(state.players) if number != seat]
    held = [card for country in others for card in country.hand]
    rng.shuffle(held)
    for country in others:
        country.hand = tuple(held.pop() for _ in country.hand)
        if state.phase != "over":
            country.agendas = tuple(rng.sample(list(cards.agendas), len(country.agendas)))
            country.coffers += rng.randrange(3)
    state.studies = tuple(rng.sample(list(cards.studies), len(state.studies)))
    for track, tiles in state.tiles.items():
        flipped, rest = tiles[: state.damage[track]], tiles[state.damage[track] :]
        state.tiles[track] = (*flipped, *rng.sample(rest, len(rest)))
    if seat != state.round.speaker and state.round.succeeded is not False:
        if state.round.study:
            state.round.hidden = tuple(rng.sample(["air", "animals", "warming"], rng.randrange(3)))
        else:
            state.round.drawn = tuple(rng.sample(list(cards.studies), len(state.round.drawn)))
    return state


def stageable(view, move):
    return True
