"""Kyoto Protocol with the real box, under a camera that sees what the test tells it to."""

import pytest
from playwright.sync_api import expect

from companion.devices.status import DeviceStatus
from companion.words.catalogue import STRETCHED
from tests.browser.room import Room, assert_scores_shown, close_sheet, code_of, press
from tests.browser.sight import LONGEST_NAMES, out_of_sight
from tests.browser.test_everyone import findings
from tests.playing import NAMES
from tests.serving import RemoteTable
from tests.watched import FACES, Watched, seen


@pytest.fixture
def room(browser):
    with Watched() as watched:
        room = Room(browser, watched)
        yield room
        room.close()
    assert room.errors == []


def tap_table(page, x, y):
    sketch = page.locator(".sketch.tappable")
    size = sketch.bounding_box()
    sketch.tap(position={"x": x * size["width"], "y": y * size["height"]})


def under_way(room, players, placed=True, names=NAMES):
    table = room.served.lobby(*names[:players])
    table.post("cards", {"deck": None}, table.host_token)
    for seat in range(players if placed else 0):
        table.post(f"seats/{seat}/place", {"place": [(seat + 0.5) / players, 0]}, table.host_token)
    table.post("start", token=table.host_token)
    return table


@pytest.mark.long
def test_a_first_evening_from_the_home_page_to_the_winner(room):
    box, ada = room.served, room.device()
    ada.get_by_role("region", name="Kyoto Protocol").get_by_role("button", name="New table").click()
    for label in ("The real box", "2", "Open the table"):
        press(ada, label)
    table = RemoteTable(box, code_of(ada), None)
    ben, screen = room.device(f"/t/{table.code}"), room.screen(table)
    box.eye.drawing["moving"] = [[0.3, 0.9]]
    for page, name, at in ((ada, "Ada", (0.3, 0.9)), (ben, "<i>Ben", (0.95, 0.4))):
        page.get_by_label("Your name").fill(name)
        press(page, "Sit", exact=True)
        expect(page.locator(".places h2")).to_have_text("Where do you sit?")
        expect(page.locator(".ripple")).to_be_visible()
        tap_table(page, *at)
        expect(screen.locator(".sitter", has_text=name)).to_be_visible()
    places = [share for seat in table.view()["seats"] for share in seat["place"]]
    assert places == pytest.approx([0.3, 1, 1, 0.4], abs=0.01)

    press(ada, "Teach the cards")
    ada.get_by_label("Owner’s PIN").and_(ada.locator("input")).fill(box.pin)
    press(ada, "Unlock")
    expect(ada.locator(".lesson h3")).to_have_text("Tap the Coal")
    press(ada, "Card 4")
    press(ada, "Coal: choose again")
    for number in range(6):
        press(ada, f"Card {number + 1}")
    expect(ben.locator(".own-cards h2")).to_have_text("Cards: Our box")
    assert box.taught_from(table) == {face: number for number, face in enumerate(FACES)}
    expect(ada.locator("dialog")).to_be_hidden()
    press(ada, "Start", exact=True)
    expect(ben.locator(".dock")).to_contain_text("not counting yet")

    box.report(table, seen(1, {"coal": 4}, {"wood": 5, "doubts": 1}, last_turns=True))
    expect(ben.locator(".area").first).to_contain_text("1 card unclear")
    expect(screen.locator(".figure.last")).to_contain_text("Last turns")
    ada.get_by_role("button", name="<i>Ben: 5 Wood").click()
    press(ada, "6", exact=True)
    expect(screen.get_by_role("button", name="<i>Ben: 6 Wood, corrected")).to_be_visible()
    expect(screen.locator(".lead")).to_have_count(0)
    box.report(table, seen(1, {"coal": 4}, {"wood": 6, "doubts": 1}, last_turns=True))
    expect(ben.locator(".found")).to_contain_text("how many Wood now?67")
    ben.locator(".found").get_by_role("button", name="6").click()
    expect(ada.locator(".found")).to_be_hidden()
    box.report(table, {"type": "end_round", "round": 1})
    expect(ada.locator(".happened")).to_contain_text("2 short of the goal (4 of 6)")
    expect(screen.locator(".spotlight")).to_contain_text("Ada−2")
    press(ada, "End round 2")
    expect(ada.locator("dialog")).to_contain_text("has not seen the deck run out")
    press(ada, "Not yet")

    box.report(table, seen(2, {"coal": 12}, {"wood": 9, "gas": 1}, last_turns=True))
    expect(ada.get_by_role("button", name="Ada: 12 Coal, the most, fined 2")).to_be_visible()
    expect(ben.locator(".figure.last")).to_be_visible()
    press(ben, "End round 2")
    expect(ben.locator(".happened")).to_contain_text("Round 2 fines")
    box.report(table, seen(3, {"coal": 18, "back": 2}, {"wood": 9, "gas": 9}, last_turns=True))
    expect(ben.locator(".figure.last")).to_contain_text("round 3")
    press(ben, "End the last round")
    assert_scores_shown(table, [ada, ben, screen])
    assert table.view()["result"]["scores"] == [12, 8]


