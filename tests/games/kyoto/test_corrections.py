"""Corrections reach every number, and whatever hangs on it follows."""

import pytest

from companion.engine.errors import IllegalMove
from tests.games.kyoto.conferences import (
    AMBER,
    EVERYTHING,
    LIN,
    MALIK,
    count_all,
    fail_on_pad,
    fail_round,
    open_floor,
    pad,
    seated,
)
from tests.playing import said


def failed_on_pad():
    return fail_on_pad(pad(short=True), "animals", "animals")


def failed_with(real):
    match = seated(real, short=True)
    match.correct("damage", track="animals", level=4)
    return fail_round(match)


BOTH = pytest.mark.parametrize("start", [pad, lambda: seated(EVERYTHING)], ids=["pad", "real piles"])
BOTH_FAILED = pytest.mark.parametrize(
    "failed", [failed_on_pad, lambda: failed_with(EVERYTHING)], ids=["pad", "real piles"]
)


@BOTH_FAILED
def test_a_failure_that_is_corrected_away_is_undone_and_the_count_is_taken_again(failed):
    match = count_all(failed())
    assert (match.result.ending, match.result.winners) == ("failed", (LIN,))
    match.correct("damage", track="animals", level=4)
    assert match.said.startswith("Animal extinction goes from 5 to 4. The conference goes on.")
    assert [match.result, *(match.public[it] for it in ("phase", "round", "speaker"))] == [
        None,
        "study",
        2,
        LIN,
    ]
    (fail_on_pad(match, "animals") if match.options.pad else fail_round(match))
    assert (match.result, match.public["phase"]) == (None, "count")
    assert [country["count"] for country in match.public["countries"]] == [None] * 3


@BOTH_FAILED
def test_moving_a_tile_to_another_track_in_two_corrections_keeps_the_count(failed):
    match = count_all(failed())
    scores = match.result.scores
    match.correct("damage", track="animals", level=4)
    match.correct("damage", track="air", level=5)
    assert match.result.scores == scores and "air pollution became critical" in said(match.result.remark)


def test_a_round_that_should_never_have_opened_takes_back_all_that_it_handed_out():
    match = failed_with([])
    match.state.players[LIN].under_flag = ("trophy-safari",)

    def handed_out():
        return match.state.players, match.state.studies, match.state.fund, match.public["speaker"]

    before = handed_out()
    match.correct("damage", track="animals", level=4)
    assert (match.private(LIN)["coffers"], len(match.private(LIN)["studies"])) == (21, 2)
    match.correct("damage", track="animals", level=5)
    assert handed_out() == before and match.result.ending == "failed"


def test_a_failure_in_the_last_round_becomes_a_success_with_nobody_excluded():
    match = pad(short=True)
    for track in ("air", "animals", "animals"):
        fail_on_pad(match, track)
    assert count_all(match).result.winners == (LIN,)
    match.correct("damage", track="animals", level=4)
    assert (match.result.ending, match.result.winners) == ("succeeded", (AMBER,))


@BOTH_FAILED
def test_a_count_stays_on_show_and_one_of_its_numbers_can_be_corrected_after_the_end(failed):
    match = count_all(failed())
    match.correct("count", seat=MALIK, cards=7)
    assert match.said == "Cy’s cards go from 3 to 7."
    counted = match.public["countries"][MALIK]["count"]
    assert (counted["cards"], counted["money"], match.result.winners) == (7, 10, (MALIK,))
    with pytest.raises(IllegalMove, match="box holds 63"):
        match.correct("count", seat=MALIK, money=44)


@BOTH
def test_a_country_that_was_never_counted_cannot_be_recounted(start):
    with pytest.raises(IllegalMove, match="not been counted"):
        start().correct("count", seat=MALIK, cards=7)


@BOTH
def test_the_speaker_the_fund_and_the_rounds_played(start):
    match = start()

    def session():
        return [match.public[it] for it in ("phase", "round", "speaker", "fund")]

    match.correct("speaker", seat=MALIK)
    assert session() == ["study", 1, MALIK, 1]
    match.correct("fund", millions=6)
    match.correct("rounds", played=4)
    assert session() == ["study", 5, AMBER, 6]
    match.correct("rounds", played=12)
    assert count_all(match).result.ending == "succeeded"
    match.correct("rounds", played=11)
    assert (match.result, session()) == (None, ["study", 12, LIN, 6])
    with pytest.raises(IllegalMove, match="has 12 rounds"):
        match.correct("rounds", played=13)


def test_misheard_goals_are_corrected_while_the_clock_runs():
    for match in (fail_on_pad(pad()), open_floor(seated(EVERYTHING), "ice-found-to-melt")):
        clock = match.timer
        match.correct("goals", co2=150, funding=4)
        assert (match.public["short"], match.timer) == ({"reduction": 150, "funding": 4}, clock)
    match.move(LIN, "contribute", card="lawn-in-the-desert")
    with pytest.raises(IllegalMove, match="Lawn in the Desert would not count"):
        match.correct("goals", icon="air", funding=4)


def test_real_cards_that_were_misread_are_corrected_after_the_end():
    match = failed_with(["affluence", "tiles"])
    match.state.players[LIN].agendas = ("oil-lobby",)
    match.correct("hand", seat=LIN, cards=4, under_flag=2)
    match.correct("reduced", icon="oil", cards=2)
    match.correct("set_aside", track="air", icon="animals")
    assert [line.points for line in match.result.lines[LIN][:2]] == [6, 3]
    assert match.public["removed"] == {"warming": "warming", "air": "animals"}
    with pytest.raises(IllegalMove, match="referee deals those"):
        match.correct("rounds", played=0)


def test_a_corrected_hand_outranks_the_one_that_the_count_took_over():
    match = count_all(failed_with(EVERYTHING))
    match.correct("hand", seat=LIN, cards=2)
    assert match.result.lines[LIN][0].points == 2


def test_dealt_money_is_corrected_after_the_end_without_naming_the_coffers():
    match = failed_with([])
    match.correct("money", seat=MALIK, millions=5)
    assert match.said == "Cy gains 5 million."
    assert "25 million, the most" in [said(line.reason) for line in match.result.lines[MALIK]]


def test_flipping_a_dealt_tile_by_a_correction_shows_its_back():
    match = seated()
    for track, level, reveals in (("animals", 2, False), ("air", 2, True), ("air", 1, False)):
        match.correct("damage", track=track, level=level)
        assert match.notes[0].reveals == reveals
