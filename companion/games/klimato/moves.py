"""The shapes of moves, and which ones a seat has. Of a card's payments only the best is listed."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.parsing import EXACT, Json
from companion.games.klimato import disasters, payments
from companion.games.klimato.deck.cards import Fuel, PileName, Word
from companion.games.klimato.payments import Payment
from companion.games.klimato.state import State

_Id = Annotated[str, Field(max_length=60)]


class _Shape(BaseModel):
    model_config = EXACT


class Spot(_Shape):
    seat: int
    place: int


class Burn(Spot):
    resource: Fuel
    co2: int | None = None  # picks the card, where those of one fuel differ


class Draw(_Shape):
    type: Literal["draw"]
    pile: PileName


class Build(_Shape):
    type: Literal["build"]
    card: _Id
    burn: Annotated[list[Burn], Field(max_length=12)] = []
    wood: Annotated[int, Field(ge=0, le=99)] = 0
    end: Literal["left", "right"] = "right"
    target: Spot | None = None  # of a sabotage


class Pass(_Shape):
    type: Literal["pass"]


class Keep(_Shape):
    type: Literal["keep"]
    mission: _Id


class GiveUp(_Shape):
    """The owner's choice in a disaster."""

    type: Literal["give_up"]
    place: int


class NameWeather(_Shape):
    """Anyone's answer to the question about the weather, when it is none of the choices."""

    type: Literal["weather"]
    weather: Word


AnyMove = Draw | Build | Pass | Keep | GiveUp | NameWeather
MOVE: TypeAdapter[AnyMove] = TypeAdapter(Annotated[AnyMove, Field(discriminator="type")])


def proposals(state: State, seat: int) -> dict[str, list[Payment]]:
    reach, held, blind = payments.sources(state, seat), payments.holds(state, seat), "resources" in state.real
    costs = {face: state.cards.buildings[face].cost for face in state.market if face}
    best = {cost: payments.best_payments(reach, cost, held, seat, blind) for cost in set(costs.values())}
    return {face: best[cost] for face, cost in costs.items()}


def listed(state: State, seat: int) -> list[Json]:
    if state.steps:
        step, missions = state.steps[0], state.cities[seat].missions
        if step.kind == "keep" and len(missions) > 1:
            return [{"type": "keep", "mission": mission} for mission in missions]
        if (step.kind, step.seat) == ("destroy", seat):
            return [{"type": "give_up", "place": place} for place in disasters.at_risk(state, step)]
        return []
    if state.ending or seat != state.turn:
        return []
    draws = [{"type": "draw", "pile": name} for name, pile in state.piles.items() if not pile.empty]
    return [*draws, *[{"type": "pass"}] * may_pass(state, seat), *_builds(state, seat)]


def may_pass(state: State, seat: int) -> bool:
    """Version 1 asked only that the piles be empty. Of real resources, the player's word is taken."""
    if not all(pile.empty for pile in state.piles.values()):
        return False
    builds = _builds(state, seat) if state.edition > 1 else []
    return all("resources" in state.real and (it["burn"] or it["wood"]) for it in builds)


def _builds(state: State, seat: int) -> list[Json]:
    moves: list[Json] = []
    targets = [
        {"seat": it, "place": place} for it in state.seats for place in range(len(state.cities[it].row))
    ]
    for face, ways in proposals(state, seat).items():
        if ways:
            build = {"type": "build", "card": face, **payments.as_move(ways[0])}
            if state.cards.buildings[face].power == "sabotage":
                moves += [{**build, "target": target} for target in targets]
            else:
                moves += [{**build, "end": end} for end in ("left", "right")]
    return moves
