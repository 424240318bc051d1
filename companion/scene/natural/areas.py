"""A player's cards in columns, as that player's habits have it. x runs to their right, y towards them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Self

import numpy as np

from companion.engine.decks import BACK
from companion.engine.gestures import Gesture, Lay, TurnDown
from companion.engine.parsing import Json
from companion.scene.painting import pose
from companion.scene.tabletop import Piece
from companion.vision.geometry import Matrix

SLACK = 22.0  # millimetres round the columns, into which they may lean or be dragged

_UNEVEN = 1.5  # millimetres by which a card shows more or less than the others


@dataclass(frozen=True, slots=True)
class Habits:
    step: float  # how much of a covered card shows
    gap: float  # between columns
    crooked: float  # degrees
    longest: int  # a column of this many gets a neighbour
    turns_down: Literal["the last in place", "any in place", "into a column"]
    starts: Literal["left", "right", "middle"]
    away: bool  # columns grow away from the player, and so show the foot of each card

    @classmethod
    def of(cls, rng: np.random.Generator) -> Self:
        return cls(
            step=rng.uniform(20 + _UNEVEN, 30 - _UNEVEN),
            gap=rng.uniform(0, 2) if rng.random() < 0.25 else rng.uniform(5, 18),
            crooked=rng.uniform(1, 4),
            longest=int(rng.integers(7, 12)),
            turns_down=("the last in place", "any in place", "into a column", "into a column")[
                rng.integers(4)
            ],
            starts=("left", "right", "middle")[rng.integers(3)],
            away=rng.random() < 0.12,
        )

    def __str__(self) -> str:
        odd = ["touching"] * (self.gap < 3) + ["growing away"] * self.away
        return ", ".join([f"{self.step:.0f} mm", f"turns {self.turns_down}", *odd])


@dataclass(slots=True, eq=False)
class Column:
    face: str
    slot: int  # from the left
    home: Matrix  # of its first card, on the table
    at: Matrix  # the same, after any dragging
    pieces: list[Piece | None] = field(default_factory=list)  # None while a card is out to be turned


class Area:
    def __init__(
        self, habits: Habits, card: tuple[float, float], gestures: Sequence[Gesture], seed: int
    ) -> None:
        """People shuffle things along as they run out of room. These leave enough from the start."""
        self.habits, self._card = habits, card
        self._rng = np.random.default_rng([seed, 3])
        self.at = np.eye(3)  # its middle, once it has a seat
        self.columns: list[Column] = []
        self._across, self._down = _room_for(gestures, habits)

    @property
    def size(self) -> tuple[float, float]:
        (width, height), habits = self._card, self.habits
        across = self._across * (width + habits.gap) - habits.gap
        return across + 2 * SLACK, height + (self._down - 1) * (habits.step + _UNEVEN / 2) + 2 * SLACK

    @property
    def pieces(self) -> Iterator[Piece]:
        """Where columns touch, nobody lets one hide the corner by which the next is known."""
        way = -1 if self.habits.away else 1
        columns = sorted(self.columns, key=lambda column: column.slot * way)
        return (piece for column in columns for piece in column.pieces if piece)

    @property
    def counted(self) -> Json:
        shown = Counter(piece.card[0] if piece.card and piece.face_up else BACK for piece in self.pieces)
        face_down = shown.pop(BACK, 0)
        return {"face_up": dict(shown), "face_down": face_down}

    def column_for(self, face: str) -> Column:
        for column in self.columns:
            if column.face == face and len(column.pieces) < self.habits.longest:
                return column
        slot = self._next_slot()
        x = (slot - (self._across - 1) / 2) * (self._card[0] + self.habits.gap)
        y = (self.size[1] / 2 - SLACK - self._card[1] / 2) * (1 if self.habits.away else -1)
        slip = self._rng.uniform(-1, 1, 3) * [1, 6, self.habits.crooked / 4]
        home = self.at @ pose(x + slip[0], y + slip[1], slip[2])
        self.columns.append(Column(face, slot, home, home))
        return self.columns[-1]

    def next_place(self, column: Column) -> Matrix:
        last = next((piece for piece in reversed(column.pieces) if piece), None)
        step = (self.habits.step + self._rng.uniform(-_UNEVEN, _UNEVEN)) * (-1 if self.habits.away else 1)
        y = (np.linalg.inv(column.at) @ last.at)[1, 2] + step if last else 0
        x, degrees = self._rng.triangular(-1, 0, 1, 2) * self.habits.crooked
        return column.at @ pose(x, y, degrees)

    def to_turn(self, face: str) -> tuple[Column, int, Piece]:
        """The card that this player would turn face down."""
        shown = [
            (column, index, piece)
            for column in self.columns
            for index, piece in enumerate(column.pieces)
            if column.face == face and piece and piece.face_up
        ]
        return shown[self._rng.integers(len(shown)) if self.habits.turns_down == "any in place" else -1]

    def tidy(self, column: Column) -> None:
        step = self.habits.step * (-1 if self.habits.away else 1)
        column.pieces = [
            piece and replace(piece, at=column.at @ pose(0, index * step, self._rng.uniform(-0.4, 0.4)))
            for index, piece in enumerate(column.pieces)
        ]

    def elsewhere(self, column: Column) -> Matrix:
        """Where it could be dragged to. Only a column at either end has room to its side."""
        outward = (column.slot == self._across - 1) - (column.slot == 0)
        was_nearer = (np.linalg.inv(column.home) @ column.at)[1, 2] > 0
        return column.home @ pose(
            outward * self._rng.uniform(4, 12), self._rng.uniform(9, 14) * (-1) ** was_nearer
        )

    def drag(self, column: Column, to: Matrix) -> None:
        shift = to @ np.linalg.inv(column.at)
        column.at, column.pieces = (
            to,
            [piece and replace(piece, at=shift @ piece.at) for piece in column.pieces],
        )

    def _next_slot(self) -> int:
        start = {"left": 0, "right": self._across, "middle": self._across / 2 - 0.4}[self.habits.starts]
        return sorted(range(self._across), key=lambda slot: abs(slot - start))[len(self.columns)]


def _room_for(gestures: Sequence[Gesture], habits: Habits) -> tuple[int, int]:
    """How many columns one player will have begun, and the most cards that one will hold."""
    held: Counter[str] = Counter()
    most: Counter[str] = Counter()
    for gesture in gestures:
        if isinstance(gesture, Lay):
            held[gesture.face] += gesture.count
        elif isinstance(gesture, TurnDown) and habits.turns_down == "into a column":
            held.subtract(gesture.faces)
            held[BACK] += len(gesture.faces)
        most |= held
    columns = sum(-(-count // habits.longest) for count in most.values())
    return max(1, columns), min(habits.longest, max(most.values(), default=1))
