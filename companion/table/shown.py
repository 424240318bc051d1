"""The shape of a view, which docs/api.md promises and the pages' types are made from."""

from collections.abc import Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from companion.engine.asks import Question, Value
from companion.engine.notes import Spotlight
from companion.engine.parsing import Json, Shape
from companion.engine.scores import Result
from companion.engine.signals import Thermometer
from companion.engine.sounds import Cue
from companion.table.notice import CameraNotice
from companion.table.record import BotPlay, Place, Status, Topic, Undoable
from companion.words import Message


class AnswerMove(Shape):
    type: Literal["answer"]
    ask: str
    value: Value


class DefineMove(Shape):
    type: Literal["define"]
    kind: str
    card: Json


class SeatShown(TypedDict):
    name: str
    bot: bool
    place: Place | None


class NoteShown(TypedDict):
    seq: int
    kind: str
    text: Message
    cue: Cue | None
    data: Json | None
    spotlight: Spotlight | None
    aloud: bool  # never for a secret
    touches: tuple[int, ...]


class VoteShown(TypedDict):
    seq: int
    about: Topic
    agreed: tuple[int, ...]
    seat: int | None
    name: None  # a released field, from when a claim was a vote


class ClaimShown(TypedDict):
    seq: int
    seat: int
    name: str
    own: tuple[int, ...]
    agreed: tuple[int, ...]


class ClockShown(TypedDict):
    id: str
    seconds: float
    left: float
    marks: tuple[tuple[float, Cue], ...]
    brief: bool


class View(TypedDict):
    seq: int
    status: Status
    seat: int | None
    code: str
    game: str
    options: Json
    seats: list[SeatShown | None]
    # Each game gives these three their types.
    public: Any
    private: Any
    moves: Sequence[Any]
    questions: list[Question]
    waiting_for: tuple[int, ...]
    thermometer: Thermometer | None
    result: Result | None
    notes: list[NoteShown]
    log: list[NoteShown]
    undo: Undoable | None
    vote: VoteShown | None
    claims: list[ClaimShown]
    stop: int | None  # the step that ended the game early
    host_seat: int | None
    all_host: bool
    quiet: bool
    bots: BotPlay
    rematch: str | None
    paused: Literal["host", "referee"] | None
    clock: ClockShown | None
    camera: CameraNotice | None
