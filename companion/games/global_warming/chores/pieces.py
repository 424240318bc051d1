"""Chores of the trains and the drums that also touch a player's money, cards or rigs, or need their move."""

from dataclasses import dataclass

from companion.engine.notes import Note
from companion.games.global_warming import drums, endings, staging
from companion.games.global_warming.board import SeatChore
from companion.games.global_warming.chores.choosing import Choosing
from companion.games.global_warming.chores.hands import PullBlind
from companion.games.global_warming.chores.oilfields import LoseRig
from companion.games.global_warming.deck.effects import MoveDrum
from companion.games.global_warming.moving import Rolling
from companion.games.global_warming.state import State
from companion.words import Message, in_turn, who


@dataclass(frozen=True)
class Roll(Rolling[State]):
    face: str
    black: int  # as the card was played, for its train symbol

    def do(self, state: State, answer: int) -> list[Note]:
        state.die = answer
        terms = state.catalogue.terms(self.face, self.black)
        moved, lit = (
            self.burn(state, terms, answer),
            staging.of_roll(self.seat, answer, terms.warming(answer)),
        )
        return [Note("die", in_turn(moved), reveals="die" not in state.real, spotlight=lit)]


@dataclass(frozen=True)
class FollowArrow(Choosing):
    arrow: MoveDrum
    kind = "move_drum"

    def options(self, state: State) -> dict[str, Message]:
        return state.tracks.drum_moves(self.arrow)

    def take(self, state: State, value: str) -> Note:
        return Note("chosen", state.tracks.follow_arrow(value))


@dataclass(frozen=True)
class Trade(Choosing):
    """The player pays to move their own train back."""

    price: int
    cause: Message
    kind = "buy_down"

    def options(self, state: State) -> dict[str, Message]:
        most = min(state.players[self.seat].money // self.price, state.tracks.trains[self.seat].at)
        return {
            str(it): Message("global-warming-trade-option", points=it, cost=it * self.price)
            for it in range(most + 1)
        }

    def take(self, state: State, value: str) -> Note:
        player, cost = state.players[self.seat], int(value) * self.price
        player.money, player.paid = player.money - cost, player.paid + cost
        moved = state.tracks.blame(self.seat, -int(value), self.cause)
        return Note("chosen", in_turn((Message("global-warming-pays", who=who(self.seat), cost=cost), moved)))


class BeatDrums(SeatChore[State]):
    def do(self, state: State, answer: None) -> list[Note]:
        fired = drums.fire(state.tracks, self.seat)
        losers = state.tracks.clockwise(self.seat) if fired.everyone_loses_a_card else []
        state.next(*map(PullBlind, losers), *map(LoseRig, fired.lose_a_rig), _LookForEnding(self.seat))
        return fired.notes


class _LookForEnding(SeatChore[State]):
    def do(self, state: State, answer: None) -> list[Note]:
        return endings.after_card(state, self.seat).notes
