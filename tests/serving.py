"""The real service as a subprocess on loopback, and a small client for it."""

import json
import re
import subprocess
import sys
import urllib.error
import urllib.request
import uuid
from contextlib import contextmanager
from pathlib import Path

COMPANION = str(Path(sys.executable).with_name("companion"))
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def companion(*arguments):
    return subprocess.run([COMPANION, *map(str, arguments)], capture_output=True, text=True, check=False)


class Served:
    def __init__(self, data, *flags, seed=0):
        """Every table is dealt from `seed`, as an `Evening` with that seed is."""
        self.data, self.flags, self.port = data, ("--seed", f"seed {seed}", *flags), 0
        self.start()

    def start(self, host="127.0.0.1"):
        """After a kill it comes back on the same port."""
        where = ["--host", host, "--port", str(self.port), "--data", str(self.data)]
        self.process = self.launch(["serve", *where, "--camera", "none", *self.flags])
        self.greeting = self.process.stdout.readline()
        self.port = int(re.search(r":(\d+)/", self.greeting)[1])
        self.url = f"http://{host}:{self.port}"
        assert self.call("GET", "/api/health")[0] == 200

    def launch(self, arguments):
        return subprocess.Popen([COMPANION, *arguments], stdout=subprocess.PIPE, text=True)

    @property
    def pin(self):
        return (self.data / "pin").read_text().strip()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate(timeout=20)

    def open(self, method, path, body=None, token=None, headers=None, timeout=30):
        headers = {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        return DIRECT.open(
            urllib.request.Request(self.url + path, data, headers, method=method), timeout=timeout
        )

    def call(self, method, path, body=None, token=None, headers=None):
        try:
            reply = self.open(method, path, body, token, headers)
        except urllib.error.HTTPError as refused:
            reply = refused
        with reply:
            return reply.status, json.load(reply)

    def table(self, game, players, bots=0, names=None, start=True, **options):
        _, made = self.call("POST", "/api/tables", {"game": game, "players": players, "options": options})
        table = RemoteTable(self, made["code"], made["host_token"])
        names = names or [f"Player {seat + 1}" for seat in range(players - bots)]
        table.tokens = [table.post("seats", {"name": name})[1]["token"] for name in names]
        for _ in range(bots):
            table.post("bots", token=table.host_token)
        assert not start or table.post("start", token=table.host_token)[0] == 200
        return table


class RemoteTable:
    def __init__(self, served, code, host_token):
        self.served, self.code, self.host_token, self.tokens = served, code, host_token, []

    def post(self, route, body=None, token=None):
        return self.served.call("POST", f"/api/tables/{self.code}/{route}", body, token)

    def _token(self, seat):
        return None if seat is None else self.tokens[seat]

    def view(self, seat=None):
        return self.served.call("GET", f"/api/tables/{self.code}/view", token=self._token(seat))[1]

    def move(self, seat, move, move_id=None):
        return self.post("moves", {"id": move_id or uuid.uuid4().hex, "move": move}, self.tokens[seat])

    @contextmanager
    def events(self, seat=None):
        """The stream's views, until the server ends it."""
        with self.served.open("GET", f"/api/tables/{self.code}/events", token=self._token(seat)) as stream:
            yield (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))
