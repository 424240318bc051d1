"""The two levels of bot."""

from random import Random

import pytest

from companion.engine.piles import Pile
from companion.games.klimato import GAME
from tests.bots import LEVELS, share_of_wins, waste
from tests.games.klimato.tables import Table


@pytest.mark.parametrize("level", LEVELS.values())
def test_no_purchase_is_wasted(level):
    verdicts = waste(GAME, getattr(GAME, level), range(12))
    assert verdicts and not any(verdicts)


def test_a_keen_bot_mostly_beats_two_easy_ones():
    assert share_of_wins(GAME, GAME.bot, GAME.easy_bot, 3, 30) > 0.5


@pytest.mark.parametrize("level", LEVELS.values())
def test_with_only_a_sabotage_to_buy_it_spares_its_own_city(level):
    match = Table([], [["hot-springs", "tide-mill"], ["sootham"]])
    match.state.piles = dict.fromkeys(match.state.piles, Pile())
    match.state.market = ("wrecking-crew", *[None] * 5)
    move = getattr(GAME, level)(match.rules.view(match.state, 0), Random(0))
    assert move["target"]["seat"] == 1
