"""The routes that outside programs rely on: over real HTTP, unless a clock would decide the outcome."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from companion.games import GAMES
from tests.playing import Evening
from tests.server.calling import calling
from tests.serving import Served

GAME = "kyoto-protocol"


def test_a_lobby_fills_from_the_lowest_seat_and_starts_when_full(served):
    status, made = served.call("POST", "/api/tables", {"game": GAME, "players": 2, "options": {}})
    at = f"/api/tables/{made['code']}"
    assert status == 201
    assert served.call("GET", f"{at}/view")[1]["status"] == "lobby"
    assert served.call("POST", f"{at}/start", token=made["host_token"])[0] == 409
    seated = [served.call("POST", f"{at}/seats", {"name": name}) for name in ("Åsa", "<b>", "Late")]
    assert [(status, body.get("seat")) for status, body in seated] == [(201, 0), (201, 1), (409, None)]
    assert served.call("POST", f"{at}/start", token=seated[0][1]["token"])[0] == 403
    assert served.call("POST", f"{at}/start", token=made["host_token"])[0] == 200
    view = served.call("GET", f"{at}/view", token=made["host_token"])[1]
    assert (view["status"], view["seat"], view["private"], view["moves"]) == ("playing", None, None, [])


@pytest.mark.parametrize("game", GAMES)
def test_listed_moves_alone_reach_the_end(game):
    evening, rng = Evening(game), Random(0)
    at = f"tables/{evening.table.code}"
    with calling(evening.hall) as call:
        assert call("GET", f"{at}/record")[0] == 409
        for number in range(20_000):
            token = rng.choice(evening.tokens)
            if (view := call("GET", f"{at}/view", token=token)[1])["status"] == "over":
                break
            if view["moves"]:
                assert (
                    call(
                        "POST", f"{at}/moves", {"id": str(number), "move": rng.choice(view["moves"])}, token
                    )[0]
                    == 200
                )
            evening.wait(1, step=1)
        assert len(view["result"]["scores"]) == 3
        assert json.loads(call.client.get(f"/api/{at}/record").text.splitlines()[0])["game"] == game


def test_refusals_have_their_status_and_a_message(served):
    table, other = served.table(GAME, 2, first=0), served.table(GAME, 2)
    move = {"id": "x", "move": table.view(0)["moves"][0]}
    replies = [
        table.post("moves", {"id": "x", "move": {"type": "fly"}}, table.tokens[0]),
        table.post("moves", move),
        table.post("moves", move, other.tokens[0]),
        table.post("moves", move, table.host_token),
        served.call("GET", "/api/tables/AAAA/view"),
        table.post("moves", move, table.tokens[1]),
        table.post("moves", {**move, "id": "x" * 70_000}, table.tokens[0]),
        served.call("GET", f"/api/tables/{table.code}/events", token="wrong"),
        served.call("POST", "/api/tables", {"game": GAME, "players": 8}),
        served.call("POST", "/api/tables", {"game": GAME, "players": 2, "options": {"real": ["dice"]}}),
        served.call("POST", f"/api/score/{GAME}", {"round": 1, "players": [{"face_up": {"coal": 31}}, {}]}),
    ]
    assert [status for status, _ in replies] == [400, 401, 401, 403, 404, 409, 413, 401, 400, 400, 400]
    assert all(set(body["error"]) == {"code", "message"} and body["error"]["message"] for _, body in replies)


def test_a_stream_sends_a_view_at_once_and_after_each_move(served):
    table = served.table(GAME, 2, first=0)
    with table.events(0) as own, table.events() as public:
        first = next(own)
        assert (first["seat"], next(public)["private"]) == (0, None)
        seq = table.move(0, first["moves"][0])[1]["seq"]
        assert next(own)["seq"] == next(public)["seq"] == seq


def test_one_move_sent_many_times_at_once_is_applied_once(served):
    table = served.table(GAME, 2, first=0)
    move = table.view(0)["moves"][0]
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: table.move(0, move, "once"), range(8)))
    assert replies == [(200, {"seq": table.view()["seq"]})] * 8
    assert table.view()["public"]["turns"] == 1


def test_after_kill_9_the_views_tokens_and_move_ids_are_as_they_were(tmp_path):
    with Served(tmp_path) as served:
        table = served.table(GAME, 2, first=0)
        move = table.view(0)["moves"][0]
        reply, views = table.move(0, move, "once"), [table.view(seat) for seat in (0, 1)]
        served.kill()
        served.start()
        assert table.move(0, move, "once") == reply
        assert [table.view(seat) for seat in (0, 1)] == views


@pytest.mark.parametrize(("header", "route"), [("Authorization", "pause"), ("X-Owner-Pin", "votes")])
def test_guessing_is_rate_limited_after_at_least_twenty_tries(header, route):
    evening = Evening()
    at, body = f"tables/{evening.table.code}", {"about": "end", "paused": True}
    with calling(evening.hall) as call:
        tries = [
            call.client.post(f"/api/{at}/{route}", json=body, headers={header: f"Bearer {n}"})
            for n in range(70)
        ]
        assert 429 not in [it.status_code for it in tries[:20]] and tries[-1].status_code == 429
        assert call("GET", f"{at}/view", token=evening.tokens[0])[1]["seat"] == 0
