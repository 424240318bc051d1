"""Which news the table looks up for, and on whose phone it waits."""

import pytest

from companion.engine.errors import IllegalMove
from tests.games.global_warming.boards import Board
from tests.playing import said

EVERY_WAY = pytest.mark.parametrize("way", ["dealt", "real", "pad"])


def staged(board):
    return [(said(it.spotlight.headline), it.touches) for it in board.notes if it.spotlight]


def waiting_for(board, seat):
    return [said(it.text) for it in board.notes if seat in it.touches and it.seat in (None, seat)]


@EVERY_WAY
def test_a_roll_is_seen_and_each_drum_touches_those_whom_it_costs(way):
    board = Board(3, way, black=27, trains=(0, 27))
    board.play(1, "plus-1", die=4)
    assert staged(board) == [("Ben: warming +5", ()), ("First drum!", (0, 1, 2)), ("First drum!", (1,))]
    assert [it.spotlight.die for it in board.notes if it.spotlight] == [4, None, None]
    assert all(it.cue.flashes for it in board.notes if it.kind == "drum")


@EVERY_WAY
def test_the_second_drum_shows_what_is_at_stake_and_then_what_was_lost(way):
    board = Board(3, way, black=58, trains=(25, 20, 13), trucks=(9, 2, 0), fired=[0])
    assert board.public["at_stake"] == [5, 3, 1]
    board.play(0, "plus-0", die=2)
    (drum,) = (it for it in board.notes if it.kind == "drum" and it.spotlight)
    assert (drum.spotlight.points, board.public["at_stake"]) == ((-5, -2, 0), [0, 0, 0])
    assert "costs Ben 2 happiness" in waiting_for(board, 1)[0] and not waiting_for(board, 2)


@EVERY_WAY
def test_a_red_card_is_staged_only_if_it_hurts_another(way):
    board = Board(3, way, trucks=(0, 0, 5))
    board.play(0, "scandal", target=2)
    assert staged(board) == [("Scandal", (2,))]
    assert not waiting_for(board, 0) and not waiting_for(board, 1)
    board.play(1, "tax-windfall")
    assert not any(it.spotlight or it.touches for it in board.notes)


def test_only_the_victim_finds_out_which_card_was_stolen():
    board = Board(3, "dealt")
    board.give(1, "wind-farm")
    board.play(0, "spy", target=1)
    assert waiting_for(board, 1)[1:] == ["Ada takes a card from Ben.", "It is Wind farm."]
    assert not waiting_for(board, 0) and not waiting_for(board, 2)
    assert not any("Wind farm" in said(it.text) for it in board.notes if it.seat is None)


def test_a_tornado_touches_those_whose_rig_it_takes():
    board = Board(3, "dealt")
    board.state.set_rigs(1, ["texas"], 3)
    board.state.set_rigs(2, ["siberia"], 3)
    board.draw_blue("tornado-america")
    assert staged(board) == [("Tornado: America", (1,))]
    assert waiting_for(board, 1)[-1] == "Ben’s rig leaves Texas."


def test_a_veto_touches_whoever_is_vetoed_and_the_last_pass_is_announced():
    board = Board(3, "dealt")
    board.give(0, "scandal")
    board.give(2, "veto")
    board.move(0, "play", card="scandal", target=1)
    board.move(2, "veto")
    assert staged(board) == [("Veto!", (0,))]
    board.time_out()
    board.move(1, "pass")
    assert not staged(board)
    board.move(2, "pass")
    assert staged(board) == [("The end is near", ())]


def test_on_the_pad_a_real_die_may_come_with_its_card_and_is_seen_before_an_arrow_is_asked_about():
    board = Board(2, "pad")
    board.move(0, "industry", player=1, operator="multiply", number=3, die=4, arrow="up")
    assert (staged(board), board.each("contribution")) == ([("Ben: warming +12", ())], [0, 12])
    board.answer("0:1")
    board.state.real = ()
    with pytest.raises(IllegalMove, match="the referee rolls"):
        board.move(0, "industry", player=1, number=3, die=4)
