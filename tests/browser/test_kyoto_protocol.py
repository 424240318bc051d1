"""What Kyoto Protocol's pages do beyond the whole games that the clumsy player plays."""

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from companion.games.kyoto_protocol import GAME
from companion.games.kyoto_protocol.constants import RESOURCES
from tests.browser.finger import Finger
from tests.browser.hands.kyoto_protocol import key, verdict_taps
from tests.browser.room import assert_scores_shown, caught_up, code_of, press, reload
from tests.games.kyoto_protocol.told import played, taps
from tests.serving import RemoteTable
from tests.vision.areas import area_photo


def test_three_phones_and_a_screen_begin_a_game_from_the_home_page(room):
    host = room.device()
    host.get_by_role("region", name="Kyoto Protocol").get_by_role("button", name="New table").click()
    press(host, "Open the table")
    table = RemoteTable(room.served, code_of(host), None)
    assert not host.evaluate("isSecureContext")
    phones = [host, *(room.device(f"/join?code={table.code.lower()}") for _ in range(2))]
    for page, name in zip(phones, ["Ada", "<i>Ben</i>", "Wolfeschlegelsteinhausenbergerdorff"], strict=True):
        page.get_by_label("Your name").fill(name)
        press(page, "Sit", exact=True)
        expect(page.locator("h1")).to_have_text(name)
    screen = room.screen(table)
    press(host, "Start", exact=True)
    expect(screen.locator(".tabletop")).to_contain_text("<i>Ben</i>")


def test_a_take_that_is_selected_early_follows_its_type(room):
    table = room.served.table(GAME.id, 2, first=0)
    (ben,) = room.phones(table, seats=[1])
    outcomes = set()
    while len(outcomes) < 2:
        view = table.view()
        wanted = view["public"]["offer"][0]
        caught_up(ben, view["seq"])
        press(ben, f"Take {wanted}")
        caught_up(ben, table.move(0, {"type": "take", "card": wanted})[1]["seq"])
        offer = table.view()["public"]["offer"]
        lit = ben.locator(".offer [aria-pressed=true]").evaluate_all("all => all.map((it) => it.ariaLabel)")
        assert (
            lit == ben.locator(".confirm").all_inner_texts() == [f"Take {wanted.title()}"] * (wanted in offer)
        )
        if offer[0] != wanted:
            outcomes.add(wanted in offer)
        if lit:
            press(ben, "Cancel")
        table.move(1, {"type": "take", "card": offer[1]})


@pytest.mark.long
def test_five_players_whole_game_takes_at_most_35_taps_and_can_be_corrected(room):
    game, verdicts = played(5, seed=1, careless=0.2)
    assert any(any(it["short"]) for it in verdicts) and any(
        len(it) > 1 for it in verdicts[2]["most"].values()
    )
    table = room.served.table(GAME.id, 5, pad=True, first=0)
    (page,), screen = room.phones(table, seats=[0]), room.screen(table)
    page.evaluate("window.touches = 0; addEventListener('pointerdown', () => touches++)")
    finger = Finger(page)
    for verdict in verdicts:
        expect(screen.locator(".figure.goal b")).to_have_text(str(game.public["goals"][verdict["round"] - 1]))
        for label, within in verdict_taps(verdict, game.public["goals"]):
            finger.tap(label, within)
        if verdict["round"] < 3:
            expect(screen.locator(".spotlight")).to_contain_text(f"Round {verdict['round']}:")
    assert_scores_shown(table, [page, screen])
    assert table.view()["result"]["scores"] == list(game.result.scores)
    assert page.evaluate("touches") <= taps(game, verdicts) <= 35

    finger.tap("Correct a number")
    finger.tap("Cards played: more")
    finger.fill("Why? Everyone sees this.", "Miscounted")
    finger.tap("Correct it")
    finger.settle()
    assert table.view()["result"]["scores"][0] == game.result.scores[0] + 1
    page.goto(f"/t/{table.code}/debrief")
    expect(page.locator(".replay .counters")).to_have_count(5)


def test_a_newcomer_is_shown_a_first_move_and_the_large_view_makes_one(room):
    room.tips = True
    table = room.served.table(GAME.id, 2, first=0)
    ada, ben = room.phones(table)
    pointed = ada.locator(".offer [data-pointed]")
    expect(ada.locator(".tip")).to_contain_text(f"Tap the {pointed.get_attribute('aria-label').split()[1]}")
    pointed.click()
    expect(ada.locator(".would")).to_contain_text("after round 2")
    ada.locator(".confirm").click()
    ben.evaluate("localStorage.setItem('large', 'true')")
    reload(ben)
    press(ben, "Take a card")
    ben.locator(".choice").first.click()
    expect(ben.locator(".large")).to_contain_text("You hold 1 ")


