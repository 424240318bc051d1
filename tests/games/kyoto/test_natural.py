"""Which of the cards that lie on the table are this round's contributions."""

import pytest

from companion.engine.decks import BACK
from companion.engine.tableau import Strange
from companion.engine.zones import Agrees
from companion.games.kyoto import GAME
from tests.games.kyoto.flags import MIDDLE, Flags, worth
from tests.nights import kyoto
from tests.nights.night import Night

(A40, B40, C40, *_), (A70, B70, *_), (A100, *_) = worth(40), worth(70), worth(100)


@pytest.fixture
def table():
    return Flags()


def win_with(table, *cards):
    table.start()
    for seat, face in cards:
        table.lay(seat, face)
    table.buzz()
    table.tap("succeed")


def test_cards_add_up_as_they_land_and_nothing_else_is_entered(table):
    table.start()
    table.lay(1, A40)
    table.lay(2, A70)
    seq = table.view()["seq"]
    for face in (BACK, "ice-found-to-melt", "swiss-bank"):
        table.lay(2, face)
    table.carry(A70, MIDDLE, seconds=0)
    assert (table.rulings, table.total) == ([(1, 40, "counts"), (2, 70, "counts")], 110)
    assert table.view()["seq"] == seq + 2  # it was lifted, and put down
    assert [it["kind"] for it in table.view()["notes"]] == ["talks"]
    assert table.live["verdict"] is None


def test_a_country_has_two_places_and_a_retracted_card_keeps_its_own(table):
    table.start()
    table.lay(1, A40)
    table.lay(1, B40)
    table.take(A40)
    table.lay(1, A100)
    assert table.rulings == [(1, 40, "retracted"), (1, 40, "counts"), (1, 100, "third")]


def test_an_icon_goal_counts_its_own_cards_and_another_takes_no_place(table):
    table.start("air")
    for face in (worth(100, "warming")[0], worth(30, "air")[0], worth(50, "air")[0]):
        table.lay(0, face)
    assert (table.total, table.rulings[0]) == (2, (0, 100, "icon"))


def test_cards_count_as_they_lay_at_the_buzzer(table):
    table.start()
    table.lay(0, A40)
    table.buzz(seen=False)
    table.lay(1, A70)  # under a hand until now
    assert (table.total, table.live["verdict"]) == (40, None)
    table.at_buzzer = dict(table.lying)
    table.lay(2, A100)
    table.take(A40)
    assert table.rulings == [(0, 40, "counts"), (1, 70, "counts"), (2, 100, "late")]
    assert table.live["verdict"] == "met"


def test_a_missed_buzzer_gives_no_verdict_and_keeps_the_last_count(table):
    table.start()
    table.lay(0, A40)
    table.buzz(seen=False)
    table.take(A40, seconds=20)
    assert (table.total, table.live["as_of"], table.live["verdict"]) == (40, "missed", None)


@pytest.mark.parametrize(("seconds", "total"), [(5, 70), (60, 0)])
def test_a_card_that_was_put_down_just_before_the_start_counts(table, seconds, total):
    table.lay(MIDDLE, A100)
    table.lay(3, B40)
    table.take(B40)
    table.lay(3, A70)
    table.look(seconds)
    table.start()
    assert (table.total, len(table.rulings)) == (total, bool(total))


@pytest.mark.parametrize("area", [MIDDLE, 0, 1, 3])
def test_cards_that_were_given_up_never_count_again_and_leftovers_do_once_they_are_back(table, area):
    win_with(table, (0, A40), (1, A70), (1, A100))
    table.carry(A40, area)
    table.carry(A70, area)
    table.take(A100)
    for _ in range(5):
        table.start()
        table.carry(A70, 1, seconds=10)
        table.carry(A40, 0, seconds=10)
        assert table.rulings == []
        table.fail()
    table.start()
    table.lay(1, A100)
    assert table.total == 100


def test_the_next_speaker_may_give_a_leftover_at_once(table):
    win_with(table, (0, A40), (2, A70), (1, A100))
    table.take(A100)
    table.carry(A40, 3)
    table.carry(A70, 3)
    table.lay(1, A100)
    table.start()
    assert table.rulings == [(1, 100, "counts")]


def test_leftovers_and_late_cards_that_still_lie_there_do_not_count(table):
    table.start()
    table.lay(1, A40)
    table.lay(2, B40)
    table.buzz()
    table.lay(3, A70)
    table.tap("impact", track="air")
    table.start()
    table.carry(A40, 1, seconds=0)
    assert table.rulings == []
    table.carry(B40, 2)
    table.carry(A70, 3)
    assert table.rulings == [(2, 40, "flag"), (3, 70, "counts")]


