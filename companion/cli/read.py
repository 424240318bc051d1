"""`companion read`: name the cards in photos and videos."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NotRequired, TypedDict

import click

from companion.cli.english import counted
from companion.cli.options import faces_option
from companion.engine.errors import Malformed
from companion.words import typed

if TYPE_CHECKING:
    from companion.vision.artwork import Card
    from companion.vision.cards import CardReader

_VIDEOS = (".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg")


class _Named(TypedDict):
    face: str | None
    corners: list[list[float]]
    sure: bool
    runners_up: tuple[str, ...]


class _Line(TypedDict):
    image: str
    ms: float
    cards: list[_Named]
    seconds: NotRequired[float]  # into a video


@click.command()
@faces_option(required=True)
@click.option(
    "--json", "as_json", is_flag=True, help="Print a line of JSON for each photo, or change in a video."
)
@click.argument("images", nargs=-1, required=True, metavar="IMAGE_OR_VIDEO...")
def read(folder: Path, as_json: bool, images: tuple[str, ...]) -> None:
    """Name the cards in photos, or those at rest in a video, by their artwork."""
    # Imported here because OpenCV would slow the start of every other command.
    from companion.vision.artwork import Reader
    from companion.vision.cards import CardReader
    from companion.vision.pictures import load_faces

    artwork = Reader(load_faces(folder))
    artwork.prepare()
    refused = []
    for path in images:
        lines = _video if Path(path).suffix.lower() in _VIDEOS else _photo
        try:
            for line in lines(path, CardReader(artwork)):
                click.echo(json.dumps(line) if as_json else _as_text(line))
        except Malformed as error:
            refused.append(str(error))
    if refused:
        raise Malformed(typed(" ".join(refused)))


def _photo(path: str, reader: "CardReader") -> Iterator[_Line]:
    from companion.vision.pictures import load

    image = load(Path(path))
    started = time.perf_counter()
    yield _line(path, started, reader.read(image))


def _video(path: str, reader: "CardReader") -> Iterator[_Line]:
    from companion.devices.video import film
    from companion.watch.film import at_rest

    started = time.perf_counter()
    for seconds, cards in at_rest(film(Path(path)), reader):
        yield {**_line(path, started, cards), "seconds": round(seconds, 2)}
        started = time.perf_counter()


def _line(path: str, started: float, cards: "list[Card]") -> _Line:
    listed: list[_Named] = [
        {
            "face": card.face,
            "corners": [[round(x, 1), round(y, 1)] for x, y in card.corners],
            "sure": card.sure,
            "runners_up": card.runners_up,
        }
        for card in cards
    ]
    return {"image": path, "ms": round((time.perf_counter() - started) * 1000, 1), "cards": listed}


def _as_text(line: _Line) -> str:
    when = f"at {line['seconds']:.1f} s" if "seconds" in line else f"in {line['ms']:.0f} ms"
    lines = [f"{click.format_filename(line['image'])}: {counted(len(line['cards']), 'card')} {when}"]
    for card in line["cards"]:
        x, y = (sum(axis) / 4 for axis in zip(*card["corners"], strict=True))
        doubt = " or ".join([f"unsure, perhaps {card['face']}", *card["runners_up"]])
        lines.append(f"  at {x:.0f}, {y:.0f}: {card['face'] if card['sure'] else doubt}")
    return "\n".join(lines)
