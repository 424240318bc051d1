"""The patches of table that a camera reads, and the words in which it talks to a game."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Final, Generic

from typing_extensions import ReadOnly, TypedDict, TypeVar

from companion.engine.asks import Question
from companion.engine.events import Answered, Move, Moved, TimedOut
from companion.engine.parsing import Json
from companion.words import Message


@dataclass(frozen=True, slots=True)
class Zone:
    """A rectangle, in millimetres, that lies along the edge of its printed strip."""

    id: str
    label: Message
    hint: Message  # printed on the strip
    width: float  # along the strip
    depth: float  # away from it
    secret: bool = False  # a face shown here is withheld, even from the game
    seat: int | None = None  # whose it is; a table without that seat does not look for it
    on_request: bool = False  # never watched, but read once when a player asks


WITHHELD: Final = "withheld"  # the face of a card that lies face up in a secret zone


@dataclass(frozen=True, slots=True)
class SeenCard:
    face: str | None  # None for a back, or for a face that could not be read
    id: int | None = None  # tells a card from its twins; only marked cards have one
    likely: tuple[str, ...] = field(default=(), compare=False)  # for a face that was not read, best first
    at: tuple[float, float] = field(default=(0, 0), compare=False)  # its middle, in millimetres


def faces(cards: Iterable[SeenCard]) -> Counter[str]:
    return Counter(card.face for card in cards if card.face)


@dataclass(frozen=True, slots=True)
class Seen:
    """What lay in a zone when it was last still, with no hand over it."""

    cards: tuple[SeenCard, ...] = ()
    settled: bool = True  # False while something moves there or covers it, so `cards` may be out of date
    seconds: float = 0.0  # for which these cards have lain there
    bumps: int = 0  # grows when the strip moves: cards can then come and go without being touched
    # What lay there when the clock last ran out. None while a clock runs, and until hands have left.
    at_buzzer: tuple[SeenCard, ...] | None = None


@dataclass(frozen=True, slots=True)
class Tap:
    """A button that enters a move which the camera will not enter by itself."""

    label: Message
    moved: Moved  # an answer is the move {"type": "answer", "ask": ..., "value": ...}


@dataclass(frozen=True, slots=True)
class Agrees:
    """The table shows what the game expects."""


@dataclass(frozen=True, slots=True)
class Pending:
    """A move is under way."""

    text: Message
    taps: tuple[Tap, ...] = ()


@dataclass(frozen=True, slots=True)
class Enter:
    """These are sure. Once they are entered, or refused, the game is asked again."""

    events: tuple[Moved | Answered, ...]


@dataclass(frozen=True, slots=True)
class Unsure:
    """Only the players know. The likeliest move comes first. It is not shown while a clock runs."""

    text: Message
    taps: tuple[Tap, ...] = ()


@dataclass(frozen=True, slots=True)
class Illegal:
    """What lies there is no move at all. The text gives the rule."""

    text: Message


@dataclass(frozen=True, slots=True)
class Mismatch:
    """The table and the game have drifted apart. The text says where."""

    text: Message


Verdict = Agrees | Pending | Enter | Unsure | Illegal | Mismatch

_Public = TypeVar("_Public", default=Any)


class TableView(TypedDict, Generic[_Public]):
    """The part of a table's view that a camera needs. Its words are still messages."""

    seq: ReadOnly[int]
    options: ReadOnly[Json]
    public: ReadOnly[_Public]
    questions: ReadOnly[Sequence[Question]]
    moves: ReadOnly[Sequence[Any]]
    paused: ReadOnly[str | None]


# Takes the table's public view, the zones whose strips are in sight (by id), and the memory that
# it returned last time. The memory is the game's own to change. It is None at the first look and after a
# restart. This runs for every frame, so it should be cheap.
Reconcile = Callable[[TableView, Mapping[str, Seen], Any], tuple[Verdict, Any]]


class Outside(Enum):
    """Where cards are kept outside the zones."""

    DECK = auto()
    HAND = auto()
    AREA = auto()
    BOX = auto()


@dataclass(frozen=True, slots=True)
class Carry:
    """One reach of a player's hand over the simulated table."""

    seat: int
    source: Zone | Outside
    target: Zone | Outside
    faces: tuple[str | None, ...]  # None is a card that nobody has seen, and a `back_face` one seen only so
    face_up: bool = True  # as they travel and are put down
    rests: bool = True  # all hands then stay away until the camera has had a look
    uncovers: str | None = None  # the source is a pile in a zone, and this `back_face` is now its top


@dataclass(frozen=True, slots=True)
class Press:
    """A tap on a simulated player's phone, once the camera has had a look."""

    seat: int
    move: (
        Move | Callable[[TableView], Move | None]
    )  # or picked from that seat's whole view; None taps nothing


@dataclass(frozen=True, slots=True)
class Wait:
    """The simulated players sit back, and let the table's timer run out if it has one."""

    run_out: bool = True


Act = Carry | Press | Wait

# What people do with real cards for one event of a dealt game, given its `public` before and after the event
# and all that the dealer added. With no event, they set the table. Both games deal from the same seed.
Stage = Callable[[Any, Moved | TimedOut | None, Any], Sequence[Act]]
