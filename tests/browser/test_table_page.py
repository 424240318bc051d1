"""What every game's page does."""

import pytest
from playwright.sync_api import expect

from companion.games import GAMES
from tests.browser.room import caught_up, code_of, fits, press, reload

GAME = "kyoto-protocol"


def take(table, seat):
    return table.move(seat, {"type": "take", "card": table.view()["public"]["offer"][0]})[1]["seq"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_newcomer_is_playing_in_two_taps(room, game):
    page = room.device()
    assert fits(page)
    page.get_by_role("region", name=game.title, exact=True).get_by_text("Play against bots").click()
    expect(page.locator("dialog")).to_contain_text("How to play")
    press(page, "Close")
    expect(page.locator(".dock button:enabled").first).to_be_visible()
    assert fits(page)


def test_watch_the_camera_shows_the_areas_that_it_counts(room):
    page = room.device()
    press(page, "Watch the camera")
    code_of(page)
    expect(page.locator("figcaption")).to_contain_text("Simulated")
    expect(page.locator(".live").first).to_be_visible(timeout=90_000)  # only once the camera has counted
    # Its source changes with every frame, and it has no size while one is on its way.
    expect(page.locator(".camera img")).not_to_have_js_property("naturalWidth", 0, timeout=30_000)


def test_phones_say_when_they_are_cut_off_and_reconnect_after_kill_9(room):
    table = room.served.table(GAME, 2, first=0)
    page = room.phones(table)[1]
    room.served.kill()
    expect(page.locator(".banners")).to_contain_text("Reconnecting")
    room.served.start()
    caught_up(page, take(table, 0))
    expect(page.locator(".banners")).to_be_empty()


def test_a_phone_back_from_sleep_catches_up_and_rolls_nothing_back(room):
    table = room.served.table(GAME, 2, first=0)
    page = room.phones(table)[1]
    hide = """hidden => { Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange")); }"""
    page.evaluate(hide, True)
    seq = [take(table, seat) for seat in (0, 1, 0)][-1]
    page.evaluate(hide, False)
    caught_up(page, seq)
    assert table.view()["seq"] == seq


def test_a_tap_only_selects_and_the_selection_outlasts_other_moves(room):
    table = room.served.table(GAME, 2, first=0)
    page = room.phones(table)[1]
    page.locator(".offer button").last.click()
    expect(page.locator(".confirm")).to_be_disabled()
    seq = take(table, 0)
    expect(page.locator(".confirm")).to_be_enabled()
    assert table.view()["seq"] == seq


def test_an_illegal_move_says_which_rule(room):
    table = room.served.table(GAME, 2, real=["resources"], first=0)
    for _ in range(3):
        table.move(0, {"type": "answer", "ask": table.view()["questions"][0]["id"], "value": "gas"})
    page = room.phones(table)[0]
    press(page, "Draw blind")
    expect(page.get_by_role("alert")).to_contain_text("all the cards in the Offer are the same type")


def test_a_shared_device_is_sent_no_secret_until_its_cover_is_lifted(room):
    table = room.served.table(GAME, 2, first=0)
    take(table, 0)
    page = room.device(f"/t/{table.code}", tokens=table.tokens)
    expect(page.locator(".cover")).to_be_visible()
    expect(page.locator(".hand")).to_have_count(0)
    press(page, "I am Player 2")
    expect(page.locator(".frame")).to_have_attribute("data-seat", "1")
    press(page, "Take")
    page.locator(".confirm").click()
    press(page, "Cover, and pass to Player 1")
    expect(page.locator(".hand")).to_have_count(0)
    press(page, "I am Player 1")
    expect(page.locator(".hand .badge")).to_have_text(["1"])


def test_undo_asks_the_table_and_a_correction_is_seen_by_all(room):
    table = room.served.table(GAME, 2, first=0)
    host, other = room.phones(table)
    take(table, 0)
    press(host, "Undo")
    press(other, "Agree")
    expect(host.locator(".ticker")).to_contain_text("Undone: Player 1 takes")
    for label in ("Menu", "Correct", "Points", "Player 2"):
        press(host, label)
    host.get_by_label("Why?").fill("<b>miscounted</b>")
    press(host, "Correct it")
    expect(other.locator(".ticker")).to_contain_text("Player 2 gains 1 point. Reason: <b>miscounted</b>")


def test_a_correction_needs_no_reason_keeps_its_button_in_view_and_shows_who_wins_now(room):
    table = room.served.table(GAME, 5, first=0)
    table.post("votes", {"about": "end"}, table.host_token)
    page = room.phones(table, seats=[0], viewport={"width": 360, "height": 480})[0]
    press(page, "Correct a number")
    expect(page.locator(".verdict")).not_to_be_in_viewport()
    press(page, "Points")
    press(page, "Player 4")
    points = page.get_by_label("Points to add", exact=True)
    points.fill("")
    points.press_sequentially("e7e")
    expect(points).to_have_value("7")
    points.press_sequentially("e-")
    points.blur()
    expect(points).to_have_value("7")
    expect(page.locator(".effect")).to_contain_text("Player 4 wins.")
    for part in (page.locator(".effect"), page.get_by_role("button", name="Correct it")):
        expect(part).to_be_in_viewport(ratio=1)
    press(page, "Correct it")
    expect(page.locator(".ticker")).to_contain_text("Entered wrongly")
    expect(page.locator(".verdict")).to_be_in_viewport()


def test_a_half_entered_count_outlasts_a_reload_and_gives_way_to_a_newer_one(room):
    table = room.served.table("klimato", 2, pad=True)
    table.post("votes", {"about": "end"}, table.host_token)
    page = room.phones(table, seats=[0])[0]
    uranium = page.get_by_role("spinbutton", name="Uranium")
    uranium.fill("3")
    reload(page)
    expect(uranium).to_have_value("3")
    page.goto("/")
    city = {"type": "city", "player": 0, "buildings": [], "hydrocarbon": 0, "waste": 0, "missions": 0}
    assert table.move(1, {**city, "uranium": 5})[0] == 200
    page.goto(f"/t/{table.code}")
    press(page, "Player 1")
    expect(uranium).to_have_value("5")


def test_every_player_sees_how_to_end_the_game_as_the_menu_opens(room):
    for page in room.phones(room.served.table(GAME, 2)):
        press(page, "Menu")
        expect(page.get_by_role("button", name="End the game now")).to_be_in_viewport(ratio=1)


def test_an_empty_log_says_so(room):
    table = room.served.table(GAME, 2, start=False)
    page = room.phones(table, seats=[0])[0]
    press(page, "Menu")
    page.get_by_text("Log", exact=True).click()
    empty = page.get_by_text("Nothing is in the log yet.")
    expect(empty).to_be_visible()
    table.post("start", token=table.host_token)
    expect(page.locator(".log")).to_contain_text("Round 1")
    expect(empty).to_have_count(0)


def test_no_words_show_through_the_sign_that_there_is_more(room):
    page = room.device(viewport={"width": 360, "height": 400})
    press(page, "Rules")
    rules = page.locator(".sheet-body[data-more]")
    box = rules.bounding_box()
    sign = {"x": box["x"], "y": box["y"] + box["height"] - 14, "width": box["width"], "height": 14}
    pictures = set()
    for top in (0, 9, 18):
        rules.evaluate("(it, top) => (it.scrollTop = top)", top)
        pictures.add(page.screenshot(clip=sign))
    assert len(pictures) == 1
    rules.evaluate("(it) => (it.scrollTop = it.scrollHeight)")
    expect(rules).to_have_count(0)


def test_the_address_wraps_before_its_path(room):
    table = room.served.table(GAME, 2, start=False)
    page = room.device(f"/t/{table.code}", viewport={"width": 320, "height": 640})
    parts = page.locator(".address span")
    expect(parts).to_have_text([room.url, f"/t/{table.code}"])
    host, path = (it.bounding_box() for it in parts.all())
    assert path["y"] > host["y"] and path["height"] == host["height"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_games_title_is_whole_on_a_phone(room, game):
    players = game.players[-1]
    lobby, playing = (room.served.table(game.id, players, start=start) for start in (False, True))
    pad = room.served.table(game.id, players, pad=True)
    pages = [room.device(f"/t/{it.code}") for it in (lobby, playing)] + room.phones(pad, seats=[0])
    for title in (page.locator("header h1") for page in pages):
        expect(title).to_have_text(game.title)
        assert title.evaluate("(it) => it.scrollWidth <= it.clientWidth")


def test_another_sites_page_cannot_make_a_move(room):
    table = room.served.table(GAME, 2, first=0)
    page = room.device(bypass_csp=True)
    page.goto(f"http://elsewhere.test:{room.served.port}/")
    before = table.view()
    page.evaluate(
        """async ([at, token, move]) => {
            const body = JSON.stringify({id: "x", move, seat: 0});
            const headers = {Authorization: `Bearer ${token}`};
            await fetch(`${at}/moves`, {method: "POST", headers, body}).catch(() => null);
            await fetch(`${at}/claims`, {method: "POST", mode: "no-cors", body});
        }""",
        [f"{room.url}/api/tables/{table.code}", table.tokens[0], table.view(0)["moves"][0]],
    )
    assert table.view() == before
