"""Which news the table looks up for, what the announcer says, and whose phone it waits on."""

from companion.games.kyoto import GAME
from tests.games.kyoto.conferences import AMBER, LIN, MALIK, STUDY, laid, offer, open_floor, pad, seated


def lit(match):
    return [(it.kind, it.spotlight.mood) for it in match.notes if it.spotlight]


def touched(match):
    return [(it.kind, it.touches) for it in match.notes if it.touches]


def test_the_study_is_said_aloud_without_its_hidden_impacts():
    match = seated()
    match.state.round.drawn = (STUDY,)
    match.move(AMBER, "study", card=STUDY)
    assert [(it.aloud, it.spotlight) for it in match.notes] == [(True, None)]
    assert "air pollution" in match.said and "warming" not in match.said


def test_a_failed_round_has_a_verdict_and_then_a_moment_for_each_impact():
    match = open_floor(seated())
    match.state.tiles = dict.fromkeys(("air", "warming"), (None,) * 5)
    match.state.damage = {"animals": 0, "warming": 4, "air": 0}
    match.move(MALIK, "contribute", card="floating-casino")
    assert lit(match) == touched(match) == []
    match.time_out()
    assert (lit(match), touched(match)) == ([("failure", "bad")], [("under_flag", (MALIK,))])
    struck = []
    for _ in range(3):
        match.time_out()
        struck += [(it.spotlight.picture, it.cue.flashes) for it in match.notes]
    assert struck == [("icon-air", False), ("icon-air", False), ("icon-warming", True)]


def test_bribes_and_the_speakers_choices_touch_those_concerned():
    match = open_floor(seated())
    match.move(AMBER, "contribute", card="speedboat-commute")
    match.move(MALIK, "contribute", card="same-hour-delivery")
    match.move(MALIK, "accept", offer=offer(match, LIN, MALIK, 1, "contribute"), cards=["floating-casino"])
    assert (lit(match), touched(match)) == ([], [("accept", (LIN,)), ("deal", (LIN, MALIK))])
    for seat in (AMBER, LIN):
        match.move(seat, "pay", amount=3)
    match.time_out()
    assert lit(match) == [("success", "good")]
    match.move(AMBER, "choose", cards=laid(match, MALIK))
    assert touched(match) == [("given_up", (MALIK,))]
    match.move(AMBER, "collect", shares=[0, 3, 0])
    assert touched(match) == [("charged", (LIN,)), ("under_flag", (AMBER,))]


def test_the_last_round_is_called():
    match = seated()
    match.correct("speaker", seat=LIN)
    assert lit(match) == []
    match.state.outcomes = (True,) * 11
    match.correct("speaker", seat=MALIK)
    assert lit(match) == [("speaker", "plain")]


def test_the_pad_needs_only_the_funding_goal_to_give_verdicts_and_keep_the_fund():
    match = pad()
    match.move(0, "clock", funding=5)
    assert match.timer and match.notes[0].aloud and "cards and 5 million" in match.said
    match.move(0, "seen", cards=[{"card": "floating-casino", "seat": 0, "fate": "lies"}], as_of="buzzer")
    assert match.public["live"]["verdict"] is None  # a camera cannot judge a goal that it was not told
    match.move(0, "succeed")
    assert (lit(match), match.public["fund"]) == ([("success", "good")], 3 - 2 + 5 - 2)
    pictures = [match.notes[0].spotlight.picture]
    match.move(0, "clock", funding=2)
    match.move(0, "impact", track="animals")
    assert lit(match) == [("failure", "bad"), ("impact", "bad")]
    assert {*pictures, *(it.spotlight.picture for it in match.notes)} <= GAME.art.pictures.keys()
