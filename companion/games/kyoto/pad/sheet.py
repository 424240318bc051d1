"""The score pad at one moment."""

from dataclasses import dataclass, field
from typing import Literal

from companion.engine.errors import IllegalMove
from companion.engine.piles import UNKNOWN
from companion.games.kyoto.constants import ALLOWANCE, HAND_SIZES, Damage
from companion.games.kyoto.deck.cards import Goals
from companion.games.kyoto.pad.floor import Floor, Judged, Past, total, unread
from companion.games.kyoto.scoring import Declared
from companion.games.kyoto.state import Conference
from companion.words import Message

PadPhase = Literal["study", "talks", "closing", "count", "over"]


@dataclass(kw_only=True)
class Sheet(Conference):
    """Its `fund` is what lay there before this round's allowance."""

    first: int
    goals: Goals | None = None
    running: bool = False
    reduction: int = 0  # as tallied by hand, on top of the camera's cards
    money: int = 0
    hits: tuple[Damage, ...] = ()  # of the last round, which stays open to more until the next begins
    allowances: tuple[int, ...] = ()  # what each round's speaker took, once that round is over
    called_off: bool = False  # the game was ended early, in a round that was left undecided
    watched: bool = False  # a camera has reported in this game
    floor: Floor | None = None  # once it has in this round
    past: dict[int, Past] = field(default_factory=dict)  # by round, of those that it followed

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

    @property
    def judged(self) -> list[Judged]:
        return self.floor.judged(self.goals, self.cards) if self.floor and self.goals else []

    @property
    def contributed(self) -> int:
        return self.reduction + total(self.judged)

    @property
    def kept(self) -> list[int] | None:
        """Each country's cards at the end, if the camera saw all that were given up."""
        kept = [HAND_SIZES[len(self.seats)] for _ in self.seats]
        for round_ in (it for it, met in enumerate(self.outcomes, start=1) if met):
            if round_ not in self.past or (givers := self.past[round_].givers) is None:
                return None
            for seat in givers:
                kept[seat] -= 1
        return kept if min(kept) >= 0 else None

    def set_count(self, seat: int, declared: Declared) -> None:
        """The pad cannot be sure of the icons that were given up, so it scores no agenda by name."""
        if declared.agendas:
            raise IllegalMove(Message("kyoto-no-such-agenda", card=declared.agendas[0][:60]))
        super().set_count(seat, declared)

    def clear(self, funding: int = 0) -> None:
        """The round's allowance and funding are booked, and its study is put away."""
        self.allowances += (self.allowance,)
        self.fund += funding - self.allowance
        self.goals, self.running, self.reduction, self.money = None, False, 0, 0
        self.floor = None

    def decide(self, funding: int) -> None:
        if self.floor and self.goals:
            judged, goal = self.judged, self.goals.reduction if funding else 0
            played = tuple(
                it for it in judged if it.ruling in ("counts", "retracted") and it.sighted.card != UNKNOWN
            )
            whole = total(judged) >= goal and not self.reduction and not unread(judged)
            self.past = self.past | {self.round: Past(played, goal, whole)}
        self.clear(funding)
        self.outcomes += (funding > 0,)
