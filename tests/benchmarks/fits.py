"""The heaviest input within each limit, and some past it, while two other tables play. Linux only.

python tests/benchmarks/fits.py [WORD]   runs only the rows that have that word

With COMPANION_CGROUP set to the folder of a cgroup that has a memory limit, the service runs in it.
"""

import json
import os
import re
import sys
import tempfile
import time
import urllib.error
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from companion.decks import bundle, checks, spreadsheets, workbooks
from companion.engine.decks import MOST_CARDS, house_card
from companion.games import GAMES
from companion.server import limits
from companion.table.journal import FILE_NAME, Journal
from companion.words import catalogue
from tests import serving
from tests.benchmarks._balance import table
from tests.benchmarks._bystanders import Bystanders
from tests.benchmarks.klimato_views import crowded, windmill
from tests.filming import stock
from tests.oversized import blank, saved, workbook
from tests.playing import Evening
from tests.vision.areas import batch_photo

KLIMATO, KYOTO, PROTOCOL = (GAMES[it] for it in ("klimato", "kyoto", "kyoto-protocol"))
IDLE_SECONDS = 105  # until the worker and the demonstration have ended

# The real command, but Global Warming's bots keep a core busy for a second over each move.
SLOW_BOTS = f"""#!{sys.executable}
import dataclasses, os, pathlib, time
if cgroup := os.environ.get("COMPANION_CGROUP"):
    pathlib.Path(cgroup, "cgroup.procs").write_text(str(os.getpid()))
from companion.cli.main import main
from companion.games import GAMES

def slowly(view, rng, bot=GAMES["global-warming"].bot):
    began = time.thread_time()
    while time.thread_time() < began + 1:
        pass
    return bot(view, rng)

if __name__ == "__main__":
    GAMES["global-warming"] = dataclasses.replace(GAMES["global-warming"], bot=slowly)
    main()
"""


def processes(pid):
    """The status of the service and of each of its children, as numbers by name."""
    for file in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):
            status = {name: int(it) for name, it in re.findall(r"(\w+):\s+(\d+)", file.read_text())}
            if pid in (status["Pid"], status["PPid"]) and "VmRSS" in status:
                yield status


def megabytes(pid, measure):
    """They share most of their libraries, so those count only in the process that has most."""
    found = list(processes(pid))
    return (sum(it[measure] - it["RssFile"] for it in found) + max(it["RssFile"] for it in found)) // 1024


def peak(pid, act):
    """As if each process were at its own peak at once. The kernel notes those, but a worker may end."""
    for it in processes(pid):
        Path(f"/proc/{it['Pid']}/clear_refs").write_text("5")
    with ThreadPoolExecutor() as thread:
        acting, most = thread.submit(act), 0
        while not wait([acting], 0.25).done:
            most = max(most, megabytes(pid, "VmHWM"))
        acting.result()
    return max(most, megabytes(pid, "VmHWM"))


