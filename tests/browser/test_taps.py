"""A tap means what was on the screen when it began."""

from playwright.sync_api import expect

from tests.browser.finger import DELIBERATE, Finger
from tests.browser.room import caught_up, press

GAME = "kyoto-protocol"


def test_a_late_answer_lands_neither_on_the_next_question_nor_on_what_follows(room):
    table = room.served.table(GAME, 2, real=["resources"], first=0)
    finger = Finger(room.phones(table, seats=[0])[0])
    for held_down in (False, True, False):
        place, _ = finger.aim(within=".question button")
        finger.wait(DELIBERATE)
        if held_down:
            screen = finger.page.context.new_cdp_session(finger.page)
            touch = [{"x": place[0], "y": place[1]}]
            screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": touch})
        asked = table.view()["questions"][0]["id"]
        seq = table.move(1, {"type": "answer", "ask": asked, "value": "gas"})[1]["seq"]
        caught_up(finger.page, seq)
        if held_down:
            finger.wait(DELIBERATE)
            screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        else:
            finger.touch(place, after=400)
        finger.settle()
        assert table.view()["seq"] == seq
    finger.tap("Take Gas")
    caught_up(finger.page, seq + 1)


def test_two_taps_undo_one_move_and_make_one_correction_while_quick_deliberate_taps_all_count(room):
    table = room.served.table("klimato", 2, pad=True)
    for player in (0, 1, 1):
        seq = table.move(0, {"type": "emit", "player": player})[1]["seq"]
    finger = Finger(page := room.phones(table, seats=[0])[0])
    finger.tap_twice("Undo", apart=500)
    caught_up(page, seq + 1)
    assert table.view()["public"]["co2"] == 2

    finger.tap_twice("Menu", apart=200)  # the second would close it, from its backdrop
    finger.tap("Correct")
    finger.tap("Points")
    for _ in range(3):
        finger.tap("Points to add: more", after=150)
    finger.fill("Why? Everyone sees this.", "a slip")
    expect(page.locator(".effect")).to_contain_text("Player 1 gains 4 points")
    finger.tap_twice("Correct it")
    finger.settle()
    expect(page.locator("dialog")).to_have_count(0)
    assert table.view()["seq"] == seq + 2


def test_a_shared_phone_that_follows_the_turn_draws_once(room):
    table = room.served.table(GAME, 2, real=["resources"], first=0)
    for card in ("gas", "oil", "coal"):
        table.move(0, {"type": "answer", "ask": table.view()["questions"][0]["id"], "value": card})
    page = room.device(f"/t/{table.code}", tokens=table.tokens)
    press(page, "Menu")
    page.get_by_label("Follow the turn").click()
    press(page, "Close")
    expect(page.locator(".frame")).to_have_attribute("data-seat", "0")
    finger, seq = Finger(page), table.view()["seq"]
    place, _ = finger.aim("Draw blind")
    finger.touch(place)
    expect(page.locator(".frame")).to_have_attribute("data-seat", "1")
    finger.touch(place, after=400)
    finger.settle()
    assert table.view()["seq"] == seq + 1


def test_back_closes_a_sheet_and_then_leaves(room):
    table = room.served.table(GAME, 2, first=0)
    page = room.device()
    page.goto(f"/t/{table.code}")
    for _ in range(2):
        press(page, "Menu")
        press(page, "Rules")
        page.locator(".slide").wait_for()
        page.evaluate("history.back()")
        expect(page.locator("dialog")).to_have_count(0)
        assert page.url.endswith(table.code)
    press(page, "Menu")
    press(page, "Close")
    page.evaluate("history.back()")
    page.wait_for_url(f"{room.url}/")
