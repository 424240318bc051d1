"""What a disaster does, and how a building falls."""

from companion.engine.notes import Note, who
from companion.games.klimato import sounds
from companion.games.klimato.deck import says
from companion.games.klimato.deck.cards import Destroy, Disaster, Discard, Effect, EndWorld
from companion.games.klimato.state import State, Step


def amount(state: State, seat: int, total: str) -> int:
    city = state.cities[seat]
    return (
        city.co2
        if total == "co2"
        else len(city.row)
        if total == "buildings"
        else sum(it == total for it in city.used)
    )


def _total(state: State, card: Disaster) -> int:
    if card.reads == "worst_co2":
        return max(city.co2 for city in state.cities)
    return sum(amount(state, seat, card.reads) for seat in state.seats)


def _effects(card: Disaster, total: int) -> list[Effect]:
    band = max((it.minimum for it in card.effects if it.minimum <= total), default=None)
    return [it for it in card.effects if it.minimum == band]


def ends_world(state: State, face: str) -> bool:
    card = state.cards.disasters[face]
    return any(isinstance(it, EndWorld) for it in _effects(card, _total(state, card)))


def strike(state: State, face: str) -> Note:
    """Finds every victim first. Their losses are then taken clockwise from the buyer."""
    card = state.cards.disasters[face]
    total = _total(state, card)
    effects = _effects(card, total)
    steps = []
    for effect in effects:
        if isinstance(effect, EndWorld):
            steps.append(Step("end_world"))
        elif isinstance(effect, Destroy | Discard):
            for seat in _victims(state, effect.who):
                if isinstance(effect, Discard):
                    steps += [Step("discard", seat)] * effect.count
                else:
                    count = len(state.cities[seat].row) if effect.pick == "every" else effect.count
                    steps += [Step("destroy", seat, effect.of, effect.pick)] * count
        else:
            steps.append(Step("manual", what=effect.text))
    state.struck += (face,)
    state.next(*steps, Step("bury", what=face), Step("weather"))
    does = " ".join(map(says.effect, effects)) or "That is too little for it to do any harm."
    text = f"Disaster: {card.name}, at {total} {says.TOTALS[card.reads]}. {does}"
    return Note("disaster", text, cue=sounds.DISASTER, kept=True, reveals="buildings" not in state.real)


def _victims(state: State, whom: str) -> list[int]:
    if whom in ("all", "active"):
        return state.clockwise() if whom == "all" else [state.turn]
    amounts = {seat: amount(state, seat, whom.removeprefix("most_")) for seat in state.clockwise()}
    return [seat for seat, own in amounts.items() if own == max(amounts.values()) > 0]


def at_risk(state: State, step: Step) -> list[int]:
    """The places that this loss can fall on."""
    plants = state.plants(step.seat)
    places = [place for place, plant in enumerate(plants) if step.what in plant.labels]
    if step.pick == "border":
        return [place for place in places if place in (0, len(plants) - 1)]
    if step.pick == "highest_points":
        return [place for place in places if plants[place].points == max(plants[it].points for it in places)]
    return places[:1] if step.pick == "every" else places


def destroy(state: State, seat: int, place: int, cause: str) -> Note:
    city = state.cities[seat]
    face, city.row = city.row[place], (*city.row[:place], *city.row[place + 1 :])
    if face in state.cards.buildings:
        bury(state, face)
    goes = "goes under the weather pile" if face in state.cards.buildings else "leaves the game"
    return Note(
        "destroyed",
        f"{cause} destroys {who(seat)}’s {state.cards.plants[face].name}, which {goes}.",
        kept=True,
    )


def bury(state: State, face: str) -> None:
    if "buildings" not in state.real:
        state.sky += (face,)


def cause(state: State) -> str:
    return state.cards.disasters[state.struck[-1]].name
