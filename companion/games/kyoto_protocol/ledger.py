"""All that decides the score. The refereed game and the score pad each draw one up, and so cannot differ."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.engine.parsing import Json
from companion.engine.scores import STOPPED, Line, Standing, Tally
from companion.games.kyoto_protocol.deck import GOALS, RESOURCES
from companion.games.kyoto_protocol.scoring import Area, Fines, burnt, final_score


@dataclass(frozen=True, slots=True)
class Overruled:
    """The table has set one player's fine for one round."""

    round: int
    seat: int
    total: int
    reason: str


@dataclass(frozen=True, slots=True)
class Ledger:
    areas: Sequence[Area]  # as they lie now
    levied: Sequence[Sequence[Fines]]  # by round, then by seat, as the rules have them
    overruled: tuple[Overruled, ...]
    adjustments: tuple[tuple[Line, ...], ...]  # by seat: points that the table gave or took, and no fines
    first: int
    stopped: bool

    @property
    def fines(self) -> list[list[Fines]]:
        fines = [list(of_round) for of_round in self.levied]
        for it in self.overruled:
            fines[it.round - 1][it.seat] = self.levied[it.round - 1][it.seat].set_to(it.total, it.reason)
        return fines

    def standing(self) -> Standing:
        fines, seats = self.fines, range(len(self.areas))
        lines = [[*_fine_lines(fines, seat), *self.adjustments[seat]] for seat in seats]
        result = final_score(self.areas, lines, self.first)
        return Standing(
            replace(result, ending=STOPPED) if self.stopped else result,
            Tally("Fossil cards face up", tuple(burnt(area.face_up) for area in self.areas)),
            Tally("Fines", tuple(_paid(fines, seat) for seat in seats)),
        )

    def shown(self, round_: int, players: Sequence[Json]) -> Json:
        """The part of the public view that both share, with what each has to add about the `players`."""
        fines, goals = self.fines, GOALS[len(self.areas)]
        return {
            "round": round_,
            "goal": goals[round_ - 1],
            "goals": goals,
            "resources": [
                {"id": kind.id, "name": kind.name, "count": kind.count, "fines": kind.fines}
                for kind in RESOURCES.values()
            ],
            "fines": [[fine.shown() for fine in of_round] for of_round in fines],
            "first": self.first,
            "stopped": self.stopped,
            "players": [
                {
                    **player,
                    "fined": (fined := _paid(fines, seat)),
                    "penalties": fined - sum(line.points for line in self.adjustments[seat]),
                }
                for seat, player in enumerate(players)
            ],
        }


def _paid(fines: Sequence[Sequence[Fines]], seat: int) -> int:
    return sum(of_round[seat].total for of_round in fines)


def _fine_lines(fines: Sequence[Sequence[Fines]], seat: int) -> list[Line]:
    return [
        Line(line.points, f"Round {round_}: {line.reason}")
        for round_, of_round in enumerate(fines, start=1)
        for line in of_round[seat].lines
    ]
