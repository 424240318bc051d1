"""An arm that reaches in from a seat. Its generators stop at each frame."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from companion.scene.natural.table import NaturalTable
from companion.scene.painting import pose
from companion.scene.players import middle
from companion.scene.tabletop import Hand, Piece
from companion.vision.geometry import Matrix

_CARRIED_AT = 35.0  # millimetres above the table
_TREMBLE = 0.35  # millimetres, of a hand in the air


@dataclass(frozen=True, slots=True)
class Tempo:
    fps: int = 5
    reach: float = 0.4  # seconds for a hand to get from one place to the next
    pause: float = 0.7  # the usual time between turns

    def frames(self, seconds: float) -> range:
        return range(max(1, round(seconds * self.fps)))


class Arm:
    def __init__(self, table: NaturalTable, seat: int, tempo: Tempo) -> None:
        self._table, self._seat, self._tempo = table, seat, tempo
        side = table.rng.choice([-1, 1])
        self._lap = table.laps[seat] @ pose(side * 90, 0)
        self._shoulder = middle(self._lap @ pose(side * 90, 220))
        self._pinch = table.rng.uniform(45, 65)  # from a card's middle to the knuckles
        self._hand: Hand | None = None
        self.at = self._lap
        self.holding: Sequence[Piece] = ()
        self.fan = 2.0  # degrees between the cards that it holds

    def put(self, at: Matrix, height: float = _CARRIED_AT) -> None:
        """Where it is in the next frame."""
        self._vanish()
        self.at, place = at, middle(at)
        spread = (np.arange(len(self.holding)) - (len(self.holding) - 1) / 2) * self.fan
        held = tuple(
            replace(piece, at=at @ pose(0, 45, degrees) @ pose(0, -45), height=height)
            for piece, degrees in zip(self.holding, spread, strict=True)
        )
        towards = (self._shoulder - place) / np.linalg.norm(self._shoulder - place)
        self._hand = Hand(self._seat, place + towards * self._pinch, self._shoulder, held)
        self._table.hands.append(self._hand)

    def move(self, to: Matrix, height: float = _CARRIED_AT) -> Iterator[None]:
        start, frames = self.at, self._tempo.frames(self._tempo.reach)
        for frame in frames:
            self.put(between(start, to, (1 - np.cos(np.pi * (frame + 1) / len(frames))) / 2), height)
            yield

    def stay(self, seconds: float) -> Iterator[None]:
        """On the table, and so quite still."""
        self.put(self.at)
        return (None for _ in self._tempo.frames(seconds))

    def hover(self, seconds: float, height: float) -> Iterator[None]:
        at = self.at
        for _ in self._tempo.frames(seconds):
            self.put(at @ pose(*self._table.rng.normal(0, _TREMBLE, 2)), height)
            yield

    def leave(self) -> Iterator[None]:
        yield from self.move(self._lap)
        self._vanish()

    def _vanish(self) -> None:
        if self._hand:
            self._table.hands.remove(self._hand)
        self._hand = None


def between(start: Matrix, end: Matrix, share: float) -> Matrix:
    x, y = middle(start) + (middle(end) - middle(start)) * share
    first, last = (np.degrees(np.arctan2(at[1, 0], at[0, 0])) for at in (start, end))
    return pose(x, y, first + ((last - first + 180) % 360 - 180) * share)
