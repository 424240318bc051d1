"""The table's clock, through Kyoto's ninety seconds."""

import time

import pytest

from companion.engine.errors import IllegalMove
from tests.playing import Evening


@pytest.fixture
def evening(tmp_path):
    evening = Evening("kyoto", path=tmp_path / "journal")
    for seat in (0, 1, 2, 0, 0):  # agendas, the study, the start
        evening.send(seat, evening.view(seat)["moves"][0])
    return evening


def left(evening):
    return evening.view()["clock"]["left"]


def test_the_buzzer_marks_the_start_thirty_seconds_the_last_ten_and_the_end(evening):
    evening.wait(90)
    assert evening.cues == ["clock_start", "hurry", *["tick"] * 10, "time_up", "failure"]


def test_a_move_after_the_buzzer_is_too_late_even_before_the_next_tick(evening):
    evening.clock.now += 89.99
    evening.move(1, "pay", amount=1)
    evening.clock.now += 0.02
    with pytest.raises(IllegalMove, match="Too late"):
        evening.move(2, "pay", amount=1)


def test_a_pause_holds_the_clock(evening):
    evening.wait(20)
    evening.table.pause(True)
    evening.wait(200)
    evening.table.pause(False)
    assert left(evening) == 70


def test_a_restart_resumes_paused_with_the_time_left(evening):
    evening.wait(25.5)
    evening.restart()
    evening.wait(100)
    assert (evening.view()["paused"], left(evening)) == ("referee", 65)
    evening.table.pause(False, seat=2)
    evening.wait(5)
    assert left(evening) == 60


def test_an_undo_restores_the_clock_paused(evening):
    evening.wait(10)
    evening.move(1, "pay", amount=1)
    evening.wait(30)
    evening.table.undo(1)
    assert (evening.view()["paused"], left(evening)) == ("referee", 80)


def test_the_wall_clock_jumping_changes_nothing(evening, monkeypatch):
    evening.wait(10)
    monkeypatch.setattr(time, "time", lambda: 4e9)
    evening.wait(10)
    assert left(evening) == 70
    assert type(evening.hall).__init__.__defaults__[0] is time.monotonic
