"""Klimato in the browser."""

from random import Random

import pytest
from playwright.sync_api import expect

from companion.games.klimato import GAME
from tests.browser.finger import Finger
from tests.browser.hands import turns
from tests.browser.hands.klimato import count_city
from tests.browser.room import assert_scores_shown, caught_up, fits, press, reload, tap
from tests.games.klimato.tables import FIVE, played_by_bots, sighting


@pytest.mark.parametrize(("by_sum", "most_taps"), [(True, 19), (False, 37)])
def test_four_players_whole_game_takes_few_taps_and_scores_as_the_rules_do(room, by_sum, most_taps):
    game = played_by_bots(4, seed=0)
    table = room.served.table(GAME.id, 4, pad=True)
    page = room.device(f"/t/{table.code}", tokens=table.tokens)
    page.evaluate("window.touches = 0; addEventListener('pointerdown', () => touches++)")
    finger = Finger(page)
    for seat, city in enumerate(game.public["cities"]):
        for _ in range(city["used"]["hydrocarbon"]):
            finger.tap(f"A hydrocarbon stays with Player {seat + 1}")
    finger.tap("Six buildings")
    if not by_sum:
        finger.tap("Add up for me")
    for city in game.public["cities"]:
        count_city(finger, {**city["used"], "buildings": [it["points"] for it in city["row"]]}, by_sum)
    assert_scores_shown(table, [page])
    assert table.view()["result"]["scores"] == list(game.result.scores)
    assert page.evaluate("touches") <= most_taps


def test_a_whole_dealt_game_is_played_from_the_large_view(room):
    table = room.served.table(GAME.id, 2, first=0)
    page = room.phones(table, seats=[0])[0]
    page.evaluate("localStorage.setItem('large', 'true')")
    reload(page)
    choices = page.locator(".large .choice")
    for move, view in turns(GAME, table.view, 2, Random(0)):
        if view["seat"]:
            assert table.move(1, move)[0] == 200
            continue
        caught_up(page, view["seq"])
        last = choices.last.inner_text()
        choices.last.click()
        if last.startswith(("Buy", "Draw a resource")):
            expect(choices.last).to_have_text("Back")
            tap(page, within=".large .choice")
        caught_up(page, view["seq"] + 1)
    expect(page.locator(".fate")).to_be_visible()


def test_real_resources_are_proposed_with_their_consequences_and_can_be_adjusted(room):
    table = room.served.table(GAME.id, 2, real=["buildings", "resources"], first=0, missions=False)
    for value in (
        "brightwell",
        "sootham",
        "library",
        "funfair",
        "stadium",
        "tramway",
        "sawmill",
        "hospital",
        "rain",
    ):
        table.move(0, {"type": "answer", "ask": table.view()["questions"][0]["id"], "value": value})
    page = room.phones(table)[0]
    for pile in ("well", "forest"):
        press(page, f"Draw from the {pile}")
        expect(page.locator(".dock")).to_contain_text("Waiting for Player 2")
        caught_up(page, table.move(1, {"type": "draw", "pile": "mine"})[1]["seq"])
    press(page, "Library")
    expect(page.locator(".way")).to_have_text("Needs 1 hydrocarbonPlayer 2 −2CO2 +1")
    for label in ("Adjust", "Wood with no building: more", "At my left"):
        press(page, label)
    expect(page.locator(".question")).to_contain_text("Which building joins the market?")
    assert "Player 1 buys Library with 1 hydrocarbon and 1 wood." in table.view()["notes"][0]["text"]


def test_one_device_taps_twice_all_through_a_pad_and_corrects_the_count(room):
    table = room.served.table(GAME.id, 2, pad=True)
    page = room.device(f"/t/{table.code}", tokens=[*table.tokens, table.host_token])
    finger = Finger(page)
    finger.tap_twice("A hydrocarbon stays with Player 2")
    finger.tap_twice("Six buildings")
    finger.tap_twice("Add up for me")
    finger.tap_twice("7", apart=200)
    expect(page.locator(".count .words")).to_have_text("7")
    finger.tap("7")  # another building of the same worth
    finger.tap_twice("Count this city")
    finger.settle()
    view = table.view()
    assert (view["public"]["co2"], view["waiting_for"], view["result"]) == (1, [1], None)
    finger.tap("15")
    finger.tap("Count this city")
    expect(page.locator(".verdict")).to_contain_text("Player 1 wins")
    for label in ("Menu", "Correct", "Player 2"):
        finger.tap(label)
    expect(page.get_by_label("Building 1", exact=True)).to_have_value("15")
    finger.fill("Waste", 2)
    expect(page.locator(".effect")).to_contain_text("Player 2’s score goes from 13 to 15")
    finger.fill("Why? Everyone sees this.", "Two lobbyists")
    finger.tap("Correct it")
    expect(page.locator(".verdict")).to_contain_text("Player 2 wins")


