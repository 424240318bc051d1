"""All that decides the score. The refereed game and the score pad both build on it, and so cannot differ."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.engine.scores import Line, Tally
from companion.engine.state import GameState
from companion.games.kyoto_protocol.scoring import Area, Fines, area_lines, burnt, set_to
from companion.words import Message


@dataclass(kw_only=True)
class Ledger(GameState, ABC):
    first: int
    edition: int
    adjustments: tuple[tuple[Line, ...], ...]  # by seat: points that the table gave or took, and no fines
    # By round and seat, the fines that the table has set, with its reason. Replaced, never changed.
    overruled: dict[tuple[int, int], tuple[int, str]] = field(default_factory=dict)
    stopped: bool = False

    @property
    def seats(self) -> range:
        return range(len(self.adjustments))

    @abstractmethod
    def area(self, seat: int) -> Area:
        """As it lies now."""

    @abstractmethod
    def levied(self) -> Sequence[Sequence[Fines]]:
        """By round, then by seat, as the rules have them."""

    def played(self, seat: int) -> list[Line]:
        """What that seat's cards score."""
        return area_lines(self.area(seat))

    def polluted(self) -> Tally:
        fossil = tuple(burnt(self.area(seat)["face_up"]) for seat in self.seats)
        return Tally(Message("kyoto-protocol-tally-fossil"), fossil)

    def fines(self) -> list[list[Fines]]:
        """The same, after the table's corrections."""
        fines = [list(of_round) for of_round in self.levied()]
        for (round_, seat), (total, reason) in self.overruled.items():
            fines[round_ - 1][seat] = set_to(fines[round_ - 1][seat], total, reason)
        return fines
