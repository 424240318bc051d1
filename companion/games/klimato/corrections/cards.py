"""Corrections to the cards outside the cities: hands, piles, the market and the weather."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat
from companion.engine.errors import IllegalMove
from companion.engine.parsing import EXACT
from companion.engine.piles import Pile
from companion.games.klimato import accounts, chores, disasters, weathers
from companion.games.klimato.constants import PILES, PileName
from companion.games.klimato.corrections.checks import check_between_turns, check_nothing_asked, check_real
from companion.games.klimato.deck.cards import Word
from companion.games.klimato.state import State
from companion.words import Message, who

_Cards = Annotated[int, Field(ge=0, le=99)]


class _OfTable(BaseModel):
    model_config = EXACT


class Drew(OfSeat):
    """A draw that nobody entered."""

    type: Literal["drew"]
    pile: PileName

    def enter(self, state: State) -> Message:
        check_real(state, "resources")
        player = state.players[self.seat]
        player.drawn += (self.pile,)
        state.piles = state.piles | {self.pile: Pile(state.piles[self.pile].cards[1:])}
        hand = player.hand_size
        return Message("klimato-missed-draw", who=who(self.seat), pile=self.pile, before=hand - 1, after=hand)


class Hand(OfSeat):
    """Cards leave a hand blind. Only real ones can come back, the latest spent first."""

    type: Literal["hand"]
    cards: _Cards

    def enter(self, state: State) -> Message:
        check_nothing_asked(state)
        player = state.players[self.seat]
        before = player.hand_size
        if self.cards > before:
            check_real(state, "resources")
            if self.cards > len(player.drawn):
                raise IllegalMove(Message("klimato-not-drawn-so-many", who=who(self.seat)))
            player.spent = player.spent[: before - self.cards]
        state.next(*[disasters.LoseResource(self.seat)] * (before - self.cards))
        return accounts.changes(self.seat, {"hand": before}, {"hand": self.cards})


class Piles(_OfTable):
    type: Literal["piles"]
    forest: _Cards
    well: _Cards
    mine: _Cards

    def enter(self, state: State) -> Message:
        check_real(state, "resources")
        before: accounts.Figures = {name: len(state.piles[name].cards) for name in PILES}
        state.piles = {name: Pile.real(getattr(self, name)) for name in PILES}
        return accounts.changes(None, before, self.model_dump())


class Market(_OfTable):
    """Empties a misread place, so that it is asked about again."""

    type: Literal["market"]
    card: str

    def enter(self, state: State) -> Message:
        check_real(state, "buildings")
        check_between_turns(state)
        if self.card not in state.market:
            raise IllegalMove(Message("klimato-not-in-market"))
        state.swap_in_market(self.card, None)
        state.next(chores.Refill())
        return Message("klimato-leaves-market", card=state.cards.buildings[self.card].called)


class Weather(_OfTable):
    type: Literal["weather"]
    weather: Annotated[str, Field(min_length=1, max_length=30)]

    def enter(self, state: State) -> Message:
        check_real(state, "buildings")
        check_between_turns(state)
        before, typed = state.weather, self.weather.strip().lower()
        state.weather = typed if state.edition == 1 else weathers.learn(state, typed)
        old = Message("klimato-choice-back", value=before) if before else Message("klimato-weather-unknown")
        return accounts.changes(
            None, {"weather": old}, {"weather": Message("klimato-choice-back", value=state.weather)}
        )


class RenameWeather(_OfTable):
    type: Literal["rename_weather"]
    weather: str
    to: Word

    def enter(self, state: State) -> Message:
        new = weathers.rename(state, self.weather, self.to)
        return Message("klimato-weather-renamed", before=self.weather, after=new)


Correction = Drew | Hand | Piles | Market | Weather | RenameWeather
