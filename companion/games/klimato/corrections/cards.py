"""Corrections to the cards outside the cities: hands, piles, the market and the weather."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat
from companion.engine.errors import IllegalMove
from companion.engine.notes import who
from companion.engine.parsing import EXACT
from companion.engine.piles import Pile
from companion.games.klimato import accounts, weathers
from companion.games.klimato.corrections.checks import check_between_turns, check_nothing_asked, check_real
from companion.games.klimato.deck.cards import PILES, PileName, Word
from companion.games.klimato.state import State, Step

_Cards = Annotated[int, Field(ge=0, le=99)]


class _Shape(BaseModel):
    model_config = EXACT


class Drew(OfSeat):
    """A draw that nobody entered."""

    type: Literal["drew"]
    pile: PileName

    def enter(self, state: State) -> str:
        check_real(state, "resources")
        city = state.cities[self.seat]
        city.drawn += (self.pile,)
        state.piles = state.piles | {self.pile: Pile(state.piles[self.pile].cards[1:])}
        hand = f"from {city.hand_size - 1} to {city.hand_size}"
        return f"{who(self.seat)} drew from the {self.pile}, and their hand goes {hand}"


class Hand(OfSeat):
    """Cards leave a hand blind. Only real ones can come back, the latest spent first."""

    type: Literal["hand"]
    cards: _Cards

    def enter(self, state: State) -> str:
        check_nothing_asked(state)
        city = state.cities[self.seat]
        before = city.hand_size
        if self.cards > before:
            check_real(state, "resources")
            if self.cards > len(city.drawn):
                raise IllegalMove(f"{who(self.seat)} has not drawn so many. Enter a missed draw instead.")
            city.spent = city.spent[: before - self.cards]
        state.next(*[Step("discard", self.seat)] * (before - self.cards))
        return accounts.changes(f"{who(self.seat)}’s", {"hand": before}, {"hand": self.cards})


class Piles(_Shape):
    type: Literal["piles"]
    forest: _Cards
    well: _Cards
    mine: _Cards

    def enter(self, state: State) -> str:
        check_real(state, "resources")
        before: dict[str, object] = {name: state.piles[name].size for name in PILES}
        state.piles = {name: Pile.real(getattr(self, name)) for name in PILES}
        return accounts.changes("the", before, self.model_dump())


class Market(_Shape):
    """Empties a misread place, so that it is asked about again."""

    type: Literal["market"]
    card: str

    def enter(self, state: State) -> str:
        check_real(state, "buildings")
        check_between_turns(state)
        if self.card not in state.market:
            raise IllegalMove("That card is not in the market.")
        state.swap_in_market(self.card, None)
        state.next(Step("market"))
        return f"{state.cards.buildings[self.card].name} is not in the market"


class Weather(_Shape):
    type: Literal["weather"]
    weather: Annotated[str, Field(min_length=1, max_length=30)]

    def enter(self, state: State) -> str:
        check_real(state, "buildings")
        check_between_turns(state)
        before, typed = state.weather or "unknown", self.weather.strip().lower()
        state.weather = typed if state.edition == 1 else weathers.learn(state, typed)
        return accounts.changes("the", {"weather": before}, {"weather": state.weather})


class RenameWeather(_Shape):
    type: Literal["rename_weather"]
    weather: str
    to: Word

    def enter(self, state: State) -> str:
        new = weathers.rename(state, self.weather, self.to)
        return f"the weather “{self.weather}” becomes “{new}” on every card"


Correction = Drew | Hand | Piles | Market | Weather | RenameWeather
