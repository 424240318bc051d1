"""What a game says about an event. Logs, animations and sounds all come from notes."""

from dataclasses import dataclass

from companion.engine.parsing import Json
from companion.engine.sounds import Cue
from companion.words import Message


@dataclass(slots=True)
class Note:
    kind: str
    text: Message
    seat: int | None = None  # only this seat is told; None tells everyone
    cue: Cue | None = None
    kept: bool = False  # stays in the log; the rest pass, since remembering is the players' job
    reveals: bool = False  # somebody learnt a hidden card, so undoing it needs the table's consent
    data: Json | None = None
