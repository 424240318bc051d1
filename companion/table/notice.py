"""What the camera has to say to a table. It is shown on every page, and never stored."""

from dataclasses import dataclass
from typing import Literal

from companion.engine.events import Move
from companion.words import Message


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A move that one tap sends."""

    label: Message
    move: Move
    seat: int | None = None  # None offers it to every seat


@dataclass(frozen=True, slots=True)
class CameraNotice:
    kind: Literal["pending", "ask", "illegal", "mismatch", "setup", "learn"]
    text: Message
    suggestions: tuple[Suggestion, ...] = ()
    strange: tuple[int, ...] = ()  # the serials of the cards that are to be named, on a table with no strips
