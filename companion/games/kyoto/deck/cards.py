"""What Kyoto's cards and tiles are, as data."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from companion.engine.decks import Clause, Definition
from companion.engine.errors import Malformed
from companion.games.kyoto.constants import DAMAGES, ICONS_NEEDED, LOBBIES, Damage, Lobby, TileTrack
from companion.words import Message

UNLIMITED = 99

Co2 = Annotated[int, Field(ge=1, le=2000)]
Funding = Annotated[int, Field(ge=1, le=20)]
_Amount = Annotated[int, Field(ge=-UNLIMITED, le=UNLIMITED)]
_Count = Annotated[int, Field(ge=0, le=UNLIMITED)]


class Goals(NamedTuple):
    """What the speaker reads aloud."""

    co2: int | None
    icon: Damage | None
    funding: int

    @property
    def reduction(self) -> int:
        """In CO2, or in cards. It is 0 on a score pad that was told only the funding goal."""
        return self.co2 or (ICONS_NEEDED if self.icon else 0)

    def short(self, reduction: int, money: int) -> tuple[int, int]:
        """How far these contributions are from the reduction goal and the funding goal."""
        return max(0, self.reduction - reduction), max(0, self.funding - money)

    def checked(self) -> Self:
        if (self.co2 is None) == (self.icon is None):
            raise Malformed(Message("kyoto-one-goal"))
        return self


class Affluence(Definition):
    co2: Co2
    damage: Damage
    lobby: Lobby | None = None


class Study(Definition):
    co2: Co2 | None = Field(default=None, title="co2_goal")
    icon: Damage | None = Field(default=None, title="icon_goal")
    funding: Funding
    visible: Damage
    hidden: list[Damage] = Field(default=[], max_length=4)

    @property
    def goals(self) -> Goals:
        return Goals(self.co2, self.icon, self.funding)

    @model_validator(mode="after")
    def _one_goal(self) -> Self:
        self.goals.checked()
        return self


class Tile(Definition):
    track: TileTrack
    icon: Damage | None = None


class Measured(Clause):
    """Reads one number off the table at the end. `most`, `least` and `succeeded` count 1 if true."""

    type: str
    metric: Literal["reduced", "lobbies", "damage", "most", "least", "fund", "succeeded"]
    of: Literal["all", Damage, Lobby] = "all"
    fewest_cards: _Count = 1  # a lobby counts with this many reduced cards, up to `most_cards`
    most_cards: _Count = 2
    gives: Literal["points", "money"] = "points"

    @model_validator(mode="after")
    def _fits_its_metric(self) -> Self:
        if self.metric in ("most", "least") and self.of not in DAMAGES:
            raise Malformed(Message("kyoto-needs-a-track"))
        if self.metric == "damage" and self.of in LOBBIES:
            raise Malformed(Message("kyoto-needs-a-track-or-all"))
        return self


class Linear(Measured):
    """So much for each thing counted."""

    type: Literal["linear"] = "linear"
    base: _Amount = 0
    per: _Amount = 1
    min: _Amount = 0
    max: _Amount = UNLIMITED


class Band(Measured):
    """A fixed award while the count lies in a range. Several bands make a table."""

    type: Literal["band"] = "band"
    low: _Count = 1
    high: _Count = UNLIMITED
    value: _Amount


class MoneyRank(Clause):
    """The Swiss bank, which is scored with the money."""

    type: Literal["money_rank"] = "money_rank"
    multiplier: _Count = 2
    tie_bonus: _Count = 3


class Manual(Clause):
    """The table reads the text, and enters the points as a correction."""

    type: Literal["manual"] = "manual"
    text: str = Field(min_length=1, max_length=300)


AgendaClause = Annotated[Linear | Band | MoneyRank | Manual, Field(discriminator="type")]


class Agenda(Definition):
    clauses: list[AgendaClause] = Field(min_length=1, max_length=8)
