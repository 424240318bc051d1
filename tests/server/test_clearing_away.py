"""Deleting tables, and getting the box back from one that was left."""

import sqlite3
from contextlib import closing

import pytest

from companion.engine.options import Options
from companion.table.errors import NoSuchTable
from tests.playing import Evening
from tests.server.calling import calling

POINTS = {"type": "points", "seat": 0, "points": 1}


def test_a_correction_that_comes_after_its_game_was_deleted_leaves_no_ghost():
    evening = Evening().play()
    evening.hall.delete(evening.table)
    with pytest.raises(NoSuchTable):
        evening.table.correct(POINTS, "too late")
    assert evening.journal.finished() == [] and evening.table.steps() == []
    assert not evening.journal.is_taken(evening.table.code)


def test_a_ghost_that_an_older_release_left_is_not_listed(tmp_path):
    evening = Evening(path=tmp_path / "journal").play()
    with closing(sqlite3.connect(evening.path)) as db, db:
        db.execute("DELETE FROM decks")
    assert evening.journal.finished() == []


def test_a_game_can_be_played_again_after_its_rematch_was_deleted(tmp_path):
    evening = Evening(path=tmp_path / "journal").play()
    evening.hall.delete(evening.hall.rematch(evening.table))
    assert evening.view()["rematch"] is None
    second = evening.hall.rematch(evening.table)
    evening.journal.delete(second.code)  # as older releases did it
    evening.restart()
    assert evening.view()["rematch"] is None
    assert evening.hall.rematch(evening.table).record.names == ["Ada", "Ben", "Cy"]


def test_a_lobby_is_closed_by_its_host_or_the_owner_and_by_nobody_else():
    evening = Evening(start=False)
    other, _ = evening.hall.create("klimato", 2, Options())
    own = f"tables/{evening.table.code}"
    with calling(evening.hall) as call:
        assert [call("DELETE", own, token=it)[0] for it in (None, evening.tokens[1])] == [403, 403]
        assert call("DELETE", own, token=evening.host_token)[0] == 200
        assert call("DELETE", f"tables/{other.code}", pin=True)[0] == 200
        assert call("GET", f"{own}/view")[0] == call("GET", f"tables/{other.code}/view")[0] == 404


def test_the_owner_lists_an_abandoned_pad_and_deletes_it_once_it_is_ended():
    evening = Evening("klimato", pad=True)
    own = f"tables/{evening.table.code}"
    evening.hall.give_box(evening.table)
    with calling(evening.hall) as call:
        assert call("GET", "history/unfinished")[0] == 403
        [listed] = call("GET", "history/unfinished", pin=True)[1]["tables"]
        assert (listed["title"], listed["status"], listed["names"]) == (
            "Klimato",
            "playing",
            ["Ada", "Ben", "Cy"],
        )
        assert call("DELETE", own, pin=True)[0] == 409
        assert call("POST", f"{own}/votes", {"about": "end"}, pin=True)[0] == 200
        assert call("DELETE", own, token=evening.host_token)[0] == 403
        assert call("DELETE", own, pin=True)[0] == 200
        assert call("GET", "history/unfinished", pin=True)[1] == {"tables": []}
    assert not evening.journal.setting("box")


def test_the_box_names_the_game_that_has_it_after_a_restart_and_the_owner_frees_it(tmp_path):
    evening = Evening(path=tmp_path / "journal", real=["resources"])
    other, _ = evening.hall.create("klimato", 2, Options())
    evening.hall.offer_box(evening.table)
    evening.restart()
    code = evening.table.code
    with calling(evening.hall) as call:
        assert call("DELETE", f"box/tables/{code}")[0] == 403
        assert call("DELETE", f"box/tables/{other.code}", pin=True)[0] == 200
        assert call("GET", "box")[1]["table"]["code"] == call.referee.watcher.table_in_play().code == code
        assert call("DELETE", f"box/tables/{code}", pin=True)[0] == 200
        assert call("GET", "box")[1]["table"] is call.referee.watcher.table_in_play() is None
    evening.restart()
    assert evening.hall.box_table() is None and evening.view()["status"] == "playing"
    assert "owner has taken the camera" in evening.view()["log"][-1]["text"]
