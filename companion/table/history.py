"""Reads a table's steps: which are in force, what they add up to, and what an undo would take back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Corrected, Event, Moved, Stopped
from companion.engine.options import Setup
from companion.engine.rules import Rules, State
from companion.table.record import Logged, Record, Step, Undoable

Lines = tuple[Logged, ...]

_LOG_LENGTH = 60
_NEVER_UNDONE = ("undo", "correction", "seat")  # the kinds of note that stay on show


def in_force(steps: Iterable[Step]) -> list[Step]:
    """The steps that were not undone."""
    kept: list[Step] = []
    for step in steps:
        if step.back_to is not None:
            kept = [earlier for earlier in kept if earlier.seq < step.back_to or not earlier.events]
        kept.append(step)
    return kept


def resume(rules: Rules[State], setup: Setup, steps: Iterable[Step]) -> tuple[State, Step | None]:
    """The state after those steps, or before the one that today's rules refuse, which is given too."""
    state = rules.setup(setup)
    for step in in_force(steps):
        try:
            state = reduce(lambda it, event: rules.apply(it, event)[0], step.events, state)
        except (IllegalMove, Malformed):
            return state, step
    return state, None


def only_seen(events: Sequence[Event]) -> bool:
    """A `seen` move says what lies on the table. Nobody did it, so it is not undone and displaces no news."""
    return bool(events) and isinstance(events[0], Moved) and events[0].move.get("type") == "seen"


def since_last_turn(steps: Iterable[Step], seat: int) -> Lines:
    """From the end of that seat's last turn. One that it is in now does not count as its last."""
    played = [step for step in in_force(steps) if step.notes]
    own = [it.seat == seat and it.kind == "play" and not only_seen(it.events) for it in played]
    end = next((n for n in reversed(range(len(own))) if not own[n]), -1)
    start = next((n + 1 for n in reversed(range(end)) if own[n]), 0)
    return tuple(Logged(step.seq, note) for step in played[start:] for note in step.notes)[-_LOG_LENGTH:]


def corrects(step: Step) -> bool:
    return any(isinstance(event, Corrected) for event in step.events)


def undoable_after(before: Undoable | None, step: Step) -> Undoable | None:
    if step.kind != "play":
        return None if step.kind == "stop" else before
    revealed = any(note.reveals for note in step.notes)
    told = [note.text for note in step.notes if note.seat is None]
    if step.by in ("bot", "referee") or not told or only_seen(step.events):
        return replace(before, revealed=True) if before and revealed else before
    own = step.by == "seat" and isinstance(step.events[0], Moved)
    return Undoable(step.seq, told[0], step.seat if own else None, revealed)


def _stop_after(before: Undoable | None, step: Step) -> Undoable | None:
    """An early end can be taken back in one go, with all that was counted since."""
    if any(isinstance(event, Stopped) for event in step.events):
        return undoable_after(None, step)
    if before is None or (step.back_to is not None and step.back_to <= before.seq):
        return None
    return replace(before, revealed=before.revealed or any(note.reveals for note in step.notes))


def with_step(record: Record, step: Step) -> Record:
    notes, log = filed((record.notes, record.log), step)
    return replace(
        record,
        seq=step.seq,
        notes=notes,
        log=log,
        undoable=undoable_after(record.undoable, step),
        stop=_stop_after(record.stop, step),
    )


def filed(before: tuple[Lines, Lines], step: Step) -> tuple[Lines, Lines]:
    """The news and the log, with that step's notes."""
    notes, log = before
    logged = tuple(Logged(step.seq, note) for note in step.notes)
    if step.back_to is not None:
        log = tuple(line for line in log if line.seq < step.back_to or line.note.kind in _NEVER_UNDONE)
    if corrects(step):  # who won is said afresh, if anyone still has
        notes = tuple(line for line in notes if line.note.kind != "over")
    # An answer belongs with the move that raised its question.
    moved = any(isinstance(event, Moved) for event in step.events) and not only_seen(step.events)
    fresh = step.kind == "undo" or (bool(logged) and moved)
    return (
        logged if fresh else (*notes, *logged)[-_LOG_LENGTH:],
        (*log, *(line for line in logged if line.note.kept or line.note.touches))[-_LOG_LENGTH:],
    )
