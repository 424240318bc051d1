"""The five colours of card, and the oil regions."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from companion.engine.decks import Definition
from companion.games.global_warming.constants import DIE, OIL_IN_BOX
from companion.games.global_warming.deck.effects import Effect

Operator = Literal["add", "multiply"]

_UNCHANGED = "Leave empty if the train symbol does not change it."


def _number(title: str, most: int, description: str | None = None) -> object:
    return Field(ge=0, le=most, title=title, description=description)


def _late(title: str, most: int) -> object:
    return _number(f"{title}, from the train", most, _UNCHANGED)


@dataclass(frozen=True, slots=True)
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

    @property
    def formula(self) -> str:
        if self.operator == "multiply":
            return f"die × {self.number}"
        return f"die + {self.number}" if self.number else "the die"

    def rolled(self, die: int) -> str:
        return f"the die shows {die}, so it warms by {self.warming(die)}"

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
    numbers: ClassVar[tuple[str, ...]] = ()

    effects: Annotated[list[Effect], Field(max_length=6)] = Field(default=[])
    train: Annotated[
        int | None,
        Field(
            ge=1, le=150, title="Train symbol", description="The card changes once the black train is here."
        ),
    ] = None

    def is_late(self, black: int) -> bool:
        return self.train is not None and black >= self.train

    def terms(self, late: bool) -> Terms:
        numbers = {name: getattr(self, name) for name in self.numbers}
        if late:
            numbers |= {
                name: new for name in numbers if (new := getattr(self, f"late_{name}", None)) is not None
            }
        now = ("always", "from_train" if late else "before_train")
        return Terms(self.colour, tuple(effect for effect in self.effects if effect.when in now), **numbers)

    @property
    def is_veto(self) -> bool:
        return any(effect.type == "veto" for effect in self.effects)


class HandCard(Card):
    after_use: Annotated[
        Literal["discard", "remove"],
        Field(title="After use", description="A card that blocks a player stays in play until vetoed."),
    ] = "discard"


class Industry(HandCard):
    colour = "industry"
    numbers = ("oil", "income", "operator", "number")

    oil: Annotated[int, _number("Oil to pay", 20)] = 1
    income: Annotated[int, _number("Income", 99, "In dollars.")] = 0
    operator: Annotated[Operator, Field(title="Die", description="Add the number, or multiply by it.")] = (
        "add"
    )
    number: Annotated[int, _number("Number beside the die", 30)] = 0
    late_oil: Annotated[int | None, _late("Oil to pay", 20)] = None
    late_income: Annotated[int | None, _late("Income", 99)] = None
    late_operator: Annotated[Operator | None, Field(title="Die, from the train", description=_UNCHANGED)] = (
        None
    )
    late_number: Annotated[int | None, _late("Number beside the die", 30)] = None


class Consumer(HandCard):
    colour = "consumer"
    numbers: ClassVar[tuple[str, ...]] = ("cost", "happiness")

    cost: Annotated[int, _number("Cost", 99, "In dollars.")] = 0
    happiness: Annotated[int, _number("Happiness", 30)] = 0
    late_cost: Annotated[int | None, _late("Cost", 99)] = None
    late_happiness: Annotated[int | None, _late("Happiness", 30)] = None


class Green(Consumer):
    colour = "green"
    numbers = ("cost", "happiness", "cooling")

    cooling: Annotated[int, _number("Cooling", 50, "How far the black train goes back.")] = 0
    late_cooling: Annotated[int | None, _late("Cooling", 50)] = None


class Action(HandCard):
    colour = "action"


class Event(Card):
    colour = "event"


class Region(Definition):
    copies: Annotated[int, Field(ge=1, le=1)] = 1
    area: Annotated[
        Literal["north_america", "south_america", "europe", "africa", "arabia", "asia", "oceania"],
        Field(
            title="Part of the world", description="Places it on the map, and decides which Tornado hits it."
        ),
    ] = "asia"
    oil: Annotated[int, _number("Oil at the start", OIL_IN_BOX)] = 0
    cost: Annotated[int, _number("Cost of one oil", 20, "In dollars.")] = 2
    fields: Annotated[int, Field(ge=1, le=8, title="Drilling fields")] = 2
    fields_with_three: Annotated[
        int | None, _number("Fields with three players", 8, "Leave empty if the same.")
    ] = None

    def room(self, players: int) -> int:
        return self.fields_with_three if players == 3 and self.fields_with_three is not None else self.fields

    def lies_in(self, area: str) -> bool:
        return area == "anywhere" or self.area.endswith(area)


COLOURS: dict[str, type[Card]] = {kind.colour: kind for kind in (Industry, Consumer, Green, Action, Event)}
