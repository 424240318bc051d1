"""Plays many games under two bot policies, for the house decks' balance."""

from collections import Counter

from companion.engine.options import Options
from companion.table import selfplay


def games(game, policy, players, count, **options):
    """Seat 0 always starts, so a seat's wins are those of its place in the order."""
    options = Options(first=0, **options)
    return [selfplay.play(game, [policy] * players, f"{players}:{seed}", options) for seed in range(count)]


def shares(played):
    return Counter({name: n / len(played) for name, n in Counter(it.result.ending for it in played).items()})


def fair_shares(played, held):
    """Each thing's wins over its holders' fair share. `held(game, seat)` lists a seat's things."""
    won, fair = Counter(), Counter()
    for game in played:
        winners, seats = game.result.winners, len(game.result.scores)
        for seat in range(seats):
            for thing in held(game, seat):
                won[thing] += seat in winners
                fair[thing] += len(winners) / seats
    return {thing: won[thing] / fair[thing] for thing in fair if fair[thing]}


def spread(ratios):
    return f"{min(ratios.values()):.2f} to {max(ratios.values()):.2f}"


def table(*heads):
    print(f"\n| {' | '.join(heads)} |\n|{'---|' * len(heads)}")
    return lambda *cells: print(f"| {' | '.join(map(str, cells))} |", flush=True)
