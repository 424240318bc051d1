"""Weathers in the owner's own words."""

import pytest

from companion.engine.decks import house_card
from companion.engine.errors import IllegalMove
from companion.engine.events import Defined
from companion.games.klimato.deck import DECKS
from tests.games.klimato.tables import REAL, Table
from tests.playing import said


def turbine(weather):
    return house_card("mill", "Mill", cost=1, power="weather", weathers=[{"weather": weather, "energy": 4}])


def asked_for_the_weather(runs_in="sun"):
    match = Table(REAL, [["tide-mill"], []])
    match.apply(Defined("buildings", turbine(runs_in)))
    match.state.players[1].row = ("mill",)
    match.move(0, "build", card="pedal-gym")
    match.answer("sawmill")
    return match


@pytest.mark.parametrize("weather", ["bewölkt", "light rain", "снег", "雪"])
def test_a_new_weather_is_named_in_play_and_offered_from_then_on(weather):
    match = asked_for_the_weather()
    match.move(1, "weather", weather=f" {weather.upper()} ")
    assert (match.public["weather"], match.public["turn"]) == (weather, 1)
    match.state.turn = 0
    match.move(0, "build", card="allotments")
    match.answer("tramway")
    assert weather in [choice.value for choice in match.questions[0].choices]


@pytest.mark.parametrize(("known", "typed"), [("bewölkt", "Bewo\u0308lkt"), ("light-rain", "light  rain")])
def test_a_known_weather_typed_another_way_is_the_same_weather(known, typed):
    match = asked_for_the_weather(known)
    match.move(0, "weather", weather=typed)
    assert (match.public["weather"], match.public["cities"][1]["row"][0]["gives"]) == (known, 4)


@pytest.mark.parametrize(
    ("typed", "why"), [("Flood", "a disaster"), ("disaster", "a disaster"), ("\u200b", "Type")]
)
def test_what_is_no_weather_is_refused(typed, why):
    with pytest.raises(IllegalMove, match=why):
        asked_for_the_weather().move(0, "weather", weather=typed)


def test_a_weather_is_named_only_when_it_is_asked_for(table):
    with pytest.raises(IllegalMove, match="not asking"):
        table([], []).move(0, "weather", weather="snow")


def test_a_mistyped_weather_is_renamed_on_every_card():
    match = asked_for_the_weather("snu")
    match.answer("sun")
    assert "snu" in match.public["weathers"] and match.public["cities"][1]["row"][0]["gives"] == 0
    match.correct("rename_weather", weather="snu", to="Sun")
    assert "snu" not in match.public["weathers"] and match.public["cities"][1]["row"][0]["gives"] == 4


def test_a_deck_warns_of_a_weather_that_only_one_side_names():
    _, mistyped, *others = DECKS.house["buildings"]
    deck = {**DECKS.house, "buildings": [{**mistyped, "back": "rian"}, *others, turbine("snu")]}
    assert said(DECKS.warnings(deck)) == [
        "Gas Turbine has “rian” on its back, but no building runs in that weather. Did you mean “rain”?",
        "Mill runs in “snu”, but no card has that weather on its back. Did you mean “sun”?",
    ]
