"""Corrections to a city's buildings and missions."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat, check_seat
from companion.engine.errors import IllegalMove
from companion.engine.parsing import EXACT
from companion.games.klimato import accounts, disasters, missions
from companion.games.klimato.constants import FULL_CITY
from companion.games.klimato.corrections.checks import check_nothing_asked, check_real
from companion.games.klimato.state import State
from companion.words import Message, who

_Place = Annotated[int, Field(ge=1, le=12)]  # counted from its owner's left
_TOO_FEW = Message("klimato-not-so-many-buildings")


class Destroy(OfSeat):
    type: Literal["destroy"]
    building: _Place

    def enter(self, state: State) -> Message:
        check_nothing_asked(state)
        if self.building > len(state.players[self.seat].row):
            raise IllegalMove(_TOO_FEW)
        return disasters.destroy(state, self.seat, self.building - 1, Message("klimato-the-table"))


class Building(OfSeat):
    """A real card that the referee missed, or took for another."""

    type: Literal["building"]
    building: _Place
    card: str
    instead: bool = False

    def enter(self, state: State) -> Message:
        check_real(state, "buildings")
        check_nothing_asked(state)
        player, place, card = state.players[self.seat], self.building - 1, state.cards.plants.get(self.card)
        if card is None or card.power == "sabotage":
            raise IllegalMove(Message("klimato-no-such-building"))
        if place + self.instead > len(player.row):
            raise IllegalMove(_TOO_FEW)
        if len(player.row) - self.instead >= FULL_CITY:
            raise IllegalMove(Message("klimato-city-is-full"))
        old = state.plants(self.seat)[place].called if self.instead else None
        player.row = (*player.row[:place], card.id, *player.row[place + self.instead :])
        if old:
            return Message("klimato-building-replaced", who=who(self.seat), before=old, after=card.called)
        return Message("klimato-building-added", who=who(self.seat), card=card.called)


class Fulfilled(OfSeat):
    type: Literal["fulfilled"]
    shared: bool
    secret: bool

    def enter(self, state: State) -> Message:
        if not state.over:
            raise IllegalMove(Message("klimato-judged-once-over"))
        player, before = state.players[self.seat], missions.outcomes(state, self.seat)
        for which, face in missions.by_role(state, self.seat).items():
            if getattr(self, which) != before[which]:
                if face is None:
                    raise IllegalMove(Message("klimato-has-no-mission", who=who(self.seat), role=which))
                player.judged = player.judged | {face: not before[which]}
        old, new = (
            {which: Message("klimato-outcome", done=done) for which, done in outcomes.items()}
            for outcomes in (before, missions.outcomes(state, self.seat))
        )
        return accounts.changes(self.seat, old, new)


class MissionCard(BaseModel):
    """Forgets a real mission that was named wrongly, so that it is asked about again."""

    model_config = EXACT

    type: Literal["mission"]
    seat: int | None  # None for the shared one

    def enter(self, state: State) -> Message:
        check_real(state, "missions")
        check_nothing_asked(state)
        if not state.settings.missions:
            raise IllegalMove(Message("klimato-no-missions"))
        judge = [missions.JudgeMissions()] * state.over
        if self.seat is None:
            state.global_mission = None
            state.next(missions.NameShared(), *judge)
            return Message("klimato-shared-named-again")
        check_seat(self.seat, len(state.players))
        if not state.over:
            raise IllegalMove(Message("klimato-named-once-over"))
        state.players[self.seat].missions = ()
        state.next(missions.NameSecret(self.seat), *judge)
        return Message("klimato-secret-named-again", who=who(self.seat))


Correction = Destroy | Building | Fulfilled | MissionCard
