"""Paying for a card: what a player can draw on, and the best ways to use it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from companion.games.klimato.deck.cards import FOUND_IN, FUEL_POINTS, Fuel
from companion.games.klimato.state import State

Holds = Callable[[Counter[Fuel]], bool]


@dataclass(frozen=True, slots=True)
class Source:
    """A building within reach. One that burns nothing gives its energy for free."""

    seat: int
    place: int
    name: str
    energy: int
    burns: Sequence[Fuel]


@dataclass(frozen=True, slots=True)
class Payment:
    burn: tuple[tuple[Source, Fuel], ...] = ()
    wood: int = 0  # with no building

    @property
    def energy(self) -> int:
        return self.wood + sum(source.energy for source, _ in self.burn)

    @property
    def needs(self) -> Counter[Fuel]:
        return Counter(fuel for _, fuel in self.burn) + Counter[Fuel]({"wood": self.wood})

    def points(self, seat: int) -> int:
        return sum(FUEL_POINTS[fuel] for source, fuel in self.burn if source.seat == seat)

    def has_needless(self, short: int) -> bool:
        parts = [source.energy for source, _ in self.burn] + [1] * self.wood
        return bool(parts) and self.energy - min(parts) >= short


def sources(state: State, seat: int) -> list[Source]:
    """Its own row, then the two ends that face it. An only opponent's lone building works once."""
    count = len(state.cities)
    left, right = (seat + 1) % count, (seat - 1) % count
    places = [(seat, place) for place in range(len(state.cities[seat].row))]
    places += [(left, len(state.cities[left].row) - 1), (right, 0)]
    found = []
    for owner, place in dict.fromkeys(places):
        if row := state.cities[owner].row:
            plant = state.cards.plants[row[place]]
            if plant.power == "resource":
                found.append(Source(owner, place, plant.name, plant.energy, plant.burns))
            elif energy := plant.gives(state.weather):
                found.append(Source(owner, place, plant.name, energy, ()))
    return found


def free_energy(within_reach: Sequence[Source]) -> int:
    return sum(source.energy for source in within_reach if not source.burns)


def holds(state: State, seat: int) -> Holds:
    """With real resources: whether the piles that it drew from could have given them."""
    city = state.cities[seat]
    if "resources" not in state.real:
        hand = Counter(state.cards.resources[face].type for face in city.hand)
        return lambda needs: needs <= hand
    return lambda needs: (
        needs.total() <= city.hand_size
        and all(
            needs[fuel] + city.spent.count(fuel) <= city.drawn.count(pile) for fuel, pile in FOUND_IN.items()
        )
    )


def co2_range(state: State, seat: int, payment: Payment) -> tuple[int, int]:
    """The least and the most that it makes. They differ only where real cards of one fuel do."""
    kept = [(fuel, count) for fuel, count in payment.needs.items() if fuel != "wood"]
    if "resources" in state.real:
        least, most = (sum(state.emissions[fuel][end] * count for fuel, count in kept) for end in (0, -1))
        return least, most
    hand = [state.cards.resources[face] for face in state.cities[seat].hand]
    co2 = sum(sum([state.co2_of(it) for it in hand if it.type == fuel][:count]) for fuel, count in kept)
    return co2, co2


def every_payment(within_reach: Sequence[Source], cost: int, held: Holds) -> Iterator[Payment]:
    """All that cover the cost with no resource to spare."""
    short = cost - free_energy(within_reach)
    if short <= 0:
        yield Payment()
        return
    options = [
        [None, *((source, fuel) for fuel in source.burns if held(Counter([fuel])))]
        for source in within_reach
        if source.burns
    ]
    for chosen in product(*options):
        burn = tuple(filter(None, chosen))
        payment = Payment(burn, max(0, short - sum(source.energy for source, _ in burn)))
        if not payment.has_needless(short) and held(payment.needs):
            yield payment


def merits(payment: Payment, seat: int) -> tuple[int, int, int, int]:
    """More is better in each: its own points, the planet, its hand, and its neighbours' loss."""
    own = payment.points(seat)
    others = sum(FUEL_POINTS[fuel] for _, fuel in payment.burn) - own
    return own, -payment.needs["hydrocarbon"], -payment.needs.total(), -others


def best_payments(
    within_reach: Sequence[Source], cost: int, held: Holds, seat: int, blind: bool
) -> list[Payment]:
    """Those that no other beats in every way. If the hand is unknown, the best for each set of resources."""
    ranked = sorted(
        ((merits(it, seat), it) for it in every_payment(within_reach, cost, held)),
        key=lambda it: it[0],
        reverse=True,
    )
    best: list[tuple[tuple[int, ...], Payment]] = []
    for own, payment in ranked:
        rivals = (theirs for theirs, other in best if not blind or other.needs <= payment.needs)
        if not any(all(a >= b for a, b in zip(theirs, own, strict=True)) for theirs in rivals):
            best.append((own, payment))
    return [payment for _, payment in best]


def as_move(payment: Payment) -> Mapping[str, object]:
    burn = [{"seat": source.seat, "place": source.place, "resource": fuel} for source, fuel in payment.burn]
    return {"burn": burn, "wood": payment.wood}
