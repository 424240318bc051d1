"""The two SQLite files: what a sound one holds, and how one is checked and copied while it is in use."""

import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from companion.decks import store
from companion.table import journal, migrations
from companion.table.database import DAMAGE, OWNER_ONLY

# A move's own flush waits for the one before it, so a copy goes to the disk in pieces.
PIECE_BYTES = 2**20


@dataclass(frozen=True, slots=True)
class Part:
    """One of a store's SQL tables."""

    name: str
    key: str
    sound: str = "1"  # true of a whole row. SQLite itself does not look inside one


@dataclass(frozen=True, slots=True)
class Store:
    file: str
    migrations: Sequence[str]
    parts: Sequence[Part]


RECORDS = Part("tables", "code", "json_valid(record)")
OWN_DECKS = Part("decks", "code", "json_valid(deck)")
STEPS = Part("steps", "seq", "json_valid(step)")
RESULTS = Part("finished", "code", "json_valid(summary)")
CLASSES = Part("classes", "code")
SETTINGS = Part("settings", "name")
CARDS = Part("decks", "id", "json_valid(cards)")
PICTURES = Part("pictures", "id", "json_valid(about)")

GAMES = Store(
    journal.FILE_NAME, migrations.MIGRATIONS, (RECORDS, OWN_DECKS, STEPS, RESULTS, CLASSES, SETTINGS)
)
DECKS = Store(store.FILE_NAME, store.MIGRATIONS, (CARDS, PICTURES))
STORES = (GAMES, DECKS)


def reading(path: Path) -> "closing[sqlite3.Connection]":
    """A connection of its own, which holds no writer up and leaves the file as it is."""
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True))


def is_blank(path: Path) -> bool:
    """As before the first start, or after a power cut in it."""
    with suppress(sqlite3.Error, UnicodeDecodeError), reading(path) as db:
        return not db.execute("SELECT 1 FROM sqlite_master").fetchone()
    return not path.exists()


def is_damaged(kind: Store, path: Path, seconds: float | None = None) -> bool:
    """A file that is missing or emptied is. One of a newer format is not, nor one that outlasts `seconds`."""
    if not path.exists():
        return True
    try:
        with reading(path) as db:
            if seconds is not None:
                until = time.monotonic() + seconds
                db.set_progress_handler(lambda: time.monotonic() > until, 1000)
            if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return True
            if db.execute("PRAGMA user_version").fetchone()[0] > len(kind.migrations):
                return False
            queries = (f"SELECT 1 FROM {it.name} WHERE NOT {it.sound}" for it in kind.parts)
            return any(db.execute(query).fetchone() for query in queries)
    except sqlite3.Error as error:
        # A plain error is a table that is not there. Others, such as a lock, say nothing of the content.
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in (
            *DAMAGE,
            sqlite3.SQLITE_ERROR,
        )
    except UnicodeDecodeError:  # SQLite quoted the damage
        return True


def copy(path: Path, to: Path) -> None:
    """As it is at one moment, with nothing that was deleted, and on disk when this returns."""
    to.touch(mode=OWNER_ONLY, exist_ok=False)
    with to.open("r+b") as file, reading(path) as db:
        flushed = 0

        def flush_a_piece() -> None:
            nonlocal flushed
            if (size := os.fstat(file.fileno()).st_size) - flushed >= PIECE_BYTES:
                os.fsync(file.fileno())
                flushed = size

        db.set_progress_handler(flush_a_piece, 100)
        db.execute("VACUUM INTO ?", (str(to),))
        os.fsync(file.fileno())
