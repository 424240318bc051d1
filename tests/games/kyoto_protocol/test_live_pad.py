"""The score pad while the camera counts."""

import pytest

from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Moved
from companion.games import GAMES
from companion.games.kyoto_protocol import sounds
from companion.table import transcript
from tests.playing import Evening, Match
from tests.watched import seen


class Pad(Evening):
    def __init__(self, path=None):
        super().__init__(people=2, pad=True, path=path)

    def see(self, *areas, round_=None, last_turns=False):
        self.table.report(Moved(0, seen(round_ or self.round, *areas, last_turns=last_turns)))

    def count(self, player, card, count):
        self.move(0, "count", round=self.round, player=player, card=card, count=count)

    def end(self, round_=None):
        self.move(1, "end_round", round=round_ or self.round)

    def coal(self):
        return [area["face_up"]["coal"] for area in self.live["areas"]]

    def fined(self):
        return [[fine["total"] for fine in fines] for fines in self.view()["public"]["fines"]]

    @property
    def round(self):
        return self.view()["public"]["round"]

    @property
    def live(self):
        return self.view()["public"]["live"]


def test_a_whole_game_is_fined_from_what_was_seen_and_replays():
    pad = Pad()
    assert pad.live is None
    pad.see({"coal": 4}, {"wood": 6, "doubts": 1})
    nothing = dict.fromkeys(("coal", "oil", "gas", "wood", "uranium"), 0)
    assert pad.live["seen"][1] == {"face_up": {**nothing, "wood": 6}, "face_down": 0, "doubts": 1}
    assert [area["due"]["total"] for area in pad.live["areas"]] == [2, 0]
    assert pad.view()["thermometer"]["level"] == 4
    pad.end()
    pad.see({"coal": 12}, {"wood": 9, "gas": 1})
    pad.end()
    pad.see({"coal": 18, "back": 2}, {"wood": 9, "gas": 9})
    pad.end()
    assert pad.fined() == [[2, 0], [2, 5], [4, 5]]
    assert pad.table.record.result.scores == (12, 8)
    record = "".join(transcript.lines(pad.table.record, pad.table.steps()))
    assert transcript.replay(record, GAMES)[1].scores == (12, 8)


def test_a_correction_is_an_offset_that_outlives_the_round_and_a_restart_until_it_is_dropped(tmp_path):
    pad = Pad(tmp_path / "tables")
    pad.see({"coal": 3}, {})
    pad.count(0, "coal", 4)
    undo = pad.view()["undo"]
    pad.count(0, "coal", 4)
    assert pad.view()["undo"] == undo
    pad.end()
    pad.restart()
    pad.see({"coal": 5}, {})
    assert pad.coal() == [6, 0] and pad.live["areas"][0]["corrected"] == {"coal": 1}
    pad.count(0, "coal", None)
    assert pad.coal() == [5, 0] and pad.live["areas"][0]["corrected"] == {}
    pad.count(0, "coal", 1)
    pad.see({"coal": 2, "back": 3}, {})
    assert pad.coal() == [0, 0]


def test_what_is_seen_displaces_neither_the_fines_nor_what_undo_takes_back():
    pad = Pad()
    pad.see({"coal": 3}, {})
    assert pad.view()["undo"] is None and pad.cues == []
    pad.end()
    before = pad.view()
    pad.see({"coal": 5}, {}, last_turns=True)
    after = pad.view()
    assert (after["undo"], after["log"]) == (before["undo"], before["log"])
    assert [note["kind"] for note in after["notes"]] == ["fines", "fined", "fined", "round", "last_turns"]
    pad.table.undo(1)
    assert (pad.round, pad.fined()) == (1, [])


def test_an_undo_vote_survives_what_is_seen():
    pad = Pad()
    pad.see({"coal": 3}, {})
    pad.end()
    pad.table.undo(0)
    pad.see({"coal": 4}, {})
    assert pad.view()["undo"]["agreed"] == [0]


def test_last_turns_sound_once_and_end_with_the_round():
    pad = Pad()
    pad.see({}, {}, last_turns=True)
    pad.see({"oil": 1}, {}, last_turns=True)
    assert pad.cues == [sounds.LAST_TURNS]
    pad.see({"oil": 1}, {})
    assert not pad.live["last_turns"]
    pad.see({"oil": 1}, {}, last_turns=True)
    pad.end()
    pad.see({"coal": 2}, {}, round_=1, last_turns=True)
    assert not pad.live["last_turns"] and pad.coal() == [2, 0]