def test_a_twin_of_a_card_that_was_given_up_counts():
    card = {"id": "yacht", "name": "Yacht", "co2": 100, "damage": "air", "copies": 2}
    table = Flags(deck={"affluence": [card]})
    win_with(table, (0, "yacht"))
    table.carry("yacht", 2, seconds=0)
    table.start()
    table.lay(3, "yacht")
    table.lay(1, "yacht")  # one more than the box holds
    assert table.rulings == [(3, 100, "counts")]


@pytest.mark.parametrize("seconds", [90, None])
def test_a_round_that_is_stopped_early_or_untimed_is_remembered(seconds):
    table = Flags(seconds=seconds)
    table.start()
    table.lay(1, A100)
    table.lay(2, A40)
    table.carry(A100, 1)
    assert table.total == 140
    table.tap("succeed")
    table.start()
    table.carry(A100, 1)
    assert table.total == 0


def test_a_restart_and_a_pause_lose_nothing(tmp_path):
    table = Flags(path=tmp_path / "tables.sqlite")
    win_with(table, (0, A100), (1, B70))
    table.carry(A100, 2)
    table.take(B70)
    table.start()
    table.lay(3, A40)
    table.lay(3, B40)
    table.take(B40)
    table.restart()
    table.lay(0, A70)
    assert (table.view()["paused"], table.verdict, table.total) == ("referee", Agrees(), 40)
    table.table.pause(False)
    table.lay(3, C40)
    assert table.rulings == [(3, 40, "counts"), (3, 40, "retracted"), (0, 70, "counts"), (3, 40, "third")]
    table.buzz()
    table.take(A40, A70)
    table.restart()
    assert (table.total, table.live["verdict"]) == (110, "met")


def test_undo_passes_over_the_camera_and_finds_the_verdict_again(table):
    win_with(table, (0, A40), (1, A70))
    table.carry(A40, MIDDLE)
    table.take(A70)
    table.table.undo(0)
    table.look()
    assert (table.public["round"], table.total, table.live["verdict"]) == (1, 110, "met")


def test_a_first_night_names_the_cards_after_the_buzzer():
    table = Flags(deck={})
    table.lay(2, None)  # a flag
    table.look(60)
    table.start()
    card, bill = table.lay(0, None), table.lay(1, BACK, sure=False)
    table.buzz()
    assert (table.live["unread"], table.live["verdict"], table.live["studies"]) == (2, None, [])
    assert isinstance(table.verdict, Strange)
    assert ([it.serial for it in table.verdict.cards], table.verdict.kinds) == ([card, bill], ("affluence",))
    table.tap("define", kind="affluence", card={"id": "jet", "name": "Jet", "co2": 90, "damage": "air"})
    table.name(card, "jet")
    table.name(bill, BACK)
    assert (table.rulings, table.live["verdict"], table.verdict) == ([(0, 90, "counts")], "short", Agrees())
    assert [it["id"] for it in table.table.deck()["affluence"]] == ["jet"]


def test_cards_that_won_an_early_stop_unread_are_named_afterwards_and_given_up(table):
    table.start()
    chosen, left = table.lay(0, None), table.lay(1, None)
    table.tap("succeed")
    assert [it.serial for it in table.verdict.cards] == [chosen, left]
    table.name(chosen, A100)
    table.name(left, A40)
    table.carry(A100, MIDDLE)
    table.take(A40)
    table.start()
    table.carry(A100, 2)
    table.lay(1, A40)
    assert table.rulings == [(1, 40, "counts")]


def test_the_rules_settle_a_doubt_about_a_card_that_was_given_up(table):
    win_with(table, (0, A100))
    table.start()
    table.take(A100)
    table.lay(1, A100, sure=False)
    table.lay(2, A70, sure=False)
    assert table.rulings == [(2, None, "unread")]


def test_a_card_that_is_read_afresh_takes_one_place(table):
    table.start()
    table.name(table.lay(0, A40), A70)
    assert table.rulings == [(0, 70, "counts")]


@pytest.mark.parametrize(("seed", "first_night"), [(0, False), (1, False), (2, False), (3, False), (6, True)])
def test_a_whole_night_ends_as_the_dealt_game_did(seed, first_night):
    night = Night(GAME, 3 + seed % 4, seed, first_night=first_night)
    dealt, result = kyoto.play(night), night.table.record.result
    assert night.slips == []
    assert (result.scores, result.winners) == (dealt.scores, dealt.winners)
