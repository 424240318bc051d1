"""Whatever a card is called, it stays itself: in the editor, in a spreadsheet and when learnt in play."""

import re
from urllib.parse import unquote

import pytest

from companion.decks import checks, spreadsheets
from companion.games import GAMES

NAMES = ["Säde", "Sade", "Oil +2", "Oil -2", "Уголь 1", "Нефть 1", "煤", "🌞", "Back", "Unknown", "sade"]


def said(reply):
    return reply[1]["error"]["message"]


def names(cards):
    return sorted(card["name"] for card in cards)


def test_any_name_is_accepted_and_kept_apart(new_deck):
    deck = new_deck("klimato")
    for name in NAMES:
        deck.add("cities", name=name)
    assert names(deck["cards"]["cities"]) == sorted(NAMES)
    assert len(set(deck["names"].values())) == len(NAMES)


def test_namesakes_are_told_apart_by_what_differs(new_deck):
    deck = new_deck("klimato")
    for back in ("rain", "sun"):
        deck.add("buildings", name="Wind farm", cost=2, back=back)
    told = sorted(name.lower() for name in deck["names"].values())
    assert told == [f"wind farm (weather on its back: {back})" for back in ("rain", "sun")]


def test_a_renamed_card_keeps_its_picture_and_frees_its_name(new_deck):
    deck = new_deck("klimato")
    first = deck.add("cities", name="Oslo")
    picture = deck.cut_out(first)
    deck.call("POST", "/cards/cities", {"card": {"id": first, "name": "Bergen"}, "replaces": first})
    second = deck.add("cities", name="Oslo")
    assert deck["names"] == {first: "Bergen", second: "Oslo"} and deck["pictures"] == {first: picture}


def test_a_name_is_tidied_and_one_that_would_not_show_is_refused(new_deck):
    deck = new_deck("klimato")
    deck.add("cities", name=" Zoe\u0308\u200b\ufffe \t ville")
    for blank in ("", "   ", "\u200b\u200d"):
        assert said(deck.call("POST", "/cards/cities", {"card": {"name": blank}})) == "Give the card a name."
    assert names(deck["cards"]["cities"]) == ["Zoë ville"]


def test_saving_twice_stores_one_card_and_a_stale_form_overwrites_nothing(new_deck):
    deck = new_deck("klimato")
    new = {"card": {"id": "card-1", "name": "Oslo"}, "replaces": "card-1"}
    assert [deck.call("POST", "/cards/cities", new)[0] for _ in range(2)] == [200, 200]
    (was,) = deck["cards"]["cities"]
    edits = [{"card": {**was, "points": it}, "replaces": "card-1", "was": was} for it in (3, 3, 5)]
    assert [deck.call("POST", "/cards/cities", it)[0] for it in edits] == [200, 200, 409]
    assert [card["points"] for card in deck["cards"]["cities"]] == [3]


def test_a_deck_in_any_script_names_its_downloads(box, new_deck):
    deck = new_deck("kyoto", "Наша/коробка\u200c")
    with box.open("GET", f"/api/decks/{deck.id}/xlsx") as reply:
        assert unquote(reply.headers["Content-Disposition"]).endswith("Наша-коробка\u200c.xlsx")


def test_a_sheet_with_no_ids_keeps_its_cards_pictures_and_other_numbers(new_deck):
    deck = new_deck("klimato")
    rainy, sunny = (deck.add("buildings", name="Wind farm", cost=2, back=it) for it in ("rain", "sun"))
    coal = deck.add("buildings", name="Уголь", cost=7, points=4)
    pictures = {face: deck.cut_out(face) for face in (rainy, sunny, coal)}
    sheet = "\n".join(["name,copies,back", "Wind farm,2,sun", "wind farm,3,rain", "Уголь,4,sun"])
    status, reply = deck.upload(buildings=sheet)
    assert status == 200 and reply["pictures"] == pictures
    assert {it["id"]: (it["copies"], it["cost"]) for it in reply["cards"]["buildings"]} == {
        sunny: (2, 2),
        rainy: (3, 2),
        coal: (4, 7),
    }


