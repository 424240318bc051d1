"""The real service under kills, vanished phones, stalled uploads and SIGTERM. Linux only.

python tests/benchmarks/faults.py [KILLS]
"""

import http.client
import json
import re
import socket
import sqlite3
import statistics
import sys
import tempfile
import threading
import time
import uuid
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

from companion.games import GAMES
from tests.benchmarks._balance import table
from tests.serving import Served

TIMED = {"kyoto": {"seconds": 2}, "global-warming": {"veto_seconds": 0.05}}
_GONE = (OSError, http.client.HTTPException, json.JSONDecodeError)


class Player(threading.Thread):
    """Plays one game after another, and sends a move again until it hears what became of it."""

    def __init__(self, served, game, stop):
        super().__init__()
        self.served, self.game, self.stop, self.rng = served, game, stop, Random(game)
        self.acknowledged, self.resent, self.table = {}, 0, None

    def insist(self, request):
        while True:
            try:
                return request()
            except _GONE:
                time.sleep(0.02)

    def run(self):
        while not self.stop.is_set():
            self.table = self.table or self.insist(
                lambda: self.served.table(self.game, 3, **TIMED.get(self.game, {}))
            )
            view = self.insist(lambda: self.table.view(self.rng.randrange(3)))
            if view["status"] == "over":
                self.table = None
            elif view["paused"]:
                self.insist(lambda: self.table.post("pause", {"paused": False}, self.table.host_token))
            elif view["moves"]:
                self.send(view["seat"], self.rng.choice(view["moves"]), uuid.uuid4().hex)

    def send(self, seat, move, name):
        tries = []
        status, reply = self.insist(lambda: tries.append(1) or self.table.move(seat, move, name))
        self.resent += len(tries) > 1
        if status == 200:
            self.acknowledged[self.table.code, f"{seat}:{name}"] = reply["seq"]


def kills(folder, count):
    """Acknowledged, sent again, lost, and stored without having been acknowledged just once."""
    stop, rng = threading.Event(), Random(0)
    with Served(folder) as served:
        players = [Player(served, game, stop) for game in GAMES]
        for player in players:
            player.start()
        for kill in range(count):
            while sum(len(it.acknowledged) for it in players) <= kill:  # or a slow machine would test nothing
                assert all(player.is_alive() for player in players)
                time.sleep(0.01)
            time.sleep(rng.uniform(0.02, 0.3))
            served.kill()
            served.start()
        stop.set()
        for player in players:
            player.join()
    acknowledged = {move: seq for player in players for move, seq in player.acknowledged.items()}
    with closing(sqlite3.connect(folder / "tables.sqlite")) as db:
        rows = db.execute(
            'SELECT code, move_id, seq FROM steps WHERE step LIKE \'%"kind":"play","by":"seat"%\''
        )
        stored = [((code, move), seq) for code, move, seq in rows]
    lost = len(acknowledged.items() - set(stored))
    return (
        len(acknowledged),
        sum(player.resent for player in players),
        lost,
        len(stored) - len(acknowledged) + lost,
    )


def usage(pid):
    """Open files, threads and resident megabytes."""
    status = Path(f"/proc/{pid}/status").read_text()
    threads, kilobytes = (int(re.search(rf"{name}:\s+(\d+)", status)[1]) for name in ("Threads", "VmRSS"))
    return len(list(Path(f"/proc/{pid}/fd").iterdir())), threads, kilobytes // 1024


def opened(served, request):
    connection = socket.create_connection(("127.0.0.1", served.port))
    connection.sendall(request.encode())
    return connection


def move_times(served, count=60):
    game, times = served.table("kyoto-protocol", 3), []
    for _ in range(count):
        seat = game.view()["public"]["turn"]
        move, began = game.view(seat)["moves"][0], time.perf_counter()
        assert game.move(seat, move)[0] == 200
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


def bad_phones(folder, row):
    with Served(folder) as served, ExitStack() as held:
        game = served.table("kyoto-protocol", 3)
        stream = f"GET /api/tables/{game.code}/events HTTP/1.1\r\nHost: x\r\n\r\n"
        calm, before = move_times(served), usage(served.process.pid)
        for _ in range(500):
            with opened(served, stream) as connection:
                connection.recv(99)
        for _ in range(100):
            held.enter_context(opened(served, stream))
            held.enter_context(
                opened(served, "POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
            )
        row(
            "A move, alone and beside 100 silent streams and 100 stalled uploads",
            f"{calm:.1f} and {move_times(served):.1f} ms",
        )
        held.close()
        time.sleep(1)
        row(
            "Files, threads and MB before them and 500 reconnections, and after",
            f"{before} and {usage(served.process.pid)}",
        )
        for _ in range(70):
            held.enter_context(opened(served, stream)).recv(99)
        held.enter_context(
            opened(served, "POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{")
        )
        began = time.perf_counter()
        served.process.terminate()
        served.process.communicate()
        row("SIGTERM with 70 streams and a stalled upload", f"{time.perf_counter() - began:.2f} s")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 200
    row = table("Fault", "Outcome")
    with tempfile.TemporaryDirectory() as scratch:
        bad_phones(Path(scratch) / "phones", row)
        moves, resent, lost, twice = kills(Path(scratch) / "kills", count)
        row(
            f"{count} kills across four games",
            f"{moves} moves acknowledged, {resent} sent again, {lost} lost, {twice} applied twice",
        )
    sys.exit(lost or twice)
