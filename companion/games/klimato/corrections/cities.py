"""Corrections to a city's buildings and missions."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat, check_seat
from companion.engine.errors import IllegalMove
from companion.engine.notes import who
from companion.engine.parsing import EXACT
from companion.games.klimato import accounts, disasters, missions
from companion.games.klimato.corrections.checks import check_nothing_asked, check_real
from companion.games.klimato.state import FULL_CITY, State, Step

_Place = Annotated[int, Field(ge=1, le=12)]  # counted from its owner's left
_TOO_FEW = "That city does not have so many buildings."


class Destroy(OfSeat):
    type: Literal["destroy"]
    building: _Place

    def enter(self, state: State) -> str:
        check_nothing_asked(state)
        if self.building > len(state.cities[self.seat].row):
            raise IllegalMove(_TOO_FEW)
        return disasters.destroy(state, self.seat, self.building - 1, "the table").text.rstrip(".")


class Building(OfSeat):
    """A real card that the referee missed, or took for another."""

    type: Literal["building"]
    building: _Place
    card: str
    instead: bool = False

    def enter(self, state: State) -> str:
        check_real(state, "buildings")
        check_nothing_asked(state)
        city, place, card = state.cities[self.seat], self.building - 1, state.cards.plants.get(self.card)
        if card is None or card.power == "sabotage":
            raise IllegalMove("The deck has no such building.")
        if place + self.instead > len(city.row):
            raise IllegalMove(_TOO_FEW)
        if len(city.row) - self.instead >= FULL_CITY:
            raise IllegalMove("That city has six buildings already.")
        old = state.plants(self.seat)[place].name if self.instead else None
        city.row = (*city.row[:place], card.id, *city.row[place + self.instead :])
        return (
            f"{who(self.seat)}’s {old} becomes {card.name}" if old else f"{who(self.seat)} gains {card.name}"
        )


class Fulfilled(OfSeat):
    type: Literal["fulfilled"]
    shared: bool
    secret: bool

    def enter(self, state: State) -> str:
        if not state.over:
            raise IllegalMove("Missions are judged once the game is over.")
        city, before = state.cities[self.seat], missions.outcomes(state, self.seat)
        for which, face in missions.by_role(state, self.seat).items():
            if getattr(self, which) != before[which]:
                if face is None:
                    raise IllegalMove(f"{who(self.seat)} has no {which} mission.")
                city.verdicts = city.verdicts | {face: not before[which]}
        old, new = (
            {f"{which} mission": "fulfilled" if done else "failed" for which, done in outcomes.items()}
            for outcomes in (before, missions.outcomes(state, self.seat))
        )
        return accounts.changes(f"{who(self.seat)}’s", old, new)


class MissionCard(BaseModel):
    """Forgets a real mission that was named wrongly, so that it is asked about again."""

    model_config = EXACT

    type: Literal["mission"]
    seat: int | None  # None for the shared one

    def enter(self, state: State) -> str:
        check_real(state, "missions")
        check_nothing_asked(state)
        if not state.settings.missions:
            raise IllegalMove("This game has no missions.")
        judge = [Step("verdicts")] * state.over
        if self.seat is None:
            state.global_mission = None
            state.next(Step("global_mission"), *judge)
            return "the shared mission is named again"
        check_seat(self.seat, len(state.cities))
        if not state.over:
            raise IllegalMove("Secret missions are named once the game is over.")
        state.cities[self.seat].missions = ()
        state.next(Step("secret_mission", self.seat), *judge)
        return f"{who(self.seat)}’s secret mission is named again"


Correction = Destroy | Building | Fulfilled | MissionCard
