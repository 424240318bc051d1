"""Generated requests to every route, and damaged input to every parser, are served or refused."""

import json
import re
from contextlib import closing, suppress
from random import Random

import cv2
import pytest

from companion.cli import config
from companion.decks import archives, bundle, checks, spreadsheets
from companion.decks.store import DeckStore
from companion.decks.taught import Taught
from companion.devices.box import Box
from companion.devices.camera import NoCamera
from companion.devices.hardware import Hardware
from companion.devices.settings import HardwareSettings
from companion.devices.unit.driver import TableUnit
from companion.engine.errors import Malformed
from companion.games import GAMES
from companion.server.app import create_app
from companion.server.limits import Limiter
from companion.server.referee import Referee
from companion.table import transcript
from companion.vision import pictures
from companion.watch import Watcher
from companion.watch.recorder import Recorder
from companion.work.worker import Worker
from tests.playing import Evening
from tests.vision.artwork_decks import DECKS

JUNK = [
    None,
    True,
    -1,
    0,
    2,
    7,
    10**30,
    1.5,
    "",
    "x",
    "\0",
    "\ud800",
    "é" * 300,
    [],
    [0],
    ["x"],
    [[]],
    {},
    {"x": 1},
]
BODIES = [
    {"game": "kyoto", "players": 3, "pupils": 9, "options": {"seconds": 5, "real": ["money"], "first": 0}},
    {"name": "N", "house": True, "seat": 1, "order": [1, 0, 2], "first": 0, "do": "pause", "tokens": []},
    {"about": "host", "agree": True, "paused": False, "quiet": True, "face": "coal", "sighting": 0},
    {"card": {"name": "N", "co2": 10, "damage": "air"}, "leds": [1], "network": "N", "password": "P"},
    *(
        {"correction": {"type": it, "seat": 0, "points": 1}, "reason": "R"}
        for it in ("points", "turn", "hand")
    ),
    {"on": True, "card": {"id": "n", "name": "N"}, "replaces": "n", "was": {}, "face": "é", "side": True},
    {"round": 1, "players": [{"face_up": {"coal": 1}}, {}]},
    {"black": 101, "culprit": 0, "players": [{"oil": 1}, {}]},
    {"players": [{"agendas": ["pharma"]}, {}, {}], "reduced": ["bee-free-picnic"], "damage": {"air": 1}},
]


def damaged(value, rng):
    """One part of it, at any depth, becomes junk or goes."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(JUNK)
    copy, place = value.copy(), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[place] = damaged(value[place], rng)
    if rng.random() < 0.15:
        del copy[place]
    return copy


def mangled(content, rng):
    content = bytearray(content)
    for _ in range(rng.choice([1, 1, 3, 20])):
        at = rng.randrange(len(content) or 1)
        content[at : at + rng.choice([0, 1, 1, 9, 500])] = rng.choice(
            [b"", b'"', b",", b"\n", b"9", b"-", rng.randbytes(2)]
        )
    return bytes(content)


@pytest.mark.parametrize("way", [0, *(pytest.param(it, marks=pytest.mark.long) for it in (1, 2))])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_request_gives_a_500(game, way, tmp_path):
    evening, rng = Evening(game.id, **game.ways[way].options).play(12), Random(way)
    with (
        closing(DeckStore(None)) as store,
        Hardware(HardwareSettings()) as hardware,
        closing(Worker()) as worker,
    ):
        taught, box = Taught(store), Box(hardware, TableUnit("none"), 8)
        watcher = Watcher(NoCamera(), evening.hall.box_table, taught)
        referee = Referee(
            evening.hall,
            taught,
            watcher,
            box,
            limiter=Limiter(iter(range(0, 10**9, 60)).__next__),
            worker=worker,
            recorder=Recorder(tmp_path / "recordings", taught),
        )
        store.save(game.id, "Ours", checks.whole_deck(game, game.decks.house))
        app = create_app(referee)
        client, statuses = app.test_client(), set()
        parts = {
            "code": evening.table.code,
            "game": game.id,
            "number": "1",
            "kind": game.decks.kinds[0].id,
            "seat": "1",
        }
        rules = [rule for rule in app.url_map.iter_rules() if rule.endpoint not in ("pages.pdf", "api.demo")]
        for rule in [
            *rules * 6,
            *[it for it in rules if it.rule.endswith(("moves", "corrections", "<game>"))] * 60,
        ]:

            def part(match):
                sound = parts.get(match[2]) or rng.choice(re.findall(r"\w+", match[1] or "")[1:] or ["0"])
                return sound if rng.random() < 0.85 else rng.choice(["9" * 30, "%00", "é", "..", "-1"])

            seat = rng.randrange(3)
            listed = [{"id": str(rng.random()), "move": dict(it)} for it in evening.view(seat)["moves"]]
            sound = rng.choice(listed if listed and rule.rule.endswith("moves") else BODIES)
            body = json.dumps(damaged(sound, rng) if rng.random() < 0.7 else sound).encode()
            token = (
                evening.tokens[seat]
                if rule.rule.endswith("moves")
                else rng.choice([evening.host_token] * 3 + [evening.tokens[0], "é"])
            )
            reply = client.open(
                re.sub(r"<(?:([^<>]*):)?(\w+)>", part, rule.rule)
                + rng.choice(["", "", "?camera", "?file=a.csv&code=%00"]),
                method=rng.choice(sorted(rule.methods - {"OPTIONS", "HEAD"})),
                data=mangled(body, rng) if rng.random() < 0.1 else body,
                headers={"Authorization": f"Bearer {token}", "X-Owner-Pin": referee.pin},
            )
            statuses.add(reply.status_code)
            reply.close()
    assert {200, 400, 404, 409} <= statuses and max(statuses) < 500


def parsers(game, folder):
    deck, evening = checks.whole_deck(game, game.decks.house), Evening(game.id).play(30)
    picture = cv2.imencode(".jpg", next(iter(DECKS["symbols"]().values())))[1].tobytes()
    packed = bundle.Bundle(game, "N", deck, {"coal": picture}).packed()

    def settings(content):
        (folder / "mangled.toml").write_bytes(content)
        config.load(folder / "mangled.toml")

    config.write_default(folder / "default.toml")
    for name, content in {
        **spreadsheets.to_csv(game, deck),
        "deck.xlsx": spreadsheets.to_xlsx(game, deck),
    }.items():
        yield (
            content,
            lambda it, name=name: checks.warnings(
                game, checks.whole_deck(game, spreadsheets.read(game, {name: it})[0])
            ),
        )
    yield packed, lambda it: bundle.unpacked(archives.unzipped(it, "N", bundle.LARGEST), GAMES)
    yield (
        archives.unzipped(packed, "N", bundle.LARGEST)["deck.json"],
        lambda it: bundle.unpacked({"deck.json": it}, GAMES),
    )
    record = "".join(transcript.lines(evening.table.record, evening.table.steps()))
    yield record.encode(), lambda it: transcript.replay(it.decode(errors="replace"), GAMES)
    yield picture, pictures.decode
    yield (folder / "default.toml").read_bytes(), settings


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_file_crashes_its_parser(game, tmp_path):
    rng = Random(game.id)
    for sound, parse in parsers(game, tmp_path):
        parse(sound)
        read = 0
        for _ in range(30):
            with suppress(Malformed):
                parse(mangled(sound, rng))
                read += 1
        assert read < 30
