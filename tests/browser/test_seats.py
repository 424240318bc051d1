"""Seats, secrets and the host's role, through the pages."""

import pytest
from playwright.sync_api import expect

from companion.words.catalogue import STRETCHED
from tests.browser.room import TELEVISION, caught_up, code_of, press
from tests.browser.sight import LONGEST_NAMES, out_of_sight

GAME = "kyoto-protocol"


def ask_for(page, name):
    for label in ("Take over a seat", name, "Ask the table"):
        press(page, label)


def test_a_connected_player_is_the_one_who_is_asked_and_can_refuse(room):
    table = room.served.table(GAME, 2, first=0)
    host, owner = room.phones(table)
    press(host, "Menu")
    host.get_by_text("Players and phones").click()
    expect(host.get_by_role("button", name="Hand Player 2")).to_have_count(0)
    ask_for(host, "Player 2")
    expect(host.locator(".banners")).to_contain_text("Waiting for Player 2")
    expect(host.get_by_role("button", name="Agree")).to_have_count(0)
    expect(owner.locator(".banners")).to_contain_text("Move your seat to Player 1’s device?")
    press(owner, "No", exact=True)
    expect(host.locator(".banners")).to_be_empty()
    expect(host.locator(".frame")).to_have_attribute("data-seat", "0")


def test_a_new_phone_is_shown_whose_seat_is_deserted(room):
    table = room.served.table(GAME, 2, names=["Ada", "Ben"])
    room.phones(table, seats=[0])
    new = room.device(f"/t/{table.code}")
    press(new, "Take over a seat")
    expect(new.locator("dialog .chip")).to_have_text(["Ada", "Ben (away)"])


def test_the_hosts_role_goes_to_a_new_phone_and_on_to_a_rematch_that_is_joined_by_its_code(room):
    old = room.device()
    press(old, "New table")
    press(old, "2", exact=True)
    press(old, "Open the table")
    code = code_of(old)
    guest = room.device(f"/t/{code}")
    for page, name in ((old, "Ada"), (guest, "Ben")):
        page.get_by_label("Your name").fill(name)
        press(page, "Sit")
    press(old, "Start", exact=True)
    new = room.device(f"/t/{code}")
    ask_for(new, "Ada")
    press(old, "Agree")
    expect(new.locator("h1")).to_have_text("Ada")
    old.close()

    press(new, "Menu")
    for label in ("End the game now", "End the game now", "Rematch"):
        press(new, label)
    new.wait_for_url(lambda url: code not in url)
    guest.goto(f"/t/{code_of(new)}")
    press(new, "Start", exact=True)
    expect(guest.locator("h1")).to_have_text("Ben")
    expect(guest.locator(".hand")).to_be_visible()
    press(guest, "Menu")
    expect(guest.locator("dialog")).to_contain_text("the host, Ada, can correct it")


def test_a_wall_is_sent_no_secret_whatever_its_browser_holds(room):
    table = room.served.table("kyoto", 3, first=0)
    desk = room.device(f"/t/{table.code}", TELEVISION, tokens=[*table.tokens, table.host_token])
    press(desk, "Menu")
    desk.get_by_label("Follow the turn").click()
    wall, sent = desk.context.new_page(), []
    wall.on("request", lambda request: sent.append((request.url, request.headers.get("authorization"))))
    wall.goto(f"/t/{table.code}/screen")
    caught_up(wall, table.move(0, table.view(0)["moves"][0])[1]["seq"])
    assert any(url.endswith("/events") for url, _ in sent) and not any(token for _, token in sent)
    assert wall.locator(".frame").get_attribute("data-seat") is None
    expect(wall.locator(".dock button")).to_have_count(0)


def test_a_dead_phone_does_not_keep_the_others_from_playing_on(room):
    table = room.served.table(GAME, 3, names=["Ada", "Ben", "Cleo"], first=0)
    host, other = room.phones(table, seats=[0, 1])
    press(other, "Menu")
    expect(other.locator("dialog")).to_contain_text("the host can correct it")
    press(other, "Close")
    for label in ("Menu", "End the game now", "End the game now", "Play on after all"):
        press(host, label)
    expect(other.locator(".banner p")).to_have_text("Ada wants to play on. Agree?")
    expect(host.locator(".banner p")).to_have_text(
        "Ada wants to play on. Ben has yet to agree. Cleo is away, and has not agreed."
    )
    expect(host.get_by_role("button", name="Go on without")).to_have_count(0)
    press(other, "Agree")
    press(host, "Go on without Cleo")
    expect(other.locator(".hand")).to_be_visible()


@pytest.mark.parametrize("game", ["kyoto-protocol", "kyoto"])
def test_the_lobby_the_menu_and_the_banners_are_in_sight(room, game):
    room.language = STRETCHED
    players = {"kyoto-protocol": 5, "kyoto": 6}[game]
    names = LONGEST_NAMES[:players]
    table = room.served.table(game, players, names=names, start=False, first=0)
    phone, wall = room.phones(table, seats=[0])[0], room.screen(table)
    wall.locator(".slide").wait_for()
    found = out_of_sight(phone) + out_of_sight(wall)
    table.post("start", token=table.host_token)
    table.post("claims", {"seat": 0, "name": LONGEST_NAMES[-1]})
    seq = table.post("pause", {"paused": True}, table.host_token)[1]["seq"]
    for page in (phone, wall):
        caught_up(page, seq)
        found += out_of_sight(page)
    sheets = (
        "Rules",
        "Correct",
        "End the game",
        "Language",
        "Take over a seat",
        "Make somebody else",
        "Hand ",
    )
    for label in (*sheets, None):
        press(phone, "Menu")
        phone.evaluate('document.querySelectorAll("dialog details").forEach((it) => (it.open = true))')
        if label:
            press(phone, label)
        found += out_of_sight(phone)
        press(phone, "Close")
    assert not found, "\n".join(found)
