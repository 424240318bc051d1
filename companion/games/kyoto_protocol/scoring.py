"""Fines and the final score, for the refereed game, the score pad and positions alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from companion.engine.notes import Note, counted, who
from companion.engine.parsing import Json
from companion.engine.scores import Line, Result
from companion.engine.signals import Thermometer
from companion.games.kyoto_protocol import sounds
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
    correction: int = 0

    @property
    def total(self) -> int:
        return self.deficit + sum(self.pollution.values()) + self.correction

    def set_to(self, total: int, reason: str) -> "Fines":
        more = total - self.total
        lines = (*self.lines, Line(-more, f"Correction: {reason}"))
        return replace(self, lines=lines, correction=self.correction + more) if more else self

    def shown(self) -> Json:
        lines = [{"points": line.points, "reason": line.reason} for line in self.lines]
        return {"deficit": self.deficit, "pollution": self.pollution, "total": self.total, "lines": lines}


def round_fines(round_: int, face_up: Sequence[Counts]) -> tuple[Fines, ...]:
    goal = GOALS[len(face_up)][round_ - 1]
    columns = {card: [area.get(card, 0) for area in face_up] for card in RESOURCES}
    return tuple(_fines(round_, goal, area, columns) for area in face_up)


def unplayed(opened_with: Sequence[Counts], face_up: Sequence[Counts]) -> bool:
    """A game that is stopped before any area has changed is stopped between two rounds."""
    return list(opened_with) == list(face_up)


def levy(round_: int, face_up: Sequence[Counts], unplayed: bool) -> tuple[Fines, ...]:
    return (Fines(0, {}, ()),) * len(face_up) if unplayed else round_fines(round_, face_up)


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


def fines_note(round_: int, fines: Sequence[Fines], unplayed: bool) -> Note:
    each = ", ".join(f"{who(seat)} {fine.total}" for seat, fine in enumerate(fines))
    text = f"Round {round_} fines: {each}."
    if unplayed and not any(fine.total for fine in fines):
        text = f"No area has changed in round {round_}, so it is not fined."
    return Note("fines", text, cue=sounds.FINES, kept=True, data={"round": round_})


def final_score(areas: Sequence[Area], penalties: Sequence[Sequence[Line]], first: int) -> Result:
    lines = tuple((*_area_lines(area), *fined) for area, fined in zip(areas, penalties, strict=True))
    scores = tuple(sum(line.points for line in own) for own in lines)
    leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
    winner = max(leaders, key=lambda seat: (seat - first) % len(areas))
    remark = f"A tie goes to {who(winner)}, whose first turn came latest." if len(leaders) > 1 else ""
    return Result("three_rounds", scores, (winner,), lines, remark)


def burnt(face_up: Counts) -> int:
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


def thermometer(face_up: Sequence[Counts]) -> Thermometer:
    """For show. It is full when every fossil card in play, on average, lies face up."""
    level = sum(map(burnt, face_up))
    return Thermometer(level, _FOSSIL_CARDS * cards_in_play(len(face_up)) // len(BOX), "Fossil fuel face up")
