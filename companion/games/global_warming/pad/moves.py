"""What is entered on the score pad."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field

from companion.engine.parsing import Shape
from companion.games.global_warming.constants import DIE
from companion.games.global_warming.deck.cards import Operator
from companion.games.global_warming.deck.effects import Amount
from companion.games.global_warming.moves import Id
from companion.games.global_warming.scoring import TieBreak

_Number = Annotated[int, Field(ge=0, le=99)]
Held = Annotated[int, Field(ge=0, le=999)]


class _ByNumbers(Shape):
    player: int
    arrow: NotRequired[Literal["up", "down"] | None]


class Burn(_ByNumbers):
    type: Literal["industry"]
    operator: NotRequired[Operator]
    number: _Number
    die: NotRequired[
        Annotated[int, Field(ge=DIE[0], le=DIE[-1])] | None
    ]  # a real one, which is then not asked for


class Buy(_ByNumbers):
    type: Literal["buy"]
    happiness: _Number
    cooling: NotRequired[_Number | None]  # only a green card has one


class Other(_ByNumbers):
    """A red or blue card's effect on the tracks."""

    type: Literal["other"]
    colour: NotRequired[Literal["action", "event"] | None]
    target: NotRequired[int | None]  # whose truck and train move, if not the player's own
    black: NotRequired[Amount]
    happiness: NotRequired[Amount]
    contribution: NotRequired[Amount]


class Known(Shape):
    type: Literal["card"]
    player: int
    card: Id
    target: NotRequired[int | None]


class End(Shape):
    type: Literal["end"]
    ending: Literal["oil", "passes"]


class Holding(Shape):
    type: Literal["holding"]
    player: int
    what: TieBreak
    amount: Held


Entry = Burn | Buy | Other | Known
Move = Entry | End | Holding
