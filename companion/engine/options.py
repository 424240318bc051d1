"""What a table is opened with: the options that every game has, and a game's own settings."""

from dataclasses import dataclass, field

from pydantic import BaseModel, ConfigDict

from companion.engine.decks import Deck
from companion.engine.parsing import EXACT, Json


class GameSettings(BaseModel):
    """A game's own options. Their checks and their form both come from this one declaration.

    A field's `examples` are the choices that the form offers. See `engine/fields.py` for its labels.
    """

    model_config = ConfigDict(**EXACT, frozen=True)


@dataclass(frozen=True, slots=True)
class Setup:
    players: int
    first: int
    real: tuple[str, ...] = ()
    options: Json = field(default_factory=dict)  # the game's settings, not yet checked
    deck: Deck = field(default_factory=dict)
    # The rules version that a stored game began under, whose rulings it keeps. 0 is the present one.
    edition: int = 0
    first_chosen: bool = True  # False if the referee drew the starter, whom a real table may have ignored


class Options(BaseModel):
    """The options of every game. Any others are its settings."""

    model_config = ConfigDict(strict=True, extra="allow")

    real: list[str] = []
    first: int | None = None
    pad: bool = False
    deck: str | None = None  # a stored deck's name; None is the house deck

    def setup(self, players: int, first: int, deck: Deck) -> Setup:
        return Setup(players, first, tuple(self.real), self.model_extra or {}, deck)
