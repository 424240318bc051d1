"""Klimato: how long one seat's view takes with the worst decks that we can devise. The target is 20 ms."""

import gc
import sys
import time
from itertools import product
from random import Random

from companion.engine.decks import MOST_CARDS, house_card
from companion.games.klimato import GAME, proposals
from companion.games.klimato.chores import ReadWeather
from companion.games.klimato.constants import FOUND_IN, FUELS, FULL_CITY, MARKET_SIZE, PLAYERS
from companion.games.klimato.deck import says
from companion.words.language import LANGUAGES
from tests.benchmarks._balance import table
from tests.playing import NAMES, Match

TARGET = 20  # milliseconds
REACH = FULL_CITY + 2
FACES = {"wood": "wood", "hydrocarbon": "hydrocarbon", "uranium": "uranium", "waste": "plastic-waste"}
HOUSE = GAME.decks.house
FINNISH = LANGUAGES["fi"]


def boilers(energies, costs, burns=(FUELS,) * REACH):
    """Buildings to fill a buyer's reach, then a market of sabotages, which list the most moves."""
    return [
        *(
            house_card(
                f"boiler-{n}", f"Boiler {n}", 9, cost=1, power="resource", energy=energy, burns=list(fuels)
            )
            for n, (energy, fuels) in enumerate(zip(energies, burns, strict=True))
        ),
        *(
            house_card(f"stall-{n}", f"Stall {n}", cost=cost, power="sabotage")
            for n, cost in enumerate(costs)
        ),
    ]


def deck_of(buildings, **more):
    resources = [{**card, "copies": 60} for card in HOUSE["resources"]]
    return {**HOUSE, "resources": resources, "buildings": buildings, **more}


def arranged(deck, hand, real):
    """Five full cities, and seat 0 to buy with that many cards of each fuel."""
    match = Match(GAME, PLAYERS[-1], deck=deck, real=real)
    state = match.state
    state.chores, state.weather, state.flipped = (), "sun", "sun"
    state.market = tuple(f"stall-{n}" for n in range(MARKET_SIZE))
    for seat, player in enumerate(state.players):
        player.row = (f"boiler-{FULL_CITY + (seat == 1)}",) * FULL_CITY
    buyer, fuels = (
        state.players[0],
        [fuel for fuel, count in zip(FUELS, hand, strict=True) for _ in range(count)],
    )
    buyer.row = tuple(f"boiler-{n}" for n in range(FULL_CITY))
    buyer.drawn = tuple(FOUND_IN.get(fuel, "forest") for fuel in fuels)
    buyer.hand = () if "resources" in real else tuple(FACES[fuel] for fuel in fuels)
    return match


def hard_payments(tries):
    """Eight buildings that burn anything: first by design, then at random."""
    energies = ([1] * 8, [2] * 8, [9] * 8, range(1, 9), [1, 2, 4, 8, 16, 32, 64, 99], range(5, 13))
    costs = (range(3, 9), range(9, 15), range(30, 72, 7), range(94, 100))
    for energy, cost, hand in product(energies, costs, ([60] * 4, [60, 3, 3, 3], [0, 8, 8, 8], [2] * 4)):
        yield deck_of(boilers(energy, cost)), hand
    rng = Random(0)
    for _ in range(tries):
        top = rng.choice([2, 5, 12, 30])
        energy, cost = (
            rng.choices(range(1, top + 1), k=REACH),
            rng.sample(range(min(100, 8 * top)), MARKET_SIZE),
        )
        burns = [rng.sample(FUELS, rng.choice([3, 4, 4])) for _ in range(REACH)]
        yield deck_of(boilers(energy, cost, burns)), rng.choices([4, 8, 60], k=4)


def crowded(kind, make):
    """The hardest payments, in a deck that is filled to its limit with one kind of card."""
    deck = deck_of(boilers([2] * REACH, range(11, 17)))
    room = MOST_CARDS - sum(map(len, deck.values()))
    return {**deck, kind: [*deck[kind], *map(make, range(room))]}, [60] * 4


def disaster(n):
    effects = [{"type": "destroy", "minimum": 1 + band, "of": f"tag {n}"} for band in range(8)]
    return house_card(f"storm-{n}", "Storm", effects=effects)


def windmill(n):
    weathers = [{"weather": f"gale {n}.{it}"} for it in range(6)]
    return house_card(f"mill-{n}", "Mill", cost=1, back=f"calm {n}", power="weather", weathers=weathers)


def timed(match):
    """In milliseconds: the view, then its words for the first phone in a language, and for any later one."""
    for cached in (proposals._feeds, proposals._mixes, proposals._crews, says.label, FINNISH._format):
        cached.cache_clear()
    gc.freeze()  # the decks that wait their turn are no part of a referee's memory
    laps = [time.process_time()]
    for _ in range(2):
        view = match.rules.view(match.state, 0), match.rules.asks(match.state)
        laps.append(time.process_time())
        FINNISH.dumps(view, NAMES)
        laps.append(time.process_time())
    return [1000 * lap for lap in (laps[1] - laps[0], laps[2] - laps[0], laps[4] - laps[2])]


def asked_for_the_weather(deck, hand, real):
    match = arranged(deck, hand, ["buildings", *real])
    match.state.next(ReadWeather())
    return match


def main(tries=100):
    timed(arranged(*next(hard_payments(0)), []))  # reads the catalogue
    row, slowest = table("Deck", "Resources", "View", "First in words", "Later in words"), 0
    for (name, arrange, cases), real in product(
        (
            ("Eight buildings that burn anything", arranged, list(hard_payments(tries))),
            (
                "And 300 cards, most of them disasters",
                asked_for_the_weather,
                [crowded("disasters", disaster)],
            ),
            ("And 300 cards, with 1,800 weathers", asked_for_the_weather, [crowded("buildings", windmill)]),
        ),
        ([], ["resources"]),
    ):
        # The slowest are timed again at fresh tables, so that another program's burst of work is not counted.
        worst = sorted(cases, key=lambda case: timed(arrange(*case, real))[0])[-12:]
        each = [map(min, *(timed(arrange(*case, real)) for _ in range(9))) for case in worst]
        view, first, later = map(max, zip(*each, strict=True))
        row(name, "real" if real else "dealt", *(f"{it:.1f} ms" for it in (view, first, later)))
        slowest = max(slowest, view, later)
    if slowest > TARGET:
        sys.exit(f"A view took {slowest:.0f} ms.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
