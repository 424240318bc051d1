"""The cards that the camera sees contributed in a round, and which of them count."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from companion.engine.piles import UNKNOWN
from companion.games.kyoto.constants import CARD_LIMIT
from companion.games.kyoto.deck import Cards
from companion.games.kyoto.deck.cards import Goals

# `flag` is a card that should still be under a flag, and `late` one that came after the buzzer.
Fate = Literal["lies", "retracted", "late", "flag"]
Ruling = Literal["counts", "unread", "retracted", "late", "flag", "icon", "third", "struck"]
# Which moment the cards are of. If the buzzer was `missed`, it is the last one that was seen before it.
AsOf = Literal["talks", "buzzer", "missed"]


class Sighted(NamedTuple):
    card: str
    seat: int | None  # None if it has only ever lain in the middle
    copy: int  # tells it from the same country's twins, or other unread cards


class Judged(NamedTuple):
    sighted: Sighted
    fate: Fate
    ruling: Ruling
    weight: int  # what it adds towards the reduction goal


@dataclass(frozen=True, slots=True)
class Floor:
    fates: dict[Sighted, Fate] = field(default_factory=dict)  # in the order in which they came
    as_of: AsOf = "talks"
    overruled: dict[Sighted, bool] = field(default_factory=dict)  # whether people say that it counts

    def seen(self, cards: list[tuple[str, int | None, Fate]], as_of: AsOf) -> "Floor":
        copies: Counter[tuple[str, int | None]] = Counter()
        fates = {}
        for card, seat, fate in cards:
            fates[Sighted(card, seat, copies[card, seat])] = fate
            copies[card, seat] += 1
        return Floor(fates, as_of, {it: counts for it, counts in self.overruled.items() if it in fates})

    def overrule(self, card: Sighted, counts: bool | None) -> "Floor":
        others = {it: said for it, said in self.overruled.items() if it != card}
        return replace(self, overruled=others if counts is None else {**others, card: counts})

    def judged(self, goals: Goals, cards: Cards) -> list[Judged]:
        used: Counter[int | None] = Counter()
        rulings: dict[Sighted, Ruling] = {}
        # What is unread may be a bill, so it takes no country's place from a card that has a name.
        for it in sorted(self.fates, key=lambda it: it.card == UNKNOWN):
            rulings[it] = self._ruling(it, goals, cards, it.seat is not None and used[it.seat] >= CARD_LIMIT)
            used[it.seat] += rulings[it] in ("counts", "retracted")
        return [
            Judged(it, fate, rulings[it], _weight(it.card, goals, cards) if rulings[it] == "counts" else 0)
            for it, fate in self.fates.items()
        ]

    def _ruling(self, it: Sighted, goals: Goals, cards: Cards, full: bool) -> Ruling:
        fate, said = self.fates[it], self.overruled.get(it)
        if said is not None:
            return "counts" if said else "struck"
        if fate in ("late", "flag"):
            return fate
        if it.card != UNKNOWN and goals.icon not in (None, cards.affluence[it.card].damage):
            return "icon"
        if full:
            return "third"
        if fate == "retracted":
            return fate
        return "unread" if it.card == UNKNOWN else "counts"


def _weight(card: str, goals: Goals, cards: Cards) -> int:
    return 1 if goals.icon else cards.affluence[card].co2


def total(judged: list[Judged]) -> int:
    return sum(it.weight for it in judged)


def unread(judged: list[Judged]) -> int:
    """A country cannot have given more than its places allow, whatever else lies there."""
    waiting = Counter(it.sighted.seat for it in judged if it.ruling == "unread")
    used = Counter(it.sighted.seat for it in judged if it.ruling in ("counts", "retracted"))
    return sum(n if seat is None else min(n, CARD_LIMIT - used[seat]) for seat, n in waiting.items())


@dataclass(frozen=True, slots=True)
class Past:
    """The cards of a round that is over. Each was given up, or went under its country's flag."""

    cards: tuple[Judged, ...]
    goal: int  # 0 if the round failed
    whole: bool  # the camera had every card that counted
    given_up: tuple[int, ...] = ()  # places in `cards`, as far as the camera can tell

    @property
    def givers(self) -> list[int] | None:
        """A seat for each card that was given up, if all of that is known."""
        chosen = [self.cards[place] for place in self.given_up]
        seats = [it.sighted.seat for it in chosen if it.sighted.seat is not None]
        return seats if total(chosen) >= self.goal and len(seats) == len(chosen) else None
