"""What is on disk, and what happens when the disk fails."""

import sqlite3
from contextlib import closing

import pytest

from companion.engine.errors import Malformed
from companion.engine.options import Options
from companion.games import GAMES
from companion.table import transcript
from companion.table.errors import StorageError
from companion.table.journal import Journal
from tests.playing import Evening, seen


@pytest.mark.parametrize("game", GAMES)
def test_a_table_resumes_as_it_was(game, tmp_path):
    evening = Evening(game, path=tmp_path / "journal").play(15)
    before = [seen(evening.table.view_for(token)) for token in evening.tokens]
    evening.restart()
    for token, then in zip(evening.tokens, before, strict=True):
        now = seen(evening.table.view_for(token))
        assert all(now[part] == then[part] for part in ("seq", "public", "private", "notes", "log", "undo"))
    evening.table.pause(False)
    assert evening.play().view()["status"] == "over"


@pytest.mark.parametrize("game", GAMES)
def test_an_exported_game_replays_to_its_score_through_an_undo(game):
    evening = Evening(game).play(9)
    undoable = evening.table.record.undoable
    for seat in range(3):
        if evening.table.record.undoable and evening.table.record.undoable.seq == undoable.seq:
            evening.table.undo(seat)
    evening.table.pause(False)
    evening.play(seed=1)
    text = "".join(transcript.lines(evening.table.record, evening.table.steps()))
    assert '"undo"' in text and evening.table.record.seed not in text
    assert transcript.replay(text, GAMES)[1].scores == evening.table.record.result.scores


def test_a_record_with_a_line_missing_says_which():
    evening = Evening().play(9)
    lines = list(transcript.lines(evening.table.record, evening.table.steps()))
    with pytest.raises(Malformed, match="line 7 is step 7, where step 6 should be"):
        transcript.replay("".join(lines[:6] + lines[7:]), GAMES)


@pytest.mark.parametrize(
    ("fault", "cure", "said"),
    [
        ("query_only = 1", "query_only = 0", "readonly"),
        ("max_page_count = 1", "max_page_count = 99999", "full"),
    ],
)
def test_a_failing_disk_refuses_the_move_and_recovers(fault, cure, said, tmp_path):
    evening = Evening(path=tmp_path / "journal")
    evening.journal._db.execute(f"PRAGMA {fault}")
    with pytest.raises(StorageError, match=said):
        while True:
            before = evening.view(0)
            evening.play(1)
    assert evening.view(0) == before
    evening.journal._db.execute(f"PRAGMA {cure}")
    evening.play(1).restart()
    assert evening.view()["seq"] == before["seq"] + 1


def test_a_damaged_game_does_not_stop_the_others_or_quote_itself(tmp_path):
    evening = Evening(path=tmp_path / "journal")
    damaged, _ = evening.hall.create("kyoto-protocol", 2, Options())
    with closing(sqlite3.connect(evening.path)) as db, db:
        db.execute('UPDATE tables SET record = \'{"seed": "secret\' WHERE code = ?', (damaged.code,))
    evening.restart()
    with pytest.raises(StorageError, match="damaged") as refusal:
        evening.hall.table(damaged.code)
    assert "secret" not in str(refusal.value)
    assert evening.play().view()["status"] == "over"


def test_a_game_whose_moves_are_no_longer_legal_goes_on_from_before_them(tmp_path):
    evening = Evening(path=tmp_path / "journal").play(4)
    before = evening.view(0)
    evening.play(3)
    with closing(sqlite3.connect(evening.path)) as db, db:
        spoil = "UPDATE steps SET step = json_set(step, '$.events[0].move.type', 'juggle') WHERE seq = ?"
        db.execute(spoil, (before["seq"] + 1,))
    for _ in range(2):
        evening.restart()
        now = evening.view(0)
        assert (now["public"], now["private"], now["seq"]) == (
            before["public"],
            before["private"],
            before["seq"] + 4,
        )
        assert "taken back" in now["log"][-1]["text"]
    assert evening.play().view()["status"] == "over"


def test_the_journal_holds_messages_and_neither_sentences_nor_a_games_state(tmp_path):
    evening = Evening("klimato", path=tmp_path / "journal").play()
    told = [it["text"] for it in evening.view()["log"]]
    with closing(sqlite3.connect(evening.path)) as db:
        stored = "".join(
            row[0] for row in db.execute("SELECT step FROM steps UNION SELECT record FROM tables")
        )
    assert told and not any(text in stored for text in told)
    assert '"@seat"' in stored and '"market":' not in stored


def test_a_journal_from_a_newer_release_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "journal")) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(StorageError, match="newer"):
        Journal(tmp_path / "journal")


def test_no_token_is_stored(tmp_path):
    evening = Evening(path=tmp_path / "journal")
    evening.journal.close()
    stored = evening.path.read_bytes()
    assert b"Ada" in stored
    assert not any(token.encode() in stored for token in [*evening.tokens, evening.host_token])