def test_a_camera_that_starts_late_asks_for_places_and_one_that_goes_leaves_the_keypad(room):
    box = room.served
    working, box.eye.status = box.eye.status, DeviceStatus("camera", False, "None is fitted.", absent=True)
    table = under_way(room, 2, placed=False)
    page = room.device(f"/t/{table.code}", tokens=table.tokens)
    expect(page.get_by_role("button", name="Use a spare phone as the camera")).to_be_visible()
    expect(page.locator(".telling")).to_be_visible()
    box.eye.status = working
    for name, chair in (("Ada", "Left end"), ("Ben", "Right end")):
        expect(page.locator(".places h2")).to_have_text(f"Where does {name} sit?")
        page.get_by_role("button", name=chair).press("Enter")
    expect(page.locator(".places")).to_be_hidden()
    box.report(table, seen(1, {"coal": 2, "back": 1}, {"oil": 1}))
    box.eye.status = DeviceStatus("camera", False, "The phone has gone to sleep.")
    expect(page.locator(".lost")).to_contain_text("The camera is missing")
    press(page, "Use the keypad")
    for name, coal in (("Ada", 6), ("Ben", 4)):
        expect(page.locator(".keypad")).to_contain_text(f"{name}, round 1")
        for count in (coal, 0, 0, 0, 0):
            press(page, str(count), exact=True)
    expect(page.locator(".happened")).to_contain_text("Ada 0, Ben 2")
    assert table.view()["public"]["players"][0]["areas"][0]["face_down"] == 1


def test_seven_areas_fit_a_phone_and_a_screen_with_no_serious_finding(room):
    table = under_way(room, 7)
    doubt = {
        "face": None,
        "sure": False,
        "corners": [[0.1, 0.1], [0.2, 0.1], [0.2, 0.3], [0.1, 0.3]],
        "seat": 0,
    }
    room.served.eye.drawing["cards"] = [doubt]
    areas = [
        {"coal": seat, "uranium": 2, "wood": 14 * (seat == 2), "back": 1, "doubts": seat % 2}
        for seat in range(7)
    ]
    room.served.report(table, seen(1, *areas, last_turns=True))
    phone, screen = room.device(f"/t/{table.code}", tokens=table.tokens[3:4]), room.screen(table)
    expect(phone.locator(".area h2")).to_have_text(["Di", "Ed", "Flo", "Gus", "Ada", "Ben", "Cy"])
    expect(screen.locator(".sketch .query")).to_be_visible()
    for page in (phone, screen):
        assert page.locator(".board").evaluate("it => it.scrollHeight <= it.clientHeight + 1")
        assert findings(page) == []
    room.served.report(table, {"type": "end_round", "round": 1})
    expect(screen.locator(".spotlight")).to_be_visible()
    assert out_of_sight(screen) == out_of_sight(phone) == []


@pytest.mark.parametrize("players", [3, 7])
def test_the_live_pad_has_room_for_longer_words(room, players):
    room.language = STRETCHED
    table = under_way(room, players, names=LONGEST_NAMES)
    areas = [{"coal": seat, "uranium": 2, "back": 1, "doubts": seat % 2} for seat in range(players)]
    room.served.report(table, seen(1, *areas))
    phone, screen = room.device(f"/t/{table.code}", tokens=table.tokens[1:2]), room.screen(table)

    def look(showing, *pages):
        for page in pages:
            expect(page.locator(showing).first).to_be_visible()
            assert out_of_sight(page) == []
            close_sheet(page)

    drawing, room.served.eye.drawing = room.served.eye.drawing, None
    look(".sketch .waiting", screen)
    room.served.eye.drawing = drawing
    look(".area", phone, screen)
    press(phone, "End round 1")
    look("dialog .accounts", phone)
    phone.locator(".own .column").first.click()
    look("dialog .keypad", phone)
    room.served.report(table, {"type": "end_round", "round": 1})
    look(".ticker.lit", phone, screen)
    room.served.report(table, seen(2, *areas, last_turns=True))
    look(".figure.last", phone, screen)
