"""Scores that explain themselves."""

from dataclasses import dataclass

from companion.engine.notes import who
from companion.engine.parsing import Json

STOPPED = "stopped"  # the ending of a game that the table broke off


@dataclass(frozen=True, slots=True)
class Line:
    points: int
    reason: str


@dataclass(frozen=True, slots=True)
class Result:
    ending: str
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    lines: tuple[tuple[Line, ...], ...]  # per seat; they add up to its score
    remark: str = ""  # what the scores alone do not explain, such as a tie-break

    def verdict(self) -> str:
        if not self.winners:
            return "Nobody wins."
        return " and ".join(map(who, self.winners)) + (
            " wins." if len(self.winners) == 1 else " share the win."
        )


@dataclass(frozen=True, slots=True)
class Tally:
    label: str
    by_seat: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    """The game as if it ended now. It holds secrets, so it is shown only once the game is over."""

    result: Result
    polluted: Tally
    paid: Tally
    secrets: tuple[tuple[str, ...], ...] = ()  # per seat, in words


@dataclass(frozen=True, slots=True)
class Scored:
    """A scored position: the game's own reply for programs, and the same in lines for people."""

    reply: Json
    names: tuple[str, ...]
    result: Result
