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


NO_FINES = Fines(deficit=0, pollution={}, total=0, lines=[])


def round_fines(round_: int, face_up: Sequence[Counts], spared: bool = False) -> tuple[Fines, ...]:
    """A round is `spared` if the game was stopped before any area had changed in it."""
    if spared:
        return (NO_FINES,) * len(face_up)
    goal = GOALS[len(face_up)][round_ - 1]
    leads: list[dict[str, Message]] = [{} for _ in face_up]
    for card, resource in RESOURCES.items():
        column = [area.get(card, 0) for area in face_up]
        if resource.fines[round_ - 1] and (most := max(column)):
            why = Message(
                "kyoto-protocol-line-most", name=NAMES[card], count=most, tied=column.count(most) > 1
            )
            for seat, shown in enumerate(column):
                if shown == most:
                    leads[seat][card] = why
    return tuple(
        fines_for(round_, goal, max(0, goal - sum(area.values())), led)
        for area, led in zip(face_up, leads, strict=True)
    )


def fines_for(round_: int, goal: int, deficit: int, leads: Mapping[str, Message]) -> Fines:
    """`leads` has the types of which this player shows the most, each with the words for its line."""
    pollution, lines = {}, []
    if deficit:
        short = Message("kyoto-protocol-line-short", by=deficit, made=goal - deficit, goal=goal)
        lines.append(Line(-deficit, short))
    for card, why in leads.items():
        if fine := RESOURCES[card].fines[round_ - 1]:
            pollution[card] = fine
            lines.append(Line(-fine, why))
    return Fines(deficit=deficit, pollution=pollution, total=deficit + sum(pollution.values()), lines=lines)


def set_to(fines: Fines, total: int, reason: str) -> Fines:
    line = Line(fines["total"] - total, Message("correction-line", reason=reason))
    return {**fines, "total": total, "lines": [*fines["lines"], line]} if line.points else fines


def paid(fines: Sequence[Sequence[Fines]], seat: int) -> int:
    return sum(of_round[seat]["total"] for of_round in fines)


def final_score(areas: Sequence[Area], penalties: Sequence[Sequence[Line]], first: int) -> Result:
    return ranked([area_lines(area) for area in areas], penalties, first)


def ranked(played: Sequence[Sequence[Line]], penalties: Sequence[Sequence[Line]], first: int) -> Result:
    lines = tuple((*cards, *fined) for cards, fined in zip(played, penalties, strict=True))
    scores = tuple(sum(line.points for line in own) for own in lines)
    leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
    winner = max(leaders, key=lambda seat: (seat - first) % len(lines))
    remark = Message("kyoto-protocol-tie-goes-to", who=who(winner)) if len(leaders) > 1 else NO_WORDS
    return Result("three_rounds", scores, (winner,), lines, remark)


def area_lines(area: Area) -> list[Line]:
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
