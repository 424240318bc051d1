"""Joins the box to the table that has it: lights and sounds one way, seat buttons the other."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from companion.devices.box import Box
from companion.devices.unit.link import Press
from companion.engine.errors import IllegalMove
from companion.engine.sounds import Cue
from companion.table.hall import Hall
from companion.table.table import Table


def follow_box_table(hall: Hall, box: Box) -> None:
    def follow(table: Table, cues: Sequence[Cue]) -> None:
        if hall.has_box(table):
            signals = table.signals()
            if signals and (table.record.paused or table.record.status != "playing"):
                signals = replace(signals, waiting_for=())
            box.show(signals)
            for cue in cues:
                box.sound(cue)
        elif hall.box_code is None:
            box.show(None)

    def pressed(press: Press) -> None:
        table = hall.box_table()
        if table is None or table.record.status != "playing" or press.seat not in table.record.people:
            return
        vote = table.record.vote
        with contextlib.suppress(IllegalMove):  # paused, or somebody else was quicker
            # The move comes first, so that nobody stops the game by taking their turn.
            if move := table.rules.obvious(table.moment.state, press.seat):
                table.move(press.seat, move, press.id)
            elif vote and vote.about == "end":
                table.people.vote("end", press.seat, True, vote.seq)

    box.on_press = pressed
    hall.listeners.append(follow)
    if table := hall.box_table():
        follow(table, ())
