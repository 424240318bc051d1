"""Ending the game early goes through all that an ordinary ending does."""

from itertools import islice
from random import Random

import pytest

from companion.engine.errors import IllegalMove
from companion.engine.scores import STOPPED
from companion.games.kyoto import GAME
from tests.games.kyoto.conferences import (
    AMBER,
    EVERYTHING,
    LIN,
    MALIK,
    count_all,
    fail_on_pad,
    offer,
    open_floor,
    pad,
    play_out_impacts,
    seated,
)
from tests.playing import Match, said


@pytest.mark.parametrize("start", [pad, lambda: seated(EVERYTHING)], ids=["pad", "real piles"])
def test_nobody_wins_until_the_real_cards_and_money_are_counted(start):
    match = start()
    match.stop()
    assert (match.result, match.public["phase"], match.notes[0].kept) == (None, "count", True)
    with pytest.raises(IllegalMove, match="Finish the count"):
        match.stop()
    result = count_all(match, cards=(3, 9, 6)).result
    assert (result.ending, result.scores, result.winners) == (STOPPED, (7, 13, 10), (LIN,))


def test_a_round_on_the_clock_is_called_off_and_everything_goes_back():
    match = open_floor(seated())
    match.move(MALIK, "contribute", card="floating-casino")
    match.move(MALIK, "pay", amount=2)
    offer(match, LIN, AMBER, 5, "contribute")
    match.stop()
    assert "Round 1 is called off, and Ada keeps the allowance of 2 million" in match.said
    assert (match.timer, match.public["offers"], sum(match.public["damage"].values())) == (None, [], 0)
    assert [match.private(seat)["to_spend"] for seat in match.seats] == [22, 20, 20]
    assert said(match.result.lines[MALIK][0].reason) == "2 affluence cards"


def test_the_impacts_of_a_failed_round_still_strike_and_exclude_the_leader():
    match = open_floor(seated(), "fewer-fish-than-forks")
    match.correct("damage", track="animals", level=4)
    match.correct("points", seat=MALIK, points=50)
    match.time_out()
    match.stop()
    with pytest.raises(IllegalMove, match="ending already"):
        match.stop()
    play_out_impacts(match, [])
    assert match.result.ending == STOPPED and MALIK not in match.result.winners
    assert match.result.excluded == (MALIK,)


def test_after_the_buzzer_the_pad_asks_how_the_round_went():
    match = fail_on_pad(pad(short=True))
    match.time_out()
    match.stop()
    assert match.public["phase"] == "closing"
    match.move(0, "impact", track="air")
    match.move(0, "impact", track="air")
    assert count_all(match).result.winners == (LIN,)


def test_agendas_score_for_nobody_until_everyone_has_chosen():
    match = Match(GAME, 3)
    match.move(LIN, "keep", agendas=match.moves(LIN)[0]["agendas"])
    match.stop()
    assert match.result.scores == (19, 19, 19)


@pytest.mark.parametrize("options", [{}, {"real": EVERYTHING}, {"pad": True}, {"pad": True, "seconds": None}])
def test_it_can_be_ended_at_any_moment_and_no_round_follows(options):
    for steps in range(0, 60, 3):
        match, rng = Match(GAME, 3, steps, **options), Random(steps)
        list(islice(match.at_random(rng), steps))
        if match.public["phase"] in ("count", "over"):
            continue
        last = match.public["round"]
        match.stop()
        list(match.at_random(rng))
        assert (match.result.ending, match.public["round"], match.possible()) == (STOPPED, last, [])
