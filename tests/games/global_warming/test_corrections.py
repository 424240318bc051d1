"""Corrections reach every number, and the ending follows the numbers."""

import pytest

from companion.engine.errors import IllegalMove
from companion.engine.scores import STOPPED
from tests.games.global_warming.boards import Board
from tests.playing import said


@pytest.fixture
def catastrophe(any_way):
    """With the trains on 20, 22 and 30. The last is the culprit's."""
    board = Board(3, any_way, black=97, trains=[20, 22, 21], fired=[0, 1])
    board.play(2, "plus-0", die=4)
    return board


def test_happiness_does_not_move_a_train_after_a_catastrophe(catastrophe):
    catastrophe.correct("points", seat=1, points=3)
    assert (catastrophe.result.scores, catastrophe.result.winners) == ((-20, -22, -30), (0,))
    assert catastrophe.each("happiness") == [0, 3, 0]


def test_a_train_can_be_corrected_after_a_catastrophe(catastrophe):
    catastrophe.correct("player", seat=1, contribution=19, happiness=0)
    assert catastrophe.said == "Ben’s train goes from 22 to 19."
    assert (catastrophe.result.scores, catastrophe.result.winners) == ((-20, -19, -30), (1,))


def test_the_penalty_follows_the_culprit(catastrophe):
    catastrophe.correct("culprit", seat=0)
    assert (catastrophe.result.scores, catastrophe.public["culprit"]) == ((-25, -22, -25), 0)


@pytest.mark.parametrize(
    "correction", [{"type": "black_train", "at": 99}, {"type": "drum", "drum": 2, "at": 102}]
)
def test_a_catastrophe_that_is_undone_takes_its_penalty_along(catastrophe, correction):
    catastrophe.correct(**correction)
    assert (catastrophe.result, catastrophe.each("contribution")) == (None, [20, 22, 25])
    assert catastrophe.public["culprit"] is None and catastrophe.public.get("turn", 0) == 0
    catastrophe.play(1, "plus-0", die=3)
    assert catastrophe.each("contribution")[1] == 30


def test_a_win_that_is_corrected_away_is_undone_and_play_goes_on(any_way):
    board = Board(3, any_way, trucks=[24])
    board.play(0, "ice-cream")
    assert board.result.winners == (0,)
    board.correct("player", seat=0, happiness=18)
    assert board.result is None and "Play goes on" in board.said
    assert board.moves(1) and board.public.get("turn", 1) == 1


def test_what_a_win_cut_short_is_done_once_it_is_undone(any_way):
    board = Board(3, any_way, black=55, trains=[20, 5, 4], trucks=[24, 4, 4], fired=[0])
    if any_way != "pad":
        board.state.players[0].oil = 2
    board.play(0, "car-factory", die=1)
    board.correct("points", seat=0, points=-1)
    assert board.each("happiness") == [19, 1, 3]


def test_the_culprit_of_a_corrected_black_train_is_whoever_warmed_last(any_way):
    board = Board(3, any_way, black=94, fired=[0, 1])
    board.play(0, "plus-0", die=4)
    board.play(1, "ice-cream")
    board.correct("black", amount=2)
    assert board.result.scores == (-9, 0, 0)


def test_an_early_end_outlasts_corrections(any_way):
    board = Board(2, any_way, trucks=[3, 2])
    board.stop()
    for happiness, winners in ((30, (1,)), (1, (0,))):
        board.correct("player", seat=1, happiness=happiness)
        assert (board.result.ending, board.result.winners) == (STOPPED, winners)


def test_a_drum_can_be_put_back_and_made_to_strike_again(any_way):
    board = Board(2, any_way, black=31, fired=[0])
    board.correct("black_train", at=20)
    assert board.said == "The black train goes from 31 to 20. What the first drum did stands."
    board.correct("drum", drum=0, at=24, struck={"black": False, "0": False})
    board.play(0, "plus-0", die=4)
    assert "first drum (24): everyone loses a card" in board.said


