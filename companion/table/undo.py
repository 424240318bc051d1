"""Undo is free until something was revealed. Then it needs every person who is at the table."""

from collections.abc import Collection
from dataclasses import replace
from functools import reduce

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.rules import Rules, State
from companion.table import history
from companion.table.record import Record, Step, Undoable
from companion.words import Message, all_of


def target(record: Record, seq: int | None) -> Undoable:
    """Citing its `seq` keeps a second tap from undoing a second move."""
    if record.undoable is None or record.stopped or record.rematch:
        raise IllegalMove(Message("nothing-to-undo"))
    if record.stop and seq == record.stop.seq != record.undoable.seq:
        return record.stop
    if seq not in (None, record.undoable.seq):
        raise IllegalMove(Message("undo-moved-on"))
    return record.undoable


def agree(record: Record, undoable: Undoable, seat: int | None) -> Undoable | None:
    """Counts one more voice, the host's if there is no seat. None means that the undo can go ahead."""
    if not undoable.revealed and (seat is None or undoable.seat in (None, seat)):
        return None
    agreed = {*(undoable.agreed or ()), *([] if seat is None else [seat])}
    return None if agreed >= set(record.people) else replace(undoable, agreed=tuple(sorted(agreed)))


def passing_over(record: Record, waiting: Undoable, away: Collection[int]) -> tuple[Note]:
    """A dead phone cannot hold up an undo that the others want, but the log says who was not asked."""
    missing = [seat for seat in record.people if seat not in (waiting.agreed or ())]
    names = all_of(record.names[seat] for seat in missing)
    if not waiting.agreed or not set(missing) <= set(away):
        raise IllegalMove(Message("undo-needs-the-connected"))
    return (Note("undo", Message("undone-without", names=names, count=len(missing)), kept=True),)


def rewind(
    rules: Rules[State], record: Record, steps: list[Step], undoable: Undoable
) -> tuple[State, Record, Note]:
    """The state and the record just before that step, with the clock as it was."""
    in_force = history.in_force(steps)
    earlier = [step for step in in_force if step.seq < undoable.seq]
    state, refused = history.resume(rules, record.setup, [it for it in earlier if it.back_to is None])
    if refused:
        raise IllegalMove(Message("undo-older-rules"))
    timer = rules.signals(state).timer
    before: Undoable | None = None
    record = replace(
        record,
        undoable=reduce(history.undoable_after, earlier, before),
        timer=timer,
        time_left=in_force[len(earlier)].time_left,
        paused=record.paused or ("referee" if timer and not timer.brief else None),
    )
    return state, record, Note("undo", Message("undone", what=undoable.text), kept=True)
