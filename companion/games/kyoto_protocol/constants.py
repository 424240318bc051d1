"""The rulebook's numbers."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Resource:
    count: int
    fines: tuple[int, int, int]  # for showing the most of it, by round


# By card id, in the order in which fines are given.
RESOURCES = {
    "coal": Resource(30, (0, 2, 4)),
    "oil": Resource(25, (0, 2, 3)),
    "gas": Resource(20, (0, 1, 3)),
    "wood": Resource(20, (0, 2, 2)),
    "uranium": Resource(15, (0, 1, 2)),
}
FOSSIL = ("coal", "oil", "gas")
BOX = tuple(card for card, resource in RESOURCES.items() for _ in range(resource.count))

# Production goals by number of players, then by round.
GOALS = {2: (6, 12, 18), 3: (8, 16, 24), 4: (6, 12, 18), 5: (5, 10, 15), 6: (4, 8, 12), 7: (3, 7, 10)}
PLAYERS = range(min(GOALS), max(GOALS) + 1)
ROUNDS = 3
OFFER_SIZE = 3
CLEANSE_LIMIT = 2


def cards_in_play(players: int) -> int:
    return len(BOX) // 2 if players == 2 else len(BOX)


def even_split(players: int) -> list[int]:
    """The three decks' sizes, as near to equal as they go."""
    size, spare = divmod(cards_in_play(players), ROUNDS)
    return [size + (index < spare) for index in range(ROUNDS)]
