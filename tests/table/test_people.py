"""Seats that change hands, hosts who leave, and rematches, in every game."""

import pytest

from companion.engine.errors import IllegalMove
from companion.games import GAMES
from companion.table.claims import LAPSES_AFTER, WAIT
from companion.table.errors import NotAllowed, UnknownToken
from companion.table.presence import AWAY_AFTER
from tests.playing import Evening, seen

pytestmark = pytest.mark.parametrize("game", GAMES)


def only_here(evening, *tokens):
    """Time passes, in which only these are heard from."""
    evening.clock.now += max(AWAY_AFTER, WAIT)
    for token in tokens:
        evening.table.people.heard_from(token)
    evening.table.people.settle_claims()


def opens(evening, token):
    try:
        return evening.table.view_for(token)["seat"]
    except UnknownToken:
        return None


def last_logged(evening):
    return evening.view()["log"][-1]["text"]


@pytest.mark.parametrize("people", [3, 4])
def test_while_a_player_is_connected_only_they_can_give_up_their_seat(game, people):
    evening = Evening(game, people).play(5)
    table, hand = evening.table, evening.view(1)["private"]
    token = table.people.claim(1, "Benedict")
    for seat in {*range(people)} - {1}:
        table.people.answer_claim(seat)
    with pytest.raises(NotAllowed):
        table.people.answer_claim(None)
    with pytest.raises(NotAllowed, match="Ben is connected"):
        table.people.free_seat(1)
    only_here(evening, token, *evening.tokens)
    assert opens(evening, token) is None
    table.people.answer_claim(1)
    assert seen(table.view_for(token))["private"] == hand
    agreed = {3: "Ada, Ben and Cy", 4: "Ada, Ben, Cy and Di"}[people]
    assert last_logged(evening) == f"Benedict takes over Ben’s seat, on another phone. {agreed} agreed."
    assert opens(evening, evening.tokens[1]) is None


def test_an_absent_players_seat_takes_two_witnesses_and_none_from_the_askers_device(game):
    evening = Evening(game, 4)
    token = evening.table.people.claim(1, None, own=[0])
    only_here(evening, token, evening.tokens[0], *evening.tokens[2:])
    with pytest.raises(IllegalMove, match="somebody else has to agree"):
        evening.table.people.answer_claim(0)
    evening.table.people.answer_claim(2)
    assert opens(evening, token) is None
    evening.table.people.answer_claim(3)
    assert opens(evening, token) == 1
    assert last_logged(evening) == "Ben’s seat moves to the device of Ada. Cy and Di agreed."


def test_alone_against_bots_a_seat_comes_back_after_a_wait_and_hosting_with_it(game):
    evening = Evening(game, people=1, bots=2)
    evening.table.people.vote("host", None, successor=0)
    evening.clock.now += 600
    token = evening.table.people.claim(0, None)
    evening.table.people.settle_claims()
    assert opens(evening, token) is None
    only_here(evening, token)
    assert opens(evening, token) == evening.view()["host_seat"] == 0


def test_every_seat_comes_back_when_every_phone_has_lost_its_token(game, tmp_path):
    evening = Evening(game, path=tmp_path / "tables").play(5)
    evening.restart()
    tokens = [evening.table.people.claim(0, None)]
    only_here(evening, *tokens)
    for seat in (1, 2):
        token = evening.table.people.claim(seat, None)
        for witness in range(seat):
            evening.table.people.answer_claim(witness)
        tokens.append(token)
    assert [opens(evening, token) for token in tokens] == [0, 1, 2]


def test_a_seat_handed_to_a_bot_is_still_its_players_to_defend_and_take_back(game):
    evening = Evening(game)
    only_here(evening, evening.tokens[0])
    evening.table.people.free_seat(1)
    token = evening.table.people.claim(1, "Ada", own=[0])
    only_here(evening, token, *evening.tokens[:2])
    assert opens(evening, token) is None
    assert evening.view(1)["moves"] == []
    evening.table.people.answer_claim(1, agree=False)
    evening.table.people.come_back(1)
    assert evening.table.record.people == [0, 1, 2] and not evening.view()["claims"]


def test_a_claim_wipes_no_vote_and_no_other_claim_and_lapses_with_its_asker(game):
    evening = Evening(game)
    evening.table.people.vote("end", 0)
    evening.table.people.claim(1, None)
    with pytest.raises(IllegalMove, match="asking for Ben’s seat already"):
        evening.table.people.claim(1, "Zed")
    assert evening.view()["vote"]["agreed"] == [0]
    evening.clock.now += LAPSES_AFTER + 1
    evening.table.people.settle_claims()
    assert not evening.view()["claims"] and opens(evening, evening.tokens[1]) == 1


