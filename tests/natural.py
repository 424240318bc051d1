"""Whole games of Kyoto Protocol, played as its rulebook says and filmed by the simulator.

python -m tests.natural FOLDER [--players 4] [--seed 1] [--name game.mp4]
writes one as a video, with faces/ and truth.json.
"""

import json
import os
import time
from dataclasses import asdict, replace
from functools import cache
from itertools import chain
from pathlib import Path

import click
import cv2
import numpy as np

from companion.engine.options import Options
from companion.games import GAMES
from companion.scene.natural.film import NaturalFilm
from companion.scene.natural.props import drawn_top, printed_cards
from companion.table.journal import Journal
from companion.table.record import Record
from companion.table.table import Table
from companion.vision.artwork import Reader
from companion.watch import Follower
from companion.words import ENGLISH
from tests.playing import seen
from tests.scene.real_props import DECKS, TOPS, real_top

GAME = GAMES["kyoto-protocol"]
PHOTOS = Path(folder) if (folder := os.environ.get("COMPANION_PHOTOS")) else None
NO_PHOTOS = "COMPANION_PHOTOS is not set, so there are no real photos of cards and tables"

_HEIGHTS = 88, 88, 88, 88, 67, 80, 92, 100  # of cards, in millimetres
_CODECS = {".mp4": "mp4v", ".avi": "MJPG"}
_printed = cache(lambda: printed_cards(GAME))


def natural_game(players, seed, photos=None, troubled=True):
    """Without `troubled` there are only the arms that play, and a pause after every turn."""
    rng = np.random.default_rng([seed, players])
    if photos:
        cards, top = DECKS[rng.integers(len(DECKS))](photos, rng), real_top(photos, rng.choice(list(TOPS)))
    else:
        cards, top = _printed(), drawn_top(seed)
    cards = replace(cards, height=float(rng.choice(_HEIGHTS)))
    return NaturalFilm(GAME, players, seed, cards, top, troubled=troubled)


class Timed:
    """A take that keeps count of the CPU time for which it is painted."""

    def __init__(self, take):
        self._take, self.time, self.painting = take, take.time, 0.0

    def __getattr__(self, stream):
        began = time.process_time()
        picture = getattr(self._take, stream)
        self.painting += time.process_time() - began
        return picture


class Followed:
    """A film, and the score pad at which the real `Follower` enters what it sees of it."""

    def __init__(self, film):
        self.film, players = film, len(film.places)
        record = Record(
            "FILM", GAME.id, Options(pad=True, first=0), "0", "", (None,) * players, GAME.decks.house
        )
        journal = Journal(None)
        journal.write(record)
        self.seconds = self.cpu = self.painting = 0.0
        self.table = Table(GAME, record, journal, lambda: self.seconds, lambda *_: None)
        for seat, place in enumerate(film.places):
            self.table.people.sit(f"Player {seat + 1}")
            self.table.people.place(seat, place)
        self.table.start()
        self.follower = Follower(self.table)
        self.follower.teach(Reader(film.faces))
        self.areas = players * len(film.rounds)
        self.questions = []  # all but "pending" that the camera showed, each time that it came up
        self._notice = None

    def see(self, take):
        timed, began, self.seconds = Timed(take), time.process_time(), take.time
        self.follower.see(timed)
        self.cpu += time.process_time() - began - timed.painting
        self.painting += timed.painting
        notice = ENGLISH.worded(self.follower.notice, self.table.record.names)
        if notice and notice["kind"] != "pending" and notice != self._notice:
            self.questions.append((take.time, notice["text"]))
        self._notice = notice

    def play(self):
        for take in self.film.takes():
            self.see(take)
        if self.film.last_tap in self.table.view(0)["moves"]:
            self.table.move(0, self.film.last_tap, "last tap")
        return self

    @property
    def rounds(self):
        """As the film's, with None for an area of a round that never ended."""
        by_seat = [player["areas"] for player in seen(self.table.view(None))["public"]["players"]]
        return [
            [
                area and {**area, "face_up": {card: n for card, n in area["face_up"].items() if n}}
                for area in areas
            ]
            for areas in zip(*by_seat, strict=True)
        ]

    @property
    def exact_areas(self):
        pairs = zip(chain(*self.rounds), chain(*self.film.rounds), strict=True)
        return sum(entered == true for entered, true in pairs)

    @property
    def scores_right(self):
        result = self.table.record.result
        return result is not None and (result.scores, result.winners) == (self.film.scores, self.film.winners)

    @property
    def exact(self):
        return self.scores_right and self.exact_areas == self.areas


def write(film, path, takes=None):
    """The film, or these takes of it, with faces/ and truth.json beside it."""
    faces = path.parent / "faces"
    faces.mkdir(parents=True, exist_ok=True)
    for face, picture in film.faces.items():
        cv2.imwrite(str(faces / f"{face}.jpg"), picture)
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*_CODECS[path.suffix]), film.fps, film.size)
    if not video.isOpened():
        raise OSError(f"OpenCV cannot write {path}.")
    for take in takes or film.takes():
        video.write(take.image)
    video.release()
    truth = {
        "described": film.described,
        "seats": film.places,
        "rounds": [{"round": number, "players": areas} for number, areas in enumerate(film.rounds, start=1)],
        "scores": film.scores,
        "winners": film.winners,
        "happened": [asdict(it) for it in film.happened],
    }
    path.with_name("truth.json").write_text(json.dumps(truth, indent=1))


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--players", type=click.IntRange(GAME.players[0], GAME.players[-1]), default=4)
@click.option("--seed", type=click.IntRange(0), default=1)
@click.option("--name", type=click.Choice([f"game{suffix}" for suffix in _CODECS]), default="game.mp4")
def main(folder, players, seed, name):
    if not PHOTOS:
        click.echo(f"Real photos skipped: {NO_PHOTOS}.")
    film = natural_game(players, seed, PHOTOS)
    click.echo(film.described)
    write(film, folder / name)


if __name__ == "__main__":
    main()
