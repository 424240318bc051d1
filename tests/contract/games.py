"""Every game in every way, and what the contract knows of each.

A game joins by having two modules. Its `probe.py`, under tests/games, knows its state. Its module under
`rulebooks` has `refereed(view, move)` and `pad(view, move)`, which yield each rule's name and whether the
move keeps it, and `with_other_secrets` for any mix of real piles. Those rules are written from the rulebook
and call none of the game's code.
"""

import json
from copy import copy
from dataclasses import replace
from importlib import import_module

import pytest

from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Answered, Moved
from companion.games import GAMES
from companion.table import views
from companion.table.record import Logged, Record, Seat
from tests.playing import NAMES


def _mixes(game):
    """The ways on the home page, each pile real by itself, all of them real, and a bare pad."""
    reals = [*([pile] for pile in game.piles), list(game.piles)]
    mixes = [*(way.options for way in game.ways), *({"real": real} for real in reals), {"pad": True}]
    return {"+".join(["pad"] * it.get("pad", 0) + it.get("real", [])) or "dealt": it for it in mixes}


def _ways(wanted):
    return [
        pytest.param(game, options, id=f"{game.id}-{name}")
        for game in GAMES.values()
        for name, options in _mixes(game).items()
        if wanted(game, options)
    ]


TABLES = [pytest.param(game, n, id=f"{game.id}-{n}") for game in GAMES.values() for n in game.players]
MIXES = _ways(lambda game, options: True)
WAYS = _ways(lambda game, options: options in [way.options for way in game.ways])
PADS = _ways(lambda game, options: options.get("pad"))
REAL_PILES = _ways(lambda game, options: options.get("real") and not options.get("pad"))


def probe(game):
    return import_module(f"tests.games.{game.id.replace('-', '_')}.probe")


def rulebook(game):
    return import_module(f"tests.contract.rulebooks.{game.id.replace('-', '_')}")


def refusal(match, event):
    """Its words, or None if the event would be accepted."""
    try:
        match.rules.apply(match.state, event)
    except (IllegalMove, Malformed) as refused:
        assert str(refused)
        return str(refused)
    return None


def offering(match, rng):
    """Random play to the end, which must never leave the table with nothing to do."""
    for possible in match.at_random(rng):
        assert possible, f"Nobody has a move, a question or a timer after {match.events[-3:]}."
        yield possible
    assert not match.possible()


def moments(match, rng, share):
    """Stops in every kind of situation, such as a Veto window or a question, and in that share of the rest."""
    met = set()
    for possible in offering(match, rng):
        situation = frozenset(map(_kind, possible))
        if situation not in met or rng.random() < share:
            met.add(situation)
            yield possible


def _kind(event):
    if isinstance(event, Moved):
        return event.move["type"]
    return (event.ask if isinstance(event, Answered) else event.timer).split(":")[0]


def sent_to(seat, match, state, notes=()):
    seats = tuple(Seat(name, "") for name in NAMES[: len(match.seats)])
    record = Record("CODE", match.game.id, match.options, "", "", seats, snapshot={})
    record = replace(record, notes=tuple(Logged(1, n) for n in notes), timer=match.rules.signals(state).timer)
    return json.dumps(views.view(match.rules, views.Moment(record, state, 0), seat, 0, None))


def fork(match, state):
    """The same game, going on from that state."""
    twin = copy(match)
    twin.state, twin.events = state, list(match.events)
    return twin
