"""One whole game in WebKit, through Debian's WebKitWebDriver. It is not iOS Safari, but shares its engine."""

import json
import os
import signal
import socket
import subprocess
import urllib.request
from contextlib import suppress
from random import Random

import pytest

from companion.games.klimato import GAME
from companion.words.catalogue import FILLER
from tests.browser.hands import enter, turns
from tests.browser.room import TAP, caught_up, close_sheet
from tests.firmware.real import eventually
from tests.serving import DIRECT, Served
from tests.tools import needs


class WebKit:
    """As much of Playwright's page as the taps need."""

    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}"
        eventually(self.listening)
        self.url += "/session/" + self.send("/session", {"capabilities": {}})["sessionId"]

    def listening(self):
        with suppress(OSError):
            return DIRECT.open(f"{self.url}/status").status == 200

    def send(self, route, body):
        with DIRECT.open(
            urllib.request.Request(self.url + route, json.dumps(body).encode()), timeout=90
        ) as reply:
            return json.load(reply)["value"]

    def evaluate(self, source, argument=None):
        script = f"const it = ({source}); return typeof it === 'function' ? it(arguments[0]) : it;"
        return self.send("/execute/sync", {"script": script, "args": [argument]})

    def tap(self, name="", within="button"):
        """In place of a finger."""
        self.evaluate(TAP, [name, within, FILLER])


@pytest.fixture
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [needs("xvfb-run"), "-a", needs("WebKitWebDriver"), f"--port={port}"]
    settings = {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(command, env=settings, start_new_session=True, stderr=subprocess.DEVNULL) as driver:
        try:
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def test_a_whole_game_on_one_phone(webkit, tmp_path):
    with Served(tmp_path) as served:
        table = served.table(GAME.id, 2, first=0)
        webkit.send("/url", {"url": served.url})
        webkit.evaluate(
            "([name, value]) => localStorage.setItem(name, value)",
            [f"tokens:{table.code}", json.dumps(table.tokens[:1])],
        )
        webkit.send("/url", {"url": f"{served.url}/t/{table.code}"})
        for move, view in turns(GAME, table.view, 2, Random(0)):
            if view["seat"]:
                assert table.move(1, move)[0] == 200
                continue
            caught_up(webkit, view["seq"])
            close_sheet(webkit)
            enter(GAME, webkit, move, view)
            caught_up(webkit, view["seq"] + 1)
        eventually(lambda: "win" in webkit.evaluate("document.querySelector('.verdict')?.innerText ?? ''"))
        assert "Chrome" not in webkit.evaluate("navigator.userAgent")
