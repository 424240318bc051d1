"""What else happens at a real table. None of it changes the game."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

import numpy as np

from companion.scene.natural.areas import Column
from companion.scene.natural.arms import Arm, between
from companion.scene.natural.people import People
from companion.scene.natural.table import Pile
from companion.scene.painting import pose
from companion.scene.players import middle
from companion.scene.tabletop import Gleam, Mug, Piece


class Troubles:
    """Each stops at every frame for which it holds up play, which for most is none."""

    def __init__(self, people: People, faces: Sequence[str]) -> None:
        self._people, self._table, self._rng = people, people.table, people.table.rng
        self._faces, self._note = faces, people.note
        self._idle: set[int] = set()  # seats with a hand over the table that is not playing
        self._mug_is_held = False

    def planned(self, turns: int) -> dict[int, Callable[[int], Iterator[None]]]:
        """What follows which turn. It is given a seat."""
        most = {
            self._resting_hand: 10,
            self._held_cards: 8,
            self._lingering_card: 8,
            self._moved_mug: 5,
            self._tidied_column: 4,
            self._dragged_column: 4,
            self._counted_deck: 3,
            self._shadow: 3,
            self._bump: 2,
            self._changed_lamp: 2,
        }
        due = [it for it, times in most.items() for _ in range(self._rng.integers(times // 3, times + 1))]
        return dict(zip(self._rng.permutation(turns).tolist(), due, strict=False))

    def sit_up(self, seat: int | None = None) -> None:
        """This seat, or everyone, takes idle hands off the cards."""
        self._idle -= set(self._idle) if seat is None else {seat}

    def _resting_hand(self, seat: int) -> Iterator[None]:
        self._people.meanwhile.append(self._idly("resting hand", seat, self._people.arm(seat), None))
        yield from ()

    def _held_cards(self, seat: int) -> Iterator[None]:
        arm, face_up = self._people.arm(seat), self._rng.random() < 0.5
        faces = self._rng.choice(self._faces, self._rng.integers(1, 7)).tolist()
        arm.holding, arm.fan = [Piece((face, n), arm.at, face_up) for n, face in enumerate(faces)], 14
        what = f"{'faces' if face_up else 'backs'} held over the table"
        self._people.meanwhile.append(self._idly(what, seat, arm, self._rng.uniform(50, 170)))
        yield from ()

    def _idly(self, what: str, seat: int, arm: Arm, height: float | None) -> Iterator[None]:
        """Over the seat's own cards or beside them, and on them if it has no height."""
        if seat in self._idle:
            return
        self._note(what, seat)
        self._idle.add(seat)
        area, seconds = self._table.areas[seat], self._rng.uniform(3, 16)
        x, y = self._rng.uniform([-0.55, -0.3], [0.55, 0.6]) * area.size
        yield from arm.move(area.at @ pose(x, y, self._rng.uniform(-25, 25)), height or 0)
        for _ in arm.hover(seconds, height) if height else arm.stay(seconds):
            if seat not in self._idle:
                break
            yield
        self._idle.discard(seat)
        yield from arm.leave()

    def _lingering_card(self, seat: int) -> Iterator[None]:
        self._people.linger = self._rng.uniform(1, 3)
        yield from ()

    def _moved_mug(self, seat: int) -> Iterator[None]:
        if self._table.mugs and not self._mug_is_held:
            self._mug_is_held = True
            self._people.meanwhile.append(self._sip())
        yield from ()

    def _sip(self) -> Iterator[None]:
        mugs = self._table.mugs
        index = self._rng.integers(len(mugs))
        stood = mugs[index].middle
        seat = self._table.nearest_seat(stood)
        self._note("moved mug", seat)
        arm, free = self._people.arm(seat), self._table.free_place(stood)
        yield from arm.move(pose(*stood))
        put_down = pose(*(stood if free is None else free))
        for _ in chain(arm.leave(), self._people.wait(self._rng.uniform(1, 4)), arm.move(put_down)):
            mugs[index] = Mug(middle(arm.at))
            yield
        self._mug_is_held = False
        yield from arm.leave()

    def _tidied_column(self, seat: int) -> Iterator[None]:
        if column := self._a_column(seat):
            self._note("tidied column", seat)
            arm, pieces = self._people.arm(seat), list(filter(None, column.pieces))
            yield from arm.move(pieces[0].at)
            self._table.areas[seat].tidy(column)
            yield from arm.move(pieces[-1].at)
            self._people.dismiss(arm)

    def _dragged_column(self, seat: int) -> Iterator[None]:
        if column := self._a_column(seat):
            self._note("dragged column", seat)
            arm, area = self._people.arm(seat), self._table.areas[seat]
            start, end, frames = column.at, area.elsewhere(column), self._people.tempo.frames(0.6)
            yield from arm.move(list(filter(None, column.pieces))[-1].at)
            for frame in frames:
                to = between(start, end, (frame + 1) / len(frames))
                arm.put(to @ np.linalg.inv(column.at) @ arm.at)
                area.drag(column, to)
                yield
            self._people.dismiss(arm)

    def _a_column(self, seat: int) -> Column | None:
        self.sit_up(seat)
        columns = [column for column in self._table.areas[seat].columns if len(column.pieces) > 1]
        return columns[self._rng.integers(len(columns))] if columns else None

    def _counted_deck(self, seat: int) -> Iterator[None]:
        table, arm = self._table, self._people.arm(seat)
        if cards := len(table.deck.cards):
            self._note("counted deck", seat)
            yield from arm.move(table.deck.at)
            arm.holding, table.deck.cards = table.deck.pieces, []
            seconds = self._rng.uniform(2, 5)
            if self._rng.random() < 0.5:
                yield from chain(arm.leave(), self._people.wait(seconds))
            else:
                yield from chain(arm.move(between(arm.at, table.laps[seat], 0.4), 90), arm.hover(seconds, 90))
            deck = Pile(table.loosely(table.deck_place), cards, self._rng)
            yield from arm.move(deck.at)
            table.deck, arm.holding = deck, ()
            self._people.dismiss(arm)

    def _shadow(self, seat: int) -> Iterator[None]:
        self._note("shadow", seat)
        self._people.meanwhile.append(self._leaning(seat))
        yield from ()

    def _leaning(self, seat: int) -> Iterator[None]:
        shadow = Gleam(middle(self._table.areas[seat].at @ pose(0, 80)), 190, -self._rng.uniform(0.15, 0.35))
        self._table.gleams.append(shadow)
        yield from self._people.wait(self._rng.uniform(2, 5))
        self._table.gleams.remove(shadow)

    def _bump(self, seat: int) -> Iterator[None]:
        self._note("bump")
        rest = self._rng.uniform(-1, 1, 3) * [14, 10, 0.8]
        self._table.knock = pose(*rest * 1.6)
        yield
        self._table.knock = pose(*rest)

    def _changed_lamp(self, seat: int) -> Iterator[None]:
        self._note("changed lamp")
        self._table.lamp += 1
        self._table.brightness = self._rng.uniform(0.68, 0.84) if self._table.brightness > 0.85 else 1.0
        yield from ()
