"""What an agenda is worth on a given table."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from companion.games.kyoto.constants import LOBBIES, Damage, critical
from companion.games.kyoto.deck.cards import Affluence, Agenda, Band, Linear, Measured


@dataclass(frozen=True, slots=True)
class World:
    """All that an agenda can read."""

    damage: Mapping[Damage, int]
    reduced: Mapping[str, int]  # cards by lobby, by damage icon, and "all"
    fund: int

    @property
    def failed(self) -> bool:
        return bool(critical(self.damage))


def icons(cards: Iterable[Affluence]) -> Counter[str]:
    return Counter(icon for card in cards for icon in ("all", card.damage, card.lobby) if icon)


def worth(agenda: Agenda, world: World) -> tuple[int, int]:
    """Its points and its millions. The Swiss bank waits for the money, and manual cards for the table."""
    gains = {"points": 0, "money": 0}
    for clause in agenda.clauses:
        if type(clause) is Linear:
            unbounded = clause.base + clause.per * _measure(clause, world)
            gains[clause.gives] += max(clause.min, min(clause.max, unbounded))
        elif type(clause) is Band and clause.low <= _measure(clause, world) <= clause.high:
            gains[clause.gives] += clause.value
    return gains["points"], gains["money"]


def _measure(clause: Measured, world: World) -> int:
    metric = clause.metric
    if metric == "reduced":
        return world.reduced.get(clause.of, 0)
    if metric == "lobbies":
        return sum(clause.fewest_cards <= world.reduced.get(it, 0) <= clause.most_cards for it in LOBBIES)
    if metric == "fund":
        return world.fund
    if metric == "succeeded":
        return not world.failed
    tiles = sum(count for track, count in world.damage.items() if clause.of in ("all", track))
    if metric == "damage":
        return tiles
    return tiles == (max if metric == "most" else min)(world.damage.values())
