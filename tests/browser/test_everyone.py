"""Every page under axe-core, in light and dark; the keyboard; and the weight of a first load."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion.games import GAMES
from tests.browser.room import TELEVISION, caught_up, close_sheet, fits, press
from tests.tools import missing

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
UNHURRIED = {"kyoto": {"seconds": 600}, "global-warming": {"veto_seconds": 600}}
SERIOUS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter((it) => ["serious", "critical"].includes(it.impact))
    .flatMap((it) => it.nodes.slice(0, 2)
        .map((node) => `${it.id}: ${node.html.slice(0, 150)} ${node.any[0]?.message}`))"""


def findings(page):
    if not AXE.exists():
        missing("axe-core is not installed: run `npm install`")
    page.locator("#page main").wait_for()
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text("utf-8") + "; 0")
    found = [] if fits(page) else ["too wide"]
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found += page.evaluate(SERIOUS)
    return [f"{page.url}: {finding}" for finding in found]


def some_way_in(table, moves):
    for turn in range(moves):
        view = table.view(turn % 3)
        options = [move for move in view["moves"] if move["type"] not in ("pass", "end", "stop")]
        if options:
            table.move(turn % 3, options[turn * 7 % len(options)])
    return table.view()["seq"]


def test_the_longest_clock_fits_beside_the_buzzers_call(room):
    table = room.served.table("kyoto", 3, **UNHURRIED["kyoto"])
    page = room.device(f"/t/{table.code}", tokens=[table.tokens[0]])
    caught_up(page, table.view()["seq"])
    # The call lasts only a moment, so the page is measured whenever it changes.
    page.evaluate(
        """window.widths = [];
        new MutationObserver(() => {
            const calling = document.querySelector("header:has(.clock) .sounding");
            if (calling) widths.push(document.documentElement.scrollWidth);
        }).observe(document, {subtree: true, childList: true})"""
    )
    caught_up(page, some_way_in(table, 30))
    assert set(page.evaluate("widths")) == {page.viewport_size["width"]}


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_serious_finding_in_any_way_to_play(room, game):
    found = []
    for way in game.ways:
        unhurried = {} if way.options.get("pad") else UNHURRIED.get(game.id, {})
        table = room.served.table(game.id, 3, **way.options, **unhurried)
        page = room.device(f"/t/{table.code}", tokens=[table.tokens[0], table.host_token])
        caught_up(page, some_way_in(table, 4 if way.options.get("pad") else 30))
        close_sheet(page)
        found += findings(page)
    found += findings(room.screen(table))
    table.post("votes", {"about": "end"}, table.host_token)
    page.goto(f"/t/{table.code}/debrief")
    assert found + findings(page) == []


def test_no_serious_finding_on_the_other_pages(room):
    owner = {"X-Owner-Pin": room.served.pin}
    deck = room.served.call(
        "POST", "/api/games/klimato/decks", {"name": "Ours", "house": True}, headers=owner
    )[1]
    lobby = room.served.call("POST", "/api/tables", {"game": "kyoto", "players": 3})[1]["code"]
    over = room.served.table("klimato", 2)
    over.post("votes", {"about": "end"}, over.host_token)
    page, found = room.device(), []
    page.evaluate("pin => sessionStorage.setItem('pin', pin)", room.served.pin)
    visits = {
        "/": ["New table"],
        "/class": [],
        "/history": [],
        "/box": ["Test the"],
        "/camera": [],
        "/decks": [],
        f"/decks?deck={deck['id']}": ["Cards"],
        f"/t/{lobby}": ["Menu"],
        f"/t/{over.code}": [],
    }
    for path, taps in visits.items():
        page.goto(path)
        found += findings(page)
        for label in taps:
            press(page, label)
            found += findings(page)
    page.goto("/class")
    press(page, "Open the class")
    expect(page.locator(".invite")).to_be_visible()
    assert found + findings(page) == []


def test_a_move_can_be_made_with_the_keyboard_alone_and_is_announced(room):
    table = room.served.table("kyoto-protocol", 2, first=0)
    page = room.device(f"/t/{table.code}", TELEVISION, tokens=table.tokens[:1])
    expect(page.locator(".yours")).to_be_visible()
    for selector in (".offer button:last-child", ".confirm"):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                break
        page.keyboard.press("Enter")
    expect(page.locator("[aria-live=polite]")).to_contain_text("Player 1 takes")


@pytest.mark.parametrize("game", [None, *GAMES])
def test_a_phones_first_load_is_under_200_kb(room, game):
    table = room.served.table(game or "kyoto", 3, **UNHURRIED.get(game or "kyoto", {}))
    some_way_in(table, 20)
    page = room.device(f"/t/{table.code}", tokens=table.tokens[:1]) if game else room.device()
    page.locator("#page main").wait_for()
    page.wait_for_function("() => [...document.images].every((it) => it.complete)")
    sizes = page.evaluate("performance.getEntries().map((it) => it.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 200_000