def test_a_picture_whose_card_has_left_the_sheet_is_asked_about_until_the_card_is_back(new_deck):
    deck = new_deck("kyoto")
    deck.upload(affluence="name,co2,damage\nJet,5,air")
    (jet,) = deck["names"]
    picture = deck.cut_out(jet)
    reply = deck.upload(affluence="name,co2,damage\nYacht,5,air")[1]
    assert (reply["pictures"], reply["waiting"]) == ({}, [{"id": picture}])
    assert "are in no row: Jet." in reply["remarks"][-1]
    assert deck.upload(affluence="name,co2,damage\nJet,5,air")[1]["pictures"] == {jet: picture}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_house_cards_keep_their_ids_in_a_sheet_that_has_lost_that_column(game):
    house = checks.whole_deck(game, game.decks.house)
    files = spreadsheets.to_csv(game, house)
    without_ids = {name: re.sub(rb"(?m)^[^,]*,", b"", content) for name, content in files.items()}
    assert checks.whole_deck(game, spreadsheets.read(game, without_ids)[0]) == house


def test_one_bad_file_among_several_stores_none_and_a_bare_header_removes_nothing(new_deck):
    deck = new_deck("klimato", house=True)
    before = deck["cards"]
    assert "buildings.csv, row 2" in said(deck.upload(cities="name\nOslo", buildings="name,cost\nHut,x"))
    assert deck.upload(cities="name")[0] == 400 and deck["cards"] == before
    reply = deck.upload(cities="name\nOslo", buildings="name,cost")[1]
    assert (names(reply["cards"]["cities"]), reply["cards"]["buildings"]) == (["Oslo"], before["buildings"])


def define(table, kind="industry", **card):
    return table.move(0, {"type": "define", "kind": kind, "card": card})


def learnt(box, table):
    return box.hall.table(table.code).deck()["industry"]


def test_learning_keeps_every_name_apart_and_saves_them_all(box, new_deck):
    deck = new_deck("global-warming")
    table = box.table("global-warming", 2, pad=True, deck=deck.name)
    for name in NAMES:
        assert define(table, name=name)[0] == 200
    for _ in range(2):
        box.call("POST", f"/api/tables/{table.code}/deck", {"name": deck.name}, None, box.owner)
    assert names(learnt(box, table)) == names(deck["cards"]["industry"]) == sorted(NAMES)


def test_a_define_with_an_id_describes_its_own_card_afresh_and_never_another(box, new_deck):
    table = box.table("global-warming", 2, pad=True, deck=new_deck("global-warming").name)
    assert [define(table, id="sade", name="Säde", income=it)[0] for it in (1, 2)] == [200, 200]
    refused = define(table, id="sade", name="Sade")
    assert refused[0] == 409 and "Säde" not in said(refused)
    assert define(table, "regions", id="sade", name="Säde")[0] == 409
    assert [define(table, id=it, name="Odd")[0] for it in ("unknown", "back")] == [400, 400]
    assert [(card["name"], card["income"]) for card in learnt(box, table)] == [("Säde", 2)]


def test_a_learnt_card_is_saved_beside_one_that_has_taken_its_id_since(box, new_deck):
    deck = new_deck("global-warming")
    table = box.table("global-warming", 2, pad=True, deck=deck.name)
    define(table, id="sade", name="Säde")
    deck.add("industry", id="sade", name="Sade")
    box.taught.store.add_picture(f"table:{table.code}", "sade", b"its picture")
    box.call("POST", f"/api/tables/{table.code}/deck", {"name": deck.name}, None, box.owner)
    assert names(deck["cards"]["industry"]) == ["Sade", "Säde"]
    assert [deck["names"][face] for face in deck["pictures"]] == ["Säde"]
