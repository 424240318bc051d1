"""Seats that change hands, hosts who leave, and rematches, in every game."""

import pytest

from companion.engine.errors import IllegalMove
from companion.games import GAMES
from companion.table.errors import UnknownToken
from tests.playing import Evening

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_a_seat_moves_to_another_phone_only_with_the_tables_approval(game):
    evening = Evening(game).play(5)
    table, hand = evening.table, evening.view(1)["private"]
    token = table.claim(1, "Benedict")
    table.vote("seat", None)
    with pytest.raises(UnknownToken):
        table.view_for(token)
    table.vote("seat", 0)
    assert table.view_for(token)["private"] == hand
    assert evening.view(2)["log"][-1]["text"] == "Benedict takes over Ben’s seat."
    with pytest.raises(UnknownToken):
        table.view_for(evening.tokens[1])


def test_one_no_refuses_a_claim(game):
    evening = Evening(game)
    token = evening.table.claim(1, None)
    evening.table.vote("seat", 1, agree=False)
    with pytest.raises(IllegalMove, match="decided"):
        evening.table.vote("seat", 0)
    with pytest.raises(UnknownToken):
        evening.table.view_for(token)


def test_leavers_hand_over_to_bots_who_finish_the_game(game):
    evening = Evening(game).play(7)
    for seat in range(3):
        evening.table.free_seat(seat)
    for _ in range(300):
        evening.wait(60, step=2)
    assert evening.view()["status"] == "over"


def test_a_majority_ends_the_game_with_scores(game):
    evening = Evening(game).play(7)
    evening.table.vote("end", 0)
    assert evening.view()["status"] == "playing"
    evening.table.vote("end", 2)
    assert (evening.view()["result"]["ending"], len(evening.view()["result"]["scores"])) == ("stopped", 3)
    assert not any(evening.view(seat)["moves"] for seat in range(3))


def test_the_table_carries_on_without_its_host(game):
    evening = Evening(game)
    evening.table.vote("host", 1)
    assert not evening.view()["all_host"]
    evening.table.vote("host", 2)
    assert evening.view()["all_host"]


def test_a_rematch_keeps_the_seats_and_tokens(game):
    evening = Evening(game, seed=None).play()
    again = evening.hall.rematch(evening.table)
    assert evening.hall.rematch(evening.table) is again
    assert evening.view()["rematch"] == again.code
    assert [again.view_for(token)["seat"] for token in evening.tokens] == [0, 1, 2]
    assert again.record.seed != evening.table.record.seed
