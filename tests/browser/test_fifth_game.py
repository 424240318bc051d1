"""A game and a language are added as the manual says, to a copy of the project, and nothing else changes."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.room import Room, code_of, press
from tests.serving import Served

ROOT = Path(__file__).parents[2]


@pytest.fixture
def room(browser, tmp_path, monkeypatch):
    for part in ("companion", "web"):
        for source in (ROOT, ROOT / "tests/fifth_game"):
            shutil.copytree(source / part, tmp_path / "project" / part, dirs_exist_ok=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "project"))
    with Served(tmp_path / "data", "--bot-seconds", "0") as served:
        room = Room(browser, served)
        yield room
        room.close()
    assert room.errors == []


def test_it_is_played_from_the_home_page_to_the_debrief_and_in_the_new_language(room):
    page = room.device()
    game = page.get_by_role("region", name="Thin Ice", exact=True)
    expect(game.get_by_role("button")).to_have_text(["Play against bots", "New table", "Rules"])
    game.get_by_text("Play against bots").click()
    press(page, "Got it")
    expect(page.get_by_role("button", name="Catch 3")).to_be_visible()
    page.context.add_cookies([{"name": "language", "value": "sv", "url": room.url}])
    page.reload()
    while not page.locator(".verdict").count():
        turn = page.locator(".frame:not(.sending)").get_by_role("button", name="Fånga 3")
        turn.or_(page.locator(".verdict")).first.click()
    code = code_of(page)
    view = room.served.call("GET", f"/api/tables/{code}/view", headers={"Accept-Language": "sv"})[1]
    assert view["result"]["ending"] == "broken" and view["log"][-1]["text"].endswith("faller i.")
    page.goto(f"/t/{code}/debrief")
    expect(page.locator(".replay")).to_be_visible()


def test_what_it_lacks_is_refused_and_breaks_no_page(room):
    wanted = {"game": "thin-ice", "players": 2, "options": {"pad": True}}
    assert room.served.call("POST", "/api/tables", wanted)[0] == 400
    assert room.served.call("GET", "/api/games/thin-ice/decks")[1]["decks"] == []
    assert room.served.call("POST", "/api/demos", {"game": "thin-ice"})[0] == 400
    assert room.served.call("POST", "/api/score/thin-ice", {"fish": [4, 2], "fell": 0})[1]["winners"] == [1]
    for name in ("decks", "camera", "class", "history"):
        expect(room.device(f"/{name}").locator("#page main")).to_be_visible()
