"""Fines and the final score, for the refereed game, the score pad and positions alike."""

from collections.abc import Mapping, Sequence

from typing_extensions import TypedDict

from companion.engine.scores import Line, Result
from companion.engine.signals import Thermometer
from companion.games.kyoto_protocol.constants import BOX, FOSSIL, GOALS, RESOURCES, cards_in_play
from companion.games.kyoto_protocol.deck.says import NAMES, amount
from companion.words import NO_WORDS, Message, who

Counts = Mapping[str, int]

_FOSSIL_CARDS = sum(RESOURCES[card].count for card in FOSSIL)
_WARMING = Message("kyoto-protocol-thermometer")


class Area(TypedDict):
    face_up: dict[str, int]
    face_down: int


class Fines(TypedDict):
    """One player's, for one round."""

    deficit: int
    pollution: dict[str, int]
    total: int
    lines: list[Line]


def round_fines(round_: int, face_up: Sequence[Counts], spared: bool = False) -> tuple[Fines, ...]:
    """A round is `spared` if the game was stopped before any area had changed in it."""
    if spared:
        return (Fines(deficit=0, pollution={}, total=0, lines=[]),) * len(face_up)
    goal = GOALS[len(face_up)][round_ - 1]
    columns = {card: [area.get(card, 0) for area in face_up] for card in RESOURCES}
    return tuple(_fines(round_, goal, area, columns) for area in face_up)


def _fines(round_: int, goal: int, area: Counts, columns: Mapping[str, list[int]]) -> Fines:
    made = sum(area.values())
    deficit, pollution, lines = max(0, goal - made), {}, []
    if deficit:
        lines.append(Line(-deficit, Message("kyoto-protocol-line-short", by=deficit, made=made, goal=goal)))
    for card, resource in RESOURCES.items():
        fine, shown = resource.fines[round_ - 1], area.get(card, 0)
        if fine and shown and shown == max(columns[card]):
            pollution[card], tied = fine, columns[card].count(shown) > 1
            most = Message("kyoto-protocol-line-most", name=NAMES[card], count=shown, tied=tied)
            lines.append(Line(-fine, most))
    return Fines(deficit=deficit, pollution=pollution, total=deficit + sum(pollution.values()), lines=lines)


def set_to(fines: Fines, total: int, reason: str) -> Fines:
    line = Line(fines["total"] - total, Message("correction-line", reason=reason))
    return {**fines, "total": total, "lines": [*fines["lines"], line]} if line.points else fines


def paid(fines: Sequence[Sequence[Fines]], seat: int) -> int:
    return sum(of_round[seat]["total"] for of_round in fines)


def final_score(areas: Sequence[Area], penalties: Sequence[Sequence[Line]], first: int) -> Result:
    lines = tuple((*_area_lines(area), *fined) for area, fined in zip(areas, penalties, strict=True))
    scores = tuple(sum(line.points for line in own) for own in lines)
    leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
    winner = max(leaders, key=lambda seat: (seat - first) % len(areas))
    remark = Message("kyoto-protocol-tie-goes-to", who=who(winner)) if len(leaders) > 1 else NO_WORDS
    return Result("three_rounds", scores, (winner,), lines, remark)


def _area_lines(area: Area) -> list[Line]:
    up, down = sum(area["face_up"].values()), area["face_down"]
    lines = [Line(up, Message("kyoto-protocol-line-face-up", count=up))]
    return [*lines, Line(down, Message("kyoto-protocol-line-face-down", count=down))] if down else lines


def beyond_box(areas: Sequence[Area]) -> Message | None:
    """Says so if the areas need more cards than exist."""
    for card, resource in RESOURCES.items():
        needed = sum(area["face_up"].get(card, 0) for area in areas)
        if needed > resource.count:
            return Message("kyoto-protocol-too-many-of", cards=amount(card, needed), most=resource.count)
    needed = sum(sum(area["face_up"].values()) + area["face_down"] for area in areas)
    return Message("kyoto-protocol-too-many", count=needed, most=len(BOX)) if needed > len(BOX) else None


def burnt(*face_up: Counts) -> int:
    return sum([area[card] for area in face_up for card in FOSSIL])


def thermometer(face_up: Sequence[Counts]) -> Thermometer:
    """For show. It is full when every fossil card in play, on average, lies face up."""
    top = _FOSSIL_CARDS * cards_in_play(len(face_up)) // len(BOX)
    return Thermometer(burnt(*face_up), top, _WARMING)
