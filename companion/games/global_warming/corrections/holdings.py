"""Corrections of what lies off the tracks: money, oil, rigs, cards, the regions and the turn."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from companion.engine.corrections import OfSeat, Turn
from companion.engine.errors import IllegalMove
from companion.engine.parsing import EXACT
from companion.engine.piles import UNKNOWN
from companion.games.global_warming.constants import HAND_LIMIT, OIL_IN_BOX, RIGS_IN_BOX
from companion.games.global_warming.corrections.pieces import Count, move_train
from companion.games.global_warming.deck.effects import Amount, Colour
from companion.games.global_warming.moves import Id, Ids
from companion.games.global_warming.state import Ban, State
from companion.games.global_warming.turns import EndTurn
from companion.words import Message, who


class Add(OfSeat):
    type: Literal["adjust"]
    what: Literal["money", "oil", "contribution"]
    amount: Amount

    def make(self, state: State, cause: Message) -> list[Message]:
        if self.what == "contribution":
            return move_train(state.tracks, self.seat, self.amount, cause)
        held = getattr(state.players[self.seat], self.what)
        return [_put(state, self.seat, self.what, max(0, held + self.amount))]


class SetStock(OfSeat):
    type: Literal["stock"]
    money: Count | None = None
    oil: Count | None = None

    def make(self, state: State, cause: Message) -> list[Message]:
        return [
            _put(state, self.seat, what, new)
            for what, new in (("money", self.money), ("oil", self.oil))
            if new is not None and new != getattr(state.players[self.seat], what)
        ]


def _put(state: State, seat: int, what: str, new: int) -> Message:
    old = getattr(state.players[seat], what)
    setattr(state.players[seat], what, new)
    return Message("global-warming-set-stock", who=who(seat), what=what, old=old, new=new)


class SetRigs(OfSeat):
    type: Literal["rigs"]
    rigs: Ids  # the region of each
    spare: Count

    def make(self, state: State, cause: Message) -> list[Message]:
        player = state.players[self.seat]
        if len(self.rigs) + self.spare > RIGS_IN_BOX:
            raise IllegalMove(Message("global-warming-rigs-in-box", count=RIGS_IN_BOX))
        if (Counter(self.rigs), self.spare) == (Counter(player.rigs), player.spare):
            return []
        old = Message("global-warming-rigs-and-spare", regions=state.drills_in(self.seat), spare=player.spare)
        state.set_rigs(self.seat, self.rigs, self.spare)
        new = Message("global-warming-rigs-and-spare", regions=state.drills_in(self.seat), spare=player.spare)
        return [Message("global-warming-set-rigs", who=who(self.seat), old=old, new=new)]


class SetBans(OfSeat):
    type: Literal["blocks"]
    blocked: dict[Colour, bool]

    def make(self, state: State, cause: Message) -> list[Message]:
        player, changes = state.players[self.seat], []
        for colour, blocked in self.blocked.items():
            if blocked == bool(player.banned(colour)):
                continue
            for ban in player.banned(colour):
                state.put_away(ban.face)
            others = tuple(it for it in player.bans if it.colour != colour)
            player.bans = (*others, Ban(None, colour)) if blocked else others
            changes.append(
                Message("global-warming-set-ban", who=who(self.seat), colour=colour, blocked=blocked)
            )
        return changes


class SetHand(OfSeat):
    type: Literal["hand"]
    cards: Annotated[int, Field(ge=0, le=HAND_LIMIT)]

    def make(self, state: State, cause: Message) -> list[Message]:
        if state.dealt:
            raise IllegalMove(Message("global-warming-hand-is-dealt"))
        player = state.players[self.seat]
        old, player.hand = len(player.hand), (UNKNOWN,) * self.cards
        return [Message("global-warming-set-hand", who=who(self.seat), old=old, new=self.cards)]


class SetRegion(BaseModel):
    model_config = EXACT

    type: Literal["region"]
    region: Id
    oil: Annotated[int, Field(ge=0, le=OIL_IN_BOX)] | None = None
    cost: Annotated[int, Field(ge=0, le=99)] | None = None

    def make(self, state: State, cause: Message) -> list[Message]:
        name, changes = state.catalogue.region(self.region).called, []
        if self.oil is not None and self.oil != (old := state.oil[self.region]):
            state.oil = state.oil | {self.region: self.oil}
            changes.append(Message("global-warming-set-region-oil", region=name, old=old, new=self.oil))
        if self.cost is not None and self.cost != (old := state.cost(self.region)):
            state.costs = state.costs | {self.region: self.cost}
            changes.append(Message("global-warming-set-region-cost", region=name, old=old, new=self.cost))
        return changes


class SetTurn(Turn):
    passes: Count | None = None  # in a row, so far

    def make(self, state: State, cause: Message) -> list[Message]:
        changes, state.turn = [self.text(state.turn)], self.seat
        # An ending leaves the turn of its card unfinished. The table has now said whose turn comes next.
        state.cut_short = tuple(it for it in state.cut_short if not isinstance(it, EndTurn))
        if self.passes is not None and self.passes != state.passes:
            if self.passes > len(state.players):
                raise IllegalMove(Message("global-warming-too-many-passes", count=len(state.players)))
            changes.append(Message("global-warming-set-passes", old=state.passes, new=self.passes))
            state.passes = self.passes
        return changes


Correction = Add | SetStock | SetRigs | SetBans | SetHand | SetRegion | SetTurn
