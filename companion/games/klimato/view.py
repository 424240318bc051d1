"""What the table and each seat may know. A weather is only ever a word, never its card."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from companion.engine.scores import Line
from companion.games.klimato import disasters, missions, payments, proposals
from companion.games.klimato.constants import DISASTER, PILES, Fuel, PileName, Power
from companion.games.klimato.deck import says
from companion.games.klimato.deck.cards import (
    Bound,
    Building,
    Disaster,
    Goal,
    ManualGoal,
    Metric,
    Mission,
    Plant,
)
from companion.games.klimato.deck.index import Threshold
from companion.games.klimato.moves import Burn
from companion.games.klimato.payments import Payment, Source
from companion.games.klimato.scoring import Town
from companion.games.klimato.state import NamedChore, State
from companion.words import Message, typed


class CardShown(TypedDict):
    id: str
    name: Message
    says: Message


class DisasterShown(CardShown):
    reads: str
    total: int  # what it would read now
    thresholds: list[Threshold]


class YieldShown(TypedDict):
    weather: str
    energy: int


class PlantShown(CardShown):
    points: int
    power: Power
    energy: int
    burns: list[Fuel]
    weathers: list[YieldShown]
    tags: list[str]
    cost: int | None  # a city card has none
    gives: int  # in this weather, without a resource


class CityShown(TypedDict):
    row: list[PlantShown]
    used: dict[Fuel, int]
    co2: int
    hand: int
    points: int  # without its missions
    last: Message
    fulfilled: dict[str, bool] | None  # its "shared" and its "secret" mission, once the game is over


class Public(TypedDict):
    real: Sequence[str]
    turn: int | None
    turns: int
    step: str | None  # the chore that holds up the next turn
    market: list[PlantShown | None]
    weather: str | None
    weathers: list[str]
    forecast: str | None
    bought: str | None
    struck: Sequence[str]
    disasters: list[DisasterShown]
    co2: int
    piles: dict[PileName, int]
    fuels: dict[str, Fuel]  # of each resource card
    plants: dict[str, Message]  # the real ones that a correction can put in a city
    sources: list[Source]  # of the player whose turn it is
    global_mission: CardShown | None
    cities: list[CityShown]


class ResourceShown(TypedDict):
    id: str
    name: Message
    type: Fuel
    co2: int


class GoalShown(TypedDict):
    type: Bound
    metric: Metric
    of: str
    number: int
    where: str


class Progress(TypedDict):
    text: Message
    count: int | None
    met: bool | None
    goal: NotRequired[GoalShown]  # unless the table judges it


class MissionShown(CardShown):
    progress: list[Progress]


class Proposal(TypedDict):
    burn: list[Burn]
    wood: int
    needs: dict[Fuel, int]
    points: list[int]  # what each seat gains
    co2: int
    least_co2: int


class Private(TypedDict):
    hand: list[ResourceShown]
    lost: list[ResourceShown]  # to disasters, since this seat's latest turn
    unknown: int  # real resources
    missions: list[MissionShown]
    sources: list[Source]
    free: int
    payments: dict[str, list[Proposal]]  # for each card of the market


def town(state: State, seat: int, with_missions: bool = True) -> Town:
    done = [it for it in missions.held(state, seat) if with_missions and missions.fulfilled(state, seat, it)]
    return state.players[seat].town(
        [Line(plant.points, plant.called) for plant in state.plants(seat)],
        [Message("klimato-line-mission", card=state.cards.missions[face].called) for face in done],
    )


def card_shown(state: State, card: Plant | Disaster | Mission) -> CardShown:
    return {"id": card.id, "name": card.called, "says": state.cards.text(card)}


def plant_shown(state: State, plant: Plant) -> PlantShown:
    by_weather, otherwise, burns = plant.output
    return {
        **card_shown(state, plant),
        "points": plant.points,
        "power": plant.power,
        "energy": plant.energy,
        "burns": plant.burns,
        "weathers": [{"weather": it.weather, "energy": it.energy} for it in plant.weathers],
        "tags": plant.tags,
        "cost": plant.cost if isinstance(plant, Building) else None,
        "gives": 0 if burns else by_weather.get(state.weather, otherwise),
    }


def disasters_shown(state: State) -> list[DisasterShown]:
    return [
        {
            **card_shown(state, card),
            "reads": card.reads,
            "total": disasters.total_for(state, card),
            "thresholds": state.cards.thresholds[face],
        }
        for face, card in state.cards.disasters.items()
    ]


def _forecast(state: State) -> str | None:
    if state.weather is None or len(state.sky) < 2:
        return None
    return DISASTER if state.sky[1] in state.cards.disasters else state.cards.buildings[state.sky[1]].back


def public(state: State) -> Public:
    cards = state.cards
    real_plants = cards.plants.values() if "buildings" in state.real else ()
    return {
        "real": state.real,
        "turn": None if state.ending else state.turn,
        "turns": state.turns,
        "step": state.chore.step if isinstance(state.chore, NamedChore) else None,
        "market": [plant_shown(state, cards.buildings[face]) if face else None for face in state.market],
        "weather": state.weather,
        "weathers": state.weathers,
        "forecast": _forecast(state),
        "bought": state.bought,
        "struck": state.struck,
        "disasters": disasters_shown(state),
        "co2": state.co2,
        "piles": {name: len(state.piles[name].cards) for name in PILES},
        "fuels": {face: card.type for face, card in cards.resources.items()},
        "plants": {it.id: cards.labels[it.id] for it in real_plants if it.power != "sabotage"},
        "sources": payments.sources(state, state.turn),
        "global_mission": card_shown(state, cards.missions[state.global_mission])
        if state.global_mission
        else None,
        "cities": [
            {
                "row": [plant_shown(state, it) for it in state.plants(seat)],
                "used": player.counts,
                "co2": player.co2,
                "hand": player.hand_size,
                "points": town(state, seat, with_missions=False).points,
                "last": player.last,
                "fulfilled": missions.outcomes(state, seat) if state.over else None,
            }
            for seat, player in enumerate(state.players)
        ],
    }


def _progress(state: State, seat: int, it: Goal | ManualGoal) -> Progress:
    if isinstance(it, ManualGoal):
        return {"text": typed(it.text), "count": None, "met": None}
    count, met = missions.progress(state, seat, it)
    goal = GoalShown(type=it.type, metric=it.metric, of=it.of, number=it.number, where=it.where)
    return {"text": says.goal(it), "count": count, "met": met, "goal": goal}


def _proposal(state: State, buyer: int, way: Payment) -> Proposal:
    least, most = payments.co2_range(state, buyer, way)
    points = [way.points(seat) for seat in state.seats]
    return Proposal(burn=way.burns, wood=way.wood, needs=way.needs, points=points, co2=most, least_co2=least)


def _resources(state: State, faces: Sequence[str]) -> list[ResourceShown]:
    cards = (state.cards.resources[face] for face in faces)
    return [{"id": it.id, "name": it.called, "type": it.type, "co2": state.co2_of(it)} for it in cards]


def private(state: State, seat: int) -> Private:
    player, cards, reach = state.players[seat], state.cards, payments.sources(state, seat)
    market = [cards.buildings[face] for face in state.market if face]
    ways = proposals.best(reach, seat, payments.stock(state, seat), [it.cost for it in market])
    own = [cards.missions[face] for face in (state.global_mission, *player.missions) if face]
    return {
        "hand": _resources(state, player.hand),
        "lost": _resources(state, player.lost),
        "unknown": player.hand_size - len(player.hand),
        "missions": [
            {**card_shown(state, card), "progress": [_progress(state, seat, it) for it in card.conditions]}
            for card in own
        ],
        "sources": reach,
        "free": payments.free_energy(reach),
        "payments": {
            card.id: [_proposal(state, seat, way) for way in own]
            for card, own in zip(market, ways, strict=True)
        },
    }
