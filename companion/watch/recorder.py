"""Keeps the still frames of a game that the owner has asked to record. No trouble here ever stops a game.

A table's folder holds each still as a picture and then a note, so a still counts once its note is there.
"""

import logging
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import cv2

from companion.decks.taught import Taught
from companion.devices.status import DeviceStatus
from companion.devices.storage import write_whole
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.table.errors import StorageError
from companion.table.table import Table
from companion.vision.geometry import Shot
from companion.watch import recording
from companion.watch.recording import Header, Still
from companion.watch.sketch import Sketch
from companion.words import Message

FOLDER = "recordings"
SPARE_BYTES = 200 * 2**20  # of the disk, which are left for the games themselves
APART = 1.0  # seconds between stills; of those that come quicker, the latest is kept

_RUNNING = "running"  # a file that is there for as long as the table is recorded
_BREAK = 5.0  # seconds that stand for a restart, or a change of camera
_QUALITY = 88
_STOPPED = Message("recording-stopped")

_log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Reel:
    """How far a table's recording has got."""

    code: str
    stills: int
    size: int
    seconds: float
    time: float | None = None  # of the latest still, on the camera's clock


class Recorder:
    def __init__(self, folder: Path, taught: Taught, free: Callable[[], int] | None = None) -> None:
        self._folder = folder
        self._taught = taught
        self._free = free or (lambda: shutil.disk_usage(folder.parent).free)
        self._running = {it.parent.name for it in folder.glob(f"*/{_RUNNING}")}
        self._lock = threading.RLock()
        self._reel: _Reel | None = None
        self._waiting: list[tuple[Table, Shot, Sketch]] = []

    def runs(self, table: Table) -> bool:
        return table.code in self._running and table.record.status != "over"

    def statuses(self, table: Table | None) -> list[DeviceStatus]:
        message = Message("recording-runs")
        return [DeviceStatus("recording", True, message)] if table and self.runs(table) else []

    def sizes(self) -> dict[str, int]:
        """The bytes recorded of each table that has any."""
        with self._lock:
            codes = sorted(it.parent.name for it in self._folder.glob("*/0.json"))
            return {code: self._size(code) for code in codes}

    def start(self, table: Table) -> None:
        with self._lock:
            if table.record.status == "over":
                raise IllegalMove(Message("recording-game-over"))
            if self.runs(table):
                return
            if full := self._full(self._reel_of(table.code), 0):
                raise IllegalMove(Message("recording-refused", full=full, **_limits()))
            table.tell(Note("recording", Message("recording-started"), kept=True))
            try:
                write_whole(self._folder / table.code / _RUNNING, b"")
            except OSError as error:
                table.tell(Note("recording", Message("recording-not-started"), kept=True))
                raise StorageError(
                    Message("recording-not-started-because", cause=str(error.strerror))
                ) from None
            self._running.add(table.code)

    def stop(self, table: Table, why: Message = _STOPPED) -> None:
        with self._lock:
            ran = self.runs(table)
            self._running.discard(table.code)
            with suppress(OSError):  # a disk that refuses this takes no more stills either
                (self._folder / table.code / _RUNNING).unlink()
            if ran:
                table.tell(Note("recording", why, kept=True))

    def delete(self, table: Table) -> None:
        with self._lock:
            self.stop(table)
            self._reel = None
            try:
                with suppress(FileNotFoundError):
                    shutil.rmtree(self._folder / table.code)
            except OSError as error:
                raise StorageError(Message("recording-not-deleted", cause=str(error.strerror))) from None

    def file(self, table: Table) -> Iterator[bytes] | None:
        """None if nothing was recorded."""
        record, folder = table.record, self._folder / table.code
        if record.result is None:
            raise IllegalMove(Message("recording-not-yet"))
        stills = self._count(table.code)
        if not stills:
            return None
        order = [(record.first + turn) % len(record.seats) for turn in range(len(record.seats))]
        places = [seat.place for number in order if (seat := record.seats[number]) and seat.place]
        faces = {face: self._taught.store.jpeg(it) for face, it in self._taught.faces(record).items()}
        header = Header(
            format=recording.FORMAT,
            game=record.game,
            places=places if len(places) == len(order) else [],
            faces=list(faces),
            stills=stills,
            scores=[record.result.scores[number] for number in order],
        )
        parts = (
            ((folder / f"{number}.jpg").read_bytes(), (folder / f"{number}.json").read_bytes())
            for number in range(stills)
        )
        return recording.packed(header, faces, parts)

    def saw(self, table: Table, shot: Shot, read: Sketch) -> None:
        """A listener of the watcher's, so it leaves the work to `write`."""
        if self.runs(table):
            self._waiting[:] = [(table, shot, read)]

    def write(self) -> None:
        """Stores the latest still, if there is a new one. Called every `APART`, and never raises."""
        try:
            if self._waiting:
                self._store(*self._waiting.pop())
        except Exception as error:  # such as a disk too full even for the table's note
            _log.warning("A still was not recorded: %s", type(error).__name__)

    def _store(self, table: Table, shot: Shot, read: Sketch) -> None:
        jpeg = cv2.imencode(".jpg", shot.image, [cv2.IMWRITE_JPEG_QUALITY, _QUALITY])[1].tobytes()
        with self._lock:
            if table.code not in self._running:
                return
            try:
                trouble = self._add(self._reel_of(table.code), jpeg, shot.time, read)
            except OSError as error:
                trouble = Message("recording-stopped-by-disk", cause=str(error.strerror))
            if trouble:
                self.stop(table, trouble)

    def _add(self, reel: _Reel, jpeg: bytes, time: float, read: Sketch) -> Message | None:
        """Gives the reason if the recording has to stop."""
        since = time - reel.time if reel.time is not None and time > reel.time else _BREAK
        seconds = round(reel.seconds + since, 3) if reel.stills else 0.0
        still = Still(seconds=seconds, read=dict(read)).model_dump_json().encode()
        if full := self._full(reel, len(jpeg) + len(still)):
            return Message("recording-stopped-full", full=full, **_limits())
        write_whole(self._folder / reel.code / f"{reel.stills}.jpg", jpeg)
        write_whole(self._folder / reel.code / f"{reel.stills}.json", still)
        self._reel = _Reel(reel.code, reel.stills + 1, reel.size + len(jpeg) + len(still), seconds, time)
        return None

    def _full(self, reel: _Reel, more: int) -> Literal["limit", "disk"] | None:
        if reel.stills >= recording.MOST_STILLS or reel.size + more > recording.MOST_BYTES:
            return "limit"
        return "disk" if self._free() - more < SPARE_BYTES else None

    def _reel_of(self, code: str) -> _Reel:
        if self._reel and self._reel.code == code:
            return self._reel
        stills, seconds = self._count(code), 0.0
        with suppress(OSError, ValueError):
            seconds = Still.model_validate_json(
                (self._folder / code / f"{stills - 1}.json").read_bytes()
            ).seconds
        return _Reel(code, stills, self._size(code), seconds)

    def _count(self, code: str) -> int:
        return sum(1 for _ in (self._folder / code).glob("*.json"))

    def _size(self, code: str) -> int:
        return sum(it.stat().st_size for it in (self._folder / code).glob("*"))


def _limits() -> dict[str, int]:
    return {"megabytes": recording.MOST_BYTES // 2**20, "pictures": recording.MOST_STILLS}
