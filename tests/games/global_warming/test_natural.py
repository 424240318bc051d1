"""The score pad under a camera, with no strip."""

import pytest

from companion.games import GAMES
from tests.nights import global_warming
from tests.nights.night import Night
from tests.nights.table import Where

GAME = GAMES["global-warming"]
DISCARDS = Where(None)


def begun(**how):
    """Three players, and a discard pile in the middle."""
    night = Night(GAME, 3, 1, troubled=False, **how)
    night.set_table((260, 130), (500, 320), real=["die"])
    night.wait(1)
    night.lay(0, "spy", DISCARDS)
    night.wait(2)
    return night


def happiness(night):
    night.wait(2)
    return [it["happiness"] for it in night.view()["public"]["players"]]


def offered(night):
    night.wait(2)
    return [it["move"] for it in (night.view()["camera"] or {}).get("suggestions", ())]


def test_a_card_in_front_of_a_player_leaves_only_the_die():
    night = begun()
    night.lay(1, "steelworks", Where(1))
    night.wait(2)
    (die,) = night.view(1)["questions"]
    night.tap(1, {"type": "answer", "ask": die["id"], "value": 3})
    assert [it["contribution"] for it in night.view()["public"]["players"]] == [0, 10, 0]


def test_a_card_counts_once_however_it_is_moved_afterwards():
    night = begun()
    card = night.lay(2, "dream-house", Where(2))
    for where in (Where(2, 8, 5), Where(2, 90), Where(0), DISCARDS):
        assert happiness(night) == [0, 0, 5]
        card = night.move(2, card, where)
    assert happiness(night) == [0, 0, 5]


def test_a_discard_is_only_offered():
    night = begun()
    night.lay(0, "dream-house", DISCARDS)
    assert [it["player"] for it in offered(night)] == [0, 1, 2]
    night.wait(20)
    assert (offered(night), happiness(night)) == ([], [0, 0, 0])


def test_a_discard_pile_in_front_of_a_player_plays_nothing():
    night = Night(GAME, 3, 1, troubled=False)
    night.set_table((260, 130), (500, 320))
    night.wait(1)
    for face in ("dream-house", "street-party", "ice-cream"):
        night.lay(0, face, Where(1, 90))
        assert happiness(night) == [0, 0, 0]
    night.lay(1, "street-party", Where(1, -60))
    assert happiness(night) == [0, 2, 0]


def test_a_card_that_was_tapped_in_first_is_not_entered_again():
    night = begun()
    night.tap(1, {"type": "buy", "player": 1, "happiness": 5})
    night.lay(1, "dream-house", Where(1))
    assert happiness(night) == [0, 5, 0]


def test_an_undone_card_stays_undone():
    night = begun()
    night.lay(1, "dream-house", Where(1))
    assert happiness(night) == [0, 5, 0]
    night.table.undo(None)
    assert happiness(night) == [0, 0, 0]


def test_a_card_waits_for_the_die_of_the_one_before():
    night = begun()
    night.lay(0, "steelworks", Where(0))
    night.lay(1, "dream-house", Where(1))
    assert happiness(night) == [0, 0, 0]
    night.tap(0, {"type": "answer", "ask": night.view(0)["questions"][0]["id"], "value": 1})
    assert happiness(night) == [0, 5, 0]


def test_an_aimed_card_asks_only_for_its_target():
    night = begun()
    night.lay(1, "scandal", Where(1))
    assert [(it["player"], it["target"]) for it in offered(night)] == [(1, 0), (1, 2)]


@pytest.mark.parametrize(("players", "first_night"), [(2, False), (3, True), (4, False)])
def test_a_whole_game_ends_as_its_dealt_twin(players, first_night):
    night = Night(GAME, players, players, first_night=first_night)
    dealt, result = global_warming.play(night), night.table.record.result
    assert (result.scores, result.winners, night.slips) == (dealt.scores, dealt.winners, [])
    assert night.taps < night.by_hand


def test_a_card_whose_naming_is_undone_is_asked_about_again():
    night = begun(first_night=True)
    night.lay(1, "scandal", Where(1))
    night.wait(3)
    assert night.named == 1
    night.table.undo(None)
    night.wait(3)
    assert night.named == 2


@pytest.mark.parametrize("tapped", [False, True])
def test_the_first_card_counts_once_when_it_is_discarded(tapped):
    night = Night(GAME, 3, 1, troubled=False)
    night.set_table((260, 130), (500, 320))
    night.wait(1)
    card = night.lay(1, "dream-house", Where(1))
    (move,) = (it for it in offered(night) if it["player"] == 1)
    if tapped:
        night.tap(1, move)
    night.move(1, card, DISCARDS)
    assert happiness(night) == [0, 5, 0]
