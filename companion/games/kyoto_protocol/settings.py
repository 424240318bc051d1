"""The options that a table is opened with."""

from typing import Annotated

from pydantic import Field

from companion.engine.options import GameSettings
from companion.games.kyoto_protocol.constants import OFFER_SIZE, ROUNDS

_DeckSize = Annotated[int, Field(ge=OFFER_SIZE + 1)]


class Settings(GameSettings):
    final_turn_pass: bool = False
    deck_sizes: Annotated[list[_DeckSize], Field(min_length=ROUNDS, max_length=ROUNDS)] | None = None


class PadSettings(GameSettings):
    """The score pad has none."""
