"""Naming a deck's pictures, taking that back, and who may see them."""

from contextlib import closing
from dataclasses import replace

import pytest

from companion.decks import naming
from companion.decks.store import DeckStore
from companion.games import GAMES


def name(deck, picture, face, **more):
    return deck.call("POST", f"/pictures/{picture}", {"face": face, **more})


def undo(deck, picture):
    return deck.call("DELETE", f"/pictures/{picture}/name")[1]


def waiting(reply):
    return [it["id"] for it in reply["waiting"]]


def test_a_picture_is_named_once_and_an_undo_brings_back_the_one_that_it_displaced(new_deck):
    deck = new_deck("kyoto-protocol", house=True)
    oil, slip = deck.cut_out(), deck.cut_out()
    name(deck, oil, "oil")
    assert name(deck, oil, "uranium")[0] == 409
    assert name(deck, slip, "oil")[1]["pictures"] == {"oil": slip}
    reply = undo(deck, slip)
    assert (reply["pictures"], waiting(reply)) == ({"oil": oil}, [slip])


def test_not_a_card_can_be_undone(new_deck):
    deck = new_deck("kyoto-protocol", house=True)
    picture = deck.cut_out()
    assert waiting(deck.call("DELETE", f"/pictures/{picture}")[1]) == []
    assert waiting(undo(deck, picture)) == [picture]


def test_a_new_card_is_not_stored_if_its_picture_has_been_named_meanwhile(new_deck):
    deck = new_deck("klimato")
    picture = deck.cut_out()
    sent = [{"card": {"name": it}, "picture": picture} for it in ("Oslo", "Bergen")]
    assert [deck.call("POST", "/cards/cities", it)[0] for it in sent] == [200, 409]
    assert [deck["names"][face] for face in deck["pictures"]] == list(deck["names"].values()) == ["Oslo"]


def test_kyoto_protocol_takes_only_the_faces_that_it_counts(box, new_deck):
    deck = new_deck("kyoto-protocol")
    picture = deck.cut_out()
    refused = deck.call("POST", "/cards/resources", {"card": {"name": "Kohle"}, "picture": picture})
    assert refused[0] == 409 and "Coal, Oil" in refused[1]["error"]["message"]
    assert name(deck, picture, "kohle")[0] == name(deck, picture, "kohle", side=True)[0] == 409
    assert name(deck, picture, "coal")[1]["pictures"] == {"coal": picture}


def test_a_kyoto_protocol_face_that_was_stored_as_a_new_card_is_asked_about_again(box, new_deck):
    deck = new_deck("kyoto-protocol")
    box.taught.store.save(
        deck.game, deck.name, {"resources": [{"id": "kohle", "name": "Kohle", "copies": 1}]}
    )
    picture = deck.cut_out("kohle")
    assert [it["id"] for it in deck["waiting"]] == [picture] and "does not count" in deck["says"]["kohle"]


@pytest.mark.parametrize("word", ["bewölkt", "light rain", "снег", "../sun.", "50%20"])
def test_a_side_shows_any_word_and_travels_in_the_decks_file(box, new_deck, word):
    deck = new_deck("klimato")
    deck.add("buildings", name="Hut", cost=1, back=word)
    picture = deck.cut_out()
    assert name(deck, picture, f" {word.upper()}", side=True)[1]["pictures"] == {word: picture}
    packed = box.open("GET", f"/api/decks/{deck.id}/file").read()
    assert list(box.call("POST", "/api/decks/upload", packed, None, box.owner)[1]["pictures"]) == [word]


def test_a_mistyped_side_is_listed_and_can_be_named_again(new_deck):
    deck = new_deck("klimato")
    picture = deck.cut_out()
    assert name(deck, picture, "snu", side=True)[1]["pictures"] == {"snu": picture}
    undo(deck, picture)
    assert name(deck, picture, " ", side=True)[0] == 400
    assert name(deck, picture, "sun", side=True)[1]["pictures"] == {"sun": picture}


def test_a_new_weather_is_learnt_in_play_and_a_mistyped_one_is_taught_again(box, monkeypatch):
    table, zone = box.table("klimato", 2, real=["buildings"]), GAMES["klimato"].zones[1]
    for read_as, word in ((None, "Lihgt rain"), ("lihgt rain", "Light rain")):
        monkeypatch.setattr(box.eye, "lying", [replace(box.eye.lying[0], zone=zone, face=read_as)])
        lesson = {"sighting": 0, "face": word, "side": True}
        assert list(table.post("lessons", lesson, table.tokens[1])[1]["pictures"]) == [word.lower()]


@pytest.mark.parametrize("game", ["kyoto-protocol", "klimato"])
def test_a_guests_own_pad_shows_none_of_the_cameras_pixels(box, game):
    table = box.table(game, 2, pad=True)
    at = f"/api/tables/{table.code}"
    for token in (table.host_token, table.tokens[0]):
        assert box.call("POST", f"{at}/photo?camera", None, token)[1]["picture"] is None
        assert box.call("POST", f"{at}/photo?camera", None, token, {"X-Owner-Pin": "1"})[0] == 403
        assert box.call("GET", f"{at}/sightings", None, token)[1]["sightings"] == []
        assert table.post("lessons", {"sighting": 0, "face": "back"}, token)[0] == 409
    assert box.call("POST", f"{at}/photo?camera", None, table.host_token, box.owner)[1]["picture"]


def test_a_cut_out_takes_the_pin_until_it_is_named_as_a_card(box, new_deck):
    deck = new_deck("kyoto-protocol", house=True)
    picture = deck.cut_out()
    at = f"/api/pictures/{picture}"
    assert (box.call("GET", f"{at}.jpg")[0], box.call("GET", at)[0]) == (404, 403)
    assert box.call("GET", at, None, None, box.owner)[1]["picture"]
    name(deck, picture, "coal")
    assert box.open("GET", f"{at}.jpg").status == 200


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("house", [False, True], ids=["empty", "thin"])
def test_a_deck_is_said_to_be_ready_for_just_the_tables_that_take_it(box, new_deck, game, house):
    deck = new_deck(game.id, house=house)
    thin = {kind: cards[: len(cards) * 2 // 3] for kind, cards in deck["cards"].items()}
    box.taught.store.save(game.id, deck.name, thin)
    for way, said in zip(game.ways, deck["ways"], strict=True):
        for players in (game.players[0], game.players[-1]):
            wanted = {"game": game.id, "players": players, "options": {**way.options, "deck": deck.name}}
            assert (box.call("POST", "/api/tables", wanted)[0] == 201) == (players in said["players"])
    if not house:
        assert box.call("GET", f"/api/games/{game.id}/decks")[1]["ways_when_empty"] == deck["ways"]


def test_each_plain_back_of_a_box_is_kept():
    with closing(DeckStore(None)) as store:
        game = GAMES["kyoto"]
        deck = store.save(game.id, "Ours", game.decks.house)
        for _ in range(3):
            picture = naming.waiting(store, game, deck, store.add_picture(deck.owner, None, b""))
            naming.name(store, game, deck, picture, "back")
        taught, waiting = naming.sorted_out(store, game, deck)
    assert (list(taught), waiting) == (["back", "back 2", "back 3"], [])
