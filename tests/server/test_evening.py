"""The same people go on to another game."""

from itertools import permutations

import pytest

from companion.games import GAMES
from tests.playing import Evening
from tests.server.calling import calling


def finished(game="kyoto-protocol", people=3, **more):
    evening = Evening(game, people, **more)
    evening.play(25)
    if not evening.table.record.result:
        evening.table.people.vote("end", None)
    return evening.play()


def go_on(evening, game, token=None, **options):
    with calling(evening.hall) as call:
        wanted = {"game": game, "options": options}
        status, reply = call("POST", f"tables/{evening.table.code}/next", wanted, token or evening.host_token)
    return evening.hall.table(reply["code"]) if status == 201 else (status, reply["error"]["message"])


@pytest.mark.parametrize(("first", "second"), list(permutations(GAMES, 2)))
def test_any_game_leads_to_any_other_with_the_same_names_and_tokens(first, second):
    evening = finished(first)
    again = go_on(evening, second)
    assert (again.game.id, again.record.names) == (second, ["Ada", "Ben", "Cy"])
    assert [again.view_for(token)["seat"] for token in evening.tokens] == [0, 1, 2]
    assert evening.view()["rematch"] == again.code
    again.start()
    assert again.record.status == "playing"


def test_the_camera_and_the_places_go_along():
    evening = finished()
    for seat, place in enumerate([(0.1, 0.5), (0.5, 0.1), (0.9, 0.5)]):
        evening.table.people.place(seat, place)
    again = go_on(evening, "klimato", pad=True)
    assert evening.hall.has_box(again)
    assert [seat.place for seat in again.record.seats] == [(0.1, 0.5), (0.5, 0.1), (0.9, 0.5)]


@pytest.mark.parametrize(
    ("people", "bots", "game", "pad", "names"),
    [
        (2, 0, "kyoto", False, ["Ada", "Ben", "Breeze"]),
        (2, 0, "kyoto", True, ["Ada", "Ben", ""]),
        (2, 4, "global-warming", False, ["Ada", "Ben", "Breeze", "Cinder"]),
        (2, 2, "klimato", True, ["Ada", "Ben"]),
    ],
)
def test_bots_make_room_or_make_up_the_number(people, bots, game, pad, names):
    assert go_on(finished(people=people, bots=bots), game, pad=pad).record.names == names


def test_what_cannot_be_is_refused_and_leaves_the_choice_open():
    evening = finished(people=5)
    assert go_on(evening, "global-warming") == (409, "Global Warming is for 2 to 4 players.")
    assert go_on(evening, "kyoto", evening.tokens[1])[0] == 403
    assert go_on(evening, "kyoto", seconds="soon")[0] == 400
    assert go_on(evening, "kyoto") is go_on(evening, "kyoto")
    assert go_on(evening, "klimato") == (409, "The next game has been chosen already: Kyoto.")
    assert go_on(Evening(), "kyoto")[0] == 409


def test_the_standings_add_up_wins_and_then_rivals_beaten():
    evening = Evening(people=3)
    for points in ([900, 600, 300], [300, 900, 600], [600, 900, 300]):
        if evening.table.record.result:
            evening.table = go_on(evening, "kyoto-protocol")
            evening.table.start()
        for seat, bonus in enumerate(points):
            evening.table.correct({"type": "points", "seat": seat, "points": bonus // 10}, "a test")
        evening.table.people.vote("end", None)
    shown = evening.hall.evening(evening.table)
    assert shown.titles == ["Kyoto Protocol"] * 3
    assert [(it.name, it.wins, it.beaten) for it in shown.standings] == [
        ("Ben", 2, 5),
        ("Ada", 1, 3),
        ("Cy", 0, 1),
    ]
