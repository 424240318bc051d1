"""Ten tables, 70 phones in four languages, a busy camera: how soon a move reaches its table. Linux only."""

import asyncio
import json
import os
import statistics
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random

from companion.games import GAMES
from companion.table.journal import FILE_NAME
from companion.words import catalogue
from tests.benchmarks._balance import table
from tests.benchmarks.faults import usage
from tests.playing import Evening
from tests.serving import Served
from tests.watch.test_video import Recording

GAME = GAMES["kyoto-protocol"]
SECONDS = 25
BETWEEN_MOVES = 0.5  # at each table, which is several times quicker than people


async def phone(port, code, token, language, views, changed):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    headers = f"Host: x\r\nAuthorization: Bearer {token}\r\nAccept-Language: {language}\r\n"
    writer.write(f"GET /api/tables/{code}/events HTTP/1.1\r\n{headers}\r\n".encode())
    while line := await reader.readline():
        if line.startswith(b"data:"):
            views[token] = line  # parsed only when it is needed, since these phones share the server's cores
            changed.set()


async def play(port, game, times, everyone):
    rng, views, changed = Random(game.code), {}, asyncio.Event()
    phones = [
        asyncio.create_task(phone(port, game.code, token, language, views, changed))
        for token, language in zip(game.tokens, cycle(catalogue.codes()))
    ]
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while len(views) < len(phones):
        changed.clear()
        await changed.wait()
    await everyone.wait()
    while True:
        await asyncio.sleep(rng.uniform(0, 2 * BETWEEN_MOVES))
        token = game.tokens[json.loads(views[game.tokens[0]][5:])["public"]["turn"]]
        view = json.loads(views[token][5:])
        body = json.dumps({"id": str(view["seq"]), "move": rng.choice(view["moves"])})
        head = f"POST /api/tables/{game.code}/moves HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\n"
        expected, began = b'data: {"seq":%d,' % (view["seq"] + 1), time.perf_counter()
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        while not all(line.startswith(expected) for line in views.values()):
            changed.clear()
            await changed.wait()
        times.append((time.perf_counter() - began) * 1000)
        await reader.readuntil(b"}")
        assert not any(it.done() for it in phones)


async def evening(port, games):
    times, everyone = [], asyncio.Barrier(len(games))
    tables = [asyncio.create_task(play(port, game, times, everyone)) for game in games]
    ended, _ = await asyncio.wait(tables, timeout=SECONDS)
    assert not ended, ended
    return times


def sync_time(folder):
    times = []
    with (folder / "trial").open("wb", buffering=0) as file:
        for _ in range(200):
            file.write(bytes(16384))
            began = time.perf_counter()
            os.fdatasync(file.fileno())
            times.append((time.perf_counter() - began) * 1000)
    return statistics.median(times)


def start_time(folder):
    times = []
    for _ in range(5):
        began = time.perf_counter()
        with Served(folder):
            times.append(time.perf_counter() - began)
    return statistics.median(times)


def main(folder):
    row = table("Measure", "Result")
    film = Recording(folder / "game.avi", GAME, 2, 1)
    film.do(*film.twin.acts[:50])
    film.video.release()
    with Served(folder / "busy", "--camera", str(folder / "game.avi")) as served:
        games = [served.table(GAME.id, 7) for _ in range(10)]
        watched = served.table(GAME.id, 2, **GAME.staged_options(2), first=film.table.record.first)
        times = asyncio.run(evening(served.port, games))
        row(
            f"A move reaches its whole table ({len(times)} moves): median",
            f"{statistics.median(times):.1f} ms",
        )
        row("99th percentile", f"{statistics.quantiles(times, n=100)[98]:.1f} ms")
        row("Of which one disk sync", f"{sync_time(folder):.2f} ms")
        row("Moves that the camera entered meanwhile", watched.view()["public"]["turns"])
        row("Resident memory", f"{usage(served.process.pid)[2]} MB")
    empty = start_time(folder / "full")
    for _ in range(1000):
        stored = Evening(path=folder / "full" / FILE_NAME).play(3)
        stored.table.people.vote("end", None)
        stored.journal.close()
    row("Start with no stored game, and with 1,000", f"{empty:.2f} and {start_time(folder / 'full'):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
