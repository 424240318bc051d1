"""The score pad at one moment."""

from dataclasses import dataclass, field
from typing import Self

from companion.engine.scores import Line, Tally
from companion.games.kyoto_protocol.constants import GOALS, ROUNDS
from companion.games.kyoto_protocol.ledger import Ledger
from companion.games.kyoto_protocol.pad.live import Watched, area_of
from companion.games.kyoto_protocol.pad.verdicts import Verdict
from companion.games.kyoto_protocol.scoring import Area, Fines, round_fines
from companion.words import Message


@dataclass(kw_only=True)
class Sheet(Ledger):
    entered: list[list[Area | None]]  # by round, then by seat
    first_known: bool  # False while `first` is only the referee's draw
    # By round, for those that were told in brief. Each stands until all of its round's areas are entered.
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    live: list[Watched] = field(default_factory=list)  # by seat; empty until the camera has counted
    last_turns: bool = False  # the camera has seen this round's deck go
    cut_short: int | None = None  # the round that was under way when the game was stopped
    # By seat, this round's entries that left the face-down cards uncounted. Only the last round needs those.
    face_up_only: dict[int, Area] = field(default_factory=dict)

    def copy(self) -> Self:
        twin = super().copy()
        twin.entered = [areas.copy() for areas in self.entered]
        twin.live, twin.face_up_only = self.live.copy(), self.face_up_only.copy()
        twin.verdicts = self.verdicts.copy()
        return twin

    @property
    def last_round(self) -> int:
        return self.cut_short or ROUNDS

    @property
    def rounds_ended(self) -> int:
        return sum(all(areas) or round_ in self.verdicts for round_, areas in enumerate(self.entered, 1))

    @property
    def round(self) -> int:
        return min(self.last_round, 1 + self.rounds_ended)

    @property
    def missing(self) -> tuple[int, ...]:
        if self.round in self.verdicts:
            return ()
        return tuple(seat for seat, area in enumerate(self.entered[self.round - 1]) if area is None)

    @property
    def uncounted(self) -> bool:
        """Whether the latest word on the areas is a verdict, which does not say what types lie there."""
        return self.rounds_ended in self.verdicts and not (self.live and self.missing)

    def goal(self, round_: int) -> int:
        return GOALS[len(self.seats)][round_ - 1]

    def area(self, seat: int) -> Area:
        if self.live and seat in self.missing:
            return self.live[seat].area
        entered = [area for areas in self.entered if (area := areas[seat])]
        return self.face_up_only.get(seat) or (entered[-1] if entered else area_of({}))

    def levied(self) -> list[tuple[Fines, ...]]:
        """Worked out afresh, so that a corrected area corrects its round's fines."""
        return [
            verdict.fines(round_, self.goal(round_))
            if (verdict := self.verdicts.get(round_))
            else self.levy(round_, self.face_up(round_))
            for round_ in range(1, self.rounds_ended + 1)
        ]

    def played(self, seat: int) -> list[Line]:
        """Before the last round, a verdict shows only the least that an area holds."""
        if not self.uncounted:
            return super().played(seat)
        verdict = self.verdicts[self.rounds_ended]
        count = verdict.cards[seat] if verdict.cards else self.goal(self.rounds_ended) - verdict.short[seat]
        return [Line(count, Message("kyoto-protocol-line-played", count=count))]

    def polluted(self) -> Tally:
        if not self.uncounted:
            return super().polluted()
        levied = self.levied()
        fined = tuple(sum(sum(it[seat]["pollution"].values()) for it in levied) for seat in self.seats)
        return Tally(Message("kyoto-protocol-tally-pollution"), fined)

    def levy(self, round_: int, face_up: list[dict[str, int]]) -> tuple[Fines, ...]:
        return round_fines(round_, face_up, self.spares(round_, face_up))

    def spares(self, round_: int, face_up: list[dict[str, int]]) -> bool:
        return round_ == self.cut_short and face_up == self.face_up(round_ - 1)

    def face_up(self, round_: int) -> list[dict[str, int]]:
        """At that round's end. Round 0's is the empty table."""
        areas = self.entered[round_ - 1] if round_ else [area_of({}) for _ in self.seats]
        return [area["face_up"] for area in areas if area]
