"""The rulebook's numbers."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from companion.engine.decks import Deck, Decks, Definition, Kind


@dataclass(frozen=True, slots=True)
class Resource:
    id: str
    name: str
    count: int
    fines: tuple[int, int, int]  # for showing the most of it, by round


# In the order in which fines are given.
RESOURCES = {
    resource.id: resource
    for resource in (
        Resource("coal", "Coal", 30, (0, 2, 4)),
        Resource("oil", "Oil", 25, (0, 2, 3)),
        Resource("gas", "Gas", 20, (0, 1, 3)),
        Resource("wood", "Wood", 20, (0, 2, 2)),
        Resource("uranium", "Uranium", 15, (0, 1, 2)),
    )
}
BOX = tuple(resource.id for resource in RESOURCES.values() for _ in range(resource.count))

# Production goals by number of players, then by round.
GOALS = {2: (6, 12, 18), 3: (8, 16, 24), 4: (6, 12, 18), 5: (5, 10, 15), 6: (4, 8, 12), 7: (3, 7, 10)}
PLAYERS = range(min(GOALS), max(GOALS) + 1)
ROUNDS = 3
OFFER_SIZE = 3
CLEANSE_LIMIT = 2


def _a_resource(card: str) -> str:
    if card not in RESOURCES:
        raise ValueError(f"choose from {', '.join(RESOURCES)}")
    return card


Card = Annotated[str, AfterValidator(_a_resource)]
Count = Annotated[int, Field(ge=0, le=len(BOX))]


def cards_in_play(players: int) -> int:
    return len(BOX) // 2 if players == 2 else len(BOX)


def even_split(players: int) -> list[int]:
    """The three decks' sizes, as near to equal as they go."""
    size, spare = divmod(cards_in_play(players), ROUNDS)
    return [size + (index < spare) for index in range(ROUNDS)]


def _warnings(deck: Deck) -> list[str]:
    listed = {card["id"]: card.get("copies", 1) for card in deck.get("resources", [])}
    if listed == {kind.id: kind.count for kind in RESOURCES.values()}:
        return []
    return [
        "The referee plays with the rulebook’s five types and their counts. A deck only gives them pictures."
    ]


DECKS = Decks(
    (
        Kind(
            "resources", "Resource cards", Definition, len(BOX), lambda card: "Makes 1 energy while face up."
        ),
    ),
    {"resources": [{"id": kind.id, "name": kind.name, "copies": kind.count} for kind in RESOURCES.values()]},
    _warnings,
)
