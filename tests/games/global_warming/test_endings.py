"""Endings that the rest of a card cannot take back, and ending early."""

import pytest

from companion.engine.errors import IllegalMove
from companion.engine.scores import STOPPED
from tests.games.global_warming.boards import Board
from tests.playing import said


def test_reaching_the_third_drum_ends_the_game_whatever_else_the_card_says(any_way):
    board = Board(2, any_way, black=97, trains=[40, 31], fired=[0, 1])
    board.play(0, "reprieve", die=4)
    assert (board.result.ending, board.result.winners) == ("catastrophe", (1,))
    assert board.public["drums"][2]["at"] == 100


def test_a_drum_does_not_take_back_the_happiness_that_wins(any_way):
    board = Board(3, any_way, black=55, trains=[20, 5, 5], trucks=[24], fired=[0])
    if any_way != "pad":
        board.state.players[0].oil = 2
    board.play(0, "car-factory", die=1)
    assert (board.result.ending, board.result.scores) == ("happiness", (25, 0, 0))


def test_ending_early_names_the_happiest_and_says_so_first(any_way):
    board = Board(3, any_way, trucks=[3, 7, 5])
    board.stop()
    assert (board.result.ending, board.result.winners) == (STOPPED, (1,))
    assert (said(board.notes[0].text), board.notes[0].kept) == ("The game is ended early.", True)
    with pytest.raises(IllegalMove, match="over"):
        board.stop()


def test_the_pad_still_asks_for_what_breaks_a_tie():
    board = Board(3, "pad", trucks=[7, 7, 5])
    board.play(2, "plus-0")  # its die is never rolled
    board.stop()
    assert (board.result, board.questions, board.public["tie"]["players"]) == (None, [], (0, 1))
    with pytest.raises(IllegalMove, match="Finish the count"):
        board.stop()
    for player, amount in ((0, 2), (1, 3)):
        board.move(0, "holding", player=player, what="money", amount=amount)
    assert (board.result.ending, board.result.winners) == (STOPPED, (1,))


def test_ending_early_does_not_escape_a_drum_that_has_been_reached(any_way):
    board = Board(2, any_way, black=58, trains=[20, 5], trucks=[9, 8], fired=[0])
    board.play(0, "reprieve", die=6)  # and its arrow is still to be followed
    board.stop()
    assert (board.result.scores, board.questions) == ((4, 5), [])


def test_ending_early_leaves_out_a_red_card_that_could_still_be_vetoed():
    board = Board(2, "dealt", trucks=[4, 5])
    board.give(0, "scandal")
    board.move(0, "play", card="scandal", target=1)
    board.stop()
    assert (board.result.scores, board.timer, board.public["red"]) == ((4, 5), None, None)


def test_cards_that_were_to_be_discarded_break_no_tie():
    board = Board(2, "dealt")
    board.give(1, *["spy"] * 7)
    board.state.deck = ("spy",) * 3
    board.move(0, "draw")
    board.stop()
    assert (board.each("hand"), board.result.winners) == ([6, 7], (1,))
