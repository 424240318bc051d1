"""What people do with the cards where there are no strips, as a game tells it to the simulated table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from companion.engine.events import Move, Moved
from companion.engine.parsing import Json
from companion.engine.rules import SeatView


@dataclass(frozen=True, slots=True)
class Open:
    """A round begins: what is left of the row goes, the next deck comes, and a new row is turned up."""

    seat: int
    decks: tuple[int, ...]  # how many cards this round's deck has, and each later one
    row: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Pick:
    """From the row into the hand."""

    seat: int
    place: int
    refill: str | None


@dataclass(frozen=True, slots=True)
class Draw:
    seat: int


@dataclass(frozen=True, slots=True)
class Lay:
    """From the hand into the seat's column of that face."""

    seat: int
    face: str
    count: int


@dataclass(frozen=True, slots=True)
class TurnDown:
    seat: int
    faces: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Reckon:
    """A round has ended, and everyone looks at what lies before them."""

    areas: tuple[Json, ...]  # by seat, as the rules have them: "face_up" by face, and "face_down"


Gesture = Open | Pick | Draw | Lay | TurnDown | Reckon


@dataclass(frozen=True, slots=True)
class Acting:
    # From the public views before and after a move. The game's beginning is a move of None.
    gestures: Callable[[Any, Moved | None, Any], Sequence[Gesture]]
    bot: Callable[[SeatView, Random], Move | None]  # as various as people are, rather than strong
    last_tap: Move  # ends the last round on the score pad, since no new row does
