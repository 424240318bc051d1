"""What the table tells the score pad."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field

from companion.games.kyoto.constants import BILLS, Damage
from companion.games.kyoto.moves import Declare, InRound, ReadAloud


class Open(ReadAloud):
    """The goals, which also start the clock."""

    type: Literal["start"]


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


Move = Open | Meter | Succeed | Impact | Declare
