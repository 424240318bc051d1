"""The films and area photos that others made: how right, how quick, and in how much memory. Needs Linux.

COMPANION_PHOTOS=FOLDER python tests/benchmarks/films.py
"""

import json
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from companion.decks import photos, store
from companion.vision.pictures import load_faces
from tests.benchmarks._balance import table
from tests.natural import GAME, NO_PHOTOS, PHOTOS, Followed, natural_game
from tests.serving import COMPANION, Served

DECODE = "import cv2, sys\nfilm = cv2.VideoCapture(sys.argv[1])\nwhile film.read()[0]: pass"
LIVE_SECONDS = 150


def run(*command):
    """Its lines of JSON, and the CPU time that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return list(map(json.loads, output.splitlines())), sum(after[:2]) - sum(before[:2])


def truth(folder):
    return json.loads((folder / "truth.json").read_text())


def areas():
    row = table("Photos", "Exact", "Cards invented", "Median ms", "Slowest ms")
    for folder in sorted(PHOTOS.glob("areas-*")):
        true = truth(folder)
        scenes = [folder / "scenes" / name for name in true]
        lines, _ = run(COMPANION, "read", "--faces", folder / "faces", "--json", *scenes)
        read = [Counter(card["face"] for card in line["cards"]) for line in lines]
        pairs, ms = list(zip(read, map(Counter, true.values()), strict=True)), [line["ms"] for line in lines]
        exact, invented = sum(a == b for a, b in pairs), sum((a - b).total() for a, b in pairs)
        row(folder.name, f"{exact} of {len(true)}", invented, round(statistics.median(ms)), round(max(ms)))


def whole_game(folder):
    true, film = truth(folder), folder / "game.mp4"
    seats = [f"--seat={x},{y}" for x, y in true["seats"]]
    _, decoding = run(sys.executable, "-c", DECODE, film)
    (report,), cpu = run(COMPANION, "watch", GAME.id, film, "--faces", folder / "faces", "--json", *seats)
    right = all(report[key] == true[key] for key in ("rounds", "scores", "winners"))
    print(f"\n{folder.name}: {'exact' if right else 'WRONG'}, {report['questions']} questions")
    print(f"{cpu:.0f} s of CPU, {cpu / decoding:.1f} times the {decoding:.0f} s of only decoding it")


def waits():
    """From a card's touching the simulated table, so with the hand's way back in it."""
    film = natural_game(4, 0, PHOTOS, troubled=False)
    game, seconds = Followed(film), []
    laid = dict.fromkeys(range(4), (0.0, Counter()))
    for take in film.takes():
        cpu = game.cpu
        game.see(take)
        live = game.table.view(None)["public"]["live"]
        for seat, area in enumerate(film.areas):
            if counts(area) != laid[seat][1]:
                laid[seat] = take.time, counts(area)
            if laid[seat][0] and live and counts(live["seen"][seat]) == counts(area):
                seconds.append(take.time - laid[seat][0] + game.cpu - cpu)
                laid[seat] = 0.0, counts(area)
    median, late = statistics.median(seconds), sum(it > 1 for it in seconds)
    print(f"\nCard down to count entered: median {median:.2f} s, at most {max(seconds):.2f} s")
    print(f"{late} of {len(seconds)} took over 1 s")


def counts(area):
    return +Counter({**area["face_up"], "back": area["face_down"]})


def memory(folder):
    with tempfile.TemporaryDirectory() as data:
        with closing(store.DeckStore(Path(data) / store.FILE_NAME)) as decks:
            faces = {face: photos.jpeg(it) for face, it in load_faces(folder / "faces").items()}
            decks.save(GAME.id, "Box", GAME.decks.house, faces)
        with Served(Path(data), "--camera", str(folder / "game.mp4")) as served:
            live = served.table(GAME.id, 4, pad=True, deck="Box")
            for seat, place in enumerate(truth(folder)["seats"]):
                live.post(f"seats/{seat}/place", {"place": place}, live.host_token)
            time.sleep(LIVE_SECONDS)
            peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{served.process.pid}/status").read_text())[1]
            print(f"\nThe service, in round {live.view()['public']['round']}: {int(peak) // 1024} MB at most")


if __name__ == "__main__":
    if not PHOTOS:
        print(f"Skipped: {NO_PHOTOS}.")
        sys.exit()
    areas()
    whole_game(PHOTOS.parent / "videos/natural-play")
    waits()
    memory(PHOTOS.parent / "videos/natural-play")
