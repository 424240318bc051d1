"""The bots: easy ones lose, neither level wastes a card, and Kyoto's haggle until the buzzer."""

import sys
import time
from collections import Counter
from statistics import median, quantiles

from companion.games import GAMES
from tests.benchmarks._balance import table
from tests.benchmarks.global_warming_balance import by_rote
from tests.benchmarks.klimato_balance import grabbing
from tests.benchmarks.kyoto_balance import by_habit
from tests.bots import LEVELS, longest_silence, share_of_wins, unresolved_rounds, waste

_CRUDE = {"global-warming": by_rote, "klimato": grabbing, "kyoto": by_habit}


def levels(count):
    row = table("Game", "A keen bot beats two easy ones", "A crude policy beats two easy ones", "Or two keen")
    for game in GAMES.values():
        crude = _CRUDE.get(game.id) or game.acting.bot
        pairs = (game.bot, game.easy_bot), (crude, game.easy_bot), (crude, game.bot)
        row(game.title, *(f"{share_of_wins(game, *pair, 3, count):.0%}" for pair in pairs))


def _timed(bot, spent):
    def timed(view, rng):
        began = time.thread_time()
        move = bot(view, rng)
        spent.append(1000 * (time.thread_time() - began))
        return move

    return timed


def wasted(count):
    row = table("Game", "Level", "Wasted moves", "A decision's ms: median, 999 in 1,000", "How")
    for game in GAMES.values():
        for level, field in LEVELS.items():
            spent = []
            verdicts = waste(game, _timed(getattr(game, field), spent), range(count))
            faults = Counter(filter(None, verdicts))
            times = f"{median(spent):.2f}, {quantiles(spent, n=1000)[-1]:.1f}"
            row(game.title, level, f"{faults.total()} of {len(verdicts)}", times, dict(faults) or "")


def _tenths(values):
    return quantiles(values, n=10, method="inclusive")


def haggling(count, **how):
    row = table(
        "Players",
        "Failed rounds",
        "Longest silence: median, 9 in 10, worst",
        "Last move: median, 9 in 10 after",
        "Moves",
        "Busiest 10 s",
    )
    for players in GAMES["kyoto"].players:
        rounds = [it for seed in range(count) for it in unresolved_rounds(players, seed, **how)]
        silences, times = list(map(longest_silence, rounds)), [[at for at, _ in it] for it in rounds]
        lasts = [max(it, default=0) for it in times]
        busiest = [max((sum(at <= t < at + 10 for t in it) for at in it), default=0) for it in times]
        row(
            players,
            len(rounds),
            f"{median(silences):.0f}, {_tenths(silences)[-1]:.0f}, {max(silences):.0f} s",
            f"{median(lasts):.0f}, {_tenths(lasts)[0]:.0f} s",
            f"{median(map(len, rounds)):.0f}",
            f"{median(busiest):.0f}",
        )


def main(count=150):
    levels(count)
    wasted(count)
    haggling(count // 10)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
