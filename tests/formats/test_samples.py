"""What any release stored still opens, whole. There is a recorded game for each ending."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.decks import archives, bundle, checks, store
from companion.games import GAMES
from companion.table import record, transcript, views
from companion.table.database import Database
from companion.table.debrief import Debrief
from companion.table.errors import StorageError
from companion.table.journal import Journal
from companion.table.migrations import MIGRATIONS
from companion.words.language import LANGUAGES
from tests.formats.record_samples import ENDINGS
from tests.playing import Evening, seen

HERE = Path(__file__).parent
GAME_FORMATS = pytest.mark.parametrize("version", range(1, record.FORMAT + 1))


def restored(dump, path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(dump.read_text("utf-8"))
    return path


def holds(now, then):
    """A later release may add to a view."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], part) for name, part in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


@GAME_FORMATS
def test_stored_tables_open_as_they_were_and_can_be_played_out(version, tmp_path):
    folder = HERE / f"games-{version}"
    evening = Evening(path=restored(folder / "tables.sql", tmp_path / "tables"))
    tables = json.loads((folder / "expected.json").read_text())["tables"]
    assert len(tables) > 3 * len(GAMES)
    for code, expected in tables.items():
        evening.table = table = evening.hall.table(code)
        assert holds(seen(table.view_for(expected["token"])), expected["view"]), table.game.id
        if table.record.paused:
            table.pause(False)
        assert Debrief(evening.play().table).shown()["frames"][-1]["scores"] == table.record.result.scores


@GAME_FORMATS
@pytest.mark.parametrize(
    ("game", "ending"), [(game, it) for game, endings in ENDINGS.items() for it in endings]
)
def test_a_recorded_game_replays_to_its_ending(version, game, ending):
    folder, name = HERE / f"games-{version}", f"{game}-{ending}.jsonl"
    result = transcript.replay((folder / name).read_text(), GAMES)[1]
    expected = json.loads((folder / "expected.json").read_text())["records"][name]
    assert {"ending": result.ending, "scores": list(result.scores)} == expected


@pytest.mark.parametrize("version", range(1, store.FORMAT + 1))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_stored_deck_and_a_decks_file_open_whole(version, game, tmp_path):
    folder = HERE / f"decks-{version}"
    sent = bundle.unpacked(
        archives.unzipped((folder / f"{game.id}.deck.zip").read_bytes(), "", bundle.LARGEST), GAMES
    )
    with closing(store.DeckStore(restored(folder / "decks.sql", tmp_path / "decks"))) as decks:
        stored = decks.find(game.id, "Sample")
        assert checks.whole_deck(game, stored.cards) == sent.cards and checks.warnings(game, sent.cards) == []
        assert decks.jpeg(decks.faces(stored.owner)["back"]) == sent.pictures["back"]


def test_a_finished_game_of_format_1_shows_its_old_sentences_in_every_language(tmp_path):
    evening = Evening(path=restored(HERE / "games-1/tables.sql", tmp_path / "tables"))
    tables = json.loads((HERE / "games-1/expected.json").read_text())["tables"]
    finished = {code: it["view"] for code, it in tables.items() if it["view"]["result"]}
    assert any(then["log"] for then in finished.values())
    for code, then in finished.items():
        for language in LANGUAGES.values():
            now = json.loads(views.sent(evening.hall.table(code).view(0), language))
            unstaged = {"spotlight": None, "aloud": False, "touches": []}
            assert now["log"] == [unstaged | line for line in then["log"]]
            assert now["result"] == {"excluded": [], **then["result"]}


def dumped(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def test_a_migration_keeps_a_private_copy_of_the_file_first(tmp_path):
    path = restored(HERE / "games-1/tables.sql", tmp_path / "tables.sqlite")
    before, copy = dumped(path), tmp_path / "tables.sqlite.format-1"
    for _ in range(2):
        Journal(path).close()
        assert (dumped(copy), dumped(path)[0]) == (before, record.FORMAT)
    assert copy.stat().st_mode & 0o077 == 0


def test_a_migration_that_fails_or_cannot_keep_its_copy_changes_nothing(tmp_path):
    path = restored(HERE / "games-1/tables.sql", tmp_path / "tables.sqlite")
    before = dumped(path)
    (tmp_path / "tables.sqlite.format-1").mkdir()
    with pytest.raises(StorageError, match="Cannot open"):
        Journal(path)
    (tmp_path / "tables.sqlite.format-1").rmdir()
    with pytest.raises(StorageError, match="Cannot open"):
        Database(path, [*MIGRATIONS, "DELETE FROM nowhere;"])
    assert dumped(path) == before


def test_a_damaged_game_does_not_stop_a_migration(tmp_path):
    path = restored(HERE / "games-1/tables.sql", tmp_path / "tables.sqlite")
    with closing(sqlite3.connect(path)) as db, db:
        damaged, whole = (row[0] for row in db.execute("SELECT code FROM tables LIMIT 2").fetchall())
        db.execute("UPDATE tables SET record = substr(record, 1, 99) WHERE code = ?", (damaged,))
    assert Evening(path=path).hall.table(whole).record.status == "playing"
