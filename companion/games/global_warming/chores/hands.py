"""Chores that take cards out of a hand."""

from dataclasses import dataclass
from itertools import combinations, islice

from companion.engine.asks import Pick
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.piles import without
from companion.games.global_warming.board import SeatChore
from companion.games.global_warming.chores.choosing import MOST_LISTED, Choosing
from companion.games.global_warming.constants import HAND_LIMIT
from companion.games.global_warming.moves import Cards, Move
from companion.games.global_warming.state import State
from companion.words import Message, all_of, who


@dataclass(frozen=True)
class Discard(Choosing):
    least: int = 0  # more, if the hand would still be over its limit
    kind = answered_by = "discard"

    def count(self, state: State) -> int:
        held = len(state.players[self.seat].hand)
        return min(held, max(self.least, held - HAND_LIMIT))

    def waits_for(self, state: State) -> tuple[int, ...]:
        return (self.seat,) if state.dealt and self.count(state) else ()

    def moves(self, state: State) -> list[Move]:
        sets = islice(combinations(sorted(state.players[self.seat].hand), self.count(state)), MOST_LISTED)
        return [{"type": "discard", "cards": list(cards)} for cards in dict.fromkeys(sets)]

    def do(self, state: State, answer: Cards | None) -> list[Note]:
        if answer is None:  # real cards are discarded unseen
            state.players[self.seat].hand = state.players[self.seat].hand[:HAND_LIMIT]
            return []
        cards, count = answer["cards"], self.count(state)
        if len(cards) != count:
            raise IllegalMove(Message("global-warming-discard-count", count=count, limit=HAND_LIMIT))
        for face in cards:
            state.take_from_hand(self.seat, face)
        state.discards += tuple(cards)
        text = Message("global-warming-discards", who=who(self.seat), cards=all_of(map(state.name, cards)))
        return [Note("discard", text, reveals=True)]

    def leave_out(self, state: State) -> None:
        """The hand still shrinks, since its size can break a tie."""
        player = state.players[self.seat]
        kept = len(player.hand) - self.count(state)
        player.hand, state.discards = player.hand[:kept], state.discards + player.hand[kept:]


@dataclass(frozen=True)
class PullBlind(SeatChore[State]):
    """The seat loses a card: to a thief, or else to the discards."""

    thief: int | None = None
    kind = "lose_card"

    def ask(self, state: State) -> Pick | None:
        hand = state.players[self.seat].hand
        return Pick(f"pull:{state.pulls}", tuple(range(len(hand)))) if state.dealt and hand else None

    def do(self, state: State, answer: int | None) -> list[Note]:
        victim = state.players[self.seat]
        if not victim.hand:
            return []
        face, hit = victim.hand[answer or 0], (self.seat,)
        victim.hand, state.pulls = without(victim.hand, face), state.pulls + 1
        if self.thief is not None:
            state.players[self.thief].hand += (face,)
            taken = Message("global-warming-steals", who=who(self.thief), victim=who(self.seat))
            which = Message("global-warming-stolen", card=state.name(face)) if state.dealt else None
            told = [
                Note("stolen", which, it, reveals=True, touches=hit)
                for it in (self.thief, self.seat)
                if which
            ]
            return [Note("pull", taken, touches=hit), *told]
        if not state.dealt:
            return []
        state.discards += (face,)
        text = Message("global-warming-loses-card", who=who(self.seat), card=state.name(face))
        return [Note("pull", text, reveals=True, touches=hit)]
