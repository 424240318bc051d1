"""When copies are made, and what they hold."""

import os
import shutil
import sqlite3
from contextlib import closing
from itertools import pairwise
from types import SimpleNamespace

import pytest

from companion.keeping import copies, stores
from companion.table.errors import StorageError
from tests.keeping.shelf import Shelf, overwrite, rows
from tests.playing import said


def copies_after(shelf, seconds):
    shelf.clock.now += seconds
    shelf.keeper.tick()
    return [it.name for it in copies.of(shelf.data, stores.GAMES)]


def test_a_copy_is_made_at_the_start_during_play_after_a_game_and_at_a_stop_and_three_are_kept(tmp_path):
    shelf = Shelf(tmp_path)
    assert copies_after(shelf, 0) == copies_after(shelf, 999) == ["tables-1.sqlite"]
    assert copies_after(shelf.play(2), 1)[0] == "tables-2.sqlite"
    assert copies_after(shelf.play(2), 30)[0] == "tables-2.sqlite"
    shelf.keeper.close()
    assert copies_after(shelf.play(), 1) == ["tables-4.sqlite", "tables-3.sqlite", "tables-2.sqlite"]
    newest = copies.of(tmp_path, stores.GAMES)[0]
    assert rows(newest, "SELECT code FROM finished") == [(shelf.table.code,)]
    assert newest.stat().st_mode & 0o077 == 0
    shelf.hall.delete(shelf.table)
    assert rows(tmp_path / copies.FOLDER / copies_after(shelf, 1)[0], "SELECT * FROM steps") == []


def test_a_copy_goes_to_the_disk_in_pieces_so_that_no_move_waits_behind_all_of_it(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "store")) as db, db:
        db.execute("CREATE TABLE steps (step)")
        db.executemany("INSERT INTO steps VALUES (?)", [("x" * 2000,)] * 6000)
    flushed = [0]
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append(os.fstat(file).st_size))
    stores.copy(tmp_path / "store", tmp_path / "copy")
    assert flushed[-1] == (tmp_path / "copy").stat().st_size > 10 * stores.PIECE_BYTES
    assert max(after - before for before, after in pairwise(flushed)) < 4 * stores.PIECE_BYTES


def test_damage_that_a_request_meets_has_the_stores_reopened_and_spoils_no_copy(tmp_path):
    shelf = Shelf(tmp_path).play()
    shelf.close()
    shelf.open_hall()
    before = copies_after(shelf, 0)
    overwrite(shelf.path, 4096, bytes(shelf.path.stat().st_size - 4096))
    with pytest.raises(StorageError):
        shelf.hall.table(shelf.table.code)
    assert not shelf.keeper.must_reopen
    assert copies_after(shelf, 1) == before and shelf.keeper.must_reopen


def test_a_full_disk_keeps_the_last_copy_and_says_so_until_there_is_room(tmp_path, monkeypatch):
    shelf = Shelf(tmp_path)
    for _ in range(3):
        copies_after(shelf.play(1), 60)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2**20))
        assert copies_after(shelf.play(1), 60) == ["tables-3.sqlite"]
        assert "No space left" in said(shelf.keeper.trouble)
    assert len(copies_after(shelf, 60)) == 2 and shelf.keeper.trouble is None
