"""`companion watch`: referee a film of natural play."""

import json
from pathlib import Path

import click

from companion import games
from companion.cli.english import counted
from companion.cli.options import faces_option, json_option
from companion.cli.scoresheet import print_scoresheet
from companion.engine.decks import BACK
from companion.engine.errors import Malformed
from companion.engine.game import Game
from companion.words import typed


def _place(text: str) -> tuple[float, float]:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        x = y = -1
    if not (0 <= x <= 1 and 0 <= y <= 1):
        raise Malformed(
            typed(f"--seat {text}: give two fractions of the picture from 0 to 1, such as 0.5,1.")
        )
    return x, y


@click.command()
@click.argument("game_id", metavar="GAME")
@click.argument("video", type=click.Path(path_type=Path))
@faces_option()
@click.option(
    "--seat",
    "seats",
    multiple=True,
    metavar="X,Y",
    help="Where a player sits, as fractions of the picture. Once for each, clockwise from the starter.",
)
@json_option
def watch(game_id: str, video: Path, folder: Path | None, seats: tuple[str, ...], as_json: bool) -> None:
    """Fine and score a film of a game, or a recording, which has its own faces and seats.

    With no faces, the cards are taken to be our printed ones.
    """
    # Imported here because OpenCV would slow the start of every other command.
    from companion.devices.video import film
    from companion.vision.artwork import Reader
    from companion.vision.pictures import load_faces
    from companion.watch.film import refereed
    from companion.watch.recording import Recording, is_recording

    game, places = games.find(game_id), list(map(_place, seats))
    if not (game.natural or game.zones):
        raise Malformed(typed(f"No camera can follow {game.title}. Its moves are entered on the phones."))
    if not (filmed := game.natural and game.natural.filmed):
        raise Malformed(typed(f"{game.title} needs some taps, so only a live table can follow it."))
    recording = Recording(video) if is_recording(video) else None
    if recording and recording.game != game.id:
        raise Malformed(typed(f"{video} is a recording of {recording.game}, not of {game.id}."))
    faces = load_faces(folder) if folder else recording.faces if recording else {}
    places = places or (recording.places if recording else [])
    if folder:
        _check_faces(game, folder, set(faces))
    if len(places) not in game.players or len(set(places)) < len(places):
        few, many = game.players[0], game.players[-1]
        raise Malformed(
            typed(f"Give --seat once for each of the {few} to {many} players, each with its own place.")
        )
    frames = recording.frames() if recording else film(video)
    report = refereed(game, filmed, frames, Reader(faces) if faces else None, places)
    if as_json:
        click.echo(json.dumps(report))
        return
    scored = game.score(report["rounds"][-1])
    click.echo(f"{counted(len(report['rounds']), 'round')}, {counted(report['questions'], 'question')}.")
    print_scoresheet(scored.names, scored.result)


def _check_faces(game: Game, folder: Path, faces: set[str]) -> None:
    wanted = [*(card["id"] for cards in game.decks.house.values() for card in cards), BACK]
    if missing := [face for face in wanted if face not in faces]:
        raise Malformed(
            typed(f"{folder} has no picture of {', '.join(missing)}. It needs {', '.join(wanted)}.")
        )
