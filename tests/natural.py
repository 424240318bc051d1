"""Whole games of Kyoto Protocol, played as its rulebook says and filmed by the simulator.

python -m tests.natural FOLDER [--players 4] [--seed 1] [--name game.mp4]
writes one as a video, with faces/ and truth.json.
"""

import json
import os
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

import click
import cv2
import numpy as np

from companion.games import GAMES
from companion.scene.natural.film import NaturalFilm
from companion.scene.natural.props import drawn_top, printed_cards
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
