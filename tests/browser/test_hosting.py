"""The referee as a host: it teaches, stages, announces, and carries an evening on."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from companion.games import GAMES
from companion.words.catalogue import STRETCHED
from tests.browser.hands import HANDS, turns
from tests.browser.room import PHONE, TELEVISION, ZOOMED, caught_up, press, reload, tap
from tests.browser.sight import out_of_sight

PROTOCOL = GAMES["kyoto-protocol"]
EVERY_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

# No voice is installed where the tests run, so this stands in for one that speaks at once.
LISTEN = """() => {
    window.heard = [];
    speechSynthesis.speak = (it) => {
        heard.push([it.lang, it.text]);
        queueMicrotask(() => it.onend());
    };
}"""


@EVERY_GAME
def test_six_slides_at_most_each_with_a_picture_and_all_in_sight(room, game):
    room.language = STRETCHED
    for kind in (PHONE, ZOOMED):
        page, titles = room.device("/", kind), []
        tap(page, "Rules", f"[aria-label='{game.title}'] button")
        page.locator(".slide").wait_for()
        for _ in range(page.locator(".dots i").count()):
            expect(page.locator(".slide h2")).not_to_have_text(titles[-1] if titles else "")
            titles.append(page.locator(".slide h2").inner_text())
            assert page.locator(".scene :is(img, svg)").count()
            assert out_of_sight(page) == [], titles[-1]
            tap(page, within=".turning-slides .primary")
        expect(page.locator("dialog")).to_have_count(0)
        assert 3 <= len(set(titles)) == len(titles) <= 6


def test_tips_are_for_one_player_and_go_with_a_move_or_for_good(room):
    room.tips = True
    table = room.served.table(PROTOCOL.id, 2, first=0)
    (phone,), wall = room.phones(table, seats=[0]), room.screen(table)
    first = phone.locator(".tip .words").inner_text()
    expect(phone.locator("[data-pointed]")).to_have_count(1)
    seq = table.view()["seq"]
    tap(phone, within=".offer button")
    tap(phone, within=".confirm")
    caught_up(phone, seq + 1)
    caught_up(phone, table.move(1, {"type": "draw"})[1]["seq"])
    reload(phone)
    expect(phone.locator(".tip .words")).not_to_have_text(first)
    press(phone, "No tips")
    expect(phone.locator(".tip, [data-pointed]")).to_have_count(0)
    expect(wall.locator(".board")).to_be_visible()
    expect(wall.locator(".tip")).to_have_count(0)


def test_a_greyed_button_says_why(room):
    table = room.served.table(PROTOCOL.id, 3, names=["Ada"], start=False)
    (phone,) = room.phones(table)
    phone.locator(".dock button").click(force=True)
    expect(phone.locator(".toast")).to_contain_text("Every seat needs a player")
    assert table.view()["status"] == "lobby"


@pytest.mark.long
def test_fines_are_staged_and_spoken_and_wait_on_the_phone_until_they_are_seen(room):
    table = room.served.table(PROTOCOL.id, 3, first=0, names=["Ada", "Ben", "Cy"])
    wall, (phone,) = room.screen(table, locale="de"), room.phones(table, seats=[0])
    for page in (wall, phone):
        page.add_init_script(f"({LISTEN})()")
        reload(page)
    press(phone, "Menu")
    phone.get_by_label("Announcer on this device").check()
    press(phone, "Close")
    while (public := table.view()["public"])["round"] == 1:  # everyone only draws, and so falls short
        seq = table.move(public["turn"], table.view(public["turn"])["moves"][0])[1]["seq"]
        for page in (wall, phone):
            caught_up(page, seq)
    expect(wall.locator(".spotlight .points li")).to_have_count(3)
    fines = next(it for it in table.view()["log"] if it["kind"] == "fines")
    spoken = [text for _, text in phone.evaluate("heard")]
    assert fines["text"] in spoken and "Ben, your turn." in spoken
    assert not [it for it in spoken if it.startswith("You")]  # what this phone was told of its own cards
    assert ["de", "Ben, du bist dran."] in wall.evaluate("heard")

    reload(phone)
    expect(phone.locator(".happened")).to_be_visible()
    press(phone, "OK")
    reload(phone)
    expect(phone.locator(".happened")).to_have_count(0)
    press(phone, "What happened")
    expect(phone.locator("dialog")).to_contain_text("Since your last turn")


def test_an_ending_tells_of_the_planet_before_it_names_the_winner(room):
    table = room.served.table(PROTOCOL.id, 2, first=0)
    wall = room.device(f"/t/{table.code}/screen", TELEVISION, reduced_motion="no-preference")
    caught_up(wall, table.view()["seq"])
    wall.clock.install()
    wall.clock.pause_at(wall.evaluate("new Date().getTime() / 1000 + 60"))
    table.post("votes", {"about": "end"}, table.host_token)
    expect(wall.locator(".fate h2")).to_be_visible()
    assert not re.search(r"\bwins?\b", wall.locator("main").inner_text())
    wall.clock.run_for(7000)
    expect(wall.locator(".winners")).to_contain_text("win")


def test_the_host_takes_the_phones_and_the_screen_to_the_next_game(room):
    table = room.served.table(PROTOCOL.id, 2, names=["Ada", "Ben"])
    (host, guest), wall = room.phones(table), room.screen(table)
    caught_up(wall, table.view()["seq"])
    table.post("votes", {"about": "end"}, table.host_token)
    host.get_by_role("link", name="Same people, next game").click()
    game = host.get_by_role("region", name="Klimato")
    expect(game).to_contain_text("min")
    game.get_by_role("button", name="Play this next").click()
    press(host, "Take everyone there")
    for page in (host, guest, wall):
        expect(page.locator(".evening")).to_contain_text("Kyoto Protocol")
    press(host, "Start")
    expect(guest.locator(".frame")).to_have_attribute("data-seat", "1")
    expect(wall.locator("h1")).to_have_text("Klimato")
    expect(wall.locator(".tabletop")).to_be_visible()


@pytest.mark.long
@EVERY_GAME
def test_a_whole_game_is_played_from_the_large_view(room, game):
    players = game.players[0]
    table = room.served.table(game.id, players, **HANDS[game.id].WAYS["dealt"])
    (page,) = room.phones(table, seats=[0])
    page.evaluate(LISTEN)
    press(page, "Menu")
    page.get_by_label("Simple large view").check()
    press(page, "Close")
    press(page, "Read the table aloud")
    assert page.locator(".large .panel").last.locator("p").last.inner_text() == page.evaluate("heard")[-1][1]
    assert out_of_sight(page) == []
    rng, made = Random(0), 0
    for move, view in turns(game, table.view, players, Random(0)):
        # Every other move is the hand's own, so that chance choices cannot drag the game out.
        # A Veto window keeps the game's own button, which counts down.
        brief = view["clock"] and view["clock"]["brief"]
        if view["seat"] or view["questions"] or brief or (made := made + 1) % 2:
            assert table.move(view["seat"], move)[0] == 200
            continue
        caught_up(page, view["seq"])
        while table.view()["seq"] == view["seq"]:
            choices = page.locator(".large .choice")
            assert choices.count(), view["moves"]
            choices.nth(rng.randrange(choices.count())).evaluate("it => it.click()")
            caught_up(page, view["seq"])
            assert not page.locator(".toast").inner_text()
    expect(page.locator(".fate")).to_be_visible()
