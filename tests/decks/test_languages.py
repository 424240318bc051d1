"""A deck is the same deck in every language. Only what is said about it differs."""

import io
import zipfile

import pytest

from companion.decks import card_form, checks
from companion.engine.errors import Malformed
from companion.games import GAMES
from companion.words import catalogue


def speaking(deck, code, method, route="", body=None):
    headers = {**deck.box.owner, "Accept-Language": code}
    return deck.box.call(method, f"/api/decks/{deck.id}{route}", body, None, headers)[1]


def downloaded(deck, code, form):
    headers = {**deck.box.owner, "Accept-Language": code}
    with deck.box.open("GET", f"/api/decks/{deck.id}/{form}", headers=headers) as reply:
        return reply.read()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("game", GAMES)
def test_files_are_the_same_whoever_exports_them_and_open_for_anyone(new_deck, game):
    house, empty = new_deck(game, house=True), new_deck(game, "Empty")
    for form in ("csv", "file"):
        english, *others = (unzipped(downloaded(house, code, form)) for code in catalogue.codes())
        assert others == [english] * len(others)
    read = speaking(empty, "fi", "POST", "/upload?file=deck.xlsx", downloaded(house, "de", "xlsx"))
    assert read["cards"] == house["cards"]


def test_a_house_card_is_translated_until_its_owner_renames_it(new_deck):
    deck = new_deck("kyoto-protocol", house=True)
    ((kind, cards),) = deck["cards"].items()
    oil = next(it for it in cards if it["id"] == "oil")
    deck.call("POST", f"/cards/{kind}", {"card": {**oil, "name": "Crude"}, "replaces": "oil"})
    names = speaking(deck, "de", "GET")["names"]
    assert (names["coal"], names["oil"]) == ("Kohle", "Crude")


def test_a_mistake_in_a_sheet_is_told_in_the_uploaders_language_with_the_sheets_own_words(new_deck):
    refusal = speaking(new_deck("klimato"), "de", "POST", "/upload?file=cities.csv", b"name,copies\nOslo,x")
    assert refusal["error"]["message"] == (
        "cities.csv, Zeile 2, Spalte „copies“: „x“ geht nicht. Gib eine ganze Zahl von 1 bis 60 an."
    )


@pytest.mark.parametrize(
    ("kind", "card", "advice"),
    [
        (
            "affluence",
            {"co2": 5, "damage": "air", "copies": 0},
            "For “Copies”, give a whole number from 1 to 60.",
        ),
        ("affluence", {"co2": 5, "damage": "air", "name": " "}, "Give the card a name."),
        ("affluence", {"co2": 5, "damage": "air", "colour": 1}, "“colour” is not known here."),
        ("studies", {"funding": 2, "visible": "air"}, "^Give either a CO2 goal or an icon goal.$"),
        ("agendas", {"clauses": []}, "Add at least one under “.+”.$"),
        ("agendas", {"clauses": [{"type": "manual", "text": ""}]}, "In “.+” no. 1: Fill in “.+”.$"),
        (
            "agendas",
            {"clauses": [{"type": "linear", "metric": "most"}]},
            "In “.+” no. 1: “most” and “least” need a track",
        ),
        ("agendas", {"clauses": [{"type": "odd"}]}, "“type” must be "),
        ("agendas", {"clauses": [7]}, "must be a set of named fields"),
    ],
)
def test_a_form_is_told_what_to_change(kind, card, advice):
    with pytest.raises(Malformed, match=advice):
        card_form.checked("kyoto", checks.kind_of(GAMES["kyoto"], kind), {"name": "Odd", **card})