def photo(size, form="JPEG", mode="RGB", **settings):
    """Twelve cards, with a sensor's grain."""
    faces = list(stock(PROTOCOL, marked=False).faces().values())
    picture = Image.fromarray(batch_photo((faces * 2)[:12])[..., ::-1])
    wide = picture.resize((size[0], size[0] * picture.height // picture.width))
    whole = Image.new("RGB", size, picture.getpixel((2, 2)))
    whole.paste(wide, (0, (size[1] - wide.height) // 2))
    grain = np.random.default_rng(0).integers(0, 9, (size[1], size[0], 3), np.uint8)
    return saved(Image.fromarray(np.minimum(whole, 247) + grain).convert(mode), form, **settings)


def full_deck():
    """300 cards, each with a picture of the largest size, in nearly the largest file."""
    rng = np.random.default_rng(0)
    cards = [house_card(f"card-{n}", f"Card {n}", cost=1) for n in range(MOST_CARDS)]

    def face():
        blots = Image.fromarray(rng.integers(0, 230, (12, 9, 3), np.uint8)).resize((344, 480))
        return saved(
            Image.fromarray(blots + rng.integers(0, 24, (480, 344, 3), np.uint8)), "JPEG", quality=96
        )

    deck = checks.whole_deck(KLIMATO, {"buildings": cards})
    return bundle.Bundle(KLIMATO, "Full", deck, {it["id"]: face() for it in cards}).packed()


def stored_games(path, count):
    """Copies of one whole game of Kyoto for six, under other names. Gives the codes of some that replay."""
    evening = Evening("kyoto", people=6).play()
    record, steps = evening.table.record, evening.table.steps()
    with closing(Journal(path)) as journal:
        journal._db.execute("PRAGMA synchronous = OFF")
        for number in range(count):
            seats = tuple(replace(it, name=f"{it.name} {number}") for it in record.seats)
            copy = replace(record, code=f"OLD{number}", seats=seats)
            journal.write(replace(copy, seq=0, deck=record.deck if number < 8 else {}))
            for step in steps if number < 8 else steps[-1:]:
                journal.write(copy, step)
    return [f"OLD{number}" for number in range(8)]


class Loads:
    """Each load prepares what it sends, and gives the act that is measured."""

    def __init__(self, served, old_games):
        self.served, self.old_games, self.replies, self.decks = served, old_games, [], 0

    def send(self, method, path, body=None, token=None, language="en"):
        headers, began = {"X-Owner-Pin": self.served.pin, "Accept-Language": language}, time.monotonic()
        try:
            with self.served.open(method, path, body, token, headers, timeout=600) as reply:
                status, content = reply.status, reply.read()
        except urllib.error.HTTPError as refusal:
            status, content = refusal.status, b""
        self.replies.append((status, time.monotonic() - began))
        return content

    def at_once(self, requests, apart=0.0):
        with ThreadPoolExecutor(len(requests)) as phones:
            sent = [time.sleep(apart) or phones.submit(self.send, *it) for it in requests]
        return [it.result() for it in sent]

    def own(self, path, body):
        status, reply = self.served.call("POST", path, body, headers={"X-Owner-Pin": self.served.pin})
        assert status < 300, reply
        return reply

    def deck(self, game):
        self.decks += 1
        return f"/api/decks/{self.own(f'/api/games/{game.id}/decks', {'name': str(self.decks)})['id']}"

    def counts(self, content, how_many, times=1, apart=0.0):
        pad = self.served.table(PROTOCOL.id, 2, pad=True)
        request = "POST", f"/api/tables/{pad.code}/photo", content, pad.tokens[0]
        return lambda: [self.at_once([request] * how_many, apart) for _ in range(times)]

    def taught(self, *photos):
        deck = self.deck(PROTOCOL)
        return lambda: [self.send("POST", f"{deck}/photo", it) for it in photos]

    def read_while_more_come(self, photos):
        deck = self.deck(KYOTO)

        def act():
            for _ in range(2):
                self.at_once([("POST", f"{deck}/photo?kind=affluence", it) for it in photos])
                for _ in range(8):
                    self.send("GET", f"{deck}/review?wait")
            self.send("DELETE", deck)

        return act

    def checked_against(self, deck_file, photos):
        deck = f"/api/decks/{self.own('/api/decks/upload', deck_file)['id']}"
        return lambda: (
            self.at_once([("POST", f"{deck}/check/photo", it) for it in photos]),
            self.at_once([("POST", f"{deck}/photo", it) for it in photos]),
            self.send("POST", f"{deck}/look-alikes"),
        )

    def sheets(self, *files):
        deck = self.deck(KLIMATO)
        return lambda: [self.send("POST", f"{deck}/upload?file={name}", content) for name, content in files]

    def workbooks(self, *shapes):
        return self.sheets(*(("deck.xlsx", workbook(KLIMATO, **it)) for it in shapes))

    def deck_files(self, content):
        def act():
            number = json.loads(self.send("POST", "/api/decks/upload", content))["id"]
            self.at_once([("GET", f"/api/decks/{number}/{it}") for it in ("xlsx", "csv", *["file"] * 2)])

        return act

    def hardest_deck(self):
        deck = self.deck(KLIMATO)
        content, name = spreadsheets.to_xlsx(KLIMATO, checks.whole_deck(KLIMATO, HARDEST)), str(self.decks)

        def act():
            self.send("POST", f"{deck}/upload?file=deck.xlsx", content)
            self.at_once([("GET", deck, None, None, it) for it in catalogue.codes()])
            game = self.served.table(KLIMATO.id, 5, deck=name, real=["buildings", "resources"])
            for seat, language in enumerate(catalogue.codes()):
                path = f"/api/tables/{game.code}/events"
                with self.served.open(
                    "GET", path, None, game.tokens[seat], {"Accept-Language": language}
                ) as it:
                    it.readline()
            self.watch(self.served.table(KLIMATO.id, 5, bots=5, deck=name), 5)

        return act

    def watch(self, game, seconds):
        began = game.view()["seq"]
        time.sleep(seconds)
        with game.events() as views:
            assert any(it["seq"] > began or it["status"] == "over" for it in views)
        game.post("pause", {"paused": True}, game.host_token)

    def slow_bots(self):
        return lambda: self.watch(self.served.table("global-warming", 3, bots=3), 12)

    def pdfs(self):
        return lambda: self.at_once([("GET", f"/print/{it}-a4.pdf?backs") for it in GAMES])

    def past_games(self):
        return lambda: (
            self.at_once([("GET", "/api/history")] * 2),
            self.at_once([("GET", f"/api/tables/{it}/debrief") for it in self.old_games]),
        )

    def demos(self):
        def act():
            for game in (KYOTO, PROTOCOL):
                code = self.own("/api/demos", {"game": game.id})["code"]
                for _ in range(40):
                    self.send("GET", f"/api/demos/{code}/picture.jpg")
                    time.sleep(0.125)

        return act

    def beside_a_demo(self, load):
        def act():
            code = self.own("/api/demos", {"game": KYOTO.id})["code"]
            with ThreadPoolExecutor() as thread:
                loading = thread.submit(load)
                while not wait([loading], 0.125).done:
                    self.served.open("GET", f"/api/demos/{code}/picture.jpg").close()
            loading.result()

        return act


HARDEST = crowded("buildings", windmill)[0]
TWELVE, THIRTEEN, FIFTY, EIGHTY = (4032, 3024), (4160, 3120), (8160, 6120), (10000, 8000)


def heaviest_photos():
    """The largest JPEG that is decoded whole, and the largest WebP. Padded, they fill the uploads."""
    heaviest = photo((5000, 5000), subsampling=0, quality=95), photo((2800, 2140), "WEBP", "RGBA", method=0)
    sizes = limits.UPLOAD_BYTES, limits.UPLOADS_BYTES - limits.UPLOAD_BYTES
    return [it.ljust(size, b"\0") for it, size in zip(heaviest, sizes, strict=True)]


NEARLY_ALL = workbooks.MOST_ELEMENTS - 10_000
ROWS = {
    "Nothing": lambda it: lambda: time.sleep(10),
    "Three bots that think for 1 s": Loads.slow_bots,
    "Klimato's hardest deck: read, shown and played": Loads.hardest_deck,
    "Seven 12-megapixel photos at once, three times": lambda it: it.counts(photo(TWELVE, quality=92), 7, 3),
    "24 photos of 50 megapixels, 0.15 s apart": lambda it: it.counts(photo(FIFTY, quality=90), 24, 1, 0.15),
    "An RGBA PNG and a progressive JPEG of 13 megapixels": lambda it: it.taught(
        photo(THIRTEEN, "PNG", "RGBA", compress_level=1), photo(THIRTEEN, progressive=True, subsampling=0)
    ),
    "The heaviest photos, between readings of text": lambda it: it.read_while_more_come(heaviest_photos()),
    "The same against 300 taught faces": lambda it: it.checked_against(full_deck(), heaviest_photos()),
    "The largest deck file, in once and out twice": lambda it: it.deck_files(full_deck()),
    "Workbooks at the limits of sheets, styles and cells": lambda it: it.workbooks(
        {"empty_sheets": 24}, {"styles": NEARLY_ALL}, {"empty_sheets": 1, "cells": NEARLY_ALL}
    ),
    "A CSV of 5 MB of commas": lambda it: it.sheets(
        ("cities.csv", b"name\nOslo" + (b"," * 1040 + b"\n") * 4999)
    ),
    "All four games' PDFs at once": Loads.pdfs,
    "10,000 stored games: standings, and eight debriefs at once": Loads.past_games,
    "A simulated camera, twice": Loads.demos,
    "That camera, and the heaviest photos between readings of text": lambda it: it.beside_a_demo(
        it.read_while_more_come(heaviest_photos())
    ),
    "Refused: 80 megapixels as WebP, PNG and JPEG": lambda it: it.taught(
        blank("WEBP", "RGB", EIGHTY, method=0),
        blank("PNG", "RGBA", EIGHTY),
        blank("JPEG", "RGB", EIGHTY, progressive=True),
    ),
    "Refused: workbooks of 29 more sheets, 500,000 styles and 49 MB": lambda it: it.workbooks(
        {"empty_sheets": 29}, {"styles": 500_000}, {"empty_sheets": 1, "text": 49 * 2**20}
    ),
}


def main(folder, word=""):
    command = folder / "companion"
    command.write_text(SLOW_BOTS)
    command.chmod(0o700)
    serving.COMPANION = str(command)
    old_games = stored_games(folder / FILE_NAME, 10_000)
    os.sync()  # or a move would wait for all of them to reach the disk
    row = table(
        "Load", "Replies", "Slowest reply", "Longest move", "Latest clock", "Peak MB", "Machine's load"
    )
    with serving.Served(folder, "--bot-seconds", "0.1") as served, closing(Bystanders(served)) as others:
        pid = served.process.pid
        for language in catalogue.codes():  # each is read once, when its first phone comes
            served.call("GET", "/api/games", headers={"Accept-Language": language})
        for name, prepare in ROWS.items():
            if not re.search(word, name):
                continue
            loads = Loads(served, old_games)
            loads.decks = 100 * list(ROWS).index(name)
            act = prepare(loads)
            others.waits()
            most = peak(pid, act)
            moves, clocks = others.waits()
            statuses = Counter(it[0] for it in loads.replies)
            row(
                name,
                ", ".join(f"{count} × {status}" for status, count in sorted(statuses.items())),
                f"{max((it[1] for it in loads.replies), default=0):.2f} s",
                f"{max(moves):.0f} ms of {len(moves)}",
                f"{max(clocks):.0f} ms of {len(clocks)}",
                most,
                f"{os.getloadavg()[0]:.1f}",
            )
        time.sleep(IDLE_SECONDS)
        print(f"\nAfterwards: {megabytes(pid, 'VmRSS')} MB resident")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *sys.argv[1:2])
