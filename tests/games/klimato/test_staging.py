"""What a table looks up for, and whose phone it waits on."""

from companion.engine.events import Moved
from companion.games.klimato import GAME
from tests.games.klimato.tables import FIVE, SKY, Table, sighting, with_hydrocarbons
from tests.playing import Match, said


def staged(game):
    return [
        (it.kind, it.spotlight and it.spotlight.picture, it.touches)
        for it in game.notes
        if it.spotlight or it.touches
    ]


def test_a_draw_and_a_plain_purchase_are_not_staged():
    game = Table([], [["sootham"], ["gusterly"]])
    game.give(0, "hydrocarbon")
    game.build(0, "library", burn=[{"seat": 0, "place": 0, "resource": "hydrocarbon"}])
    assert staged(game) == []
    game.move(1, "draw", pile="forest")
    assert staged(game) == []


def test_a_sabotage_and_a_neighbours_burning_wait_on_the_owners_phone():
    game = Table([], [["weirford"], ["sootham"], ["library", "stadium"]])
    game.give(0, "hydrocarbon")
    burn = [{"seat": 1, "place": 0, "resource": "hydrocarbon"}]
    game.build(0, "wrecking-crew", burn=burn, target={"seat": 2, "place": 1})
    assert staged(game) == [
        ("build", None, (1, 2)),
        ("used", "icon-hydrocarbon", (1,)),
        ("destroyed", "stadium", (2,)),
    ]
    assert [it.cue.flashes for it in game.notes if it.cue] == [True]


def test_a_disaster_shows_each_victim_what_they_lost():
    game = Table([], [["gusterly"], ["atomdale"]], sky=(SKY[0], "heatwave", "hurricane", *SKY[1:]))
    game.state.players[0].co2 = 1
    game.give(1, "uranium")
    game.build(0, "pedal-gym")
    game.move(0, "give_up", place=0)
    assert staged(game) == [
        ("destroyed", "gusterly", (0,)),
        ("disaster", "hurricane", (1,)),
        ("lost", None, (1,)),
    ]
    assert [[it["id"] for it in game.private(seat)["lost"]] for seat in (0, 1)] == [[], ["uranium"]]
    game.move(1, "draw", pile="forest")
    assert game.private(1)["lost"] == []


def test_a_sixth_building_and_the_end_of_the_world_get_the_spotlight():
    game = Table([], [FIVE, ["atomdale"]], sky=(SKY[0], "heatwave", *SKY[1:]))
    game.state.players[1].co2 = 2
    heatwave = game.public["disasters"][0]
    assert (heatwave["total"], heatwave["thresholds"][-1]) == (2, {"minimum": 2, "ends": True})
    game.build(0, "pedal-gym")
    assert staged(game) == [
        ("sixth", "pedal-gym", ()),
        ("disaster", "heatwave", ()),
        ("ending", "icon-disaster", ()),
    ]


def test_the_camera_stages_the_same_moments():
    pad = Match(GAME, 2, pad=True)
    pad.apply(Moved(0, sighting(FIVE, ["sootham", "sawmill"])))
    pad.apply(Moved(0, sighting(["tramway", *FIVE], ["sootham"], disaster="flood")))
    assert staged(pad) == [
        ("destroyed", "sawmill", (1,)),
        ("disaster", "flood", ()),
        ("sixth", "tramway", ()),
    ]


def test_a_pad_of_taps_gives_the_thresholds_only_of_an_entered_deck():
    assert Match(GAME, 2, pad=True).public["disasters"] == []
    pad = Match(GAME, 2, deck=with_hydrocarbons(2), pad=True)
    pad.move(0, "emit", player=1)
    assert [(said(it["name"]), it["total"]) for it in pad.public["disasters"]] == [
        ("Heatwave", 2),
        ("Flood", 2),
        ("Hurricane", 2),
    ]
