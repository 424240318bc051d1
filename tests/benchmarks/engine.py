"""Random listed moves a second, on one core, through the rules alone."""

import time
from random import Random

from companion.engine.events import Moved, TimedOut
from companion.engine.options import Options
from companion.games import GAMES
from companion.table.dealer import Run
from tests.benchmarks._balance import table


def rate(game, seconds=3):
    rules, rng, moves, began = game.refereed, Random(0), 0, time.process_time()
    while time.process_time() - began < seconds:
        run = Run(rules, rules.setup(Options().setup(4, 0, game.decks.house)), str(moves)).apply()
        while not rules.result(run.state):
            signals = rules.signals(run.state)
            seat = rng.choice(signals.waiting_for or [0])
            listed = rules.moves(run.state, seat)
            if listed and not (signals.timer and rng.random() < 0.05):
                run.apply(Moved(seat, rng.choice(listed)))
                moves += 1
            elif signals.timer:
                run.apply(TimedOut(signals.timer.id))
    return moves / (time.process_time() - began)


if __name__ == "__main__":
    row = table("Game", "Moves a second")
    for game in GAMES.values():
        row(game.title, f"{rate(game):,.0f}")
