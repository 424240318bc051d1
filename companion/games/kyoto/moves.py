"""The shapes of moves."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, TypeAdapter, model_validator

from companion.engine.parsing import EXACT
from companion.games.kyoto.conference import BILLS, CARD_LIMIT, Goals
from companion.games.kyoto.deck.cards import Co2, Damage, Funding, Lobby
from companion.games.kyoto.scoring import Declared
from companion.games.kyoto.state import Want

_Id = Annotated[str, Field(max_length=60)]
_Millions = Annotated[int, Field(ge=0, le=10_000)]
_ContributionIds = Annotated[list[int], Field(max_length=12)]


class InRound(BaseModel):
    model_config = EXACT

    round: int | None = None  # so that a delayed move cannot land in the next round


class Keep(InRound):
    type: Literal["keep"]
    agendas: Annotated[list[_Id], Field(max_length=3)]


class PickStudy(InRound):
    type: Literal["study"]
    card: _Id


class ReadAloud(InRound):
    """A real study's goals."""

    co2: Co2 | None = None
    icon: Damage | None = None
    funding: Funding

    @model_validator(mode="after")
    def _one_goal(self) -> Self:
        if (self.co2 is None) == (self.icon is None):
            raise ValueError("give either co2 or icon")
        return self

    @property
    def goals(self) -> Goals:
        return Goals(self.co2, self.icon, self.funding)


class Announce(ReadAloud):
    type: Literal["announce"]
    visible: Damage


class Start(InRound):
    type: Literal["start"]


class Contribute(InRound):
    type: Literal["contribute"]
    card: _Id  # a real card may be "unknown" until the clock has stopped


class Pay(InRound):
    type: Literal["pay"]
    amount: _Millions


class Bribe(InRound):
    type: Literal["bribe"]
    to: int
    amount: _Millions
    want: Want
    cards: _ContributionIds = []
    count: Annotated[int, Field(ge=1, le=CARD_LIMIT)] = 1
    lobby: Lobby | None = None
    min_co2: Annotated[int, Field(ge=0, le=2000)] = 0


class Accept(InRound):
    type: Literal["accept"]
    offer: int
    cards: Annotated[list[_Id], Field(max_length=CARD_LIMIT)] = []  # from a dealt hand


class Decline(InRound):
    type: Literal["refuse", "withdraw"]
    offer: int


class Stop(InRound):
    type: Literal["stop"]
    agree: bool = True


class Close(InRound):
    type: Literal["close"]


class Choose(InRound):
    type: Literal["choose"]
    cards: _ContributionIds


class Collect(InRound):
    type: Literal["collect"]
    shares: Annotated[list[Annotated[int, Field(ge=0, le=BILLS)]], Field(max_length=6)]  # by seat


class Reveal(InRound):
    """A failed real study, by its face."""

    type: Literal["reveal"]
    card: _Id


class NameCards(InRound):
    """Replaces the owner's reminder of their real hand."""

    type: Literal["name_cards"]
    cards: Annotated[list[_Id], Field(max_length=40)]


class Declare(Declared, InRound):
    """Any seat may enter any country's count. Entering it again corrects it."""

    type: Literal["count"]
    player: int

    @property
    def declared(self) -> Declared:
        return Declared(**self.model_dump(include=set(Declared.model_fields)))


AnyMove = (
    Keep
    | PickStudy
    | Announce
    | Start
    | Contribute
    | Pay
    | Bribe
    | Accept
    | Decline
    | Stop
    | Close
    | Choose
    | Collect
    | Reveal
    | NameCards
    | Declare
)
MOVE: TypeAdapter[AnyMove] = TypeAdapter(Annotated[AnyMove, Field(discriminator="type")])
