"""`companion read`: name the cards in photos and videos, or read their text."""

import json
import time
from collections.abc import Callable, Iterator
from functools import partial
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
    from companion.vision.untaught import UntaughtReader

_VIDEOS = (".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg")


class _Named(TypedDict):
    face: str | None
    corners: list[list[float]]
    sure: bool
    runners_up: tuple[str, ...]
    text: NotRequired[list[str]]  # with no faces
    group: NotRequired[int]


class _Line(TypedDict):
    image: str
    ms: float
    cards: list[_Named]
    seconds: NotRequired[float]  # into a video


@click.command()
@faces_option(required=False)
@click.option(
    "--json", "as_json", is_flag=True, help="Print a line of JSON for each photo, or change in a video."
)
@click.argument("images", nargs=-1, required=True, metavar="IMAGE_OR_VIDEO...")
def read(folder: Path | None, as_json: bool, images: tuple[str, ...]) -> None:
    """Name the cards in photos, or those at rest in a video, by their artwork.

    With no faces, find the cards in photos and read their text.
    """
    lines, refused = _by_artwork(folder) if folder else _by_text(), []
    for path in images:
        try:
            for line in lines(path):
                click.echo(json.dumps(line) if as_json else _as_text(line))
        except Malformed as error:
            refused.append(str(error))
    if refused:
        raise Malformed(typed(" ".join(refused)))


def _by_artwork(folder: Path) -> Callable[[str], Iterator[_Line]]:
    # Imported here because OpenCV would slow the start of every other command.
    from companion.vision.artwork import Reader
    from companion.vision.cards import CardReader
    from companion.vision.pictures import load_faces

    artwork = Reader(load_faces(folder))
    artwork.prepare()
    return lambda path: (_video if _is_video(path) else _photo)(path, CardReader(artwork))


def _by_text() -> Callable[[str], Iterator[_Line]]:
    from companion.vision.untaught import UntaughtReader

    return partial(_untaught, reader=UntaughtReader())


def _is_video(path: str) -> bool:
    return Path(path).suffix.lower() in _VIDEOS


def _photo(path: str, reader: "CardReader") -> Iterator[_Line]:
    from companion.vision.pictures import load

    image = load(Path(path))
    started = time.perf_counter()
    yield _line(path, started, [_named(card) for card in reader.read(image)])


def _video(path: str, reader: "CardReader") -> Iterator[_Line]:
    from companion.devices.video import film
    from companion.watch.film import at_rest

    started = time.perf_counter()
    for seconds, cards in at_rest(film(Path(path)), reader):
        yield {**_line(path, started, [_named(card) for card in cards]), "seconds": round(seconds, 2)}
        started = time.perf_counter()


def _untaught(path: str, reader: "UntaughtReader") -> Iterator[_Line]:
    from companion.vision.artwork import Card
    from companion.vision.pictures import load

    if _is_video(path):
        raise Malformed(typed(f"{path} is a video. Text is read only from photos, so give --faces too."))
    image = load(Path(path))
    started = time.perf_counter()
    cards: list[_Named] = [
        {**_named(Card(None, it.corners, False)), "text": it.text, "group": it.group}
        for it in reader.read(image)
    ]
    yield _line(path, started, cards)


def _named(card: "Card") -> _Named:
    corners = [[round(x, 1), round(y, 1)] for x, y in card.corners]
    return {"face": card.face, "corners": corners, "sure": card.sure, "runners_up": card.runners_up}


def _line(path: str, started: float, cards: list[_Named]) -> _Line:
    return {"image": path, "ms": round((time.perf_counter() - started) * 1000, 1), "cards": cards}


def _as_text(line: _Line) -> str:
    when = f"at {line['seconds']:.1f} s" if "seconds" in line else f"in {line['ms']:.0f} ms"
    lines = [f"{click.format_filename(line['image'])}: {counted(len(line['cards']), 'card')} {when}"]
    for card in line["cards"]:
        x, y = (sum(axis) / 4 for axis in zip(*card["corners"], strict=True))
        lines.append(f"  at {x:.0f}, {y:.0f}: {_described(card)}")
    return "\n".join(lines)


def _described(card: _Named) -> str:
    if "text" in card:
        return f"{' / '.join(card['text']) or 'no text'} (group {card['group']})"
    return (
        str(card["face"])
        if card["sure"]
        else " or ".join([f"unsure, perhaps {card['face']}", *card["runners_up"]])
    )