def test_a_second_tap_or_the_camera_after_a_tap_ends_nothing():
    pad = Pad()
    pad.see({}, {})
    for round_ in (1, 2, 3):
        pad.end(round_)
        told = pad.view()
        pad.end(round_)
        pad.table.report(Moved(0, {"type": "end_round", "round": round_}))
        assert {**pad.view(), "seq": 0} == {**told, "seq": 0} and len(pad.fined()) == round_


def test_an_area_entered_by_hand_stands_and_is_the_latest_word_until_the_camera_speaks():
    pad = Pad()
    pad.see({"coal": 1}, {"coal": 2})
    pad.move(0, "area", round=1, player=0, face_up={"coal": 6})
    pad.see({"coal": 3}, {"coal": 2})
    assert pad.coal() == [6, 2]
    pad.count(0, "coal", 5)
    pad.move(0, "area", round=1, player=1, face_up={"coal": 7})
    assert pad.fined() == [[1, 0]] and pad.coal() == [5, 7]
    pad.see({"coal": 3}, {"coal": 8})
    assert pad.coal() == [5, 8]


def test_more_than_the_box_is_a_doubt_and_can_be_put_right_one_area_at_a_time():
    pad = Pad()
    pad.see({"uranium": 20}, {"uranium": 20})
    assert pad.live["too_many"] == "That makes 40 Uranium, but the box holds 15."
    pad.end()
    for player in (0, 1):
        pad.move(0, "area", round=1, player=player, face_up={"uranium": 2})
    assert pad.fined() == [[4, 4]]


def test_a_card_that_was_corrected_by_hand_and_is_then_found_counts_once():
    pad = Pad()
    pad.see({"coal": 3, "doubts": 1}, {"coal": 5})
    pad.count(0, "coal", 4)
    pad.count(1, "coal", 4)
    pad.see({"coal": 6}, {"coal": 4})
    assert pad.coal() == [6, 4]
    assert [(area["corrected"], area["or_else"]) for area in pad.live["areas"]] == [({}, {})] * 2


@pytest.mark.parametrize(("sees", "taken_as", "or_else"), [(4, 4, 5), (6, 7, 6)])
def test_the_table_is_asked_when_a_card_may_have_been_found_or_played(sees, taken_as, or_else):
    pad = Pad()
    pad.see({"coal": 3}, {})
    pad.count(0, "coal", 4)
    pad.see({"coal": sees}, {})
    assert (pad.coal()[0], pad.live["areas"][0]["or_else"]) == (taken_as, {"coal": or_else})
    pad.count(0, "coal", or_else)
    assert (pad.coal()[0], pad.live["areas"][0]["or_else"]) == (or_else, {})


def test_a_game_that_is_stopped_is_fined_from_the_live_counts_once_somebody_confirms_them():
    pad = Match(GAMES["kyoto-protocol"], 2, pad=True)
    pad.apply(Moved(0, seen(1, {"coal": 3, "back": 1}, {"gas": 2})))
    pad.stop()
    assert pad.result is None
    pad.move(1, "end_round", round=1)
    assert pad.result.scores == (4 - 3, 2 - 4)


@pytest.mark.parametrize(
    ("move", "refusal", "cause"),
    [
        (seen(2, {}), Malformed, "each of the 2 seats"),
        (seen(2, {"peat": 1}, {}), Malformed, "“peat” must be coal, oil"),
        (seen(3, {}, {}), IllegalMove, "This is round 2"),
        ({"type": "end_round", "round": 3}, IllegalMove, "This is round 2"),
        (
            {"type": "count", "round": 1, "player": 0, "card": "oil", "count": 1},
            IllegalMove,
            "has been fined",
        ),
        ({"type": "count", "round": 2, "player": 2, "card": "oil", "count": 1}, IllegalMove, "seats 0 to 1"),
        ({"type": "count", "round": 2, "player": 0, "card": "oil", "count": -1}, Malformed, "at least 0"),
        ({"type": ["seen"]}, Malformed, "must be area, seen"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(move, refusal, cause):
    pad = Pad()
    pad.see({}, {})
    pad.end()
    with pytest.raises(refusal, match=cause):
        pad.send(0, move)


def test_no_round_ends_by_a_tap_before_the_camera_has_counted():
    with pytest.raises(IllegalMove, match="counted nothing"):
        Pad().end()
