"""A resource does the same whether it is dealt, real, or tapped on the pad."""

from random import Random

import pytest

from companion.engine.errors import IllegalMove
from companion.engine.events import Moved
from companion.games.klimato import GAME, missions
from companion.games.klimato.deck import DECKS, says
from companion.games.klimato.deck.cards import Resource
from tests.games.klimato.tables import REAL, Table, with_hydrocarbons
from tests.playing import Match, said

BURN = {"seat": 0, "place": 0, "resource": "hydrocarbon"}


def holding(real, deck, *faces):
    match = Table(real, [["sootham"], []], deck=deck)
    city = match.state.players[0]
    city.drawn, city.hand = ("well",) * len(faces), () if real else faces
    return match


def test_burning_a_two_among_threes_makes_two_in_every_way():
    deck = with_hydrocarbons(2, 3)
    dealt, real, pad = (
        holding([], deck, "oil-2"),
        holding(REAL, deck, "oil-2"),
        Match(GAME, 2, deck=deck, pad=True),
    )
    offers = [match.private(0)["payments"]["library"][0] for match in (dealt, real)]
    assert [(it["least_co2"], it["co2"]) for it in offers] == [(2, 2), (2, 3)]
    dealt.build(0, "library", burn=[BURN])
    real.build(0, "library", burn=[BURN])
    pad.move(1, "emit", player=0)
    for match in (real, pad):
        assert [choice.value for choice in match.questions[0].choices] == [2, 3]
        match.answer(2)
    assert [match.public["co2"] for match in (dealt, real, pad)] == [2, 2, 2]


@pytest.mark.parametrize("real", [[], REAL], ids=["dealt", "real"])
def test_a_payment_may_say_which_hydrocarbon(real):
    match = holding(real, with_hydrocarbons(2, 3), "oil-3", "oil-2")
    with pytest.raises(IllegalMove, match="makes 5 CO2"):
        match.build(0, "library", burn=[{**BURN, "co2": 5}])
    match.build(0, "library", burn=[{**BURN, "co2": 2}])
    assert (match.public["co2"], match.public["turn"]) == (2, 1)


def test_a_hydrocarbon_entered_with_no_co2_makes_one():
    deck = with_hydrocarbons(0)
    assert "1 CO2" in said(says.resource(Resource(**deck["resources"][-1])))
    pad = Match(GAME, 2, deck=deck, pad=True)
    pad.move(0, "emit", player=0)
    for match in (holding([], deck, "oil-0"), holding(REAL, deck, "oil-0")):
        match.build(0, "library", burn=[BURN])
        assert match.public["co2"] == pad.public["co2"] == 1


def test_the_pads_count_keeps_the_co2_that_was_tapped_or_corrected():
    pad = Match(GAME, 2, deck=with_hydrocarbons(2, 3), pad=True)
    pad.move(0, "emit", player=0)
    pad.stop()
    with pytest.raises(IllegalMove, match="First say how much"):
        pad.move(0, "city", player=0, hydrocarbon=1)
    pad.answer(2)
    pad.correct("co2", seat=1, co2=4)
    pad.move(0, "city", player=0, hydrocarbon=1)
    pad.move(0, "city", player=1, uranium=1)
    assert pad.rules.standing(pad.state).polluted.by_seat == (2, 4)


def burnt(match, move):
    """The keeper, fuel and CO2 of each card that a dealt purchase will leave in a city."""
    hand = list(match.private(match.public["turn"])["hand"])
    for burn in move.get("burn", []):
        card = next(it for it in hand if it["type"] == burn["resource"])
        hand.remove(card)
        if card["type"] != "wood":
            yield burn["seat"], card["type"], card["co2"]


@pytest.mark.parametrize("deck", [DECKS.house, with_hydrocarbons(1, 2)], ids=["house", "mixed"])
def test_whole_games_agree_dealt_with_real_resources_and_on_the_pad(deck):
    endings, emitted = set(), 0
    for seed in range(12):
        players, rng = 2 + seed % 4, Random(seed)
        dealt, real, pad = (
            Match(GAME, players, seed, deck, **way) for way in ({}, {"real": ["resources"]}, {"pad": True})
        )
        while not dealt.result:
            seat = dealt.rules.signals(dealt.state).waiting_for[0]
            move = GAME.bot(dealt.rules.view(dealt.state, seat), rng)
            oils = [it for it in burnt(dealt, move) if it[1] == "hydrocarbon"]
            dealt.apply(Moved(seat, move))
            real.apply(Moved(seat, move))
            for keeper, _, co2 in oils:
                pad.move(0, "emit", player=keeper)
                for match in (real, pad):
                    if match.questions:
                        match.answer(co2)
            emitted += len(oils)
            assert dealt.public["co2"] == real.public["co2"] == pad.public["co2"]
        pad.move(0, "end", ending=dealt.result.ending)
        for seat, city in enumerate(dealt.public["cities"]):
            done = sum(missions.outcomes(dealt.state, seat).values())
            points = [card["points"] for card in city["row"]]
            pad.move(0, "city", player=seat, buildings=points, missions=done, **city["used"])
        standings = [match.rules.standing(match.state) for match in (dealt, real, pad)]
        outcomes = {
            (it.result.scores, it.result.winners, it.result.remark, it.polluted, it.paid) for it in standings
        }
        assert len(outcomes) == 1
        endings.add(dealt.result.ending)
    assert endings >= {"six_buildings", "world_end"} and emitted > 10
