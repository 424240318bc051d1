"""How moves, corrections and positions name cards and count them."""

from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from pydantic import Field

from companion.engine.decks import BACK
from companion.games.kyoto_protocol.constants import BOX, RESOURCES

COLUMNS = (*RESOURCES, BACK)  # of an area

Count = Annotated[int, Field(ge=0, le=len(BOX))]
if TYPE_CHECKING:  # the engine's piles and the camera give plain strings
    Card: TypeAlias = str
    Column: TypeAlias = str
else:
    Card, Column = Literal[*RESOURCES], Literal[*COLUMNS]
