"""A correction changes what it names and no more, and undoes an ending that rested on the mistake."""

import pytest

from companion.engine.errors import IllegalMove
from companion.engine.piles import Pile
from companion.games.klimato import GAME
from tests.games.klimato.tables import FIVE, REAL, Table, with_hydrocarbons
from tests.playing import Match


def counted_pad(**options):
    pad = Match(GAME, 2, pad=True, **options)
    pad.move(0, "emit", player=0)
    pad.move(0, "end", ending="world_end")
    pad.move(0, "city", player=0, buildings=[9, 4], hydrocarbon=1, missions=1)
    pad.move(0, "city", player=1, buildings=[20])
    return pad


def test_correcting_the_waste_leaves_the_other_resources(table):
    match = table(["library"], [])
    match.correct("used", seat=0, hydrocarbon=1, uranium=2)
    match.correct("used", seat=0, waste=1)
    assert match.said == "Ada’s waste goes from 0 to 1. Ada gains 1 point."
    assert (match.public["cities"][0]["points"], match.public["co2"]) == (4, 1)
    with pytest.raises(IllegalMove, match="the well holds 10"):
        match.correct("used", seat=1, hydrocarbon=10)


def test_a_wrong_hydrocarbon_or_co2_on_the_pad_is_mended_many_taps_later():
    pad = Match(GAME, 2, pad=True)
    for player in (0, 1, 1):
        pad.move(0, "emit", player=player)
    pad.correct("used", seat=0, hydrocarbon=0)
    assert pad.said == "Ada’s hydrocarbon goes from 1 to 0. Ada’s CO2 goes from 1 to 0. Ada gains 2 points."
    pad.correct("co2", seat=1, co2=5)
    assert (pad.public["co2"], pad.public["cities"][1]["hydrocarbon"]) == (5, 2)
    with pytest.raises(IllegalMove, match="not been counted"):
        pad.correct("city", seat=0, buildings=[3])


def test_corrected_co2_brings_or_takes_the_hydrocarbons_penalty_and_says_so():
    pad = counted_pad()
    pad.correct("co2", seat=1, co2=1, with_hydrocarbons=True)
    assert pad.said == "Ben’s hydrocarbon goes from 0 to 1. Ben’s CO2 goes from 0 to 1. Ben loses 2 points."
    assert (pad.result.scores, pad.result.winners) == ((19, 18), (0,))
    pad.correct("co2", seat=0, co2=0, with_hydrocarbons=True)
    assert pad.said.endswith("Ada gains 2 points.") and pad.result.scores == (21, 18)
    with pytest.raises(IllegalMove, match="the well holds 10"):
        pad.correct("co2", seat=0, co2=10, with_hydrocarbons=True)


def test_co2_that_is_corrected_alone_says_that_the_points_stay():
    pad = counted_pad()
    pad.correct("co2", seat=1, co2=1)
    assert "No points change: the city still has 0 hydrocarbon" in pad.said and pad.result.scores == (19, 20)


@pytest.mark.parametrize(("co2", "hydrocarbon"), [(0, 0), (3, 1), (4, 2), (6, 2), (7, 3)])
def test_as_few_hydrocarbons_of_a_mixed_deck_come_or_go_as_explain_the_co2(table, co2, hydrocarbon):
    match = table(["library"], [], deck=with_hydrocarbons(2, 3))
    match.correct("used", seat=0, hydrocarbon=2)
    match.correct("co2", seat=0, co2=co2, with_hydrocarbons=True)
    assert (match.public["co2"], match.public["cities"][0]["points"]) == (co2, 7 - 2 * hydrocarbon)


def test_a_counted_city_is_corrected_after_the_end():
    pad = counted_pad()
    assert pad.result.winners == (1,)
    pad.correct("city", seat=0, buildings=[9, 14])
    assert pad.said == "Ada’s row of buildings goes from 9 + 4 to 9 + 14."
    assert (pad.result.scores, pad.result.winners) == ((29, 20), (0,))


def test_the_pads_ending_can_be_changed_or_taken_back():
    pad = counted_pad(world_end_all_lose=True)
    assert pad.result.winners == ()
    pad.correct("ending", ending="six_buildings")
    assert pad.result.winners == (1,)
    pad.correct("ending", ending=None)
    pad.move(0, "emit", player=0)
    assert (pad.result, pad.public["co2"], pad.public["cities"][0]["buildings"]) == (None, 2, [9, 4])


