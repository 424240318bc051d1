"""Turns the tracker's cards into the table that a game is told of, where there are no strips."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace

from companion.engine.tableau import Layout, Natural, Tableau
from companion.vision.geometry import Shot
from companion.vision.tracker import Lying, Tracker
from companion.watch.learnt import Known
from companion.watch.loose import Loose
from companion.watch.rows import Rows
from companion.watch.seating import Place, Seating
from companion.watch.time_up import TimeUp


def _sorter(natural: Natural) -> Seating | Rows | Loose:
    match natural.layout:
        case Layout.COLUMNS:
            return Seating(natural.row)
        case Layout.ROWS:
            return Rows(natural.row)
        case Layout.LOOSE:
            return Loose()


class WholeTable:
    def __init__(self, natural: Natural) -> None:
        self._sorter = _sorter(natural)
        self._ran = False
        self._time_up: TimeUp | None = None
        self._sorted: tuple[object, Tableau] | None = None

    @property
    def owners(self) -> dict[int, int]:
        return self._sorter.owners

    @property
    def at_buzzer(self) -> list[Lying]:
        return (self._time_up and self._time_up.cards) or []

    def named(self, serial: int, face: str) -> None:
        """A card that lay there at the buzzer may have been picked up by the time that it gets its name."""
        if self._time_up:
            self._time_up.named(serial, face)

    def tableau(
        self, tracker: Tracker, shot: Shot, places: Sequence[Place], clock_runs: bool, known: Known
    ) -> Tableau:
        if clock_runs or self._ran:
            self._time_up = None if clock_runs else TimeUp(tracker, shot)
        self._ran = clock_runs
        if self._time_up:
            self._time_up.follow(shot)
        then = self._time_up.cards if self._time_up else None
        if self._sorted is None or self._sorted[0] != (tracker.cards, then, places, known):
            now = self._sorter.tableau(known.told(tracker.cards), places, tracker.size)
            if then is not None:
                at_buzzer = copy(self._sorter).tableau(known.told(then), places, tracker.size)
                now = replace(now, at_buzzer=at_buzzer)
            self._sorted = (tracker.cards, then, places, known), now
        return self._sorted[1]
