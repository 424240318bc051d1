"""Ending a game early."""

from random import Random

import pytest

from companion.engine.errors import IllegalMove
from companion.engine.events import Stopped
from companion.engine.scores import STOPPED
from companion.games.klimato import GAME
from tests.games.klimato.tables import FIVE, Table
from tests.playing import Match


def test_a_stopped_pad_goes_through_the_count():
    pad = Match(GAME, 2, pad=True)
    pad.move(0, "emit", player=1)
    pad.stop()
    assert pad.result is None and pad.notes[0].kept
    with pytest.raises(IllegalMove, match="Finish the count"):
        pad.stop()
    pad.move(0, "city", player=0, buildings=[3])
    pad.move(0, "city", player=1, buildings=[9], hydrocarbon=1)
    assert (pad.result.ending, pad.result.scores, pad.result.winners) == (STOPPED, (3, 7), (1,))


def test_stopping_does_not_spare_a_disasters_victim(table):
    match = table(FIVE[:2], ["library"], sky=["gas-turbine", "heatwave", "oil-furnace"])
    match.state.players[0].co2 = 1
    match.build(0, "pedal-gym")
    match.stop()
    assert match.result is None
    match.move(0, "give_up", place=0)
    assert (match.result.ending, match.result.scores) == (STOPPED, (4, 7))


def test_stopping_asks_for_real_missions():
    match = Table(["missions"], [["sootham"], ["solar-meadow", "water-wheel", "kite-farm"]], missions=True)
    match.stop()
    match.answer(False)
    match.answer("weather-watcher")
    assert (match.result.ending, match.result.scores) == (STOPPED, (9, 6 + 8))


@pytest.mark.parametrize("real", [[], list(GAME.piles)], ids=["dealt", "real"])
def test_a_game_can_be_stopped_at_any_moment(real):
    match, rng = Match(GAME, 3, real=real), Random(2)
    twin = Match(GAME, 3, real=real)
    for _ in match.at_random(rng):
        if not match.state.ending:
            twin.state = match.state
            twin.apply(Stopped())
            assert twin.notes[0].kept and twin.notes[0].seat is None
            list(twin.at_random(rng, most=40))
            assert twin.result.ending == STOPPED and not twin.possible()
