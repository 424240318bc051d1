"""The two levels of bot."""

from random import Random

import pytest

from companion.engine.piles import Pile
from companion.games.kyoto_protocol import GAME
from companion.games.kyoto_protocol.constants import ROUNDS
from tests.bots import LEVELS, share_of_wins, waste
from tests.playing import Match


@pytest.mark.parametrize("level", LEVELS.values())
def test_no_play_or_cleanse_is_wasted(level):
    verdicts = waste(GAME, getattr(GAME, level), range(12))
    assert verdicts and not any(verdicts)


def test_a_keen_bot_mostly_beats_two_easy_ones():
    assert share_of_wins(GAME, GAME.bot, GAME.easy_bot, 3, 15) > 0.5


@pytest.mark.parametrize("level", LEVELS.values())
def test_a_last_turn_is_not_spent_on_a_cleanse_that_saves_no_fine(level):
    match = Match(GAME, 3)
    match.state.deck, match.state.round = Pile(), ROUNDS
    for player, coal in zip(match.state.players, (30, 0, 0), strict=True):
        player.face_up["coal"] = coal
    view = match.rules.view(match.state, 0)
    assert view.public["final_turns"] and match.moves(0, "cleanse")
    assert {getattr(GAME, level)(view, Random(seed))["type"] for seed in range(20)} == {"take"}
