"""Rounds of Kyoto, among them the rulebook's whole example, in each way to play."""

from copy import deepcopy
from itertools import combinations
from random import Random

import pytest

from companion.engine.errors import IllegalMove
from companion.games.kyoto import GAME, sounds
from companion.games.kyoto.success import sufficient_sets
from tests.games.kyoto.conferences import (
    AMBER,
    EVERYTHING,
    LIN,
    MALIK,
    laid,
    offer,
    open_floor,
    play_out_impacts,
    seated,
)
from tests.playing import Match


@pytest.mark.parametrize("real", [[], ["affluence"], EVERYTHING], ids=["dealt", "printed", "all real"])
def test_t8_the_rulebooks_example_round(real):
    match = seated(real)
    state = match.state
    state.players[LIN].under_flag = ("glitter-on-everything", "trophy-safari")
    state.damage["animals"] = 1
    if "tiles" not in real:
        state.tiles = {"warming": ("air", *[None] * 4), "air": (None, None, "animals", None, None)}
    in_hand = match.public["countries"][LIN]["hand"]
    assert (state.fund, [country.coffers for country in state.players]) == (1, [22, 20, 20])
    state.phase, state.round.hidden = "impacts", ()  # ends round 1 with nothing more happening
    match.time_out()

    assert (match.public["speaker"], match.public["allowance"]) == (LIN, 1)
    assert match.public["countries"][LIN]["hand"] == in_hand + 2
    open_floor(match)
    match.move(MALIK, "contribute", card="floating-casino")
    for amount in (2, 3):
        match.move(
            MALIK, "refuse", offer=offer(match, LIN, MALIK, amount, "retract", cards=laid(match, MALIK))
        )
    match.move(AMBER, "contribute", card="speedboat-commute")
    offer(match, LIN, AMBER, 1, "retract", cards=laid(match, AMBER))
    match.move(AMBER, "accept", offer=offer(match, LIN, AMBER, 2, "retract", cards=laid(match, AMBER)))
    assert match.public["short"] == {"reduction": 1, "funding": 3}
    match.move(AMBER, "contribute", card="monster-truck-league")
    with pytest.raises(IllegalMove, match="at most 2 cards"):
        match.move(AMBER, "contribute", card="jet-to-the-summit")
    match.move(MALIK, "pay", amount=2)
    match.time_out()
    if real:
        match.move(LIN, "close")
    assert "fails, 1 million short" in match.said
    assert [country["under_flag"] for country in match.public["countries"]] == [2, 0, 1]
    play_out_impacts(match, ["air+warming", "none", "none", "air", "animals"])

    public = match.public
    assert public["damage"] == {"air": 3, "warming": 1, "animals": 2}
    assert [country.coffers for country in match.state.players] == [24, 19, 20]
    assert (public["speaker"], public["allowance"], public["fund"]) == (MALIK, 0, 0)
    assert public["countries"][MALIK]["under_flag"] == 0


def test_t8_on_the_score_pad():
    pad = Match(GAME, 3, pad=True)
    pad.move(0, "start", co2=100, funding=2)
    pad.time_out()
    pad.move(0, "impact", track="animals")
    assert (pad.public["speaker"], pad.public["allowance"]) == (LIN, 1)
    pad.move(LIN, "start", icon="air", funding=3)
    pad.time_out()
    for track in ("air", "air", "warming", "air", "animals"):
        pad.move(LIN, "impact", track=track)
    assert pad.public["damage"] == {"air": 3, "warming": 1, "animals": 2}
    assert (pad.public["speaker"], pad.public["allowance"]) == (MALIK, 0)


def test_t9_a_fifth_hit_still_chains_and_a_sixth_is_ignored():
    match = open_floor(seated(), "sky-not-meant-to-be-brown")
    match.state.damage["air"] = 4
    match.state.tiles["air"] = (None, None, None, None, "animals")
    match.time_out()
    play_out_impacts(match, [])
    assert match.public["damage"] == {"air": 5, "animals": 1, "warming": 0}
    assert match.result.ending == "failed"


def test_t1_the_speaker_is_offered_only_legal_sets_and_is_bound_by_a_bribe():
    match = open_floor(seated(), "ice-found-to-melt")
    for seat, card in ((LIN, "lawn-in-the-desert"), (MALIK, "floating-casino"), (AMBER, "jet-to-the-summit")):
        match.move(seat, "contribute", card=card)
    (forty,), (seventy,), (hundred,) = (laid(match, seat) for seat in (LIN, MALIK, AMBER))
    match.move(LIN, "pay", amount=4)
    match.move(MALIK, "pay", amount=3)
    match.time_out()
    assert sorted(move["cards"] for move in match.moves(AMBER, "choose")) == [[forty, seventy], [hundred]]
    with pytest.raises(IllegalMove, match="none to spare"):
        match.move(AMBER, "choose", cards=[forty, hundred])
    match.move(AMBER, "accept", offer=offer(match, LIN, AMBER, 2, "spare", cards=[forty]))
    with pytest.raises(IllegalMove, match="No legal set"):
        offer(match, MALIK, AMBER, 5, "choose", cards=[seventy])
    match.move(AMBER, "choose", cards=[hundred])
    with pytest.raises(IllegalMove, match="more than it contributed"):
        match.move(AMBER, "collect", shares=[0, 5, 0])
    match.move(AMBER, "collect", shares=[0, 2, 3])
    assert [match.private(seat)["coffers"] for seat in match.seats] == [24, 20 - 2 - 2 + 2, 17]
    assert match.public["reduced"] == {"all": 1, "warming": 1, "oil": 1}


