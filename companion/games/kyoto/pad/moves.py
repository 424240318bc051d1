"""What the table tells the score pad."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field

from companion.engine.parsing import Shape
from companion.games.kyoto.constants import BILLS, IN_BOX, Damage
from companion.games.kyoto.deck.cards import Funding
from companion.games.kyoto.moves import Declare, InRound, ReadAloud
from companion.games.kyoto.pad.floor import AsOf, Fate

MOST_SEEN = IN_BOX["affluence"]

_Id = Annotated[str, Field(max_length=60)]


class Open(ReadAloud):
    """The goals, which also start the clock."""

    type: Literal["start"]


class Clock(InRound):
    """Starts a round on its funding goal alone, which is all that the pad needs with no camera."""

    type: Literal["clock"]
    funding: Funding


class Meter(InRound):
    """Optional: keeps the meters up to date. A card adds to the total, and bills are counted afresh."""

    type: Literal["tally"]
    add: NotRequired[Annotated[int, Field(ge=-2000, le=2000)]]
    money: NotRequired[Annotated[int, Field(ge=0, le=BILLS)] | None]


class Succeed(InRound):
    type: Literal["succeed"]


class Impact(InRound):
    """One flipped tile. The first also says that the round failed."""

    type: Literal["impact"]
    track: Damage


class SeenCard(Shape):
    card: _Id  # "unknown" until it is read
    seat: int | None
    fate: Fate


class GivenUp(Shape):
    round: int
    places: Annotated[list[int], Field(max_length=MOST_SEEN)]  # among that round's cards


class Seen(InRound):
    """The camera's. It lists all of the round's cards each time, in the order in which they came."""

    type: Literal["seen"]
    cards: Annotated[list[SeenCard], Field(max_length=MOST_SEEN)]
    as_of: AsOf
    given_up: NotRequired[Annotated[list[GivenUp], Field(max_length=MOST_SEEN)]]


class Overrule(InRound):
    """People know better than the camera whether one of its cards counts."""

    type: Literal["overrule"]
    card: _Id
    player: int | None
    copy: NotRequired[int]
    counts: bool | None  # None leaves it to the camera again


Move = Open | Clock | Meter | Succeed | Impact | Declare | Seen | Overrule
