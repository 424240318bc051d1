"""The closed vocabulary of what a card can do beyond its printed numbers."""

from typing import Annotated, Literal

from pydantic import Field

from companion.engine.decks import Clause

Colour = Literal["industry", "consumer", "green", "action"]
Who = Literal["self", "chosen", "others", "all", "worst_polluter"]
Reach = Literal["anywhere", "america", "arabia", "europe", "africa", "asia", "oceania"]
Amount = Annotated[int, Field(ge=-50, le=50)]
Few = Annotated[int, Field(ge=1, le=5)]


class _Effect(Clause):
    when: Literal["always", "before_train", "from_train"] = "always"


class Adjust(_Effect):
    """Players gain or lose something."""

    type: Literal["adjust"]
    who: Who = "self"
    what: Literal["money", "oil", "happiness", "contribution"] = "money"
    amount: Amount


class Warm(_Effect):
    """The black train alone moves."""

    type: Literal["warm"]
    amount: Annotated[int, Field(ge=-50, le=50, title="warming")]


class MoveDrum(_Effect):
    """A drum with an arrow."""

    type: Literal["move_drum"]
    direction: Literal["up", "down"]
    steps: Literal["one", "two", "either"] = "either"


class RemoveRig(_Effect):
    """Players take a rig off the map, as for Tornado."""

    type: Literal["remove_rig"]
    who: Who = "all"
    area: Annotated[Reach, Field(title="hit_area")] = "anywhere"


class RearrangeRigs(_Effect):
    """The player places all their rigs afresh, as for Subsidies."""

    type: Literal["rearrange_rigs"]


class MoveOil(_Effect):
    """One region gains oil from another, as for Oil strike."""

    type: Literal["move_oil"]
    amount: Annotated[int, Field(ge=1, le=20, title="oil_moved")] = 3


class BuyDown(_Effect):
    """The player pays to move their own train back, as for Emissions trade."""

    type: Literal["buy_down"]
    price: Annotated[int, Field(ge=1, le=50)] = 5


class Block(_Effect):
    """A chosen player may not play one colour until this card is vetoed, as for Public apathy."""

    type: Literal["block"]
    colour: Colour = "green"


class Veto(_Effect):
    """Cancels a red card."""

    type: Literal["veto"]


class Draw(_Effect):
    """The player draws cards, and keeps them."""

    type: Literal["draw"]
    cards: Few = 1


class Fetch(_Effect):
    """The player finds a card of one colour."""

    type: Literal["fetch"]
    colour: Colour = "green"
    source: Literal["discards", "deck", "hand"] = "discards"
    then: Literal["keep", "play"] = "keep"


class Pull(_Effect):
    """Cards are pulled blind from players' hands."""

    type: Literal["pull"]
    who: Who = "chosen"
    cards: Few = 1
    then: Annotated[Literal["keep", "discard"], Field(title="once_pulled")] = "keep"


class Manual(_Effect):
    """Anything else: the table reads the text and enters the result."""

    type: Literal["manual"]
    text: Annotated[str, Field(min_length=1, max_length=300)]


Effect = Annotated[
    Adjust
    | Warm
    | MoveDrum
    | RemoveRig
    | RearrangeRigs
    | MoveOil
    | BuyDown
    | Block
    | Veto
    | Draw
    | Fetch
    | Pull
    | Manual,
    Field(discriminator="type"),
]