def test_legal_sets_agree_with_brute_force():
    rng = Random(0)
    for _ in range(200):
        weights, goal = dict(enumerate(rng.choices(range(20, 110, 10), k=6))), rng.randrange(50, 300, 10)
        subsets = [cards for size in range(1, 7) for cards in combinations(weights, size)]
        sums = [(cards, sum(map(weights.get, cards)), min(map(weights.get, cards))) for cards in subsets]
        legal = {cards for cards, total, least in sums if total >= goal > total - least}
        assert set(sufficient_sets(weights, goal)) == legal


def test_an_offer_holds_its_money_back_and_a_deal_moves_card_and_money_together():
    match = open_floor(seated(), "ice-found-to-melt")
    deal = offer(match, LIN, MALIK, 20, "contribute", min_co2=50)
    with pytest.raises(IllegalMove, match="held back"):
        match.move(LIN, "pay", amount=1)
    with pytest.raises(IllegalMove, match="50 CO2 or more"):
        match.move(MALIK, "accept", offer=deal, cards=["same-hour-delivery"])
    match.move(MALIK, "accept", offer=deal, cards=["floating-casino"])
    assert (match.private(MALIK)["coffers"], match.public["short"]["reduction"]) == (40, 30)


def test_an_early_stop_needs_everyone_to_agree_to_the_same_outcome():
    match = open_floor(seated(), "ice-found-to-melt")
    match.move(AMBER, "contribute", card="jet-to-the-summit")
    match.move(MALIK, "stop")
    match.move(LIN, "pay", amount=5)
    for seat in match.seats:
        assert match.public["phase"] == "talks"
        match.move(seat, "stop")
    assert [note.cue for note in match.notes if note.cue] == [sounds.TIME_UP, sounds.SUCCESS]


def test_a_table_can_agree_to_let_a_round_fail_though_not_by_a_seats_button():
    match = open_floor(seated())
    assert match.public["bound_to_fail"] and match.rules.obvious(match.state, LIN) is None
    match.move(LIN, "stop")
    assert "would let the round fail" in match.said and match.notes[0].aloud
    match.move(AMBER, "stop")
    assert [it["stop"] for it in match.public["countries"]] == [True, True, False]
    match.move(MALIK, "stop")
    assert (match.public["phase"], match.public["outcome"]["succeeded"]) == ("impacts", False)


def test_only_the_speaker_learns_the_hidden_impacts_of_a_study_that_is_met():
    match = open_floor(seated())
    assert [match.private(seat)["hidden"] for seat in match.seats] == [("air", "warming"), None, None]
    assert match.public["study"]["hidden"] is None


@pytest.mark.parametrize(
    ("players", "rounds", "coffers", "hand"),
    [(3, 12, 20, 15), (4, 12, 15, 12), (5, 10, 12, 9), (6, 12, 10, 8)],
)
def test_set_up_by_players(players, rounds, coffers, hand):
    match = Match(GAME, players)
    assert (match.public["rounds"], match.private(1)["coffers"], len(match.private(1)["hand"])) == (
        rounds,
        coffers,
        hand,
    )
    assert Match(GAME, players, short=True).public["rounds"] == players


def test_with_real_money_the_speaker_says_whose_bills_went_to_the_fund():
    match = open_floor(seated(["money"]), "ice-found-to-melt")
    match.move(AMBER, "contribute", card="jet-to-the-summit")
    match.move(LIN, "pay", amount=5)
    match.move(MALIK, "pay", amount=4)
    match.time_out()
    match.move(AMBER, "close")
    match.move(AMBER, "collect", shares=[0, 1, 4])
    assert match.rules.standing(match.state).paid.by_seat == (0, 1, 4)


def test_copies_of_a_card_are_told_apart():
    deck = deepcopy(GAME.decks.house)
    deck["agendas"] = [{**deck["agendas"][0], "copies": 9}]
    deck["affluence"] = [{**deck["affluence"][0], "copies": 48}]
    match = Match(GAME, 3, deck=deck)
    assert [card["number"] for card in match.private(LIN)["hand"]] == list(range(1, 16))
    (keep,) = match.moves(LIN, "keep")
    match.move(LIN, "keep", agendas=keep["agendas"])
    assert [agenda["id"] for agenda in match.private(LIN)["agendas"]] == ["agricultural-lobby"] * 2


def test_a_card_number_that_nobody_was_dealt_is_refused_as_such():
    match = open_floor(seated(), "ice-found-to-melt")
    with pytest.raises(IllegalMove, match="no card with that number"):
        match.move(LIN, "contribute", card="#16")


def test_with_no_pauses_only_the_talks_are_timed():
    match = open_floor(seated(pauses=False), "bees-hand-in-their-notice")
    match.time_out()
    assert (match.public["round"], match.public["damage"]["animals"] >= 2) == (2, True)
    match.move(LIN, "study", card=match.moves(LIN)[0]["card"])
    assert (match.timer, match.public["waiting"]) == (None, False)
