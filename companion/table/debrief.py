"""A finished game looked back on: how it went step by step, and where it turned."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from typing_extensions import TypedDict

from companion.engine.errors import IllegalMove, Malformed
from companion.engine.parsing import guarded
from companion.engine.scores import Tally
from companion.table import history, views
from companion.table.record import Record
from companion.table.shown import View
from companion.table.table import Table
from companion.words import ENGLISH, Language, Message, in_turn

_TURNING_POINTS = 6
_HEADINGS = (Message("csv-step"), Message("csv-what-happened"), Message("csv-warming"))


@dataclass(frozen=True, slots=True)
class Frame:
    text: Message
    warming: int
    scores: tuple[int, ...]
    leaders: tuple[int, ...]
    marked: bool  # the game itself made a point of it
    state: Any


def _frames(table: Table, record: Record) -> Iterator[Frame]:
    """A game from before a rule was put right may stop short. Its stored result still stands."""
    rules, state = table.rules, table.rules.setup(record.setup)
    with suppress(IllegalMove, Malformed):
        for step in history.in_force(step for step in table.steps() if step.seq <= record.seq):
            for event in step.events:
                state, _ = rules.apply(state, event)
            told = [note for note in step.notes if note.seat is None and note.kind != "read"]
            if told and (step.events or step.kind == "start"):
                result, level = rules.standing(state).result, rules.signals(state).thermometer.level
                text = in_turn(note.text for note in told)
                yield Frame(
                    text, level, result.scores, result.winners, any(note.kept for note in told), state
                )


def turning_points(frames: Sequence[Frame]) -> list[int]:
    """Where the lead or the warming moved most, with extra weight on the last change of leader."""
    pairs = list(pairwise(frames))
    changes = [index for index, (old, new) in enumerate(pairs) if old.leaders != new.leaders]
    hottest = max([1, *(abs(new.warming - old.warming) for old, new in pairs)])
    widest = max([1, *(_swing(old, new) for old, new in pairs)])
    weights = {
        index + 1: _swing(old, new) / widest
        + abs(new.warming - old.warming) / hottest
        + new.marked / 2
        + 2 * (index in changes[-1:])
        for index, (old, new) in enumerate(pairs)
    }
    return sorted(
        sorted((it for it in weights if weights[it]), key=lambda it: -weights[it])[:_TURNING_POINTS]
    )


def _swing(old: Frame, new: Frame) -> int:
    gains = [after - before for before, after in zip(old.scores, new.scores, strict=True)]
    return max(gains) - min(gains)


class FrameShown(TypedDict):
    text: Message
    warming: int
    scores: tuple[int, ...]


class DebriefShown(TypedDict):
    frames: list[FrameShown]
    turning_points: list[int]  # among the frames
    polluted: Tally
    paid: Tally
    secrets: tuple[tuple[Message, ...], ...]  # by seat


class Debrief:
    def __init__(self, table: Table) -> None:
        self._table, self._moment = table, table.moment  # one moment, since an undo may open the game again
        if self._moment.record.status != "over":
            raise IllegalMove(Message("debrief-once-over"))
        self._frames = list(_frames(table, self._moment.record))

    def shown(self) -> DebriefShown:
        standing = self._table.rules.standing(self._moment.state)
        return {
            "frames": [{"text": it.text, "warming": it.warming, "scores": it.scores} for it in self._frames],
            "turning_points": turning_points(self._frames),
            "polluted": standing.polluted,
            "paid": standing.paid,
            "secrets": standing.secrets,
        }

    def view(self, frame: int) -> View:
        """The table screen's view at that point."""
        if frame not in range(len(self._frames)):
            raise Malformed(Message("no-such-frame", last=len(self._frames) - 1))
        record = replace(
            self._moment.record, result=None, stop=None, stopped=False, notes=(), log=(), undoable=None
        )
        return views.view(
            self._table.rules, views.Moment(record, self._frames[frame].state, 0), None, 0, None
        )

    def csv(self, language: Language = ENGLISH) -> bytes:
        text = io.StringIO()
        rows = (
            [n, guarded(language.say(it.text)), it.warming, *it.scores]
            for n, it in enumerate(self._frames, 1)
        )
        csv.writer(text).writerows(
            [[*map(language.say, _HEADINGS), *map(guarded, self._moment.record.names)], *rows]
        )
        return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read accents