def test_leavers_hand_over_to_bots_who_finish_the_game(game):
    evening = Evening(game).play(7)
    evening.table.people.vote("host", None, successor=0)
    evening.table.people.free_seat(0, by=0)
    assert last_logged(evening) == "A bot plays on for Ada. Ben is now the host."
    for seat in (1, 2):
        evening.table.people.free_seat(seat, by=seat)
    for _ in range(300):
        evening.wait(60, step=2)
    assert evening.view()["status"] == "over"


def test_a_majority_ends_the_game_and_all_can_take_that_back(game):
    evening = Evening(game).play(7)
    before = [evening.view(seat)["private"] for seat in range(3)], evening.view()["public"]
    evening.table.people.vote("end", 0)
    assert evening.view()["status"] == "playing"
    evening.table.people.vote("end", 2)
    assert (evening.view()["result"]["ending"], len(evening.view()["result"]["scores"])) == ("stopped", 3)
    assert not any(evening.view(seat)["moves"] for seat in range(3))
    for seat in range(3):
        assert evening.view()["status"] == "over"
        evening.table.undo(seat, evening.view()["stop"])
    assert ([evening.view(seat)["private"] for seat in range(3)], evening.view()["public"]) == before
    assert evening.view()["stop"] is None and not evening.journal.finished()


def test_a_dead_phone_cannot_hold_up_playing_on_but_a_connected_player_can(game):
    evening = Evening(game).play(7)
    evening.table.people.vote("end", None)
    stop = evening.view()["stop"]
    only_here(evening, *evening.tokens[1:])
    with pytest.raises(IllegalMove, match="Everyone who is connected"):
        evening.table.undo(1, stop, without_absent=True)
    evening.table.undo(1, stop)
    evening.table.undo(2, stop)
    assert evening.view()["status"] == "over"
    evening.table.undo(1, stop, without_absent=True)
    assert (evening.view()["status"], last_logged(evening)) == ("playing", "Ada was away, and was not asked.")


def test_a_correction_that_changes_the_winner_leaves_no_other_in_the_news(game):
    evening = Evening(game, pad=True).play()
    if evening.view()["result"]["ending"] == "failed":
        # Kyoto's leader is then out, so Cy is made to lead, and the other two vie for second place.
        for _ in range(2):
            evening.table.correct({"type": "points", "seat": 2, "points": 150}, "a slip")
    for seat, name in ((0, "Ada"), (1, "Ben")):
        sign = -1 if evening.view()["result"]["ending"] == "catastrophe" else 1
        evening.table.correct({"type": "points", "seat": seat, "points": sign * 90 * (seat + 1)}, "a slip")
        winners = [it["text"] for it in evening.view()["notes"] if it["kind"] == "over"]
        assert winners == [f"{name} wins."]


def test_a_pad_that_is_ended_early_is_counted_and_can_play_on_in_one_go(game):
    evening = Evening(game, pad=True).play(2)
    before = evening.view()["public"]
    evening.table.people.vote("end", None)
    assert evening.play().view()["result"]["ending"] == "stopped"
    evening.table.undo(1, evening.view()["stop"])
    assert (evening.view()["status"], evening.view()["public"]) == ("playing", before)


def test_an_absent_hosts_role_is_taken_at_once_and_a_present_ones_by_most_of_the_table(game):
    evening = Evening(game, start=False)
    evening.table.people.vote("host", 1)
    assert evening.view()["host_seat"] is None
    evening.table.people.vote("host", 2, seq=evening.view()["vote"]["seq"])
    assert evening.view()["host_seat"] == 1
    only_here(evening, evening.tokens[0])
    evening.table.people.vote("host", 0)
    assert [evening.table.record.hosts(seat) for seat in range(3)] == [True, False, False]


def test_a_rematch_keeps_the_seats_and_tokens(game):
    evening = Evening(game, seed=None)
    evening.table.people.vote("end", None)
    again = evening.hall.rematch(evening.table)
    assert evening.hall.rematch(evening.table) is again
    assert evening.view()["rematch"] == again.code
    assert [again.view_for(token)["seat"] for token in evening.tokens] == [0, 1, 2]
    assert again.record.seed != evening.table.record.seed
