"""What follows a purchase: its resources are used, the market is refilled, and the weather turns."""

from dataclasses import dataclass, replace

from companion.engine.asks import Choice, Question
from companion.engine.notes import Note
from companion.games.klimato import disasters, news
from companion.games.klimato.constants import Fuel
from companion.games.klimato.deck import says
from companion.games.klimato.state import NamedChore, State
from companion.words import Message


@dataclass(frozen=True)
class Use(NamedChore):
    """A spent resource goes under the building that ran on it."""

    step, bears_on_score = "use", True
    seat: int
    fuel: Fuel
    building: Message

    def ask(self, state: State) -> Question | None:
        return state.ask_co2(self.ask_id(state), self.seat, self.fuel)

    def do(self, state: State, answer: int | None) -> list[Note]:
        text = state.use(self.seat, self.fuel, answer, self.building)
        if self.seat == state.turn:
            return [Note("used", text)]
        return [news.burnt_next_door(state.turn, self.seat, self.fuel, text)]


class Refill(NamedChore):
    step = "market"

    def ask(self, state: State) -> Question | None:
        if "buildings" not in state.real:
            return None
        likeliest = sorted(state.cards.buildings.values(), key=lambda it: (it.back != state.flipped, it.name))
        choices = state.choices(likeliest)
        return Question(self.ask_id(state), Message("klimato-ask-market"), choices, learns="buildings")

    def do(self, state: State, answer: str | None) -> list[Note]:
        face, state.sky = answer or state.sky[0], state.sky[1:]
        state.swap_in_market(None, face)
        text = Message("klimato-joins-market", card=state.cards.buildings[face].called)
        return [Note("market", text, reveals=not answer)]


class ReadWeather(NamedChore):
    """The top of the weather pile is either the new weather or a disaster."""

    step = "weather"

    def ask(self, state: State) -> Question | None:
        if "buildings" not in state.real:
            return None
        unstruck = (it for it in state.cards.disasters.values() if state.struck.count(it.id) < it.copies)
        weathers = (Choice(it, says.label(it)) for it in state.weathers)
        choices = (*weathers, *state.choices(unstruck if state.flipped else ()))
        text = Message("klimato-ask-weather", setting_up=not state.flipped)
        return Question(self.ask_id(state), text, choices, learns="disasters")

    def do(self, state: State, answer: str | None) -> list[Note]:
        top = answer or state.sky[0]
        if top in state.cards.disasters:
            state.sky = state.sky[1:]
            return [strike(state, top)]
        state.weather = answer or state.cards.buildings[top].back
        return [Note("weather", Message("klimato-weather-is", word=state.weather), reveals=not answer)]


def strike(state: State, face: str) -> Note:
    """Finds every victim first. Their losses are then taken clockwise from the buyer."""
    card = state.cards.disasters[face]
    _, effects = disasters.reading(state, card)
    state.struck += (face,)
    losses = [chore for effect in effects for chore in disasters.losses(state, effect)]
    state.next(*losses, disasters.Bury(face), ReadWeather())
    # Whoever loses a building is shown that building instead.
    ruined = {it.seat for it in losses if isinstance(it, disasters.LoseBuilding) and it.at_risk(state)}
    robbed = {it.seat for it in losses if isinstance(it, disasters.LoseResource)}
    touches = tuple(seat for seat in sorted(robbed - ruined) if state.players[seat].hand_size)
    return replace(disasters.announce(state, card), reveals="buildings" not in state.real, touches=touches)
