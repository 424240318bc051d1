"""Every game in every way, and what the contract knows of each.

A game joins by having two modules. Its `probe.py`, under tests/games, knows its state. Its module under
`rulebooks` has `refereed(view, move)` and `pad(view, move)`, which yield each rule's name and whether the
move keeps it, and `with_other_secrets` for any mix of real piles. Those rules are written from the rulebook
and call none of the game's code.
"""

from copy import copy
from dataclasses import replace
from importlib import import_module

import pytest

from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Answered, Moved
from companion.games import GAMES
from companion.table import views
from companion.table.record import Logged, Record, Seat
from companion.words import ENGLISH
from tests.playing import NAMES


def _mixes(game):
    """The piles of each way on the home page, each pile real by itself, all of them real, and a bare pad."""
    reals = [*([pile] for pile in game.piles), list(game.piles)]
    piles = [{"real": way.options.get("real", []), "pad": way.options.get("pad", False)} for way in game.ways]
    mixes = [*piles, *({"real": real, "pad": False} for real in reals), {"real": [], "pad": True}]
    return {"+".join(["pad"] * it["pad"] + it["real"]) or "dealt": it for it in mixes}


def _mixes_that(wanted):
    return [
        pytest.param(game, options, id=f"{game.id}-{name}")
        for game in GAMES.values()
        for name, options in _mixes(game).items()
        if wanted(**options)
    ]


TABLES = [pytest.param(game, n, id=f"{game.id}-{n}") for game in GAMES.values() for n in game.players]
MIXES = _mixes_that(lambda real, pad: True)
WAYS = [
    pytest.param(it, way.options, id=f"{it.id}-{ENGLISH.say(way.label)}")
    for it in GAMES.values()
    for way in it.ways
]
PADS = _mixes_that(lambda real, pad: pad)
REAL_PILES = _mixes_that(lambda real, pad: real and not pad)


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
        # Random reports of an empty deck would end each round at once.
        if (patient := [it for it in possible if not _empties_the_deck(it)]) and rng.random() < 0.9:
            possible[:] = patient
        yield possible
    assert not match.possible()


def _empties_the_deck(event):
    return _kind(event) == "count_deck" or (isinstance(event, Answered) and event.value == "none")


def moments(match, rng, share):
    """Stops in each kind of situation, such as a Veto window or a question, and in a share of the rest."""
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
    record = Record("CODE", match.game.id, match.options, "", "", seats, edition=1)
    record = replace(record, notes=tuple(Logged(1, n) for n in notes), timer=match.rules.signals(state).timer)
    return views.sent(views.view(match.rules, views.Moment(record, state, 0), seat, 0, None), ENGLISH)


def fork(match, state):
    """The same game, going on from that state."""
    twin = copy(match)
    twin.state, twin.events = state, list(match.events)
    return twin
