"""A table names the cards that its camera asks about."""

import pytest

from tests.decks.redrawn import redrawn
from tests.nights.boxes import as_the_camera_sees
from tests.watched import Watched

GAME = "global-warming"
OWNER = {"X-Owner-Pin": Watched.pin}


@pytest.fixture(scope="module")
def box():
    with Watched() as watched:
        yield watched


def begun(box, game=GAME, **options):
    table = box.lobby("Ada", "Ben", "Cy", game=game, **options)
    table.post("start", token=table.host_token)
    return table


def face_of(card):
    return next(it for it in redrawn(GAME, "daylight") if it.card["id"] == card)


def ask(box, table, card):
    return f"strange/{box.ask_about(table, as_the_camera_sees(face_of(card)), 'consumer')}"


def look(box, table, route, token=None):
    return box.call("GET", f"/api/tables/{table.code}/{route}", None, token or table.tokens[1])


def read(box, table, card):
    """The route and the reading, once whatever is asked for has been pointed at, and how much that was."""
    route, places, pointed = ask(box, table, card), {it.path: it.middle for it in face_of(card).printed}, []
    while asked := (now := look(box, table, route)[1]["read"])["pointing"]:
        x, y = places[asked["path"]]
        point = {"kind": "consumer", "path": asked["path"], "turns": now["turns"], "x": x, "y": y}
        assert table.post(f"{route}/points", point, table.tokens[0])[0] == 200
        pointed.append(asked["path"])
    return route, now["reading"], pointed


def confirm(table, route, reading):
    return table.post(f"{route}/card", {"kind": "consumer", "card": reading["card"]}, table.tokens[1])[0]


def test_only_what_no_card_has_shown_yet_is_pointed_at_and_the_box_is_saved_without_the_house_deck(box):
    table = begun(box)
    for card, values, expected in (
        ("big-television", {"name": "Big television", "cost": 6, "happiness": 3}, ["cost", "happiness"]),
        ("dream-house", {"name": "Dream house", "cost": 10, "happiness": 5}, []),
    ):
        route, reading, pointed = read(box, table, card)
        assert (pointed, reading["doubts"]) == (expected, [])
        assert values.items() <= reading["card"].items()
        assert [confirm(table, route, reading), confirm(table, route, reading)] == [200, 409]
    assert (
        "train" in (asked := look(box, table, ask(box, table, "ski-holiday"))[1]["read"])["pointing"]["path"]
    )
    assert asked["reading"] is None
    assert table.post(f"{ask(box, table, 'spy')}/nothing", {}, table.tokens[2])[0] == 200

    deck = box.call("POST", f"/api/tables/{table.code}/deck", {"name": "Ours"}, None, OWNER)[1]
    assert [it["name"] for cards in deck["cards"].values() for it in cards] == [
        "Big television",
        "Dream house",
    ]
    assert (len(deck["pictures"]), deck["waiting"]) == (3, [])
    assert box.call("GET", f"/api/games/{GAME}/decks")[1]["usual"] == "Ours"


def test_a_card_of_a_typed_deck_is_known_by_its_name_but_a_house_card_never_is(box):
    box.call("POST", f"/api/games/{GAME}/decks", {"name": "Typed", "house": True}, None, OWNER)
    for deck, likely in ((None, []), ("Typed", ["dream-house"])):
        table = begun(box, deck=deck)
        route = ask(box, table, "dream-house")
        assert [it["face"] for it in look(box, table, route)[1]["likely"]] == likely
    assert table.post(f"{route}/face", {"face": "dream-house"}, table.tokens[0])[0] == 200
    assert box.taught.faces(box.hall.table(table.code).record).keys() == {"dream-house"}


def test_only_the_table_sees_the_card_and_never_against_the_clock(box):
    table, other = begun(box, "kyoto"), begun(box)
    route = f"strange/{box.ask_about(table, None, 'affluence')}"
    assert box.call("GET", f"/api/tables/{table.code}/{route}")[0] == 401
    assert look(box, table, route, other.tokens[0])[0] == 401
    assert look(box, table, route)[0] == 200
    assert look(box, table, "strange/999999")[0] == 409
    table.post("moves", {"id": "1", "move": {"type": "start", "co2": 100, "funding": 3}}, table.tokens[0])
    assert look(box, table, route)[0] == 409
