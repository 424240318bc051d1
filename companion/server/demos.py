"""The simulated tables of “Watch the camera”. They never touch the disk."""

import threading

from companion.decks.own_box import OwnBox, face_names
from companion.decks.taught import Taught
from companion.engine.errors import Malformed
from companion.engine.game import Game
from companion.engine.options import Options
from companion.scene import Demo, FilmClock, naturally, with_strips
from companion.table.errors import NoSuchTable
from companion.table.hall import Hall
from companion.table.seats import BOT_NAMES
from companion.vision import pictures
from companion.vision.geometry import Image
from companion.words import Message

_AT_ONCE = 2  # each takes much of a core while it is watched
_PLAYERS = 3


class Demos:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: dict[str, Demo] = {}

    def start(self, hall: Hall, game: Game, taught: Taught) -> str:
        """The new table's code. The oldest demo makes way for it."""
        if not game.zones and not game.natural:
            raise Malformed(Message("game-has-no-camera", game=game.title))
        with self._lock:
            if len(self._running) == _AT_ONCE:
                oldest = self._running.pop(next(iter(self._running)))
                oldest.close()
                hall.forget(oldest.table)
            clock, natural = FilmClock(), game.natural and game.acting
            deck, own = _own_cards(hall, game, taught) if natural else (None, {})
            wanted = {"pad": True, "first": 0, "deck": deck} if natural else game.staged_options(_PLAYERS)
            table, _ = hall.create(game.id, _PLAYERS, Options.model_validate(wanted), simulated=clock)
            for name in BOT_NAMES[:_PLAYERS]:
                table.people.sit(name)
            table.start()
            show = naturally(table, own) if natural else with_strips(table, clock)
            self._running[table.code] = Demo(table, show, clock)
            return table.code

    def has(self, code: str) -> bool:
        return code in self._running

    def picture(self, code: str) -> bytes:
        demo = self._running.get(code)
        if demo is None:
            raise NoSuchTable(Message("demo-was-replaced"))
        return demo.jpeg()

    def close(self) -> None:
        with self._lock:
            for demo in self._running.values():
                demo.close()


def _own_cards(hall: Hall, game: Game, taught: Taught) -> tuple[str | None, dict[str, Image]]:
    """The owner's usual deck and its pictures, if every face has one."""
    name, store = OwnBox(taught, hall.journal).usual(game), taught.store
    known = store.faces(store.find(game.id, name).owner) if name else {}
    if not face_names(game).keys() <= known.keys():
        return None, {}
    return name, {face: pictures.decode(store.jpeg(known[face])) for face in face_names(game)}