@pytest.mark.parametrize(
    ("correction", "why"),
    [
        ({"type": "drum", "drum": 0, "at": 60}, "keep their order.* 1 to 59"),
        ({"type": "drum", "drum": 2, "at": 60}, "61 or beyond"),
        ({"type": "drum", "drum": 2, "at": 0}, "never leaves"),
        ({"type": "drum", "drum": 0, "struck": {"3": True}}, "seats 0 to 1"),
        ({"type": "culprit", "seat": 0}, "only after a catastrophe"),
        ({"type": "player", "seat": 0, "happiness": 0}, "changes nothing"),
        ({"type": "rigs", "seat": 0, "rigs": ["kuwait"] * 2, "spare": 2}, "Kuwait has room for 1"),
        ({"type": "rigs", "seat": 0, "rigs": ["texas"], "spare": 5}, "holds 5 rigs"),
        ({"type": "region", "region": "atlantis", "oil": 1}, "no such region"),
    ],
)
def test_what_cannot_be_is_refused(correction, why):
    with pytest.raises(IllegalMove, match=why):
        Board(2, "real").correct(**correction)


def test_a_manual_card_can_change_regions_rigs_and_blocks(way):
    board = Board(2, way)
    board.play(1, "public-apathy", target=0)
    board.play(0, "odd")
    board.correct("region", region="texas", oil=1, cost=4)
    board.correct("rigs", seat=1, rigs=["texas", "texas"], spare=1)
    board.correct("blocks", seat=0, blocked={"green": False})
    board.correct("blocks", seat=1, blocked={"consumer": True})
    board.answer(True)
    assert said(board.each("blocks")) == [[], ["The ban on consumer cards"]]
    assert board.moves(1, "produce") == [{"type": "produce", "regions": ["texas"]}]
    board.move(1, "produce", regions=["texas"])
    assert (board.each("money")[1], board.each("spare")[1]) == (1, 1)
    with pytest.raises(IllegalMove, match="The ban on consumer cards stops you"):
        board.play(1, "ice-cream")
    board.give(1, "veto")
    board.move(1, "veto", frees=1)
    if board.timer:
        board.time_out()
    assert said(board.each("blocks")) == [[], []]


def test_the_oil_and_the_passes_decide_their_endings_afresh(way):
    board = Board(2, way)
    board.move(0, "pass")
    board.move(1, "pass")
    board.correct("stock", seat=1, money=6)
    assert (board.result.ending, board.result.winners) == ("passes", (1,))
    board.correct("turn", seat=1, passes=1)
    assert (board.result, board.public["turn"]) == (None, 1)
    board.state.oil = dict.fromkeys(board.state.oil, 0) | {"kuwait": 1}
    board.correct("region", region="kuwait", oil=0)
    assert board.result.ending == "oil"
    board.correct("region", region="texas", oil=2)
    assert (board.result, board.public["turn"]) == (None, 1)


def test_the_pads_orders_follow_a_correction():
    board = Board(2, "pad", trucks=[1])
    board.move(0, "buy", player=0, happiness=9)
    board.correct("player", seat=0, happiness=1)
    board.correct("black_train", at=3)
    assert said(board.public["orders"]) == ["Ada’s truck to 1.", "Black train to 3."]


def test_a_tie_break_on_the_pad_can_be_recounted():
    board = Board(2, "pad")
    board.move(0, "end", ending="oil")
    for player, amount in ((0, 2), (1, 3)):
        board.move(0, "holding", player=player, what="money", amount=amount)
    board.correct("tie_break", seat=0, what="money", amount=3)
    assert (board.result, board.public["tie"]["what"]) == (None, "oil")
    board.correct("tie_break", seat=0, what="money", amount=4)
    assert (board.result.ending, board.result.winners) == ("oil", (0,))
