"""The shapes of moves."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field

from companion.engine.parsing import Shape
from companion.games.kyoto.constants import BILLS, CARD_LIMIT, Damage, Lobby
from companion.games.kyoto.deck.cards import Co2, Funding
from companion.games.kyoto.scoring import Count, Gain, Kept

Want = Literal["contribute", "retract", "choose", "spare"]

_Id = Annotated[str, Field(max_length=60)]
_ContributionIds = Annotated[list[int], Field(max_length=12)]


class InRound(Shape):
    round: NotRequired[int | None]  # so that a delayed move cannot land in the next round


class Keep(InRound):
    type: Literal["keep"]
    agendas: Annotated[list[_Id], Field(max_length=3)]


class ShowCard(InRound):
    """Picks a study, reveals a real one that failed, or contributes a card, which may be "unknown"."""

    type: Literal["study", "reveal", "contribute"]
    card: _Id


class ReadAloud(InRound):
    """A real study's goals, with either `co2` or `icon`."""

    co2: NotRequired[Co2 | None]
    icon: NotRequired[Damage | None]
    funding: Funding


class Announce(ReadAloud):
    type: Literal["announce"]
    visible: Damage


class Proceed(InRound):
    """Starts the clock, or says that all which was down at the buzzer has been entered."""

    type: Literal["start", "close"]


class Pay(InRound):
    type: Literal["pay"]
    amount: Count


class Bribe(InRound):
    type: Literal["bribe"]
    to: int
    amount: Count
    want: Want
    cards: NotRequired[_ContributionIds]
    count: NotRequired[Annotated[int, Field(ge=1, le=CARD_LIMIT)]]
    lobby: NotRequired[Lobby | None]
    min_co2: NotRequired[Annotated[int, Field(ge=0, le=2000)]]


class Accept(InRound):
    type: Literal["accept"]
    offer: int
    cards: NotRequired[Annotated[list[_Id], Field(max_length=CARD_LIMIT)]]  # from a dealt hand


class Decline(InRound):
    type: Literal["refuse", "withdraw"]
    offer: int


class Stop(InRound):
    type: Literal["stop"]
    agree: NotRequired[bool]


class Choose(InRound):
    type: Literal["choose"]
    cards: _ContributionIds


class Collect(InRound):
    type: Literal["collect"]
    shares: Annotated[list[Annotated[int, Field(ge=0, le=BILLS)]], Field(max_length=6)]  # by seat


class NameCards(InRound):
    """Replaces the owner's reminder of their real hand."""

    type: Literal["name_cards"]
    cards: Annotated[list[_Id], Field(max_length=40)]


class Counted(Shape, total=False):
    """A `Declared`, as it is sent and shown."""

    cards: Count
    money: Count
    agendas: Kept
    agenda_points: Gain | None
    agenda_money: Gain
    swiss_bank: bool


class Declare(Counted, InRound):
    """Any seat may enter any country's count. Entering it again corrects it."""

    type: Literal["count"]
    player: int


Deal = Bribe | Accept | Decline
Move = Keep | ShowCard | Announce | Proceed | Pay | Deal | Stop | Choose | Collect | NameCards | Declare
