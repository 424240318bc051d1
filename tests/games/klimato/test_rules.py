"""Klimato's cases, with dealt cards and with real ones."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from companion.engine.decks import house_card
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Defined, Moved
from companion.engine.piles import Pile
from companion.games.klimato import GAME, sounds
from companion.games.klimato.constants import FUEL_POINTS, FUELS
from companion.games.klimato.deck import DECKS, HOUSE_CARDS
from tests.games.klimato.tables import FIVE, Table
from tests.playing import Match, said


def test_t1_the_rulebooks_city_scores_42_as_a_position_and_on_the_pad():
    city = {"buildings": [2, 4, 5, 6, 6, 7], "hydrocarbon": 2, "uranium": 1, "waste": 1, "missions": 2}
    reply = GAME.score({"players": [city, {"buildings": ["stadium"]}]}).reply
    assert ([player["score"] for player in reply["players"]], reply["winners"]) == ([42, 13], [0])
    pad = Match(GAME, 2, pad=True)
    pad.move(1, "emit", player=0)
    assert pad.rules.signals(pad.state).thermometer.level == 1
    pad.move(0, "end", ending="six_buildings")
    pad.move(0, "city", player=0, **city)
    pad.move(0, "city", player=1, buildings=[42])
    assert (pad.result.scores, pad.result.winners) == ((42, 42), (0, 1))
    with pytest.raises(Malformed, match="11 hydrocarbon"):
        GAME.score({"players": [{"hydrocarbon": 6}, {"hydrocarbon": 5}]})


def test_t2_set_up():
    for seed in range(30):
        match = Match(GAME, 5, seed)
        assert (len(match.public["market"]), len(match.state.sky)) == (6, 37)
        assert match.public["piles"] == {"forest": 13, "well": 10, "mine": 10}
        assert match.public["weather"] in HOUSE_CARDS.weathers and not match.public["struck"]


def test_t3_a_neighbours_plant_leaves_them_the_hydrocarbon(table):
    match = table(["tide-mill"], ["library", "anything-boiler"], ["allotments", "sawmill"])
    match.give(0, "hydrocarbon", "wood")
    burn = [{"seat": 1, "place": 1, "resource": "hydrocarbon"}]
    with pytest.raises(IllegalMove, match="the two on your borders"):
        match.build(0, "funfair", burn=[*burn, {"seat": 2, "place": 1, "resource": "wood"}])
    with pytest.raises(IllegalMove, match="costs 7 energy, and that makes 6"):
        match.build(0, "funfair", burn=burn)
    match.build(0, "funfair", burn=burn, wood=1, end="left")
    assert match.row(0) == ["funfair", "tide-mill"]
    assert (match.public["cities"][1]["points"], match.public["co2"], match.public["piles"]["forest"]) == (
        7 + 2 - 2,
        1,
        14,
    )


def test_t4_a_lone_opponents_building_works_once(table):
    assert table([], ["tide-mill"]).private(0)["free"] == 2
    assert table([], ["tide-mill", "pedal-gym", "hot-springs"]).private(0)["free"] == 2 + 3


def test_t5_a_sabotaged_city_keeps_its_resources(table):
    match = table(FIVE[:2], ["sootham"])
    match.state.players[1].used, match.state.players[1].co2 = ("hydrocarbon",) * 2, 2
    with pytest.raises(IllegalMove, match="has to destroy"):
        match.build(0, "wrecking-crew")
    match.build(0, "wrecking-crew", target={"seat": 1, "place": 0})
    assert (match.row(1), match.public["cities"][1]["points"], match.public["co2"]) == ([], -4, 2)
    assert match.public["weather"] == "rain" and "sootham" not in match.state.sky
    assert match.moves(1, "draw")


def test_t6_disasters_resolve_in_order_and_go_under(table):
    match = table(
        FIVE[:2], ["sootham"], sky=["gas-turbine", "meltdown", "heatwave", "oil-furnace", "sawmill"]
    )
    assert match.public["forecast"] == (None if match.state.real else "disaster")
    match.build(0, "pedal-gym")
    assert "gas-turbine" in [card["id"] for card in match.public["market"]]
    assert (match.public["struck"], match.public["weather"]) == (("meltdown", "heatwave"), "rain")
    assert [note.cue for note in match.notes if note.cue] == [sounds.DISASTER] * 2
    assert match.state.real or match.state.sky[-2:] == ("meltdown", "heatwave")


@pytest.mark.parametrize("sabotage", [False, True])
def test_t7_six_buildings_must_stand_for_a_round(table, sabotage):
    match = table(FIVE, ["sootham"], ["great-dam", "tide-mill"])
    match.build(0, "pedal-gym")
    assert sounds.LAST_TURNS in [note.cue for note in match.notes]
    match.move(1, "draw", pile="well")
    if sabotage:
        match.build(2, "wrecking-crew", target={"seat": 0, "place": 4})
        assert (match.result, match.public["turn"]) == (None, 0)
    else:
        match.move(2, "draw", pile="mine")
        assert match.result.ending == "six_buildings"


def test_the_option_ends_the_game_at_the_sixth_building(table):
    match = table(FIVE, ["sootham"], sixth_ends="immediate")
    match.build(0, "pedal-gym")
    assert match.result.winners == (0,)


def test_a_flood_asks_each_owner_clockwise_from_the_buyer(table):
    match = table(FIVE[:2], ["sootham"], FIVE[2:], sky=["gas-turbine", "flood", "oil-furnace"])
    match.state.players[1].co2 = 2
    match.build(0, "pedal-gym")
    assert [move["place"] for move in match.moves(0)] == [0, 2] and not match.moves(2)
    match.move(0, "give_up", place=2)
    fate = "which leaves the game" if match.state.real else "worth 9 points"
    assert f"Flood destroys Ben’s Sootham, {fate}" in match.said
    with pytest.raises(IllegalMove):
        match.move(2, "give_up", place=1)
    match.move(2, "give_up", place=0)
    match.carry_on()
    assert (match.row(2), match.public["turn"]) == (FIVE[3:], 1)


@pytest.mark.parametrize(("all_lose", "winners"), [(False, (0,)), (True, ())])
def test_the_end_of_the_world_counts_the_purchases_own_co2(table, all_lose, winners):
    match = table(["sootham"], [], sky=["gas-turbine", "heatwave", "sawmill"], world_end_all_lose=all_lose)
    match.state.players[0].co2 = HOUSE_CARDS.disasters["heatwave"].effects[-1].minimum - 1
    match.give(0, "hydrocarbon")
    match.build(0, "allotments", burn=[{"seat": 0, "place": 0, "resource": "hydrocarbon"}])
    assert (match.result.ending, match.result.winners) == ("world_end", winners)


def test_passing_needs_empty_piles_and_a_round_of_it_ends_the_game(table):
    match = table(["sootham"], ["atomdale"])
    with pytest.raises(IllegalMove, match="only once all three"):
        match.move(0, "pass")
    match.state.piles = dict.fromkeys(match.state.piles, Pile())
    match.move(0, "pass")
    match.move(1, "pass")
    assert match.result.ending == "no_resources"


def test_only_a_player_who_cannot_buy_may_pass(table):
    match = table(["tide-mill"], ["sootham"])
    match.state.piles = dict.fromkeys(match.state.piles, Pile())
    assert not match.moves(0, "pass") and match.rules.obvious(match.state, 0) is None
    with pytest.raises(IllegalMove, match="can still buy"):
        match.move(0, "pass")
    assert GAME.bot(match.rules.view(match.state, 0), Random(0))["card"] == "pedal-gym"


def test_a_dealt_hand_forbids_a_pass_and_a_real_one_is_taken_on_trust(table):
    match = table(["sootham"], [])
    match.state.piles = dict.fromkeys(match.state.piles, Pile())
    match.give(0, "hydrocarbon")
    assert match.moves(0, "build") and bool(match.moves(0, "pass")) == bool(match.state.real)


def test_the_pages_start_without_missions_and_the_api_with_them():
    assert Match(GAME, 2).public["global_mission"]
    assert not any(Match(GAME, 2, **way.options).state.settings.missions for way in GAME.ways[::2])


@pytest.mark.parametrize("strict", [False, True])
def test_overpaying_banks_waste_unless_the_option_forbids_it(table, strict):
    match = table(["tide-mill", "recycling-yard"], [], no_needless_resources=strict)
    match.give(0, "waste")
    burn = [{"seat": 0, "place": 1, "resource": "waste"}]
    if strict:
        with pytest.raises(IllegalMove, match="does not need"):
            match.build(0, "pedal-gym", burn=burn)
    else:
        match.build(0, "pedal-gym", burn=burn)
        assert match.public["cities"][0]["used"]["waste"] == 1


def test_real_resources_are_proposed_from_the_piles_drawn_and_never_asked_for():
    match = Table(["buildings", "resources"], [["tide-mill"], ["sootham"]])
    match.move(0, "draw", pile="forest")
    match.move(1, "draw", pile="mine")
    assert not match.questions
    assert [way["needs"] for way in match.private(0)["payments"]["allotments"]] == [{"wood": 1}]
    with pytest.raises(IllegalMove, match="cannot have given you 1 hydrocarbon"):
        match.build(0, "library", burn=[{"seat": 1, "place": 0, "resource": "hydrocarbon"}])


def test_missions_show_progress_and_score_eight_each():
    match = Table([], [["solar-meadow", "great-dam", "kite-farm"], ["sootham"]])
    match.state.global_mission, match.state.players[0].missions = "clean-sheet", ("weather-watcher",)
    match.state.players[1].missions = ("oil-baron",)
    assert match.private(1)["missions"][1]["progress"][0]["count"] == 0
    points = [city["points"] for city in match.public["cities"]]
    assert match.rules.standing(match.state).result.scores == (points[0] + 16, points[1] + 8)


def test_a_manual_mission_is_learnt_and_judged_by_the_table():
    match = Table(["missions"], [[*FIVE, "library"], []], missions=True)
    match.apply(
        Defined(
            "missions",
            house_card("pretty", "Pretty", conditions=[{"type": "manual", "text": "A pretty city."}]),
        )
    )
    match.state.turn = 1
    match.move(1, "draw", pile="well")
    match.answer(False)
    match.answer("pretty")
    assert "Pretty? A pretty city." in said(match.questions[0].text)
    match.answer(True)
    assert match.result.scores[1] == 8


def merits(way):
    own, *others = way["points"]
    return own, -way["needs"].get("hydrocarbon", 0), -sum(way["needs"].values()), -sum(others)


def test_the_solver_agrees_with_brute_force_through_the_rules():
    rng, affordable = Random(1), 0
    plants = [
        face for face, it in HOUSE_CARDS.plants.items() if it.power in ("resource", "weather", "autonomous")
    ]
    for _ in range(40):
        rows = [rng.sample(plants, rng.randrange(4)) for _ in range(rng.choice([2, 3]))]
        match = Table([], rows, no_needless_resources=True)
        match.give(0, *rng.choices(FUELS, k=rng.randrange(5)))
        spots = [
            (seat, place, HOUSE_CARDS.plants[face])
            for seat, row in enumerate(rows)
            for place, face in enumerate(row)
        ]
        choices = [
            [None, *({"seat": s, "place": p, "resource": fuel} for fuel in it.burns)] for s, p, it in spots
        ]
        for card in ("allotments", "funfair", "stadium"):
            legal = set()
            for *burn, wood in product(*choices, range(5)):
                burn = list(filter(None, burn))
                try:
                    match.rules.apply(
                        match.state, Moved(0, {"type": "build", "card": card, "burn": burn, "wood": wood})
                    )
                except IllegalMove:
                    continue
                points = [
                    sum(FUEL_POINTS[it["resource"]] for it in burn if (it["seat"] == 0) == own)
                    for own in (True, False)
                ]
                legal.add(
                    (
                        points[0],
                        -Counter(it["resource"] for it in burn)["hydrocarbon"],
                        -len(burn) - wood,
                        -points[1],
                    )
                )
            best = {
                one
                for one in legal
                if not any(other != one and all(map(int.__ge__, other, one)) for other in legal)
            }
            solved = match.private(0)["payments"][card]
            assert {merits(way) for way in solved} == best
            affordable += len(best)
    assert affordable > 40


def test_the_house_deck_is_true_to_the_rulebook():
    counts = [sum(card["copies"] for card in DECKS.house[kind.id]) for kind in DECKS.kinds]
    assert counts == [33, 39, 6, 4, 11] and DECKS.warnings(DECKS.house) == []
    assert len({card.power for card in HOUSE_CARDS.buildings.values()}) == 5
