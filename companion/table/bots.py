"""Paces a table's bots, so that people can follow what they do."""

from companion.table.table import Table

_REAL_CARDS = 3  # times slower: somebody has to move a bot's cards for it
_PACES = {"slow": 2.5, "steady": 1.0, "quick": 0.35}
_OF_A_TIMER = 0.4  # at most, so that no pace lets a Veto window pass


class Bots:
    def __init__(self, table: Table, seconds: float) -> None:
        self._table = table
        self._seconds = seconds * (_REAL_CARDS if table.record.options.real else 1)
        self._due: float | None = None
        self._idle_at = -1  # the seq at which no bot had anything to do
        self._last = -1

    def tick(self, now: float) -> None:
        record = self._table.record
        deciding_on_undo = record.undoable is not None and record.undoable.agreed is not None
        if record.status != "playing" or record.paused or deciding_on_undo:
            self._due = None
        elif self._due is None:
            if record.seq != self._idle_at or record.clock_runs:  # a bot may be holding out until late
                wait = self._seconds * _PACES[record.bots.pace]
                self._due = now + (min(wait, _OF_A_TIMER * record.timer.seconds) if record.timer else wait)
        elif now >= self._due:
            self._due = None
            # Where several may act at once, they take turns at it.
            bots = [number for number, seat in enumerate(record.seats) if seat and seat.bot]
            for seat in sorted(bots, key=lambda seat: seat <= self._last):
                if self._table.move_bot(seat):
                    self._last = seat
                    return
            self._idle_at = record.seq
