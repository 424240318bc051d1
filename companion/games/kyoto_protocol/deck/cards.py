"""How moves, corrections and positions name cards and count them."""

from collections.abc import Collection
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, Field

from companion.engine.decks import BACK
from companion.engine.errors import Malformed
from companion.games.kyoto_protocol.constants import BOX, RESOURCES
from companion.words import Message, series

COLUMNS = (*RESOURCES, BACK)  # of an area


def _among(choices: Collection[str], card: str) -> str:
    if card not in choices:
        raise Malformed(Message("kyoto-protocol-choose-from", choices=series(choices)))
    return card


Card = Annotated[str, AfterValidator(partial(_among, RESOURCES))]
Column = Annotated[str, AfterValidator(partial(_among, COLUMNS))]
Count = Annotated[int, Field(ge=0, le=len(BOX))]
