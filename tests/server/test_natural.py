"""Setting up a table that the camera watches whole."""

import pytest

from tests.watched import FACES, GAME, Watched

OWNER = {"X-Owner-Pin": Watched.pin}
EVERY_FACE = {face: number for number, face in enumerate(FACES)}


@pytest.fixture
def box():
    with Watched() as watched:
        yield watched


def place(table, seat, at):
    return table.post(f"seats/{seat}/place", {"place": at}, table.host_token)


def seating(table):
    return [(seat["name"], seat["place"]) for seat in table.view()["seats"]]


def teach(table, sightings, headers=OWNER):
    route = f"/api/tables/{table.code}/faces"
    return table.served.call("POST", route, {"sightings": sightings}, table.host_token, headers)


def present(table):
    return table.post("presence", {})[1]


def start(table):
    assert table.post("start", token=table.host_token)[0] == 200
    return table


def test_a_lobby_goes_clockwise_by_its_places_which_outlast_a_new_phone_and_a_rematch(box):
    table = box.lobby("Ada", "Ben", "Cy")
    for seat, at in enumerate(([0.5, 1], [1, 0.5], [0, 0.5])):
        place(table, seat, at)
    assert seating(table) == [("Ada", [0.5, 1]), ("Cy", [0, 0.5]), ("Ben", [1, 0.5])]
    assert table.view(1)["seat"] == 2
    place(start(table), 1, [0.9, 1])
    moved = [("Ada", [0.5, 1]), ("Cy", [0.9, 1]), ("Ben", [1, 0.5])]
    token = table.post("claims", {"seat": 0})[1]["token"]
    table.post("votes", {"about": "seat"}, table.tokens[0])
    table.post("votes", {"about": "end"}, table.host_token)
    for player in range(3):
        assert table.move(1, {"type": "area", "round": 1, "player": player, "face_down": player})[0] == 200
    table.code = table.post("rematch", token=token)[1]["code"]
    assert seating(table) == moved and present(table)["has_box"]


def test_a_bad_place_is_refused_with_its_cause(box):
    table = box.lobby("Ada", "Ben")
    place(table, 0, [0.5, 1])
    for seat, at, status, cause in [
        (1, [0.51, 1], 409, "Ada sits there"),
        (1, [2, 0], 400, "from 0 to 1"),
        (1, [0], 400, "“place”"),
        (2, [0, 0], 400, "seats 0 to 1"),
    ]:
        refused = place(table, seat, at)
        assert refused[0] == status and cause in refused[1]["error"]["message"]
    assert table.post("seats/1/place", {"place": [0, 0]})[0] == 401
    assert place(box.lobby("Ada", "Ben", pad=False), 0, [0, 0])[0] == 409


def test_a_lobby_gets_the_box_unless_a_game_under_way_has_more_use_for_it(box):
    dealt = box.table(GAME, 2)
    first = box.lobby("Ada", "Ben")
    assert present(first)["has_box"] and not present(dealt)["has_box"]
    place(first, 0, [0, 0])
    assert not present(box.table(GAME, 2))["has_box"]
    start(first)
    second = box.lobby("Cy", "Di")
    assert not present(second)["has_box"] and not present(start(second))["has_box"]
    second.post("box", token=second.host_token)
    assert present(second)["has_box"]


def test_a_box_is_taught_once_put_right_and_picked_by_the_next_table(box):
    table = box.lobby("Ada", "Ben")
    assert not present(table)["cards"]["known"]
    assert teach(table, {**EVERY_FACE, "coal": 1, "oil": 0})[1]["known"]
    teach(start(table), {"coal": 0, "oil": 1})
    assert box.eye.lessons == 2
    again = box.lobby("Cy", "Di")
    assert box.taught_from(again) == EVERY_FACE and present(again)["cards"]["known"]
    assert box.taught_from(box.lobby("Ed", "Flo", deck=None)) == {}


def test_the_printed_cards_are_remembered_and_the_taught_box_is_kept(box):
    table = box.lobby("Ada", "Ben")
    teach(table, EVERY_FACE)
    assert table.post("cards", {"deck": None}, table.tokens[1])[0] == 403
    table.post("cards", {"deck": None}, table.host_token)
    again = box.lobby("Cy", "Di")
    assert box.taught_from(table) == box.taught_from(again) == {} and present(again)["cards"]["printed"]
    again.post("cards", {"deck": "Our box"}, again.host_token)
    assert box.taught_from(again) == EVERY_FACE


def test_a_bad_lesson_stores_nothing(box):
    table = box.lobby("Ada", "Ben")
    assert teach(table, EVERY_FACE, headers={})[0] == 403
    assert teach(table, {"coal": 0, "peat": 1})[0] == teach(table, {"coal": 0, "oil": 0})[0] == 400
    assert "“Oil” has left" in teach(table, {"coal": 0, "oil": 99})[1]["error"]["message"]
    assert box.taught.store.names(GAME) == {}


def test_only_the_owner_sees_the_cameras_pixels_and_the_table_is_told(box):
    table = start(box.lobby("Ada", "Ben"))

    def ask(method, route, headers=None):
        return box.call(method, f"/api/tables/{table.code}/{route}", None, table.tokens[1], headers)

    assert box.call("GET", f"/api/tables/{table.code}/sketch")[1] == {"sketch": box.eye.drawing}
    assert ask("GET", "sightings")[1]["sightings"] == []
    assert ask("GET", "sightings", {"X-Owner-Pin": "1"})[0] == 403
    assert table.post("lessons", {"sighting": 0, "face": "coal"}, table.tokens[1])[0] == 409
    assert ask("POST", "photo?camera")[1]["picture"] is None
    assert table.view()["log"] == []
    assert len(ask("GET", "sightings", OWNER)[1]["sightings"]) == 6
    assert ask("POST", "photo?camera", OWNER)[1]["picture"]
    assert [line["kind"] for line in table.view()["log"]] == ["onlooker"]
