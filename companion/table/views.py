"""The one function behind every byte that a table sends."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from companion.engine.asks import Question
from companion.engine.events import Move
from companion.engine.notes import with_names
from companion.engine.parsing import Json
from companion.engine.rules import Rules
from companion.table.notice import CameraNotice
from companion.table.record import Claim, Logged, Record, Seat


@dataclass(frozen=True, slots=True)
class Moment:
    """A table between two commits. It never changes, so any thread may read it without a lock."""

    record: Record
    state: Any
    at: float  # when the record's time left was read off the clock

    def time_left(self, now: float) -> float:
        elapsed = 0.0 if self.record.paused else now - self.at
        return max(0.0, self.record.time_left - elapsed)


def questions(rules: Rules[Any], state: Any, seat: int | None) -> list[Question]:
    return [ask for ask in rules.asks(state) if isinstance(ask, Question) and ask.seat in (None, seat)]


def view(
    rules: Rules[Any], moment: Moment, seat: int | None, now: float, camera: CameraNotice | None
) -> Json:
    record = moment.record
    return {
        "seq": record.seq,
        "status": record.status,
        "seat": seat,
        "code": record.code,
        "game": record.game,
        "options": record.options.model_dump(),
        "seats": [_seat(taken) if taken else None for taken in record.seats],
        **(_lobby(seat) if record.status == "lobby" else _game(rules, moment, seat)),
        "result": asdict(record.result) if record.result else None,
        "notes": _told(record.notes, seat),
        "log": _told(record.log, seat),
        "undo": asdict(record.undoable) if record.undoable else None,
        "vote": {**asdict(record.vote), "name": None} if record.vote else None,
        "claims": [_claim(claim) for claim in record.claims],
        "stop": record.stop.seq if record.stop else None,
        "host_seat": record.host_seat,
        "all_host": record.all_host,
        "quiet": record.quiet,
        "rematch": record.rematch,
        "paused": record.paused,
        "clock": {**asdict(record.timer), "left": round(moment.time_left(now), 3)} if record.timer else None,
        "camera": asdict(camera.with_names(record.names)) if camera else None,
    }


def _seat(seat: Seat) -> Json:
    return {"name": seat.name, "bot": seat.bot, "place": list(seat.place) if seat.place else None}


def _claim(claim: Claim) -> Json:
    name = claim.newcomer.name
    return {"seq": claim.seq, "seat": claim.seat, "name": name, "own": claim.own, "agreed": claim.agreed}


def _question(ask: Question, names: Sequence[str]) -> Json:
    choices = tuple(replace(choice, label=with_names(choice.label, names)) for choice in ask.choices)
    return asdict(replace(ask, text=with_names(ask.text, names), choices=choices))


def _lobby(seat: int | None) -> Json:
    private: Json | None = None if seat is None else {}
    return {
        "public": {},
        "private": private,
        "moves": [],
        "questions": [],
        "waiting_for": [],
        "thermometer": None,
    }


def _game(rules: Rules[Any], moment: Moment, seat: int | None) -> Json:
    record, state = moment.record, moment.state
    asked = [] if record.stopped else questions(rules, state, seat)
    moves: list[Move] = []
    if seat is not None and not record.paused and not record.stopped and not record.left(seat):
        moves += [{"type": "answer", "ask": ask.id, "value": c.value} for ask in asked for c in ask.choices]
        moves += rules.moves(state, seat)
    signals = rules.signals(state)
    return {
        "public": rules.public(state),
        "private": None if seat is None else rules.private(state, seat),
        "moves": moves,
        "questions": [_question(ask, record.names) for ask in asked],
        "waiting_for": () if record.stopped else signals.waiting_for,
        "thermometer": asdict(signals.thermometer),
    }


def _told(lines: Iterable[Logged], seat: int | None) -> list[Json]:
    return [
        {"seq": line.seq, "kind": note.kind, "text": note.text, "cue": note.cue, "data": note.data}
        for line in lines
        if (note := line.note).seat in (None, seat)
    ]
