"""Ways to watch bots: their games step by step, and their talks on a fake clock."""

from importlib import import_module
from itertools import pairwise
from typing import Any, NamedTuple

from companion.engine.events import Moved
from companion.engine.options import Options
from companion.table import selfplay
from companion.table.record import BotPlay
from tests.playing import Evening

LEVELS = {"keen": "bot", "easy": "easy_bot"}


class Step(NamedTuple):
    before: Any
    event: Any
    after: Any

    def moves(self, *kinds):
        return isinstance(self.event, Moved) and self.event.move["type"] in kinds


def waste(game, bot, seeds):
    """For each move in those games that spends something: how it is a waste, or None if it is not."""
    judge = import_module(f"tests.games.{game.id.replace('-', '_')}.waste").judge
    rules, verdicts = game.refereed, []
    for seed in seeds:
        players = game.players[seed % len(game.players)]
        played, steps = selfplay.play(game, [bot] * players, str(seed), Options(first=0)), []
        assert played.result
        state = rules.setup(played.setup)
        for event in played.events:
            before, (state, _) = state, rules.apply(state, event)
            steps.append(Step(before, event, state))
        verdicts += judge(steps)
    return verdicts


def share_of_wins(game, bot, others, players, count):
    """Of one bot among the others. It takes each seat in turn."""
    wins = 0
    for seed in range(count):
        bots = [bot if seat == seed % players else others for seat in range(players)]
        result = selfplay.play(game, bots, f"level:{seed}", Options(first=0)).result
        assert result
        wins += (seed % players in result.winners) / max(1, len(result.winners))
    return wins / count


def to_the_talks(evening):
    """The people do only what the game waits for. False once it is over."""
    table = evening.table
    while not table.record.result and table.moment.state.phase != "talks":
        for seat in set(table.record.people) & set(table.signals().waiting_for):
            evening.send(seat, table.rules.moves(table.moment.state, seat)[0])
        evening.wait(0.25)
    return not table.record.result


def listen(evening, seconds=float("inf")):
    """Each bot's move with its second, until the talks end or that long has passed."""
    table, began, heard = evening.table, evening.clock.now, []
    seq = table.record.seq
    while table.moment.state.phase == "talks" and evening.clock.now - began < seconds:
        timer, seen = table.record.timer, table.record.seq
        evening.wait(0.1, step=0.1)
        heard += [evening.clock.now - began] * (table.record.seq - seen)
        if table.record.timer != timer:
            break
    steps = [step for step in table.steps() if step.seq > seq]
    return [(at, step.events[0]) for at, step in zip(heard, steps, strict=True) if step.by == "bot"]


def unresolved_rounds(players, seed, **how):
    """What an idle person hears in each round that the bots do not meet."""
    evening = Evening("kyoto", people=1, bots=players - 1, seed=seed, short=True)
    evening.table.set_bots(BotPlay(**how))
    while to_the_talks(evening):
        heard = listen(evening)
        if evening.table.moment.state.round.succeeded is False:
            yield heard


def longest_silence(heard, seconds=90):
    times = [0, *(at for at, _ in heard), seconds]
    return max(later - earlier for earlier, later in pairwise(times))
