"""“Watch the camera”: a game by bots, entered only by what the real reader sees of the simulated table."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import cv2

from companion.scene.natural.arms import Tempo
from companion.scene.natural.film import NaturalFilm
from companion.scene.natural.props import drawn_top, own_cards, printed_cards
from companion.scene.players import Pace, Players
from companion.scene.stock import Stock
from companion.scene.studio import Studio, Take
from companion.scene.tabletop import Tabletop
from companion.scene.twin import LINGER, perform, play_twin
from companion.table.dealer import chance
from companion.table.table import Table
from companion.vision.artwork import Reader
from companion.vision.geometry import Image
from companion.vision.overlay import Outlined
from companion.watch import Follower
from companion.watch.captions import captioned, names_in
from companion.words import ENGLISH, Language

WATCHABLE = Pace(fps=8, reach=3, rest=7, press=5)

_UNHURRIED = Tempo(fps=8, reach=0.5, pause=0.9)
_CAMERA_WIDTH = 1760  # the fewest pixels at which markers read well, to spare a laptop
_SHOWN_WIDTH = 1280
_UNWATCHED = 10.0  # seconds without a call for a picture, after which the players wait for their audience


class FilmClock:
    """A simulated table's time. It moves with the frames, so a slow machine misses no buzzer."""

    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now

    def hurry(self) -> None:
        self.now += 3


@dataclass(frozen=True, slots=True)
class Show:
    takes: Iterator[Take]
    fps: int
    faces: Mapping[str, Image] | None = None  # to teach, for cards with no markers


def with_strips(table: Table, clock: FilmClock) -> Show:
    """`table` is started on `clock`, with its game's `staged_options`."""
    game, seed = table.game, _seed(table)
    tabletop = Tabletop(game, len(table.record.seats), seed)
    players, studio = Players(tabletop, WATCHABLE), Studio(tabletop, Stock(game), seed, _CAMERA_WIDTH)

    def play() -> Iterator[None]:
        yield from players.rest(WATCHABLE.fps)
        for act in play_twin(game, table.record).acts:
            yield from perform(act, players, table, clock.hurry)
        yield from players.rest(LINGER * WATCHABLE.fps)

    return Show((studio.take(number / WATCHABLE.fps) for number, _ in enumerate(play())), WATCHABLE.fps)


def naturally(table: Table, own: Mapping[str, Image]) -> Show:
    """`table` is a score pad at which seat 0 begins. Its cards are the `own` pictures, if there are any."""
    seed = _seed(table)
    cards = own_cards(own) if own else printed_cards(table.game)
    film = NaturalFilm(table.game, len(table.record.seats), seed, cards, drawn_top(seed), _UNHURRIED)
    for seat, place in enumerate(film.places):
        table.people.place(seat, place)

    def takes() -> Iterator[Take]:
        yield from film.takes()
        if film.last_tap in table.view(0)["moves"]:  # it is not if the camera has missed a round's end
            table.move(0, film.last_tap, "last tap")

    return Show(takes(), film.fps, film.faces)


def _seed(table: Table) -> int:
    return chance(table.record.seed, "scene").getrandbits(32)


class Demo:
    def __init__(
        self,
        table: Table,
        show: Show,
        clock: FilmClock,
        run: bool = True,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        """It plays in a thread of its own from the start. Without `run`, its caller calls `step`."""
        self.table = table
        self.finished = False
        self._show, self._clock = show, clock
        self._follower = Follower(table)
        if show.faces:
            self._follower.teach(Reader(show.faces))
        self._now = now
        self._watched = now()
        self._names = names_in(table.game, table.deck())
        self._latest: Outlined | None = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="demo", daemon=True)
        self.step()
        if run:
            self._thread.start()

    def jpeg(self, language: Language = ENGLISH) -> bytes:
        """The latest frame, with what was read in it outlined."""
        self._watched = self._now()
        if self._latest is None:
            return b""
        picture = captioned(self._latest, self._names, language)
        return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 78])[1].tobytes()

    def step(self) -> None:
        """One frame. Its time is its place in the film, so a slow machine only plays more slowly."""
        if self._now() - self._watched > _UNWATCHED:
            return
        take = next(self._show.takes, None)
        if take is None:
            self.finished = True
            return
        self._clock.now += 1 / self._show.fps
        self._follower.see(take)
        self._latest = self._follower.outlined(take.image, _SHOWN_WIDTH)

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            self._thread.join()

    def _run(self) -> None:
        spare = 0.0
        while not self.finished and not self._closed.wait(spare):
            began = self._now()
            self.step()
            spare = max(0.0, began + 1 / self._show.fps - self._now())
