"""What the score pad can be told: moves, which any seat may send for any player, and corrections."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, TypeAdapter

from companion.engine.corrections import OfSeat
from companion.engine.errors import Malformed
from companion.engine.events import Move
from companion.engine.parsing import EXACT, parse
from companion.games.kyoto_protocol.deck import Card, Count
from companion.games.kyoto_protocol.overruling import Overruling
from companion.games.kyoto_protocol.pad.live import COLUMNS

_Sighted = Annotated[int, Field(ge=0, le=9999)]  # more than the box holds is a doubt, not a refusal


def _a_column(card: str) -> str:
    if card not in COLUMNS:
        raise ValueError(f"choose from {', '.join(COLUMNS)}")
    return card


class _OfRound(BaseModel):
    """Each cites its round, so that a late one cannot land on the next."""

    model_config = EXACT

    round: int


class EnterArea(_OfRound):
    """Entering it again corrects it."""

    type: Literal["area"]
    player: int
    face_up: dict[Card, Count] = {}
    face_down: Count | None = 0  # None leaves them uncounted, which only the last round cannot


class SeenArea(BaseModel):
    model_config = EXACT

    face_up: dict[Card, _Sighted] = {}
    face_down: _Sighted = 0
    doubts: _Sighted = 0


class Seen(_OfRound):
    type: Literal["seen"]
    areas: list[SeenArea]
    last_turns: bool = False


class CorrectCount(_OfRound):
    type: Literal["count"]
    player: int
    card: Annotated[str, AfterValidator(_a_column)]
    count: Count | None  # None drops the correction


class EndRound(_OfRound):
    type: Literal["end_round"]


class CorrectArea(OfSeat):
    """As `EnterArea`, but also once the game is over."""

    type: Literal["area"]
    round: int
    face_up: dict[Card, Count]
    face_down: Count


PadMove = EnterArea | Seen | CorrectCount | EndRound
_Correction = CorrectArea | Overruling
CORRECTION: TypeAdapter[_Correction] = TypeAdapter(Annotated[_Correction, Field(discriminator="type")])

_SHAPES: dict[str, TypeAdapter[PadMove]] = {
    "area": TypeAdapter(EnterArea),
    "seen": TypeAdapter(Seen),
    "count": TypeAdapter(CorrectCount),
    "end_round": TypeAdapter(EndRound),
}


def parsed(move: Move) -> PadMove:
    kind = move.get("type")
    if not isinstance(kind, str) or kind not in _SHAPES:
        raise Malformed(f"A move’s “type” must be one of {', '.join(_SHAPES)}.")
    return parse(_SHAPES[kind], move, "move")
