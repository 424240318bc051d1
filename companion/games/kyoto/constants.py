"""The rulebook's numbers."""

from collections.abc import Mapping
from typing import Literal, get_args

Damage = Literal["animals", "warming", "air"]
Lobby = Literal["agricultural", "oil", "automotive", "steel", "nuclear", "chemical"]
TileTrack = Literal["warming", "air"]  # animals hide no icons

DAMAGES: tuple[Damage, ...] = get_args(Damage)
LOBBIES: tuple[Lobby, ...] = get_args(Lobby)
TILE_TRACKS: tuple[TileTrack, ...] = get_args(TileTrack)

PLAYERS = range(3, 7)
COUNTRIES = ("USA", "China", "EU", "Russia", "Canada", "Australia")  # by seat
ROUNDS = {3: 12, 4: 12, 5: 10, 6: 12}
IN_BOX = {"affluence": 48, "studies": 24, "agendas": 20, "tiles": 12}
BILLS = 63
TILES_PER_TRACK = 6  # one of which is set aside
ICONS_PER_TRACK = 3
AGENDAS_DEALT = 3
STUDIES_DRAWN = 2
OPENING_FUND = 3
ALLOWANCE = 2
CARD_LIMIT = 2  # for each country in a round
ICONS_NEEDED = 2
FUNDING_GOALS = range(2, 6)
MOST_HIDDEN = 2  # impacts on a study
CRITICAL = 5
SECONDS = 90
MONEY_AWARDS = (4, 2, 1)

# The rulebook deals no hands, so these are our division of the 48 cards.
HAND_SIZES = {3: 15, 4: 12, 5: 9, 6: 8}
# Our short game opens on a planet that is already damaged: this many tiles on each track.
SHORT_DAMAGE = {3: 3, 4: 3, 5: 2, 6: 2}


def opening_coffers(players: int) -> int:
    return (BILLS - OPENING_FUND) // players


def critical(damage: Mapping[Damage, int]) -> list[Damage]:
    """Any one of these tracks makes the conference fail."""
    return [track for track, tiles in damage.items() if tiles >= CRITICAL]