def test_who_paid_is_the_points_lost_to_resources_and_never_a_correction():
    refereed = Table([], [["library"], []])
    refereed.correct("used", seat=0, hydrocarbon=1, waste=3)
    for match in (refereed, counted_pad()):
        match.correct("points", seat=1, points=-5)
        assert match.rules.standing(match.state).paid.by_seat == (2, 0)


@pytest.mark.parametrize(("sixth_ends", "turn"), [("full_round", 0), ("immediate", 1)])
def test_removing_a_sixth_building_undoes_the_ending(table, sixth_ends, turn):
    match = table(FIVE, ["sootham"], sixth_ends=sixth_ends)
    match.build(0, "pedal-gym")
    if not match.result:
        match.move(1, "draw", pile="well")
    match.correct("destroy", seat=1, building=1)
    assert match.result.ending == "six_buildings"
    match.correct("destroy", seat=0, building=6)
    assert (match.result, match.public["turn"]) == (None, turn)


def test_a_disaster_that_ended_the_world_strikes_again_at_the_corrected_total(table):
    match = table(["sootham"], [], sky=["gas-turbine", "heatwave", "sawmill", "tramway"])
    match.correct("used", seat=0, hydrocarbon=2)
    match.give(0, "hydrocarbon")
    match.build(0, "allotments", burn=[{"seat": 0, "place": 0, "resource": "hydrocarbon"}])
    match.correct("used", seat=0, hydrocarbon=2)
    assert match.result.ending == "world_end"
    match.correct("used", seat=0, hydrocarbon=1)
    assert match.result is None and "Heatwave, at 1 CO2" in match.said
    match.move(0, "give_up", place=1)
    match.carry_on()
    assert (match.public["turn"], match.public["weather"], match.public["struck"]) == (
        1,
        "sun",
        ("heatwave",),
    )


def test_cards_found_in_a_real_pile_undo_a_round_of_passes():
    match = Table(REAL, [["sootham"], ["atomdale"]])
    match.state.piles = dict.fromkeys(match.state.piles, Pile())
    match.move(0, "pass")
    match.move(1, "pass")
    match.correct("piles", forest=1, well=0, mine=0)
    assert match.result is None and match.moves(0, "draw") == [{"type": "draw", "pile": "forest"}]


def test_a_hand_shrinks_blind_and_only_a_real_one_grows(table):
    match = table(["sootham"], [])
    match.give(0, "wood", "hydrocarbon", "wood")
    match.correct("hand", seat=0, cards=1)
    assert match.public["cities"][0]["hand"] == 1 and "ood" not in match.said
    with pytest.raises(IllegalMove, match="missed draw" if match.state.real else "referee deals"):
        match.correct("hand", seat=0, cards=4)
    if match.state.real:
        match.correct("hand", seat=0, cards=2)
    assert match.public["cities"][0]["hand"] == (2 if match.state.real else len(match.private(0)["hand"]))


def test_a_real_building_can_be_replaced_or_added():
    match = Table(REAL, [FIVE, ["sootham"]])
    match.correct("building", seat=1, building=1, card="atomdale", instead=True)
    assert (match.row(1), match.said) == (["atomdale"], "Ben’s Sootham becomes Atomdale.")
    match.correct("building", seat=0, building=2, card="tramway")
    assert match.row(0)[1] == "tramway" and match.result.ending == "six_buildings"
    with pytest.raises(IllegalMove, match="six buildings already"):
        match.correct("building", seat=0, building=1, card="sawmill")


def test_missions_are_overruled_or_named_again_only_after_the_end():
    match = Table(["missions"], [["sootham"], ["library"]], missions=True)
    match.state.global_mission = "oil-baron"
    with pytest.raises(IllegalMove, match="once the game is over"):
        match.correct("fulfilled", seat=0, shared=True, secret=False)
    assert match.public["cities"][0]["fulfilled"] is None
    match.stop()
    match.answer(False)
    match.answer("atomic-age")
    match.correct("fulfilled", seat=0, shared=True, secret=False)
    assert (match.result.scores, match.said) == (
        (17, 7),
        "Ada’s shared mission goes from failed to fulfilled.",
    )
    match.correct("mission", seat=1)
    match.answer("clean-sheet")
    assert match.result.scores == (17, 15)
