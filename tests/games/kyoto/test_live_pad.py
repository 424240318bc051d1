"""Putting the camera right, and the taps that it saves."""

import json

import pytest

from companion.engine.errors import IllegalMove, Malformed
from companion.games.kyoto import GAME
from tests.games.kyoto.flags import MIDDLE, Flags, worth
from tests.playing import Match

(A40, B40, *_), (A70, *_), (A100, *_) = worth(40), worth(70), worth(100)


@pytest.fixture
def table():
    table = Flags()
    table.start()
    return table


def test_a_card_that_is_struck_out_frees_its_place_until_it_is_put_back(table):
    for face in (A40, B40, A70):
        table.lay(1, face)
    table.tap("overrule", card=A40, player=1, counts=False)
    assert (table.total, table.view()["notes"][0]["text"][-12:]) == (110, " struck out.")
    table.tap("overrule", card=A40, player=1, counts=None)
    assert table.total == 80


def test_a_late_card_can_be_made_to_count(table):
    table.buzz()
    table.lay(2, A100)
    assert table.live["verdict"] == "short"
    table.tap("overrule", card=A100, player=2, counts=True)
    table.take(A100)
    assert table.live["verdict"] == "met"


def test_a_missed_card_is_added_by_hand_and_counts_once_when_it_is_named(table):
    table.tap("tally", add=40)
    table.lay(0, B40)
    unread = table.lay(1, None)
    table.tap("tally", add=70)
    assert table.total == 150
    table.buzz()
    assert table.live["verdict"] == "met"
    table.name(unread, A70)
    assert (table.total, table.live["by_hand"]) == (150, 40)


def test_a_missed_card_that_was_given_up_is_not_taken_for_an_early_one(table):
    table.tap("tally", add=100)
    table.tap("succeed")
    table.lay(2, A100)
    table.start()
    assert table.total == 0
    table.table.correct({"type": "damage", "track": "air", "level": 5}, "a test")
    table.tap("impact", track="animals")
    assert table.live["kept"] is None


def test_the_count_starts_from_what_each_country_gave_up(table):
    for seat, face in ((0, A40), (2, A70), (3, A100)):
        table.lay(seat, face)
    table.tap("succeed")
    table.table.correct({"type": "damage", "track": "air", "level": 5}, "a test")
    assert table.live["kept"] is None
    table.carry(A40, MIDDLE)
    table.carry(A70, MIDDLE)
    assert table.live["kept"] == [11, 12, 11, 12]


def test_the_list_of_studies_tells_nothing_of_their_impacts():
    studies = GAME.decks.house["studies"]
    other = [{**it, "visible": "air", "hidden": ["warming"]} for it in reversed(studies)]
    one, two = (Flags(deck={**GAME.decks.house, "studies": it}).public for it in (studies, other))
    assert json.dumps(one) == json.dumps(two)
    assert {"co2": 130, "icon": None, "funding": 5, "reduction": 130} in one["live"]["studies"]


def test_with_no_camera_nothing_is_live_and_agendas_are_not_scored_by_name():
    pad = Match(GAME, 3, pad=True)
    pad.stop()
    assert pad.public["live"] is None
    with pytest.raises(IllegalMove, match="Give agenda_points"):
        pad.move(0, "count", player=0, agendas=["oil-lobby"])


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ({"cards": [{"card": "yacht", "seat": 0, "fate": "lies"}]}, "no affluence card “yacht”"),
        ({"cards": [{"card": A40, "seat": 9, "fate": "lies"}]}, "seat"),
        ({"cards": [{"card": A40, "seat": 0, "fate": "lies"}] * 49}, "48"),
        ({"given_up": [{"round": 1, "places": [0]}]}, "no such card"),
        ({"round": 2}, "another round"),
    ],
)
def test_a_sighting_that_cannot_be_is_refused(table, move, refusal):
    with pytest.raises((IllegalMove, Malformed), match=refusal):
        table.send(0, {"type": "seen", "cards": [], "as_of": "talks", **move})


def test_only_a_card_that_was_seen_and_read_can_be_made_to_count(table):
    table.lay(0, None)
    for card, refusal in ((A40, "no such card"), ("unknown", "say which cards")):
        with pytest.raises(IllegalMove, match=refusal):
            table.move(0, "overrule", card=card, player=0, counts=True)
