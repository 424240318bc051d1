"""What the hardware shows. It is derived from the state, so it is right after an undo or a restart."""

from dataclasses import dataclass

from companion.engine.sounds import Cue
from companion.words import Message


@dataclass(frozen=True, slots=True)
class Thermometer:
    level: int
    top: int
    label: Message

    @property
    def fraction(self) -> float:
        return min(1.0, self.level / self.top)


@dataclass(frozen=True, slots=True)
class Timer:
    """The table runs it, and sends `TimedOut` with its id."""

    id: str
    seconds: float
    marks: tuple[tuple[float, Cue], ...] = ()  # what sounds with this many seconds left
    # A brief wait, such as a Veto window. It runs on after a restart or an undo, where a clock would pause.
    brief: bool = False


@dataclass(frozen=True, slots=True)
class Signals:
    thermometer: Thermometer
    waiting_for: tuple[int, ...] = ()
    timer: Timer | None = None
