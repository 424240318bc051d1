"""The pages beside the games, with the most players and the longest names, on a phone and on a laptop.

They are in the stretched language, which shows too whether any word has bypassed the catalogues.

With COMPANION_SHOTS set to a folder, a picture of each is left there.
"""

import os
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion.games import GAMES
from companion.table.journal import FILE_NAME
from companion.words.catalogue import STRETCHED
from tests import playing
from tests.browser.room import PHONE, TELEVISION, close_sheet, stretchy, tap
from tests.browser.sight import LONGEST_NAMES, out_of_sight


def text(english):
    return f"text=/{stretchy(english)}/"


class Walk:
    def __init__(self, room):
        room.language = STRETCHED
        self.pages, self.found = [room.device("/box", kind) for kind in (PHONE, TELEVISION)], []
        for page in self.pages:
            page.evaluate("(pin) => sessionStorage.setItem('pin', pin)", room.served.pin)

    def look(self, name, showing, path=None, tapping=None, within="button"):
        for page in self.pages:
            if path:
                page.goto(path)
            if tapping:
                tap(page, tapping, within)
            page.locator(showing).first.wait_for()
            page.evaluate('document.querySelectorAll("details").forEach((it) => (it.open = true))')
            where = f"{name}-{page.viewport_size['width']}"
            self.found += [f"{where}: {it}" for it in out_of_sight(page)]
            if folder := os.environ.get("COMPANION_SHOTS"):
                page.screenshot(path=Path(folder) / f"{where}.png", full_page=True)
            close_sheet(page)


@pytest.fixture
def walk(room):
    return Walk(room)


def test_the_home_page_and_its_sheets(room, walk):
    walk.look("home", ".shelves", "/")
    walk.look("language", "dialog", tapping="Language")
    walk.look("print", "dialog", tapping="Print")
    for game in GAMES.values():
        for sheet in ("Rules", "New table"):
            walk.look(
                f"{game.id}-{sheet}", "dialog", tapping=sheet, within=f"[aria-label='{game.title}'] button"
            )
    assert not walk.found, "\n".join(walk.found)


@pytest.mark.long
def test_past_games_debriefs_the_box_and_the_camera(room, walk, monkeypatch):
    monkeypatch.setattr(playing, "NAMES", LONGEST_NAMES)
    for game in GAMES.values():
        evening = playing.Evening(game.id, game.players[-1], path=room.served.data / FILE_NAME)
        with closing(evening.journal):
            if not evening.play(60).table.record.result:
                evening.table.people.vote("end", None)
                evening.play()  # its count
        walk.look(f"debrief-{game.id}", ".replay", f"/t/{evening.table.code}/debrief")
    left = room.served.table("kyoto-protocol", 7, names=LONGEST_NAMES, real=["resources"])
    walk.look("no-debrief", ".hint", f"/t/{left.code}/debrief")
    walk.look("history", text("Under way"), "/history", "Unfinished tables")
    walk.look("delete", "dialog", tapping=f"Delete game {evening.table.code}")
    walk.look("camera", text("Free the camera"), "/camera")
    walk.look("pairing", "dialog img", tapping="Use a spare phone")
    walk.look("no-code", ".hint", "/phone-camera")
    walk.look("box", text("Sound the buzzer"), "/box", "Test the lights")
    walk.look("free", "dialog", tapping="Free the camera")
    walk.look("warning", "ol", "/phone-camera#key")
    assert not walk.found, "\n".join(walk.found)


@pytest.mark.long
def test_the_largest_class(room, walk):
    wanted = {"game": "kyoto", "pupils": 70, "options": {"seconds": 600}}
    made = room.served.call("POST", "/api/classes", wanted)[1]
    code = made["code"]
    for number in range(68):
        room.served.call("POST", f"/api/classes/{code}/seats", {"name": LONGEST_NAMES[number % 7]})
    walk.look("join", "form", f"/c/{code}")
    for page in walk.pages:
        page.evaluate(
            "([key, token]) => (localStorage[key] = JSON.stringify(token))",
            [f"teacher:{code}", made["host_token"]],
        )
    walk.look("plan", text("Back to class"), "/class")
    walk.look("seating", ".invite", f"/c/{code}")
    walk.look("pupils", "dialog .register", tapping="Pupils")
    walk.look("more", "dialog", tapping="Menu")

    def turn(stage, page, showing):
        room.served.call(
            "POST", f"/api/classes/{code}/turn", {"stage": stage, "page": page}, made["host_token"]
        )
        walk.look(f"{stage}-{page}", showing)

    for page, showing in enumerate((".real ul", ".emissions", ".invented", ".slide")):
        turn("learn", page, showing)
    room.served.call("POST", f"/api/classes/{code}/orders", {"do": "start"}, made["host_token"])
    turn("play", 0, ".rounds")
    walk.look("end", "dialog", tapping="End play")
    room.served.call("POST", f"/api/classes/{code}/orders", {"do": "end"}, made["host_token"])
    expect(walk.pages[0].locator(text("Stopped early"))).to_have_count(14)
    walk.look("ended", text("Stopped early"))
    for page, showing in ((0, ".comparison"), (4, ".asking .real"), (6, ".danger")):
        turn("discuss", page, showing)
    assert not walk.found, "\n".join(walk.found)
