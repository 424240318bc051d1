"""Turns the tracker's cards into the table that a game is told of, where there are no strips."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.tableau import Layout, Natural, Strange, Tableau
from companion.table.table import Table
from companion.vision.artwork import Reader
from companion.vision.geometry import Shot
from companion.vision.tracker import Lying, Tracker
from companion.watch.learnt import Learnt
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
    def __init__(self, table: Table, natural: Natural) -> None:
        self.natural = natural
        self.artwork: Reader | None = None
        self._table, self._sorter, self._learnt = table, _sorter(natural), Learnt(table)
        self._named: set[int] = set()  # serials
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
        self._named.add(serial)
        self._learnt.add(face)
        if self._time_up:  # it may have been picked up since the buzzer
            self._time_up.named(serial, face)

    def unnamed(self, strange: Strange) -> Strange | None:
        """Once people have said what a card is they are not asked again, whatever the game makes of it."""
        cards = tuple(it for it in strange.cards if not (it.sure and it.serial in self._named))
        return replace(strange, cards=cards) if cards else None

    def tableau(self, tracker: Tracker, shot: Shot, places: Sequence[Place]) -> Tableau:
        runs = self._table.record.clock_runs
        if runs or self._ran:
            self._time_up = None if runs else TimeUp(tracker, shot)
        self._ran = runs
        if self._time_up:
            self._time_up.follow(shot)
        if not runs and (card := self._learnt.more_copies(tracker.cards, shot.time)):
            with suppress(IllegalMove):  # the game has just been paused, or has ended
                self._table.report(card)
        then, known = self._time_up.cards if self._time_up else None, self._learnt.known(self.artwork)
        if self._sorted is None or self._sorted[0] != (tracker.cards, then, places, known):
            now = self._sorter.tableau(known.told(tracker.cards), places, tracker.size)
            if then is not None:
                at_buzzer = copy(self._sorter).tableau(known.told(then), places, tracker.size)
                now = replace(now, at_buzzer=at_buzzer)
            self._sorted = (tracker.cards, then, places, known), now
        return self._sorted[1]
