"""Choosing missions, naming real ones, and judging how far a city is with them."""

from dataclasses import dataclass

from companion.engine.asks import Choice, Question
from companion.engine.notes import Note
from companion.games.klimato.deck.cards import Goal, ManualGoal
from companion.games.klimato.state import NamedChore, State
from companion.words import Message, who


def by_role(state: State, seat: int) -> dict[str, str | None]:
    kept = state.players[seat].missions
    return {"shared": state.global_mission, "secret": kept[0] if len(kept) == 1 else None}


def held(state: State, seat: int) -> list[str]:
    return [face for face in by_role(state, seat).values() if face]


def _count(state: State, seat: int, goal: Goal) -> int:
    player, plants = state.players[seat], state.plants(seat)
    if goal.metric == "co2":
        return player.co2
    if goal.metric == "used":
        return sum(goal.of in ("any", fuel) for fuel in player.used)
    if goal.metric == "hand":
        if goal.of == "any":
            return player.hand_size
        return sum(state.cards.resources[face].type == goal.of for face in player.hand)
    if goal.metric == "buildings":
        return sum(goal.of in plant.labels for plant in plants)
    return len(
        {it.power for it in plants} if goal.metric == "kinds" else {tag for it in plants for tag in it.tags}
    )


def _measure(state: State, seat: int, goal: Goal) -> tuple[int, bool]:
    def everyones() -> list[int]:
        return [_count(state, other, goal) for other in state.seats]

    count = sum(everyones()) if goal.where == "all_cities" else _count(state, seat, goal)
    bound = (
        max(everyones())
        if goal.type == "most"
        else min(everyones())
        if goal.type == "fewest"
        else goal.number
    )
    return count, count >= bound if goal.type in ("at_least", "most") else count <= bound


def _reads_hands(goal: Goal) -> bool:
    return goal.metric == "hand" and goal.of != "any"


def progress(state: State, seat: int, goal: Goal) -> tuple[int, bool] | tuple[None, None]:
    """Its figure, and whether it is met. One that reads anyone else's hand has neither, or it would tell."""
    own_hand = goal.type.startswith("at_") and goal.where == "own_city" and "resources" not in state.real
    return _measure(state, seat, goal) if own_hand or not _reads_hands(goal) else (None, None)


def _table_judges(state: State, face: str) -> bool:
    return any(
        isinstance(it, ManualGoal) or (_reads_hands(it) and "resources" in state.real)
        for it in state.cards.missions[face].conditions
    )


def fulfilled(state: State, seat: int, face: str) -> bool:
    judged, conditions = state.players[seat].judged, state.cards.missions[face].conditions
    if face in judged or _table_judges(state, face):
        return judged.get(face, False)
    return all(_measure(state, seat, it)[1] for it in conditions if isinstance(it, Goal))


def outcomes(state: State, seat: int) -> dict[str, bool]:
    return {role: bool(face and fulfilled(state, seat, face)) for role, face in by_role(state, seat).items()}


class KeepMissions(NamedChore):
    step = "keep"

    def waits_for(self, state: State) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(state.players) if len(player.missions) > 1)


class NameShared(NamedChore):
    step, bears_on_score = "global_mission", True

    def ask(self, state: State) -> Question:
        choices = state.choices(state.cards.missions.values())
        return Question(self.ask_id(state), Message("klimato-ask-shared"), choices, learns="missions")

    def do(self, state: State, answer: str) -> list[Note]:
        state.global_mission = answer
        return []


@dataclass(frozen=True)
class NameSecret(NamedChore):
    step = "secret_mission"
    seat: int

    def ask(self, state: State) -> Question:
        taken = [state.global_mission, *(face for player in state.players for face in player.missions)]
        cards = state.choices(state.cards.missions.values(), taken)
        text, none = Message("klimato-ask-secret", who=who(self.seat)), Message("klimato-no-mission")
        return Question(self.ask_id(state), text, (Choice(False, none), *cards), learns="missions")

    def do(self, state: State, answer: str | bool) -> list[Note]:
        if isinstance(answer, str):
            state.players[self.seat].missions = (answer,)
        return []


class JudgeMissions(NamedChore):
    """Once all are named, the table is asked about those that the referee cannot judge."""

    step = "verdicts"

    def do(self, state: State, answer: None) -> list[Note]:
        unjudged = (
            Judge(seat, face)
            for seat in state.seats
            for face in held(state, seat)
            if _table_judges(state, face) and face not in state.players[seat].judged
        )
        state.next(*unjudged)
        return []


@dataclass(frozen=True)
class Judge(NamedChore):
    step = "verdict"
    seat: int
    face: str

    def ask(self, state: State) -> Question:
        card = state.cards.missions[self.face]
        text = Message(
            "klimato-ask-fulfilled", who=who(self.seat), card=card.called, says=state.cards.text(card)
        )
        choices = Choice(True, Message("klimato-yes")), Choice(False, Message("klimato-no"))
        return Question(self.ask_id(state), text, choices)

    def do(self, state: State, answer: bool) -> list[Note]:
        player = state.players[self.seat]
        player.judged = player.judged | {self.face: answer}
        return []
