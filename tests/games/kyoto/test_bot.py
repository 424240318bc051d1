"""Kyoto's bots, mostly at a table with one person and a fake clock."""

from collections import Counter
from random import Random
from statistics import median

import pytest

from companion.engine.options import Options
from companion.games.kyoto import GAME
from companion.games.kyoto.bot.delegate import Delegate
from companion.table import selfplay
from tests.bots import LEVELS, listen, longest_silence, to_the_talks, unresolved_rounds, waste
from tests.games.kyoto.conferences import AMBER, LIN, MALIK, offer, open_floor, seated
from tests.playing import Evening


@pytest.fixture
def stake(monkeypatch):
    """Sets what a round's success is worth to every bot."""
    return lambda points: monkeypatch.setattr(Delegate, "stake", points)


def wants(match, seat, time_left):
    return GAME.bot(match.rules.view(match.state, seat, time_left), Random(0)) or {"type": None}


def meet_the_reduction(match):
    for seat in (AMBER, LIN):
        while match.state.short[0] and (cards := match.moves(seat, "contribute")):
            match.move(seat, "contribute", card=cards[0]["card"])
    assert match.state.short == (0, 3)


def talking(bots, **options):
    evening = Evening("kyoto", people=1, bots=bots, **options)
    to_the_talks(evening)
    return evening


@pytest.mark.parametrize("level", LEVELS.values())
def test_no_card_million_or_bribe_is_wasted(level):
    verdicts = waste(GAME, getattr(GAME, level), range(4))
    assert verdicts and not any(verdicts)


def test_they_haggle_to_the_last_seconds_at_a_rate_that_can_be_followed():
    rounds = [it for players in (4, 5) for seed in range(2) for it in unresolved_rounds(players, seed)]
    assert median(map(longest_silence, rounds)) < 15
    assert median(heard[-1][0] for heard in rounds) > 80
    assert max(map(len, rounds)) <= 45
    kinds = Counter(event.move["type"] for heard in rounds for _, event in heard)
    assert set(kinds) == {"contribute", "pay", "bribe", "accept", "refuse", "withdraw"}


def test_an_offer_that_a_person_ignores_is_raised_and_then_withdrawn(stake):
    stake(0.4)
    moves = [event.move for _, event in listen(talking(2)) if event.seat == 1]
    steps = [(it["type"], it.get("to"), it.get("amount")) for it in moves if it["type"] != "refuse"]
    first = steps.index(("bribe", 0, 1))
    assert steps[first + 1 : first + 3] == [("bribe", 0, 2), ("withdraw", None, None)]


def test_a_persons_offer_and_card_are_answered_within_two_beats(stake):
    stake(0.4)
    evening = talking(3)
    evening.wait(2)
    evening.move(0, "bribe", to=3, amount=9, want="contribute")
    assert (3, "accept") in [(event.seat, event.move["type"]) for _, event in listen(evening, 2.5)]
    evening = talking(3)
    listen(evening, 7)
    evening.move(0, "pay", amount=1)
    assert 1 in [event.seat for _, event in listen(evening, 2.5)]


@pytest.mark.parametrize(("points", "last"), [(1.0, "pay"), (0.2, None)])
def test_the_last_millions_are_held_back_and_then_given_or_refused(stake, points, last):
    stake(points)
    match = open_floor(seated())
    meet_the_reduction(match)
    match.state.players[MALIK].agendas = ()
    assert wants(match, MALIK, 0.5).get("amount", 0) < 3
    rescue = wants(match, MALIK, 0.05)
    assert (rescue["type"], rescue.get("amount", 3)) == (last, 3)


def test_a_bribe_for_a_card_is_withdrawn_once_no_card_is_needed(stake):
    stake(1.0)
    match = open_floor(seated())
    offer(match, MALIK, LIN, 2, "contribute")
    meet_the_reduction(match)
    assert wants(match, MALIK, 0.5)["type"] == "withdraw"


@pytest.mark.parametrize("seconds", [90, None])
def test_asked_to_stop_they_give_what_they_mean_to_and_let_the_round_fail(stake, seconds):
    stake(0.8)
    evening = talking(2, seconds=seconds)
    state = evening.table.moment.state
    state.round.goals = state.goals._replace(co2=2000, icon=None)
    evening.move(0, "stop")
    heard = listen(evening, 10)
    kinds = [event.move["type"] for _, event in heard]
    assert evening.table.moment.state.round.succeeded is False
    assert "pay" in kinds and kinds[-1] == "stop" and heard[-1][0] < 5


def test_under_a_clock_no_bot_is_the_first_to_give_up(stake):
    stake(-1.0)
    evening = talking(2)
    evening.wait(89)
    assert evening.table.moment.state.phase == "talks" and not evening.table.moment.state.round.stops


@pytest.mark.parametrize("level", LEVELS.values())
def test_untimed_games_end(level):
    assert selfplay.play(GAME, [getattr(GAME, level)] * 4, "0", Options(seconds=None, short=True)).result


def test_an_easy_bot_gives_more_than_a_keen_one():
    games = [selfplay.play(GAME, [GAME.bot, GAME.easy_bot] * 2, str(seed)).state for seed in range(4)]
    kept = [sum(len(it.players[n].hand + it.players[n].under_flag) for it in games) for n in range(4)]
    assert kept[0] + kept[2] > kept[1] + kept[3]
