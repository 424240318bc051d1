"""Paying for a card: the buildings and the resources that a player can draw on."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from typing_extensions import TypedDict

from companion.games.klimato.constants import FOUND_IN, FUEL_POINTS, Fuel
from companion.games.klimato.moves import Burn
from companion.games.klimato.state import State
from companion.words import Message


class Source(TypedDict):
    """A building within reach. One that burns nothing gives its energy for free."""

    seat: int
    place: int
    name: Message
    energy: int
    burns: Sequence[Fuel]


class Stock(NamedTuple):
    """The most that a player can spend."""

    wood: int
    hydrocarbon: int
    uranium: int
    waste: int
    total: int
    blind: bool  # the hand is real, so these are only what its draws could have given

    def of(self, fuel: Fuel) -> int:
        count: int = getattr(self, fuel)
        return count

    def covers(self, needs: Mapping[Fuel, int]) -> bool:
        return sum(needs.values()) <= self.total and all(needs[fuel] <= self.of(fuel) for fuel in needs)


class Payment(NamedTuple):
    fed: tuple[tuple[Source, Fuel], ...] = ()
    wood: int = 0  # burnt with no building

    @property
    def energy(self) -> int:
        return self.wood + sum([source["energy"] for source, _ in self.fed])

    @property
    def needs(self) -> dict[Fuel, int]:
        fuels: list[Fuel] = [fuel for _, fuel in self.fed] + ["wood"] * self.wood
        return {fuel: fuels.count(fuel) for fuel in fuels}

    @property
    def burns(self) -> list[Burn]:
        return [{"seat": it["seat"], "place": it["place"], "resource": fuel} for it, fuel in self.fed]

    def points(self, seat: int) -> int:
        return sum(FUEL_POINTS[fuel] for source, fuel in self.fed if source["seat"] == seat)

    def has_needless(self, short: int) -> bool:
        parts = [source["energy"] for source, _ in self.fed] + [1] * self.wood
        return bool(parts) and self.energy - min(parts) >= short


def sources(state: State, seat: int) -> list[Source]:
    """Its own row, then the two ends that face it. An only opponent's lone building works once."""
    players, plants = state.players, state.cards.plants
    left, right = (seat + 1) % len(players), (seat - 1) % len(players)
    own, theirs = players[seat].row, players[left].row
    lots = [(seat, place, face) for place, face in enumerate(own)]
    if theirs:
        lots.append((left, len(theirs) - 1, theirs[-1]))
    if players[right].row and (left != right or len(theirs) > 1):
        lots.append((right, 0, players[right].row[0]))
    found: list[Source] = []
    for owner, place, face in lots:
        by_weather, otherwise, burns = plants[face].output
        if (energy := by_weather.get(state.weather, otherwise)) or burns:
            name = plants[face].called
            found.append({"seat": owner, "place": place, "name": name, "energy": energy, "burns": burns})
    return found


def free_energy(reach: Sequence[Source]) -> int:
    return sum([source["energy"] for source in reach if not source["burns"]])


def exactly(cards: Sequence[Fuel], blind: bool = False) -> Stock:
    count = cards.count
    return Stock(count("wood"), count("hydrocarbon"), count("uranium"), count("waste"), len(cards), blind)


def stock(state: State, seat: int) -> Stock:
    player = state.players[seat]
    if "resources" not in state.real:
        return exactly([state.cards.resources[face].type for face in player.hand])
    wood, oil, uranium = (player.drawn.count(pile) - player.spent.count(it) for it, pile in FOUND_IN.items())
    return Stock(wood, oil, uranium, waste=player.hand_size, total=player.hand_size, blind=True)


def co2_range(state: State, seat: int, payment: Payment) -> tuple[int, int]:
    """The least and the most that it makes. They differ only where real cards of one fuel do."""
    kept = [(fuel, count) for fuel, count in payment.needs.items() if fuel != "wood"]
    if "resources" in state.real:
        least, most = (sum(state.emissions[fuel][end] * count for fuel, count in kept) for end in (0, -1))
        return least, most
    hand = [state.cards.resources[face] for face in state.players[seat].hand]
    co2 = sum(sum([state.co2_of(it) for it in hand if it.type == fuel][:count]) for fuel, count in kept)
    return co2, co2
