"""Six threads pay as fast as they can while the clock, which is a fake one, runs out."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from companion.engine.errors import IllegalMove
from companion.engine.events import Moved, TimedOut
from tests.playing import Evening

SEATS = range(6)
BEFORE, RACING = 2, 5  # payments by each seat


@pytest.mark.parametrize("buzzer_after", [0, 2, 4])
def test_moves_that_race_the_buzzer_count_whole_or_not_at_all(buzzer_after):
    evening = Evening("kyoto", people=len(SEATS))
    for seat in (*SEATS, 0, 0):  # agendas, the study, the start
        evening.send(seat, evening.view(seat)["moves"][0])
    together = Barrier(len(SEATS), timeout=120)  # so that a thread which fails does not hang the rest

    def paid(seat):
        try:
            return bool(evening.move(seat, "pay", amount=1))
        except IllegalMove as refusal:
            assert "Too late" in str(refusal)
            return False

    def keep_paying(seat):
        replies = [paid(seat) for _ in range(BEFORE)]
        together.wait()
        for turn in range(RACING):
            if (seat, turn) == (0, buzzer_after):
                evening.clock.now += 90
            replies.append(paid(seat))
        together.wait()
        return [*replies, paid(seat)]

    with ThreadPoolExecutor(len(SEATS)) as threads:
        replies = list(threads.map(keep_paying, SEATS))

    events = [event for step in evening.table.steps() for event in step.events]
    assert events[-1] == TimedOut("talks:1") and sum(replies[0]) == BEFORE + buzzer_after
    for seat, own in enumerate(replies):
        assert own == sorted(own, reverse=True) and all(own[:BEFORE]) and not own[-1]
        assert events.count(Moved(seat, {"type": "pay", "amount": 1})) == sum(own)
    assert [evening.view(seat)["private"]["coffers"] for seat in SEATS] == [12, 10, 10, 10, 10, 10]
