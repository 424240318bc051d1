"""What follows between turns. Each step either happens by itself, or waits for an answer or a move."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, cast

from companion.engine.asks import Ask, Choice, Pick, Question, Shuffle
from companion.engine.decks import Definition, labels
from companion.engine.notes import Note, who
from companion.engine.piles import without
from companion.games.klimato import accounts, dealing, disasters, endings, missions
from companion.games.klimato.deck import says
from companion.games.klimato.deck.cards import Fuel
from companion.games.klimato.endings import Ending
from companion.games.klimato.state import FULL_CITY, State, Step

# An early end still waits for what bears on the score: unnamed cards, and a disaster that has struck.
_OWED = ("city", "global_mission", "use", "destroy", "discard", "manual", "bury")


def settle(state: State) -> list[Note]:
    notes: list[Note] = []
    while state.steps and not ask(state) and not waits_for(state):
        notes += finish(state)
    return notes


def waits_for(state: State) -> tuple[int, ...]:
    """Those whose move the first step needs."""
    step = state.steps[0]
    if step.kind == "keep":
        return tuple(seat for seat in state.seats if len(state.cities[seat].missions) > 1)
    return (step.seat,) if step.kind == "destroy" and len(disasters.at_risk(state, step)) > 1 else ()


def ask(state: State) -> Ask | None:
    step, cards = state.steps[0], state.cards
    name = f"{step.kind}:{state.asked}"
    in_sight = [*state.market, *(face for city in state.cities for face in city.row)]

    def which(text: str, kind: str, among: Iterable[Definition], *first: Choice) -> Question:
        left = [it for it in among if in_sight.count(it.id) < it.copies]
        named = labels(map(dict, left))
        choices = (Choice(it.id, named[it.id]) for it in left)
        return Question(name, text, (*first, *choices), learns=kind)

    if step.kind == "shuffle":
        return Shuffle(f"{step.what}:0", dealing.unshuffled(state, step.what))
    if step.kind == "discard" and state.cities[step.seat].hand:
        return Pick(
            f"discard:{state.turns}.{len(state.steps)}", tuple(range(len(state.cities[step.seat].hand)))
        )
    if step.kind == "use":
        return accounts.ask_co2(name, step.seat, cast(Fuel, step.what), state.emissions)
    if step.kind == "manual":
        return Question(name, f"{step.what} The host enters it with a correction.", (Choice(True, "Done"),))
    if step.kind == "verdict":
        mission = cards.missions[step.what]
        text = f"Did {who(step.seat)} fulfil {mission.name}? {says.mission(mission)}"
        return Question(name, text, (Choice(True, "Yes"), Choice(False, "No")))
    if step.kind == "global_mission":
        return which("Which is the global mission?", "missions", cards.missions.values())
    if step.kind == "secret_mission":
        in_sight += [state.global_mission, *(face for city in state.cities for face in city.missions)]
        return which(
            f"Which was {who(step.seat)}’s secret mission?",
            "missions",
            cards.missions.values(),
            Choice(False, "None"),
        )
    if "buildings" not in state.real:
        return None
    if step.kind == "city":
        return which(f"Which is {who(step.seat)}’s city?", "cities", cards.cities.values())
    if step.kind == "market":
        likeliest = sorted(cards.buildings.values(), key=lambda it: (it.back != state.flipped, it.name))
        return which("Which building joins the market?", "buildings", likeliest)
    if step.kind == "weather":
        weathers = (Choice(it, it.capitalize()) for it in state.weathers)
        possible = [
            it for it in cards.disasters.values() if state.flipped and state.struck.count(it.id) < it.copies
        ]
        text = "What is the weather now? " + (
            "Turn a disaster over." if state.flipped else "Put a disaster on top under the pile."
        )
        return which(text, "disasters", possible, *weathers)
    return None


def finish(state: State, value: Any = None) -> list[Note]:
    """Does the first step, with the answer or the choice that it waited for."""
    step, state.steps = state.steps[0], state.steps[1:]
    city = state.cities[step.seat]
    state.asked += value is not None
    match step.kind:
        case "shuffle":
            dealing.deal(state, step.what, tuple(value))
        case "city":
            city.row = (value,)
        case "global_mission":
            state.global_mission = value
        case "secret_mission" if value:
            city.missions = (value,)
        case "verdict":
            city.verdicts = city.verdicts | {step.what: value}
        case "verdicts":
            state.next(
                *(
                    Step("verdict", seat, face)
                    for seat in state.seats
                    for face in missions.unjudged(state, seat)
                )
            )
        case "use":
            fuel = cast(Fuel, step.what)
            return [
                use(state, step.seat, fuel, state.emissions[fuel][0] if value is None else value, step.pick)
            ]
        case "market":
            return [_refill(state, value)]
        case "weather":
            return [_weather(state, value)]
        case "bury":
            disasters.bury(state, step.what)
        case "destroy" if places := disasters.at_risk(state, step):
            return [
                disasters.destroy(
                    state, step.seat, places[0] if value is None else value, disasters.cause(state)
                )
            ]
        case "discard" if city.hand_size:
            return _discard(state, step.seat, value)
        case "end_world":
            return [_end(state, "world_end")]
        case "end_turn":
            return _end_turn(state)
    return []


def use(state: State, seat: int, fuel: Fuel, co2: int, building: str) -> Note:
    """What is left in a neighbour's city stays in the log."""
    return replace(accounts.use(state.cities, seat, fuel, co2, f"under {building}"), kept=seat != state.turn)


def _refill(state: State, named: str | None) -> Note:
    face, state.sky = named or state.sky[0], state.sky[1:]
    state.swap_in_market(None, face)
    return Note("market", f"{state.cards.buildings[face].name} joins the market.", reveals=not named)


def _weather(state: State, named: str | None) -> Note:
    top = named or state.sky[0]
    if top in state.cards.disasters:
        state.sky = state.sky[1:]
        return disasters.strike(state, top)
    state.weather = named or state.cards.buildings[top].back
    return Note("weather", f"The weather is {state.weather}.", reveals=not named)


def _discard(state: State, seat: int, index: int | None) -> list[Note]:
    city = state.cities[seat]
    city.spent += (None,)
    notes = [Note("discard", f"{who(seat)} loses a resource.")]
    if index is not None:
        face = city.hand[index]
        city.hand = without(city.hand, face)
        notes.append(Note("lost", f"You lost {state.cards.resources[face].name}.", seat, reveals=True))
    return notes


def _end_turn(state: State) -> list[Note]:
    state.turns += 1
    state.turn = (state.turn + 1) % len(state.cities)
    return end_if_due(state)


def six_kept(state: State) -> bool:
    checked = state.cities if state.settings.sixth_ends == "immediate" else [state.cities[state.turn]]
    return any(len(city.row) >= FULL_CITY for city in checked)


def end_if_due(state: State) -> list[Note]:
    if six_kept(state):
        return [_end(state, "six_buildings")]
    return [_end(state, "no_resources")] if state.passes >= len(state.cities) else []


def _end(state: State, ending: Ending) -> Note:
    real = state.settings.missions and "missions" in state.real
    state.ending = ending
    state.steps = (*(Step("secret_mission", seat) for seat in state.seats if real), Step("verdicts"))
    return endings.announce(ending)


def stop(state: State) -> Note:
    endings.check_under_way(state.ending, state.over)
    owed = [step for step in state.steps if step.kind in _OWED]
    note = _end(state, "stopped")
    state.next(*owed)
    return note
