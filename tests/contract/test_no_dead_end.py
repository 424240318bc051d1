"""From every state there is a way on, and a way to end the game."""

from random import Random

import pytest

from companion.engine.events import Corrected, Stopped
from companion.engine.scores import STOPPED
from tests.contract.games import MIXES, fork, moments, offering, refusal
from tests.playing import Match


@pytest.mark.parametrize(("game", "options"), MIXES)
def test_every_state_offers_a_way_on_also_after_a_correction(game, options):
    match, rng = Match(game, game.players[0], 2, **options), Random(2)
    for _ in offering(match, rng):
        correction = Corrected({"type": "points", "seat": rng.choice(match.seats), "points": 3}, "why")
        if rng.random() < 0.1 and not refusal(match, correction):
            corrected = fork(match, match.state)
            corrected.apply(correction)
            assert corrected.result or corrected.possible()


@pytest.mark.parametrize(("game", "options"), MIXES)
def test_a_game_can_be_stopped_at_any_moment(game, options):
    match, rng, counting = Match(game, 3, 4, **options), Random(4), False
    for _ in moments(match, rng, 0.1):
        if refused := refusal(match, Stopped()):  # only a game that has ended by itself may say no
            assert "Finish the count" in refused
            counting = True
            continue
        assert not counting
        stopped = fork(match, match.state)
        stopped.stop()
        assert stopped.notes[0].seat is None and stopped.notes[0].kept
        for _ in offering(stopped, rng):
            assert refusal(stopped, Stopped())
        rules, result = stopped.rules, stopped.result
        assert result.ending == STOPPED and refusal(stopped, Stopped())
        assert [sum(line.points for line in lines) for lines in result.lines] == [*result.scores]
        assert rules.standing(stopped.state).result.scores == result.scores
