"""Points the box's camera at whichever table has the box. No trouble here ever stops a game."""

import logging
import threading
from collections.abc import Callable, Iterable
from typing import Self

from companion.decks.taught import Taught
from companion.devices.camera import Camera, Frame
from companion.engine.errors import IllegalMove
from companion.engine.game import Game
from companion.table.notice import CameraNotice
from companion.table.table import Table
from companion.vision.artwork import Reader
from companion.vision.geometry import Image, Shot, box
from companion.vision.strips import StripFinder, straightened
from companion.vision.tracker import Lying
from companion.watch import inspection
from companion.watch.follower import Follower, followed_whole
from companion.watch.inspection import Inspection
from companion.watch.printed import printed
from companion.watch.sightings import Sighting
from companion.watch.sketch import Sketch
from companion.words import Message

_WAIT = 0.25  # seconds
_FIRST_FRAME = 4.0
_BLIND = 3.0  # after this long without a frame, what the camera remembers cannot be trusted
_FAILED = CameraNotice("setup", Message("camera-reader-failed"))

_log = logging.getLogger(__name__)


class Watcher:
    """Runs in its own thread as a context manager. The camera stays its caller's to close."""

    def __init__(self, camera: Camera, box_table: Callable[[], Table | None], taught: Taught) -> None:
        # Each is given every frame in which something was read, with a sketch of the table.
        self.listeners: list[Callable[[Table, Shot, Sketch], None]] = []
        self._taught = taught
        self._stale = True
        self._sketch: Sketch | None = None
        self._frame: Frame | None = None
        self._looking = threading.RLock()
        self._camera = camera
        self._box_table = box_table
        self._table: Table | None = None
        self._follower: Follower | None = None
        self._last_frame = 0.0
        self._logged: set[type[Exception]] = set()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join(1)  # the first look at a full table takes longer, and nothing needs its result

    def step(self) -> bool:
        """Deals with one frame. False if it did not wait on the camera, so its caller should rest."""
        try:
            return self._step()
        except Exception as error:
            if type(error) not in self._logged:  # it may well recur at every frame
                self._logged.add(type(error))
                _log.exception("The camera’s reader failed.")
            self._follower = None
            if self._table:
                self._table.show_camera(_FAILED)
            return False

    def _run(self) -> None:
        while not self._stop.is_set():
            if not self.step():
                self._stop.wait(_WAIT)

    def _step(self) -> bool:
        table = self.table_in_play()
        if table is not self._table:
            if self._table:
                self._table.show_camera(None)
            self._table, self._follower, self._frame, self._sketch = table, None, None, None
        if table is None:
            return False
        frame = self._camera.read(_WAIT)
        if frame is None:
            status = self._camera.status()
            if not status.working:
                self._sketch = None
                table.show_camera(None if status.absent else CameraNotice("setup", status.message))
            return True
        # Zones tell of moves, which cannot be followed across a gap. A whole table is simply looked at again.
        if self._follower is None or (
            self._follower.zones and (abs(frame.time - self._last_frame) > _BLIND or followed_whole(table))
        ):
            self._follower, self._stale = Follower(table), True
        with self._looking:
            if self._stale:
                self._stale = False
                self._follower.teach(self._taught.reader(self._taught.faces(table.record)))
            self._frame, self._last_frame = frame, frame.time
            looks = self._follower.tracker.looks
            self._follower.see(frame)
            self._sketch = self._follower.sketch()
        for listener in self.listeners if self._follower.tracker.looks != looks else ():
            listener(table, frame, self._sketch)
        return True

    def sketch(self, table: Table) -> Sketch | None:
        """None while no frames of that table come."""
        return self._sketch if table is self._table else None

    def relearn(self) -> None:
        self._stale = True

    def follows(self, table: Table) -> bool:
        return table is self._table and self._follower is not None

    def strange(self) -> tuple[list[Lying], tuple[str, ...]]:
        follower = self._follower
        return follower.strange() if follower else ([], ())

    def learn(self, artwork: Reader | None, serial: int, face: str) -> None:
        with self._looking:
            if self._follower:
                self._follower.learn(artwork, serial, face)

    def sightings(self, table: Table) -> list[Sighting]:
        follower = self._follower  # its cards are replaced whole, so this need not wait for a long look
        return follower.sightings() if follower and table is self._table else []

    def frame(self) -> Frame:
        wait = _FIRST_FRAME if self._camera.status().working else 0
        frame = (self._frame if self._table else None) or self._camera.read(wait)
        if frame is None:
            status = self._camera.status()
            raise IllegalMove(Message("camera-starting") if status.working else status.message)
        return frame

    def check_free(self) -> None:
        """Refuses while a table has the camera. With none fitted, freeing it would not help: that is said."""
        if table := self.table_in_play():
            status = self._camera.status()
            in_use = Message("deck-camera-in-use", code=table.code)
            raise IllegalMove(status.message if status.absent else in_use)

    def area(self, table: Table) -> Image:
        """The game's zone that is read on request, and nothing round it."""
        zone = next((zone for zone in table.game.zones if zone.on_request), None)
        if zone is None or table is not self._box_table():
            raise IllegalMove(Message("camera-not-for-that"))
        image = self.frame().image
        placed = StripFinder(printed(table.game, [zone])).find(image)
        if zone not in placed:
            raise IllegalMove(Message("camera-area-strip-hidden", zone=zone.label))
        return straightened(image, placed[zone], box(0, 0, zone.width, zone.depth))

    def inspect(self, games: Iterable[Game]) -> Inspection:
        """While a game has the camera, only its open zones are shown, and its table is told."""
        table, frame = self._box_table(), self.frame()
        record = table.record if table else None
        if (
            not table
            or not record
            or record.status != "playing"
            or not (record.options.real or record.options.pad)
        ):
            return inspection.of_free_table(frame, games)
        if not (table.game.zones or table.natural):  # nothing marks where its cards may be looked at
            raise IllegalMove(Message("setup-nothing-open", code=table.code, game=table.game.title))
        table.tell_of_onlooker()
        with self._looking:
            if self._follower and table is self._table:
                return inspection.of_followed(frame.image, self._follower)
        return inspection.of_free_table(frame, [table.game], masked=True)

    def table_in_play(self) -> Table | None:
        table = self._box_table()
        if table is None:
            return None
        record = table.record
        if record.options.pad and table.game.natural:  # its lobby needs the camera too
            return table if record.status != "over" and not record.paused else None
        if not table.game.zones:
            return None
        has_cards = table.game.pad_uses_zones if record.options.pad else record.options.real
        return table if has_cards and record.status == "playing" and not record.paused else None
