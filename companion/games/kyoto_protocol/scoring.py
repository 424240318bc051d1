"""Fines and the final score, for the refereed game, the score pad and positions alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from companion.engine.errors import Malformed
from companion.engine.notes import Cue, Note, counted, who
from companion.engine.parsing import Json
from companion.engine.scores import Line, Result, Standing, Tally
from companion.engine.signals import Thermometer
from companion.games.kyoto_protocol.deck import BOX, GOALS, RESOURCES, cards_in_play

Counts = Mapping[str, int]

_FOSSIL = ("coal", "oil", "gas")
_FOSSIL_CARDS = sum(RESOURCES[card].count for card in _FOSSIL)


@dataclass(frozen=True, slots=True)
class Area:
    face_up: dict[str, int]
    face_down: int


@dataclass(frozen=True, slots=True)
class Fines:
    """One player's, for one round."""

    deficit: int
    pollution: dict[str, int]
    lines: tuple[Line, ...]

    @property
    def total(self) -> int:
        return self.deficit + sum(self.pollution.values())

    def shown(self) -> Json:
        lines = [{"points": line.points, "reason": line.reason} for line in self.lines]
        return {"deficit": self.deficit, "pollution": self.pollution, "total": self.total, "lines": lines}


def round_fines(round_: int, face_up: Sequence[Counts]) -> tuple[Fines, ...]:
    goal = GOALS[len(face_up)][round_ - 1]
    columns = {card: [area.get(card, 0) for area in face_up] for card in RESOURCES}
    return tuple(_fines(round_, goal, area, columns) for area in face_up)


def _fines(round_: int, goal: int, area: Counts, columns: Mapping[str, list[int]]) -> Fines:
    production = sum(area.values())
    deficit = max(0, goal - production)
    lines = [Line(-deficit, f"{deficit} short of the goal ({production} of {goal})")] if deficit else []
    pollution = {}
    for card, resource in RESOURCES.items():
        fine, shown = resource.fines[round_ - 1], area.get(card, 0)
        if fine and shown and shown == max(columns[card]):
            pollution[card] = fine
            lead = "Tied for most" if columns[card].count(shown) > 1 else "Most"
            lines.append(Line(-fine, f"{lead} {resource.name} ({shown})"))
    return Fines(deficit, pollution, tuple(lines))


def fines_note(round_: int, fines: Sequence[Fines]) -> Note:
    each = ", ".join(f"{who(seat)} {fine.total}" for seat, fine in enumerate(fines))
    return Note("fines", f"Round {round_} fines: {each}.", cue=Cue.FINES, kept=True, data={"round": round_})


def penalty_lines(history: Sequence[Sequence[Fines]], seat: int, adjustments: Sequence[Line]) -> list[Line]:
    fined = [
        Line(line.points, f"Round {round_}: {line.reason}")
        for round_, fines in enumerate(history, start=1)
        for line in fines[seat].lines
    ]
    return [*fined, *adjustments]


def penalty_total(history: Sequence[Sequence[Fines]], seat: int, adjustments: Sequence[Line]) -> int:
    return -sum(line.points for line in penalty_lines(history, seat, adjustments))


def final_score(areas: Sequence[Area], penalties: Sequence[Sequence[Line]], first: int) -> Result:
    lines = tuple((*_area_lines(area), *fined) for area, fined in zip(areas, penalties, strict=True))
    scores = tuple(sum(line.points for line in own) for own in lines)
    leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
    winner = max(leaders, key=lambda seat: (seat - first) % len(areas))
    remark = f"A tie goes to {who(winner)}, whose first turn came latest." if len(leaders) > 1 else ""
    return Result("three_rounds", scores, (winner,), lines, remark)


def standing(areas: Sequence[Area], penalties: Sequence[Sequence[Line]], first: int) -> Standing:
    return Standing(
        final_score(areas, penalties, first),
        Tally("Fossil cards face up", tuple(_burnt(area.face_up) for area in areas)),
        Tally("Penalties", tuple(-sum(line.points for line in lines) for lines in penalties)),
    )


def _burnt(face_up: Counts) -> int:
    return sum([face_up.get(card, 0) for card in _FOSSIL])


def _area_lines(area: Area) -> list[Line]:
    face_up = sum(area.face_up.values())
    lines = [Line(face_up, f"{counted(face_up, 'card')} face up")]
    if area.face_down:
        lines.append(Line(area.face_down, f"{counted(area.face_down, 'card')} face down"))
    return lines


def beyond_box(areas: Sequence[Area]) -> str | None:
    """Says so if the areas need more cards than exist."""
    for card, resource in RESOURCES.items():
        needed = sum(area.face_up.get(card, 0) for area in areas)
        if needed > resource.count:
            return f"That makes {needed} {resource.name}, but the box holds {resource.count}."
    needed = sum(sum(area.face_up.values()) + area.face_down for area in areas)
    return f"That makes {needed} cards, but the box holds {len(BOX)}." if needed > len(BOX) else None


def check_box(areas: Sequence[Area]) -> None:
    if too_many := beyond_box(areas):
        raise Malformed(too_many)


def thermometer(face_up: Sequence[Counts]) -> Thermometer:
    """For show. It is full when every fossil card in play, on average, lies face up."""
    burnt = sum(map(_burnt, face_up))
    return Thermometer(burnt, _FOSSIL_CARDS * cards_in_play(len(face_up)) // len(BOX), "Fossil fuel face up")
