"""The two levels of bot."""

from random import Random

import pytest

from companion.games.global_warming import GAME
from tests.bots import LEVELS, share_of_wins, waste
from tests.games.global_warming.boards import Board


@pytest.mark.parametrize("level", LEVELS.values())
def test_no_red_card_or_veto_is_wasted(level):
    verdicts = waste(GAME, getattr(GAME, level), range(18))
    assert verdicts and not any(verdicts)


def test_a_keen_bot_mostly_beats_two_easy_ones():
    assert share_of_wins(GAME, GAME.bot, GAME.easy_bot, 3, 15) > 0.5


def holding(*faces, players=3, **tracks):
    """Seat 0 has nothing better to do than to play a card."""
    board = Board(players, "dealt", **tracks)
    board.give(0, *faces)
    board.state.players[0].spare = 0
    return board


def wants(board, seat=0, bot=GAME.bot):
    return bot(board.rules.view(board.state, seat), Random(0))


def test_scandal_waits_for_somebody_with_happiness_to_lose():
    assert wants(holding("scandal"))["type"] == "draw"
    assert wants(holding("scandal", trucks=(0, 0, 12))) == {"type": "play", "card": "scandal", "target": 2}


def test_the_worst_polluter_does_not_tax_itself():
    for trains, kind in (((9, 2, 2), "draw"), ((0, 0, 0), "draw"), ((2, 9, 2), "play")):
        assert wants(holding("carbon-tax", trains=trains, trucks=(0, 15, 0)))["type"] == kind


@pytest.mark.parametrize(("happiness", "answer"), [(0, "allow"), (4, "veto")])
def test_a_veto_is_kept_for_a_card_that_hurts(happiness, answer):
    board = holding("scandal", trucks=(0, happiness, 0))
    board.give(1, "veto")
    board.move(0, "play", card="scandal", target=1)
    assert wants(board, 1)["type"] == answer


def test_easy_bots_do_not_gang_up_on_the_leader():
    assert wants(holding("scandal", trucks=(0, 0, 20)), bot=GAME.easy_bot)["type"] == "draw"
    assert wants(holding("scandal", trucks=(0, 12, 20)), bot=GAME.easy_bot)["target"] == 1
