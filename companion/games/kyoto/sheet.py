"""The score pad at one moment. Snapshots store these fields."""

from dataclasses import dataclass

from companion.engine.scores import Line
from companion.games.kyoto import effects
from companion.games.kyoto.agendas import World
from companion.games.kyoto.conference import OPENING_FUND, Format, Goals
from companion.games.kyoto.deck.cards import Damage
from companion.games.kyoto.scoring import Declared


@dataclass(frozen=True, slots=True)
class Sheet:
    format: Format
    first: int
    damage: dict[Damage, int]
    declared: tuple[Declared | None, ...]
    adjustments: tuple[tuple[Line, ...], ...]
    fund: int = OPENING_FUND  # before this round's allowance
    outcomes: tuple[bool, ...] = ()
    goals: Goals | None = None
    running: bool = False
    reduction: int = 0
    money: int = 0
    hits: tuple[Damage, ...] = ()  # of the last round, which stays open to more until the next begins
    allowances: tuple[int, ...] = ()  # what each round's speaker took, once that round is over
    stopped: bool = False  # the table has ended the game early
    called_off: bool = False  # in a round that was then left undecided
    edition: int = 1

    @property
    def seats(self) -> range:
        return range(len(self.declared))

    @property
    def rounds(self) -> int:
        return self.format.rounds(len(self.seats))

    @property
    def world(self) -> World:
        return World(self.damage, {}, self.fund)

    @property
    def phase(self) -> str:
        if self.goals:
            return "talks" if self.running else "closing"
        if effects.no_more_rounds(self.damage, self.rounds - len(self.outcomes), self.stopped):
            return "over" if all(self.declared) else "count"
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
        return effects.allowance(self.fund)

    @property
    def in_fund(self) -> int:
        """What lies there now."""
        return self.fund - (0 if self.adjourned else self.allowance)

    @property
    def flipping(self) -> bool:
        """Also while the clock runs, since a table may agree to give up early."""
        return self.goals is not None or (bool(self.hits) and self.phase != "over")
