"""Used resources and their CO2. The refereed game and the score pad both keep them through these alone."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from companion.engine.asks import Choice, Question
from companion.engine.corrections import OfSeat, Points
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.notes import Note, counted, who
from companion.engine.scores import Line
from companion.games.klimato import scoring
from companion.games.klimato.deck.cards import FUEL_POINTS, KEPT, Fuel, Resource

Emissions = dict[Fuel, tuple[int, ...]]  # the amounts of CO2 that a card of each fuel may make, least first
_Count = Annotated[int, Field(ge=0, le=10_000)]


@dataclass(slots=True)
class Account:
    """What a city keeps, whatever becomes of its buildings."""

    used: tuple[Fuel, ...] = ()  # under its buildings, whoever spent them
    co2: int = 0
    adjustments: tuple[Line, ...] = ()

    @property
    def counts(self) -> dict[Fuel, int]:
        return {fuel: self.used.count(fuel) for fuel in KEPT}

    def town(self, buildings: Sequence[Line], missions: Sequence[str]) -> scoring.Town:
        return scoring.Town(buildings, Counter(self.used), missions, self.co2, self.adjustments)


def emissions_of(cards: Iterable[Resource]) -> Emissions:
    made = {(card.type, card.emits) for card in cards}
    return {
        fuel: tuple(sorted(co2 for of, co2 in made if of == fuel)) or (int(fuel == "hydrocarbon"),)
        for fuel in KEPT
    }


def ask_co2(name: str, seat: int, fuel: Fuel, emissions: Emissions) -> Question | None:
    """None if the deck's cards of that fuel are all alike."""
    choices = tuple(Choice(co2, f"{co2} CO2") for co2 in emissions[fuel])
    text = f"How much CO2 is on the {fuel} that stays in {who(seat)}’s city?"
    return Question(name, text, choices) if len(choices) > 1 else None


def use(accounts: Sequence[Account], seat: int, fuel: Fuel, co2: int, where: str) -> Note:
    accounts[seat].used += (fuel,)
    accounts[seat].co2 += co2
    points = f"{'gains' if FUEL_POINTS[fuel] > 0 else 'loses'} {counted(abs(FUEL_POINTS[fuel]), 'point')}"
    total = f" Total CO2 is {sum(it.co2 for it in accounts)}." * bool(co2)
    return Note("used", f"The {fuel} stays {where}: {who(seat)} {points}.{total}")


def check_room(accounts: Sequence[Account], seat: int, counts: Mapping[Fuel, int]) -> None:
    """Refuses counts for one city that the box does not have the cards for."""
    try:
        scoring.check_box([counts if other == seat else it.counts for other, it in enumerate(accounts)])
    except Malformed as too_many:
        raise IllegalMove(str(too_many)) from None


def recount(account: Account, counts: Mapping[Fuel, int], emissions: Emissions) -> None:
    """The CO2 moves only by the cards that come or go, each taken to be the dirtiest of its fuel."""
    change = sum((counts[fuel] - had) * emissions[fuel][-1] for fuel, had in account.counts.items())
    least = sum(counts[fuel] * emissions[fuel][0] for fuel in KEPT)
    account.co2 = max(account.co2 + change, min(account.co2, least))
    account.used = tuple(fuel for fuel in KEPT for _ in range(counts[fuel]))


class Used(OfSeat):
    """A count that is left out stays as it is."""

    type: Literal["used"]
    hydrocarbon: _Count | None = None
    uranium: _Count | None = None
    waste: _Count | None = None

    def counts(self, otherwise: Mapping[Fuel, int]) -> dict[Fuel, int]:
        return {fuel: otherwise[fuel] if (it := getattr(self, fuel)) is None else it for fuel in KEPT}


class Co2(OfSeat):
    type: Literal["co2"]
    co2: Annotated[int, Field(ge=0, le=999)]


Correction = Points | Used | Co2


def correct(accounts: Sequence[Account], correction: Correction, reason: str, emissions: Emissions) -> str:
    account = accounts[correction.seat]
    if isinstance(correction, Points):
        account.adjustments += (correction.line(reason),)
        return correction.text()
    before = numbers(account)
    if isinstance(correction, Co2):
        account.co2 = correction.co2
    else:
        counts = correction.counts(account.counts)
        check_room(accounts, correction.seat, counts)
        recount(account, counts, emissions)
    return changes(f"{who(correction.seat)}’s", before, numbers(account))


def numbers(account: Account) -> dict[str, object]:
    return dict([*account.counts.items(), ("CO2", account.co2)])


def changes(whose: str, before: Mapping[str, object], after: Mapping[str, object]) -> str:
    """A correction in words, as old and new."""
    changed = [
        f"{whose} {name} goes from {old} to {after[name]}"
        for name, old in before.items()
        if old != after[name]
    ]
    return ", and ".join(changed) or "nothing changes"
