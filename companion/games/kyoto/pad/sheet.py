"""The score pad at one moment."""

from dataclasses import dataclass
from typing import Literal

from companion.games.kyoto.constants import ALLOWANCE, Damage
from companion.games.kyoto.deck.cards import Goals
from companion.games.kyoto.state import Conference

PadPhase = Literal["study", "talks", "closing", "count", "over"]


@dataclass(kw_only=True)
class Sheet(Conference):
    """Its `fund` is what lay there before this round's allowance."""

    first: int
    goals: Goals | None = None
    running: bool = False
    reduction: int = 0
    money: int = 0
    hits: tuple[Damage, ...] = ()  # of the last round, which stays open to more until the next begins
    allowances: tuple[int, ...] = ()  # what each round's speaker took, once that round is over
    called_off: bool = False  # the game was ended early, in a round that was left undecided

    @property
    def phase(self) -> PadPhase:
        if self.goals:
            return "talks" if self.running else "closing"
        if self.no_more_rounds:
            return "over" if all(self.counts) else "count"
        return "study"

    @property
    def adjourned(self) -> bool:
        return self.phase in ("count", "over")

    @property
    def round(self) -> int:
        return min(self.rounds, max(1, len(self.outcomes) + (self.called_off or not self.adjourned)))

    @property
    def speaker(self) -> int:
        return (self.first + self.round - 1) % len(self.seats)

    @property
    def allowance(self) -> int:
        return min(ALLOWANCE, self.fund)

    @property
    def in_fund(self) -> int:
        """What lies there now."""
        return self.fund - (0 if self.adjourned else self.allowance)

    @property
    def flipping(self) -> bool:
        """Also while the clock runs, since a table may agree to give up early."""
        return self.goals is not None or (bool(self.hits) and self.phase != "over")

    @property
    def flipping_round(self) -> int:
        return self.round if self.goals else len(self.outcomes)

    def clear(self, funding: int = 0) -> None:
        """The round's allowance and funding are booked, and its study is put away."""
        self.allowances += (self.allowance,)
        self.fund += funding - self.allowance
        self.goals, self.running, self.reduction, self.money = None, False, 0, 0

    def decide(self, funding: int) -> None:
        self.clear(funding)
        self.outcomes += (funding > 0,)
