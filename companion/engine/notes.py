"""What a game says about an event. Logs, animations and sounds all come from notes."""

from dataclasses import dataclass

from companion.engine.parsing import Json
from companion.engine.sounds import Cue
from companion.words import Words


@dataclass(slots=True)
class Note:
    kind: str
    text: Words
    seat: int | None = None  # only this seat is told; None tells everyone
    cue: Cue | None = None
    kept: bool = False  # stays in the log; the rest pass, since remembering is the players' job
    reveals: bool = False  # somebody learnt a hidden card, so undoing it needs the table's consent
    data: Json | None = None


def who(seat: int) -> str:
    """Stands for a seat's name in any text, since games know only numbers."""
    return f"<seat {seat}>"


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
