"""The score pad at one moment. Snapshots store these fields."""

from dataclasses import dataclass, field

from companion.engine.scores import Line
from companion.games.kyoto_protocol import scoring
from companion.games.kyoto_protocol.deck import ROUNDS
from companion.games.kyoto_protocol.ledger import Ledger, Overruled
from companion.games.kyoto_protocol.pad.live import Live, area_of
from companion.games.kyoto_protocol.scoring import Area, Fines


@dataclass(frozen=True, slots=True)
class Sheet:
    first: int
    areas: list[list[Area | None]]  # by round, then by seat
    adjustments: tuple[tuple[Line, ...], ...]
    live: Live | None = None  # until the camera has counted
    edition: int = 1
    first_known: bool = True  # False while `first` is only the referee's draw
    overruled: tuple[Overruled, ...] = ()
    stopped: bool = False
    cut_short: int | None = None  # the round that was under way when the game was stopped
    # By seat, this round's entries that left the face-down cards uncounted. Only the last round needs those.
    face_up_only: dict[int, Area] = field(default_factory=dict)

    @property
    def seats(self) -> range:
        return range(len(self.adjustments))

    @property
    def last_round(self) -> int:
        return self.cut_short or ROUNDS

    @property
    def rounds_ended(self) -> int:
        return sum(all(areas) for areas in self.areas)

    @property
    def round(self) -> int:
        return min(self.last_round, 1 + self.rounds_ended)

    @property
    def missing(self) -> tuple[int, ...]:
        return tuple(seat for seat, area in enumerate(self.areas[self.round - 1]) if area is None)

    @property
    def ledger(self) -> Ledger:
        """The fines are worked out afresh, so that a corrected area corrects its round's."""
        levied = [self.levy(n, self._face_up(n)) for n in range(1, self.rounds_ended + 1)]
        areas = [self.latest(seat) for seat in self.seats]
        return Ledger(areas, levied, self.overruled, self.adjustments, self.first, self.stopped)

    def levy(self, round_: int, face_up: list[dict[str, int]]) -> tuple[Fines, ...]:
        return scoring.levy(round_, face_up, self.unplayed(round_, face_up))

    def unplayed(self, round_: int, face_up: list[dict[str, int]]) -> bool:
        return round_ == self.cut_short and scoring.unplayed(self._face_up(round_ - 1), face_up)

    def latest(self, seat: int) -> Area:
        if self.live and seat in self.missing:
            return self.live.areas[seat].area
        entered = [area for areas in self.areas if (area := areas[seat])]
        return self.face_up_only.get(seat) or (entered[-1] if entered else area_of({}))

    def _face_up(self, round_: int) -> list[dict[str, int]]:
        """At that round's end. Round 0's is the empty table."""
        areas = self.areas[round_ - 1] if round_ else [area_of({}) for _ in self.seats]
        return [area.face_up for area in areas if area]
