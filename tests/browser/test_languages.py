"""Each device has a language of its own, and one table can mix them."""

import re

import pytest
from playwright.sync_api import expect

from companion.words import ENGLISH, Message
from companion.words.language import LANGUAGES
from tests.browser.room import caught_up, press

GAME = "kyoto-protocol"
BROWSERS = {"de": "de-CH", "fr": "fr-FR", "fi": "fi"}  # what each asks for


def three_phones(room, table):
    return {
        code: room.phones(table, seats=[seat], locale=asked)[0]
        for seat, (code, asked) in enumerate(BROWSERS.items())
    }


def in_each_language(room, table, codes, part):
    """That part of the view, which must read differently in each."""
    route = f"/api/tables/{table.code}/view"
    said = {it: part(room.served.call("GET", route, headers={"Accept-Language": it})[1]) for it in codes}
    assert len(set(said.values())) == len(said), said
    return said


@pytest.mark.long
def test_one_table_sees_a_move_a_refusal_and_the_final_score_in_four_languages(room):
    table = room.served.table(GAME, 3, names=["Ada", "Ben", "Cleo"], first=0)
    phones = three_phones(room, table)
    pages = {**phones, "en": room.screen(table, locale="en-US")}

    table.move(0, {"type": "take", "card": table.view()["public"]["offer"][0]})
    for code, news in in_each_language(room, table, pages, lambda view: view["notes"][0]["text"]).items():
        expect(pages[code].locator(".ticker")).to_contain_text(news)

    def too_late(route):
        route.continue_(post_data={"seq": 10_000})

    refusals = set()
    for code, phone in phones.items():
        phone.route("**/undo", too_late)
        phone.locator(".ticker .quiet").click()
        route, headers = f"/api/tables/{table.code}/undo", {"Accept-Language": code}
        refusal = room.served.call("POST", route, {"seq": 10_000}, table.tokens[0], headers)[1]["error"]
        expect(phone.get_by_role("alert")).to_have_text(refusal["message"])
        refusals.add(refusal["message"])
    assert len(refusals) == len(phones)

    while (view := table.view())["status"] != "over":
        seat = view["public"]["turn"]
        table.move(seat, table.view(seat)["moves"][-1])
    (winner,) = (view["seats"][seat]["name"] for seat in view["result"]["winners"])
    lines = in_each_language(room, table, pages, lambda view: view["result"]["lines"][0][0]["reason"])
    for code, wins in {"de": "gewinnt", "fr": "gagne", "fi": "voittaa", "en": "wins"}.items():
        expect(pages[code].locator(".winners h2")).to_have_text(f"{winner} {wins}")
        expect(pages[code].locator(".accounts")).to_contain_text(lines[code])


def test_the_switch_changes_one_phone_alone_keeps_its_seat_and_outlasts_a_reload(room):
    table = room.served.table(GAME, 3, first=0)
    german, french, _ = three_phones(room, table).values()
    second_tab = german.context.new_page()
    second_tab.goto(f"/t/{table.code}/screen")
    caught_up(second_tab, table.view()["seq"])
    press(german, "Menü")
    german.locator("dialog button:has(.globe)").click()
    expect(german.locator("dialog")).to_contain_text("Sprachmodell")
    with german.expect_navigation():
        press(german, "Suomi")
    for page in (german, second_tab):
        expect(page.get_by_role("button", name="Valikko")).to_be_visible()
    german.reload()
    expect(german.get_by_role("button", name="Valikko")).to_be_visible()
    expect(german.locator(".frame")).to_have_attribute("data-seat", "0")
    french.reload()
    expect(french.locator("html")).to_have_attribute("lang", "fr")


def test_an_unknown_language_gets_english_and_pictures_change_with_the_switch(room):
    page = room.device(locale="ja-JP")
    expect(page.get_by_role("button", name="Play against bots").first).to_be_visible()
    press(page, "Language")
    expect(page.locator("dialog")).not_to_contain_text("model")
    expect(page.locator("dialog [lang]")).to_have_text(["English", "Deutsch", "Suomi", "Français"])
    card = page.locator(".fan img[src*='/card-']").first
    name = Message(re.search(r"card-[\w-]+", card.get_attribute("src"))[0])

    def lettering():
        svg = card.evaluate("(it) => fetch(it.src, {cache: 'force-cache'}).then((reply) => reply.text())")
        return re.sub(r"<[^>]*>|\W", "", svg).lower()

    assert re.sub(r"\W", "", ENGLISH.say(name)).lower() in lettering()
    with page.expect_navigation():
        press(page, "Deutsch")
    assert re.sub(r"\W", "", LANGUAGES["de"].say(name)).lower() in lettering()


def test_the_switch_is_wherever_one_arrives(room):
    table = room.served.table(GAME, 2, start=False)
    playing = room.served.table(GAME, 2)
    lesson = room.served.call("POST", "/api/classes", {"game": GAME, "pupils": 6})[1]
    page = room.device(locale="fi")
    for path in (
        f"/t/{table.code}",
        f"/t/{playing.code}",
        f"/t/{playing.code}/screen",
        f"/c/{lesson['code']}",
    ):
        page.goto(path)
        expect(page.locator("header .globe")).to_be_in_viewport()
