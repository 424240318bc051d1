"""Everything that can happen to a game. The journal stores these, so their fields are a stored format."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

Move = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    move: Move
    kind: Literal["move"] = "move"


@dataclass(frozen=True, slots=True)
class Answered:
    """The dealer's or the real table's reply. It cites its ask, so that it cannot land on the next one."""

    ask: str
    value: Any
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True, slots=True)
class TimedOut:
    timer: str
    kind: Literal["timeout"] = "timeout"


@dataclass(frozen=True, slots=True)
class Corrected:
    """The table overrules the referee. Each game has its own types of correction."""

    correction: Mapping[str, Any]
    reason: str
    kind: Literal["correction"] = "correction"


@dataclass(frozen=True, slots=True)
class Defined:
    """The table describes a real card that the game's deck lacks, or describes one afresh."""

    of: str  # the kind of card
    card: Mapping[str, Any]
    kind: Literal["definition"] = "definition"


@dataclass(frozen=True, slots=True)
class Stopped:
    """The table ends the game early. Whatever an ordinary ending counts or fines is still to be done."""

    kind: Literal["stop"] = "stop"


Event = Moved | Answered | TimedOut | Corrected | Defined | Stopped
