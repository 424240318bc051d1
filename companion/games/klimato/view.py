"""What the table and each seat may know. A weather is only ever a word, never its card."""

from dataclasses import asdict

from companion.engine.decks import labels
from companion.engine.parsing import Json
from companion.engine.scores import Line
from companion.games.klimato import missions, moves, payments
from companion.games.klimato.deck import says
from companion.games.klimato.deck.cards import DISASTER, PILES, Building
from companion.games.klimato.payments import Payment
from companion.games.klimato.scoring import Town
from companion.games.klimato.state import State

_PROPOSALS = 5


def town(state: State, seat: int, with_missions: bool = True) -> Town:
    city = state.cities[seat]
    done = [
        face for face in missions.held(state, seat) if with_missions and missions.fulfilled(state, seat, face)
    ]
    return city.town(
        [Line(plant.points, plant.name) for plant in state.plants(seat)],
        [f"Mission: {state.cards.missions[face].name}" for face in done],
    )


def _plant(state: State, face: str) -> Json:
    plant = state.cards.plants[face]
    return {
        **plant.model_dump(include={"id", "name", "points", "power", "energy", "burns", "weathers", "tags"}),
        "cost": plant.cost if isinstance(plant, Building) else None,
        "gives": plant.gives(state.weather),
        "says": says.plant(plant),
    }


def _mission(state: State, face: str) -> Json:
    card = state.cards.missions[face]
    return {"id": face, "name": card.name, "says": says.mission(card)}


def _forecast(state: State) -> str | None:
    if state.weather is None or len(state.sky) < 2:
        return None
    return DISASTER if state.sky[1] in state.cards.disasters else state.cards.buildings[state.sky[1]].back


def public(state: State) -> Json:
    cards, step = state.cards, state.steps[0] if state.steps else None
    real_plants = cards.plants.values() if "buildings" in state.real else ()
    return {
        "real": state.real,
        "turn": None if state.ending else state.turn,
        "turns": state.turns,
        "step": step.kind if step else None,
        "market": [face and _plant(state, face) for face in state.market],
        "weather": state.weather,
        "weathers": state.weathers,
        "forecast": _forecast(state),
        "bought": state.bought,
        "struck": state.struck,
        "disasters": [
            {"id": it.id, "name": it.name, "says": says.disaster(it)} for it in cards.disasters.values()
        ],
        "co2": state.co2,
        "piles": {name: state.piles[name].size for name in PILES},
        "fuels": {face: card.type for face, card in cards.resources.items()},
        "plants": labels(dict(it) for it in real_plants if it.power != "sabotage"),
        "sources": [asdict(source) for source in payments.sources(state, state.turn)],
        "global_mission": state.global_mission and _mission(state, state.global_mission),
        "cities": [
            {
                "row": [_plant(state, face) for face in city.row],
                "used": city.counts,
                "co2": city.co2,
                "hand": city.hand_size,
                "points": town(state, seat, with_missions=False).points,
                "last": city.last,
                "fulfilled": missions.outcomes(state, seat) if state.over else None,
            }
            for seat, city in enumerate(state.cities)
        ],
    }


def _proposal(state: State, buyer: int, payment: Payment) -> Json:
    least, most = payments.co2_range(state, buyer, payment)
    return {
        **payments.as_move(payment),
        "needs": payment.needs,
        "points": [payment.points(seat) for seat in state.seats],
        "co2": most,
        "least_co2": least,
    }


def private(state: State, seat: int) -> Json:
    city, reach = state.cities[seat], payments.sources(state, seat)
    hand = [state.cards.resources[face] for face in city.hand]
    own = [*filter(None, [state.global_mission]), *city.missions]
    return {
        "hand": [{"id": it.id, "name": it.name, "type": it.type, "co2": state.co2_of(it)} for it in hand],
        "unknown": city.hand_size - len(hand),
        "missions": [
            {**_mission(state, face), "progress": missions.progress(state, seat, face)} for face in own
        ],
        "sources": [asdict(source) for source in reach],
        "free": payments.free_energy(reach),
        "payments": {
            face: [_proposal(state, seat, payment) for payment in ways[:_PROPOSALS]]
            for face, ways in moves.proposals(state, seat).items()
        },
    }
