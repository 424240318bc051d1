"""Bots play whole games, with no journal and no waiting."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from companion.engine.decks import Deck
from companion.engine.events import Event, Moved, TimedOut
from companion.engine.game import Bot, Game
from companion.engine.options import Options, Setup
from companion.engine.scores import Result
from companion.table.dealer import Run, chance

_MOST_MOVES = 20_000  # some games allow endless play
_BEATS = 8  # in which a clock runs down


@dataclass(frozen=True, slots=True)
class Played:
    result: Result | None
    moves: int
    events: list[Event]
    state: Any
    setup: Setup


def play(
    game: Game, bots: Sequence[Bot], seed: str, options: Options | None = None, deck: Deck | None = None
) -> Played:
    """Time passes only while no bot wants to do anything."""
    rules, players, options = game.refereed, len(bots), options or Options()
    rng = chance(seed, "bots")
    first = rng.randrange(players) if options.first is None else options.first
    setup = options.setup(players, first, deck or game.decks.house)
    run = Run(rules, rules.setup(setup), seed).apply()
    moves, seat, declined, beats = 0, first, 0, _BEATS
    running = rules.signals(run.state).timer
    while moves < _MOST_MOVES and rules.result(run.state) is None:
        left = (beats - 0.5) / _BEATS
        move = bots[seat](rules.view(run.state, seat, left), rng) if rules.moves(run.state, seat) else None
        declined = 0 if move else declined + 1
        if move:
            run.apply(Moved(seat, move))
            moves += 1
        elif declined == players:
            if running is None:
                break
            declined, beats = 0, 0 if running.brief else beats - 1
            if not beats:
                run.apply(TimedOut(running.id))
        if (timer := rules.signals(run.state).timer) != running:
            running, beats = timer, _BEATS
        seat = (seat + 1) % players
    return Played(rules.result(run.state), moves, run.events, run.state, setup)
