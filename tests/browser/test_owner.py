"""The owner clears away a game that was left, and a page that cannot go on says so."""

from playwright.sync_api import expect

from tests.browser.room import close_sheet, press


def unlock(page, pin):
    page.get_by_label("Owner’s PIN", exact=True).last.fill(pin)
    press(page, "Unlock")


def free_the_camera(page):
    press(page, "Free the camera")
    page.get_by_role("dialog", name="Free the camera").get_by_role("button", name="Free the camera").click()


def test_an_abandoned_game_gives_up_the_camera_and_is_deleted(room):
    table = room.served.table("klimato", 2, pad=True)
    [phone], owner = room.phones(table, seats=[1]), room.device("/box")
    expect(owner.get_by_text(f"Table {table.code} has the camera")).to_be_visible()
    free_the_camera(owner)
    owner.get_by_label("Owner’s PIN", exact=True).last.wait_for()
    close_sheet(owner)
    expect(owner.get_by_role("alert")).to_contain_text("needs the owner’s PIN")
    free_the_camera(owner)
    unlock(owner, room.served.pin)
    expect(owner.get_by_text("has the camera")).to_have_count(0)
    owner.goto("/history")
    for name in ("Unfinished tables", f"Delete game {table.code}", "Delete it for good"):
        press(owner, name)
    expect(owner.get_by_text("There are none")).to_be_visible()
    expect(phone.get_by_text("This table is gone")).to_be_visible()


def test_a_pin_that_has_changed_is_asked_for_and_not_sent_again(room):
    page, refused = room.device("/camera"), []
    page.on("response", lambda reply: reply.status in (403, 429) and refused.append(reply.status))
    unlock(page, room.served.pin)
    page.get_by_text("Record a game").wait_for()
    room.served.kill()
    (room.served.data / "pin").write_text("11112222")
    room.served.start()
    unlock(page, "11112222")
    page.get_by_text("Record a game").wait_for()
    assert refused in ([403], [403] * 2, [403] * 3), "at most the three requests of one look"


def test_a_stream_that_gives_no_view_shows_a_banner(room):
    [phone] = room.phones(room.served.table("kyoto-protocol", 2), seats=[0])
    phone.route("**/events", lambda route: route.fulfill(status=200, body=""))
    phone.reload()
    expect(phone.locator(".banner")).to_contain_text("Reconnecting")
    failed = {"error": {"code": "internal_server_error", "message": "The referee cannot show this table."}}
    phone.route("**/events", lambda route: route.fulfill(status=500, json=failed))
    expect(phone.locator(".banner")).to_contain_text("cannot show this table")


def test_a_lobby_that_is_gone_offers_only_the_way_home(room):
    table = room.served.table("kyoto-protocol", 2, start=False)
    page = room.phones(table)[0]
    expect(page.get_by_role("button", name="Start")).to_be_visible()
    room.served.call("DELETE", f"/api/tables/{table.code}", headers={"X-Owner-Pin": room.served.pin})
    expect(page.locator("main")).to_contain_text("This table is gone.")
    expect(page.locator("main").locator("button, a")).to_have_text(["Home"])
