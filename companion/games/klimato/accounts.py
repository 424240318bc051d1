"""Used resources and their CO2. The refereed game and the score pad both keep them through these alone."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Annotated, Generic, Literal, Self, TypeVar

from pydantic import Field

from companion.engine.asks import Choice, Question
from companion.engine.corrections import OfSeat, Points
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.scores import Line
from companion.engine.state import GameState, Part
from companion.games.klimato import scoring
from companion.games.klimato.constants import FUEL_POINTS, KEPT, Ending, Fuel
from companion.games.klimato.deck.index import Emissions
from companion.words import Message, in_turn, who

Count = Annotated[int, Field(ge=0, le=10_000)]
Figures = Mapping[str, int | str | Message]  # what a correction may change, by name


@dataclass
class Account(Part):
    """What a city keeps, whatever becomes of its buildings."""

    used: tuple[Fuel, ...] = ()  # under its buildings, whoever spent them
    co2: int = 0
    adjustments: tuple[Line, ...] = ()

    @property
    def counts(self) -> dict[Fuel, int]:
        return {fuel: self.used.count(fuel) for fuel in KEPT}

    @property
    def figures(self) -> Figures:
        return dict([*self.counts.items(), ("co2", self.co2)])

    def town(self, buildings: Sequence[Line], missions: Sequence[Message]) -> scoring.Town:
        return scoring.Town(buildings, Counter(self.used), missions, self.co2, self.adjustments)


_Player = TypeVar("_Player", bound=Account)


@dataclass(kw_only=True)
class Ledger(GameState, Generic[_Player]):
    """What a refereed game and a score pad have in common."""

    players: list[_Player]
    emissions: Emissions  # for resources whose cards are not known
    ending: Ending | None = None

    def copy(self) -> Self:
        twin = super().copy()
        twin.players = [player.copy() for player in self.players]
        return twin

    @property
    def co2(self) -> int:
        return sum([player.co2 for player in self.players])

    def ask_co2(self, ask_id: str, seat: int, fuel: Fuel) -> Question | None:
        """None if the deck's cards of that fuel are all alike."""
        choices = tuple(Choice(co2, Message("klimato-co2-amount", co2=co2)) for co2 in self.emissions[fuel])
        text = Message("klimato-ask-co2", word=fuel, who=who(seat))
        return Question(ask_id, text, choices) if len(choices) > 1 else None

    def use(self, seat: int, fuel: Fuel, co2: int | None, building: Message | None = None) -> Message:
        """The CO2 is None if nobody had to be asked. The score pad knows no building."""
        co2 = self.emissions[fuel][0] if co2 is None else co2
        self.players[seat].used += (fuel,)
        self.players[seat].co2 += co2
        points = _points(seat, FUEL_POINTS[fuel])
        if building:
            stays = Message("klimato-stays-under", word=fuel, card=building, points=points)
        elif fuel == "hydrocarbon":
            stays = Message("klimato-stays-in-city", points=points)
        else:
            stays = Message("klimato-kept-in-city", word=fuel, points=points)
        return in_turn([stays, Message("klimato-total-is", co2=self.co2)]) if co2 else stays

    def check_room(self, seat: int, counts: Mapping[Fuel, int]) -> None:
        """Refuses counts for one city that the box does not have the cards for."""
        try:
            scoring.check_box([counts if n == seat else it.counts for n, it in enumerate(self.players)])
        except Malformed as too_many:
            raise IllegalMove(too_many.message) from None

    def recount(self, seat: int, counts: Mapping[Fuel, int]) -> None:
        """The CO2 moves only by the cards that come or go, each taken to be the dirtiest of its fuel."""
        account = self.players[seat]
        change = sum((counts[fuel] - had) * self.emissions[fuel][-1] for fuel, had in account.counts.items())
        least = sum(counts[fuel] * self.emissions[fuel][0] for fuel in KEPT)
        account.co2 = max(account.co2 + change, min(account.co2, least))
        account.used = tuple(fuel for fuel in KEPT for _ in range(counts[fuel]))


def _points(seat: int, change: int) -> Message:
    return Message(
        "correction-gains" if change > 0 else "correction-loses", who=who(seat), points=abs(change)
    )


class Used(OfSeat):
    """A count that is left out stays as it is."""

    type: Literal["used"]
    hydrocarbon: Count | None = None
    uranium: Count | None = None
    waste: Count | None = None

    def counts(self, otherwise: Mapping[Fuel, int]) -> dict[Fuel, int]:
        return {fuel: otherwise[fuel] if (it := getattr(self, fuel)) is None else it for fuel in KEPT}


class Co2(OfSeat):
    type: Literal["co2"]
    co2: Annotated[int, Field(ge=0, le=999)]
    with_hydrocarbons: bool = False  # they come or go to account for it, and so do their points

    def counts(self, before: Mapping[Fuel, int], emissions: Emissions) -> dict[Fuel, int]:
        """With as few hydrocarbons coming or going as can make that much CO2."""
        if not self.with_hydrocarbons:
            return dict(before)
        others = sum(before[fuel] * emissions[fuel][0] for fuel in ("uranium", "waste"))
        theirs, amounts = max(0, self.co2 - others), emissions["hydrocarbon"]
        fewest, most = ceil(theirs / max(1, amounts[-1])), theirs // max(1, amounts[0])
        return {**before, "hydrocarbon": max(fewest, min(before["hydrocarbon"], most))}


Correction = Points | Used | Co2


def correct(ledger: Ledger[_Player], correction: Correction, reason: str) -> Message:
    seat, account = correction.seat, ledger.players[correction.seat]
    if isinstance(correction, Points):
        account.adjustments += (correction.line(reason),)
        return correction.text()
    before, had = account.figures, account.counts
    counts = (
        correction.counts(had) if isinstance(correction, Used) else correction.counts(had, ledger.emissions)
    )
    if counts != had or isinstance(correction, Used):
        ledger.check_room(seat, counts)
        ledger.recount(seat, counts)
    if isinstance(correction, Co2):
        account.co2 = correction.co2
    said = [changes(seat, before, account.figures)]
    if points := sum(FUEL_POINTS[fuel] * (counts[fuel] - had[fuel]) for fuel in KEPT):
        said.append(_points(seat, points))
    elif counts == had and account.co2 != before["co2"]:
        said.append(Message("klimato-co2-alone", count=had["hydrocarbon"]))
    return in_turn(said)


def changes(seat: int | None, before: Figures, after: Figures) -> Message:
    """A correction in words, as old and new. With no seat, the figures are the table's."""
    changed = [
        Message("klimato-table-changes", what=name, before=old, after=after[name])
        if seat is None
        else Message("klimato-city-changes", who=who(seat), what=name, before=old, after=after[name])
        for name, old in before.items()
        if old != after[name]
    ]
    return in_turn(changed) if changed else Message("klimato-nothing-changes")
