"""The five colours of card, and the oil regions."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from companion.engine.decks import Definition
from companion.games.global_warming.constants import DIE, OIL_IN_BOX
from companion.games.global_warming.deck.effects import Effect

Operator = Literal["add", "multiply"]
Area = Literal["north_america", "south_america", "europe", "africa", "arabia", "asia", "oceania"]

_Oil = Annotated[int, Field(ge=0, le=20)]
_Dollars = Annotated[int, Field(ge=0, le=99)]
_Small = Annotated[int, Field(ge=0, le=30)]
_Cooling = Annotated[int, Field(ge=0, le=50)]


@dataclass(frozen=True)
class Terms:
    """What a card costs and does, with its train symbol already read."""

    colour: str
    effects: tuple[Effect, ...] = ()
    cost: int = 0
    oil: int = 0
    income: int = 0
    operator: Operator = "add"
    number: int = 0
    happiness: int = 0
    cooling: int = 0

    def warming(self, die: int) -> int:
        return die + self.number if self.operator == "add" else die * self.number

    @cached_property
    def aimed(self) -> bool:
        """Whether its player has to name another."""
        return any(it.type == "block" or getattr(it, "who", None) == "chosen" for it in self.effects)

    @property
    def fetches_green(self) -> bool:
        return self.colour == "action" and any(
            it.type == "fetch" and it.colour == "green" for it in self.effects
        )

    @property
    def range(self) -> tuple[int, int] | None:
        """The least and the most that the die can make of it."""
        return (self.warming(DIE[0]), self.warming(DIE[-1])) if self.colour == "industry" else None


class Card(Definition):
    colour: ClassVar[str]
    numbers: ClassVar[tuple[str, ...]] = ()  # each has a `late_` twin, for once the train symbol applies

    effects: Annotated[list[Effect], Field(max_length=6)] = Field(default=[])
    train: Annotated[int, Field(ge=1, le=150)] | None = None

    def is_late(self, black: int) -> bool:
        return self.train is not None and black >= self.train

    @cached_property
    def early(self) -> Terms:
        return self._terms(late=False)

    @cached_property
    def late(self) -> Terms:
        """Once the black train has reached its train symbol."""
        return self._terms(late=True)

    def _terms(self, late: bool) -> Terms:
        numbers = {name: getattr(self, name) for name in self.numbers}
        if late:
            numbers |= {name: new for name in numbers if (new := getattr(self, f"late_{name}")) is not None}
        now = ("always", "from_train" if late else "before_train")
        return Terms(self.colour, tuple(effect for effect in self.effects if effect.when in now), **numbers)

    @property
    def is_veto(self) -> bool:
        return any(effect.type == "veto" for effect in self.effects)


class HandCard(Card):
    after_use: Literal["discard", "remove"] = "discard"


class Industry(HandCard):
    colour = "industry"
    numbers = ("oil", "income", "operator", "number")

    oil: _Oil = 1
    income: _Dollars = 0
    operator: Operator = "add"
    number: _Small = 0
    late_oil: _Oil | None = None
    late_income: _Dollars | None = None
    late_operator: Operator | None = None
    late_number: _Small | None = None


class Consumer(HandCard):
    colour = "consumer"
    numbers: ClassVar[tuple[str, ...]] = ("cost", "happiness")

    cost: _Dollars = 0
    happiness: _Small = 0
    late_cost: _Dollars | None = None
    late_happiness: _Small | None = None


class Green(Consumer):
    colour = "green"
    numbers = ("cost", "happiness", "cooling")

    cooling: _Cooling = 0
    late_cooling: _Cooling | None = None


class Action(HandCard):
    colour = "action"


class Event(Card):
    colour = "event"


class Region(Definition):
    copies: Annotated[int, Field(ge=1, le=1)] = 1
    area: Area = "asia"
    oil: Annotated[int, Field(ge=0, le=OIL_IN_BOX, title="reserves")] = 0
    cost: Annotated[int, Field(ge=0, le=20, title="drilling_cost")] = 2
    fields: Annotated[int, Field(ge=1, le=8)] = 2
    fields_with_three: Annotated[int, Field(ge=0, le=8)] | None = None

    def room(self, players: int) -> int:
        return self.fields_with_three if players == 3 and self.fields_with_three is not None else self.fields

    def lies_in(self, area: str) -> bool:
        return area == "anywhere" or self.area.endswith(area)


COLOURS: dict[str, type[Card]] = {kind.colour: kind for kind in (Industry, Consumer, Green, Action, Event)}