def test_correcting_the_co2_on_the_pad_previews_and_applies_the_hydrocarbons_penalty(room):
    table = room.served.table(GAME.id, 2, pad=True)
    page = room.device(f"/t/{table.code}", tokens=[*table.tokens, table.host_token])
    finger = Finger(page)
    for label in ("Menu", "Correct", "CO2", "CO2 in the city: more"):
        finger.tap(label)
    expect(page.locator(".effect")).to_contain_text("Player 1 loses 2 points.")
    finger.tap("Add or remove hydrocarbons", "label.toggle")
    expect(page.locator(".effect")).to_contain_text("No points change")
    finger.tap("Add or remove hydrocarbons", "label.toggle")
    finger.tap("Correct it")
    expect(page.locator("dialog")).to_have_count(0)
    for label in ("Six buildings", "0+", "9", "0+", "8"):
        finger.tap(label)
    expect(page.locator(".verdict")).to_contain_text("Player 2 wins")
    assert table.view()["result"]["scores"] == [7, 8]


def test_a_citys_form_follows_other_phones_and_outlasts_another_citys_count(room):
    table = room.served.table(GAME.id, 3, pad=True)
    table.move(0, {"type": "end", "ending": "six_buildings"})
    page = room.phones(table, seats=[0])[0]
    for label in ("Add up for me", "Player 3", "9", "Player 2", "Player 1", "4", "Count this city"):
        press(page, label)
    expect(page.locator(".dock")).to_contain_text("Waiting for the others")
    caught_up(page, table.move(1, {"type": "city", "player": 1, "buildings": [8, 3], "waste": 1})[1]["seq"])
    for label in ("Player 2", "Count this city"):
        press(page, label)
    expect(page.locator(".dock")).to_contain_text("Waiting for the others")
    for label in ("Player 3", "Count this city"):
        press(page, label)
    expect(page.locator(".verdict")).to_be_visible()
    assert table.view()["result"]["scores"] == [4, 12, 9]


def test_the_live_pad_takes_a_tap_for_a_resource_and_the_end_and_two_for_a_wrong_building(room):
    table = room.served.table(GAME.id, 2, pad=True)
    page = room.phones(table, seats=[0])[0]
    assert not page.evaluate(
        "performance.getEntriesByType('resource').some(it => it.name.includes('live.js'))"
    )
    table.move(0, sighting(["gusterly", "sawmill"], ["sootham"]))
    own = page.get_by_label("Player 1’s city")
    expect(own.locator(".energy")).to_have_text("3+4+6⇄+1")
    expect(page.locator(".market button", has_text="Allotments")).to_contain_text("free")
    press(page, "Player 2 keeps 1 hydrocarbon")
    expect(page.get_by_label("Player 2’s city").locator("h2")).to_contain_text("★7")
    for label in ("Sawmill", "Player 2 has it"):
        press(page, label)
    expect(own.locator(".lot")).to_have_count(1)
    table.move(0, sighting(["gusterly", "sawmill", *FIVE], ["sootham"]))
    expect(page.locator(".ticker")).to_contain_text("Player 1 has six buildings")
    assert fits(page)
    press(page, "Six kept for a turn")
    press(page, "Final score")  # no camera is there to vouch for the cities, so they are shown first
    expect(page.locator(".verdict")).to_contain_text("Player 1 wins")
    assert table.view()["result"]["scores"] == [32, 10]
    for label in ("Add at Player 2’s left", "Spaceport"):
        press(page, label)
    expect(page.get_by_label("Player 2’s city").locator("h2")).to_contain_text("★28")
    assert table.view()["result"]["scores"] == [32, 28]