def test_the_keypad_warns_reviews_and_mends_and_a_tie_asks_who_started(room):
    table = room.served.table(GAME.id, 2, pad=True)
    page = room.device(f"/t/{table.code}", tokens=[*table.tokens, table.host_token])
    finger = Finger(page)

    def type_in(*counts):
        for count in counts:
            key(finger, count)

    def areas(player):
        finger.settle()
        stored = table.view()["public"]["players"][player]["areas"]
        return [[*map(area["face_up"].get, RESOURCES), area["face_down"]] for area in stored if area]

    finger.tap("Count every card")
    finger.tap_twice("1", ".grid .chip")
    type_in(4, 0, 0, 0)
    assert areas(0) == [[1, 4, 0, 0, 0, 0]]
    type_in(4, 1, 0, 0, 0)

    type_in(4, 1, 0, 0, 0, 0)
    expect(page.locator(".warning")).to_contain_text("Round 1 had 4 Oil")
    assert len(areas(0)) == 1
    finger.tap("Save anyway")
    type_in(4, 1, 0, 0, 0)

    for last in ("Cancel", "Save"):
        finger.tap("Player 1, round 1")
        for column, count in (("Coal: 1", 4), ("Oil: 4", 1)):
            finger.tap(column)
            type_in(count)
        assert areas(0)[0] == [1, 4, 0, 0, 0, 0]
        finger.tap(last)
    assert areas(0)[0] == [4, 1, 0, 0, 0, 0]
    expect(page.locator(".ticker")).to_contain_text("Round 1 fines")

    for player in (0, 1):
        type_in(4, 1, 0, 0, 0, 2)
        assert len(areas(player)) == 2
        finger.tap("Save")
    finger.tap("Player 2", ".question button")
    expect(page.locator(".verdict")).to_contain_text("Player 1 wins")

    finger.tap("Correct a number")
    expect(page.get_by_label("Coal", exact=True)).to_have_value("4")
    finger.tap("Face down: less")
    expect(page.locator(".effect")).to_contain_text("face down from 2 to 1")
    finger.fill("Why? Everyone sees this.", "Miscounted")
    finger.tap("Correct it")
    expect(page.locator(".verdict")).to_contain_text("Player 2 wins")


def test_a_pad_that_is_ended_early_asks_only_for_what_it_lacks(room):
    table = room.served.table(GAME.id, 2, pad=True, first=0)
    for player, coal in enumerate((6, 7)):
        table.move(0, {"type": "area", "round": 1, "player": player, "face_up": {"coal": coal}})
    table.move(0, {"type": "area", "round": 2, "player": 0, "face_up": {"coal": 6}, "face_down": None})
    table.post("votes", {"about": "end"}, table.host_token)
    page = room.device(f"/t/{table.code}", tokens=table.tokens)
    expect(page.locator(".keypad")).to_contain_text("Player 1, round 2: how many face down?")
    for label in ("2", "Save", "As round 1", "0", "Save"):
        Finger(page).tap(label, ".keypad :is(.grid, .action) button")
    expect(page.locator(".verdict")).to_contain_text("Player 1 wins")
    assert table.view()["result"]["scores"] == [8, 7]


def test_the_first_half_entered_area_is_still_on_show_after_a_reload(room):
    (page,) = room.phones(room.served.table(GAME.id, 2, pad=True), seats=[0])
    press(page, "Count every card")
    press(page, "3", exact=True)
    reload(page)
    expect(page.locator(".keypad").get_by_role("button", name="Coal: 3")).to_be_visible()


def test_an_upright_photo_with_no_card_in_it_leaves_what_was_typed(room, tmp_path):
    cv2.imwrite(str(tmp_path / "bare.jpg"), np.full((1600, 900, 3), 120, np.uint8))
    page = room.phones(room.served.table(GAME.id, 2, pad=True))[1]
    press(page, "Count every card")
    Finger(page).tap("3", ".keypad .grid button")
    typed = page.locator(".keypad").inner_text()
    page.locator("input[type=file]").set_input_files(tmp_path / "bare.jpg")
    expect(page.locator("dialog")).to_contain_text("No card was recognised")
    expect(page.locator("dialog .primary")).to_be_in_viewport(ratio=1)
    expect(page.locator("dialog").get_by_role("button")).to_have_count(2)  # that, and the one that closes it
    Finger(page).tap("Back")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".keypad")).to_have_text(typed, use_inner_text=True)


def test_a_photo_of_an_area_fills_in_the_pad_in_one_tap(room, tmp_path):
    photo, counts = area_photo(4, marked=True)
    cv2.imwrite(str(tmp_path / "area.jpg"), photo)
    table = room.served.table(GAME.id, 2, pad=True)
    page = room.phones(table)[1]
    press(page, "Count every card")
    page.locator("input[type=file]").set_input_files(tmp_path / "area.jpg")
    expect(page.locator("dialog polygon")).to_have_count(counts.total())
    press(page, "That is right")
    expect(page.locator(".ticker")).to_contain_text("Player 2’s round 1 area is entered")
    entered = table.view()["public"]["players"][1]["areas"][0]["face_up"]
    assert entered == {face: counts[face] for face in entered}
