"""The data folder: who holds it, and how files in it are replaced so that a power cut loses neither set."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from companion.table.errors import StorageError
from companion.words import Message

SET_ASIDE = "set-aside"
SPARE_BYTES = 20 * 2**20  # of the disk, which no copy or restore may take from the games under way

_SCRATCH = "scratch"
_INCOMING = "incoming-"  # and the number of the folder for what it replaces


@contextmanager
def holding(data: Path) -> Iterator[None]:
    """The system lets go of the lock when its process ends, however it ends."""
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        held = FileLock(data / "lock").acquire(blocking=False)
    except Timeout:
        raise StorageError(Message("folder-in-use", folder=str(data))) from None
    with held:
        yield


def scratch(data: Path) -> Path:
    """For files in the making. They are on the same disk, since a Pi's /tmp may be its memory."""
    (data / _SCRATCH).mkdir(mode=0o700, exist_ok=True)
    return data / _SCRATCH


def has_room(data: Path, size: int) -> bool:
    return shutil.disk_usage(data).free - size >= SPARE_BYTES


def next_aside(data: Path) -> Path:
    """Numbered, since a Pi may not know the date."""
    folders = (data / SET_ASIDE / str(number) for number in count(1))
    return next(it for it in folders if not it.exists() and not (data / f"{_INCOMING}{it.name}").exists())


@contextmanager
def replacing(data: Path) -> Iterator[Path]:
    """Gives an empty folder to fill. If that succeeds, `take_up` will put all of it in place."""
    with tempfile.TemporaryDirectory(dir=scratch(data)) as draft:
        new = Path(draft) / "new"
        new.mkdir(mode=0o700)
        yield new
        for path in (*new.rglob("*"), new):
            (flush_folder if path.is_dir() else _flush)(path)
        new.rename(data / f"{_INCOMING}{next_aside(data).name}")
        flush_folder(data)


def take_up(data: Path) -> None:
    """While no store is open. What is replaced is set aside. If it is cut off, the next call finishes it."""
    for incoming in sorted(data.glob(f"{_INCOMING}*")):
        aside = data / SET_ASIDE / incoming.name.removeprefix(_INCOMING)
        for new in list(incoming.iterdir()):
            # SQLite would play an old file's log into the new one.
            for old in (data / f"{new.name}{end}" for end in ("-wal", "-shm", "-journal", "")):
                if old.exists():
                    aside.mkdir(mode=0o700, parents=True, exist_ok=True)
                    old.replace(aside / old.name)
            new.rename(data / new.name)
        incoming.rmdir()
        flush_folder(data)
    shutil.rmtree(data / _SCRATCH, ignore_errors=True)


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def flush_folder(folder: Path) -> None:
    """So that a new name outlasts a power cut."""
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
