"""A class from one laptop, and the pages for after a game."""

import csv

from playwright.sync_api import expect

from tests.browser.finger import Finger
from tests.browser.room import TELEVISION, code_of, fits, press


def requests_of_two_taps(page, name, route):
    """The second tap comes long after the first, while a slow referee has yet to answer."""
    held, finger = [], Finger(page)
    page.route(f"**/api{route}", lambda request: held.append(request))
    place, _ = finger.aim(name)
    with page.expect_request(f"**/api{route}"):
        finger.touch(place)
    finger.touch(place)
    page.evaluate('fetch("/api/health").then(() => null)')  # a second request would have gone before this
    before = page.url
    for request in held:
        request.continue_()
    page.wait_for_url(lambda url: url != before)
    return len(held)


def test_one_code_seats_28_and_the_teacher_starts_pauses_and_ends_them_together(room):
    teacher = room.device("/class", TELEVISION, has_touch=True)
    assert requests_of_two_taps(teacher, "Open the class", "/classes") == 1
    teacher.wait_for_url("**/c/*")
    code = teacher.url.split("/")[-1]
    expect(teacher.locator(".invite")).to_contain_text("on no network that phones can reach")
    for number in range(26):
        assert room.served.call("POST", f"/api/classes/{code}/seats", {"name": f"Pupil {number}"})[0] == 201
    pupil = room.device(f"/join?code={code}")
    pupil.get_by_label("Your name").fill("Zoë")
    assert requests_of_two_taps(pupil, "Sit", f"/classes/{code}/seats") == 1
    expect(pupil.locator(".lobby")).to_contain_text("Go to table 6")
    expect(teacher.locator(".invite")).to_contain_text("27 of 28 seated")
    own = pupil.evaluate(f"JSON.parse(localStorage['tokens:{code_of(pupil)}'])[0]")
    assert room.served.call("POST", f"/api/classes/{code}/orders", {"do": "start"}, own)[0] == 401
    press(teacher, "Start all")
    expect(pupil.locator(".dock")).to_contain_text("Keep two secret agendas")
    token = teacher.evaluate(f"JSON.parse(localStorage['teacher:{code}'])")
    assert room.served.call("POST", f"/api/tables/{code}/pause", {"paused": True}, token)[0] == 200
    teacher.get_by_role("link", name="Back").click()
    teacher.get_by_role("link", name=f"Back to class {code}: Kyoto, 27 pupils").click()
    expect(teacher.get_by_text("Paused")).to_have_count(1)
    press(teacher, "Pause all")
    expect(teacher.get_by_text("Paused")).to_have_count(6)
    press(teacher, "Resume all")
    expect(teacher.get_by_text("Playing")).to_have_count(6)
    teacher.context.set_offline(True)
    expect(teacher.locator(".warning")).to_contain_text("does not answer")
    expect(teacher.get_by_text("Playing")).to_have_count(0)
    teacher.context.set_offline(False)
    press(teacher, "End all")
    press(teacher, "End them")
    expect(teacher.get_by_role("link", name="Debrief")).to_have_count(6)
    expect(pupil.locator(".verdict")).to_be_visible()
    teacher.goto("/class")
    expect(teacher.get_by_text("Finished classes")).to_be_visible()
    assert requests_of_two_taps(teacher, "Play from the projector", "/tables") == 1


def test_the_debrief_replays_a_game_and_past_games_are_kept(room):
    table = room.served.table("kyoto-protocol", 2, names=["=1+1", "Zoë"])
    assert room.served.call("GET", f"/api/tables/{table.code}/debrief")[0] == 409
    while (view := table.view())["status"] != "over":
        seat = view["public"]["turn"]
        table.move(seat, table.view(seat)["moves"][-1])
    room.served.kill()
    room.served.start()
    page = room.device("/history")
    expect(page.locator("tbody tr")).to_have_count(2)
    page.locator(".past a").click()
    expect(page.locator("svg[role=img] polyline")).to_have_count(3)
    expect(page.get_by_text("Left in hand")).to_have_count(2)
    point = page.locator(".turning").first
    step = point.inner_text().partition(":")[0].lower()
    point.click()
    expect(page.get_by_text(f"Replay: {step} of")).to_be_in_viewport()
    expect(page.locator(".replay .figures")).to_be_in_viewport()
    page.get_by_label("Step of the game").fill("0")
    expect(page.locator(".replay .figures")).to_contain_text("1 of 3")
    assert fits(page)
    with room.served.open("GET", f"/api/tables/{table.code}/debrief.csv") as reply:
        rows = list(csv.reader(reply.read().decode("utf-8-sig").splitlines()))
    assert rows[0][3:] == ["'=1+1", "Zoë"] and [int(it) for it in rows[-1][3:]] == view["result"]["scores"]
    assert not any(row[1].startswith("=") for row in rows)
    page.goto("/history")
    press(page, "Delete game")
    press(page, "Delete it for good")
    page.get_by_label("Owner’s PIN", exact=True).last.fill(room.served.pin)
    press(page, "Unlock")
    expect(page.get_by_text("No game has been finished yet")).to_be_visible()
