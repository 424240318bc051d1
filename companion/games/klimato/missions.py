"""How far a city is with a mission."""

from companion.engine.parsing import Json
from companion.games.klimato.deck import says
from companion.games.klimato.deck.cards import Goal, ManualGoal
from companion.games.klimato.state import State


def by_role(state: State, seat: int) -> dict[str, str | None]:
    kept = state.cities[seat].missions
    return {"shared": state.global_mission, "secret": kept[0] if len(kept) == 1 else None}


def held(state: State, seat: int) -> list[str]:
    return [face for face in by_role(state, seat).values() if face]


def _count(state: State, seat: int, goal: Goal) -> int:
    city, plants = state.cities[seat], state.plants(seat)
    if goal.metric == "co2":
        return city.co2
    if goal.metric == "used":
        return sum(goal.of in ("any", fuel) for fuel in city.used)
    if goal.metric == "hand":
        if goal.of == "any":
            return city.hand_size
        return sum(state.cards.resources[face].type == goal.of for face in city.hand)
    if goal.metric == "buildings":
        return sum(goal.of in plant.labels for plant in plants)
    return len(
        {it.power for it in plants} if goal.metric == "kinds" else {tag for it in plants for tag in it.tags}
    )


def _judged(state: State, seat: int, goal: Goal) -> tuple[int, bool]:
    counts = [_count(state, other, goal) for other in state.seats]
    count = sum(counts) if goal.where == "all_cities" else counts[seat]
    bounds = {"at_least": goal.number, "at_most": goal.number, "most": max(counts), "fewest": min(counts)}
    return count, count >= bounds[goal.type] if goal.type in ("at_least", "most") else count <= bounds[
        goal.type
    ]


def _reads_hands(goal: Goal) -> bool:
    return goal.metric == "hand" and goal.of != "any"


def _table_judges(state: State, face: str) -> bool:
    conditions = state.cards.missions[face].conditions
    return any(
        isinstance(it, ManualGoal) or (_reads_hands(it) and "resources" in state.real) for it in conditions
    )


def unjudged(state: State, seat: int) -> list[str]:
    verdicts = state.cities[seat].verdicts
    return [face for face in held(state, seat) if _table_judges(state, face) and face not in verdicts]


def fulfilled(state: State, seat: int, face: str) -> bool:
    verdicts = state.cities[seat].verdicts
    if face in verdicts or _table_judges(state, face):
        return verdicts.get(face, False)
    return all(
        _judged(state, seat, it)[1] for it in state.cards.missions[face].conditions if isinstance(it, Goal)
    )


def outcomes(state: State, seat: int) -> dict[str, bool]:
    return {role: bool(face and fulfilled(state, seat, face)) for role, face in by_role(state, seat).items()}


def progress(state: State, seat: int, face: str) -> list[Json]:
    """A condition that reads anyone else's hand shows no figure, since that would tell of it."""
    lines: list[Json] = []
    for it in state.cards.missions[face].conditions:
        if isinstance(it, ManualGoal):
            lines.append({"text": it.text, "count": None, "met": None})
            continue
        own_hand = it.type.startswith("at_") and it.where == "own_city" and "resources" not in state.real
        count, met = _judged(state, seat, it) if own_hand or not _reads_hands(it) else (None, None)
        lines.append({"text": says.goal(it), "count": count, "met": met, "goal": it.model_dump()})
    return lines
