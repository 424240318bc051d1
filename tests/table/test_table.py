"""Moves, undo, corrections and bots at one table."""

import pytest

from companion.engine.errors import IllegalMove
from companion.table.errors import NotAllowed
from tests.playing import Evening


def take(evening, seat):
    return evening.move(seat, "take", card=evening.view()["public"]["offer"][0])


def with_a_card_played():
    evening = Evening(people=2)
    take(evening, 0)
    take(evening, 1)
    evening.send(0, next(move for move in evening.view(0)["moves"] if move["type"] == "play"))
    take(evening, 1)
    return evening


def test_a_move_id_is_applied_once_and_a_refusal_does_not_use_it_up():
    evening = Evening()
    move = evening.view(0)["moves"][0]
    with pytest.raises(IllegalMove, match="It is Ada’s turn"):
        evening.table.move(1, move, "same")
    seq = evening.table.move(0, move, "same")
    assert evening.table.move(0, move, "same") == seq == evening.view()["seq"]
    assert evening.table.move(1, evening.view(1)["moves"][0], "same") == seq + 1


def test_a_private_note_reaches_only_its_seat():
    evening = Evening()
    evening.move(0, "take", card=evening.view()["public"]["offer"][0])
    while {"type": "draw"} not in evening.view(seat := evening.view()["public"]["turn"])["moves"]:
        take(evening, seat)
    evening.move(seat, "draw")
    told = [[note["kind"] for note in evening.view(who)["notes"]] for who in (seat, (seat + 1) % 3, None)]
    assert told == [["draw", "drawn"], ["draw"], ["draw"]]


def test_undo_is_free_while_nothing_was_revealed():
    evening = with_a_card_played()
    before = evening.view(0)
    evening.send(0, next(move for move in before["moves"] if move["type"] == "cleanse"))
    evening.table.undo(0)
    after = evening.view(0)
    assert (after["public"], after["private"]) == (before["public"], before["private"])
    assert after["seq"] > before["seq"] and after["log"][-1]["text"].startswith("Undone: Ada cleanses")


def test_undoing_a_reveal_needs_everyone_and_draws_the_same_card_again():
    evening = Evening()
    take(evening, 0)
    taken = evening.view()["public"]
    evening.table.undo(0)
    evening.table.undo(1, agree=False)
    for seat in (0, 2):
        evening.table.undo(seat)
    assert evening.view()["public"] == taken
    evening.table.undo(1)
    assert evening.view()["public"]["turns"] == 0
    take(evening, 0)
    assert evening.view()["public"] == taken


def test_a_second_tap_does_not_undo_a_second_move():
    evening = with_a_card_played()
    seq = evening.send(0, next(move for move in evening.view(0)["moves"] if move["type"] == "cleanse"))
    evening.table.undo(0, seq)
    with pytest.raises(IllegalMove, match="moved on"):
        evening.table.undo(0, seq)


def test_bots_take_their_time_and_an_undo_takes_their_moves_back_too():
    evening = Evening(people=1, bots=2)
    take(evening, 0)
    evening.wait(0.75)
    assert evening.view()["public"]["turns"] == 1
    evening.wait(3)
    assert evening.view()["public"]["turns"] == 3
    evening.table.undo(0)
    assert evening.view()["public"]["turns"] == 0


def test_a_correction_is_shown_to_all_with_its_reason_and_changes_the_score():
    evening = Evening().play()
    score = evening.view()["result"]["scores"][1]
    evening.table.correct({"type": "points", "seat": 1, "points": 2}, "miscounted <seat 0>")
    assert evening.view()["log"][-1]["text"] == "Correction: Ben gains 2 points. Reason: miscounted <seat 0>"
    assert evening.view()["result"]["scores"][1] == score + 2


def test_only_the_host_pauses_and_a_pause_holds_every_move():
    evening = Evening()
    with pytest.raises(NotAllowed):
        evening.table.pause(True, seat=1)
    evening.table.pause(True)
    assert evening.view(0)["moves"] == []
    with pytest.raises(IllegalMove, match="paused"):
        take(evening, 0)
    evening.table.pause(False)
    assert take(evening, 0)


def test_a_cue_sounds_once_and_not_again_after_a_restart(tmp_path):
    evening = Evening(path=tmp_path / "journal").play()
    assert [evening.cues.count(cue) for cue in ("last_turns", "fines", "game_over")] == [3, 3, 1]
    evening.cues.clear()
    evening.restart()
    evening.wait(2)
    assert evening.cues == []


def test_quiet_mode_silences_every_cue():
    evening = Evening()
    evening.table.set_quiet(True)
    assert evening.play().view()["status"] == "over"
    assert evening.cues == []
