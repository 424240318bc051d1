"""A refereed game at one moment."""

from dataclasses import dataclass, field
from typing import Self

from companion.engine.piles import UNKNOWN, Pile
from companion.games.kyoto_protocol.constants import OFFER_SIZE, RESOURCES, ROUNDS
from companion.games.kyoto_protocol.ledger import Ledger
from companion.games.kyoto_protocol.moves import Action
from companion.games.kyoto_protocol.scoring import Area, Fines
from companion.games.kyoto_protocol.settings import Settings


@dataclass(slots=True)
class Player:
    hand: dict[str, int] = field(default_factory=lambda: dict.fromkeys((*RESOURCES, UNKNOWN), 0))
    face_up: dict[str, int] = field(default_factory=lambda: dict.fromkeys(RESOURCES, 0))
    face_down: dict[str, int] = field(default_factory=lambda: dict.fromkeys(RESOURCES, 0))
    # What the owner says their unknown cards are. Only a reminder: no rule reads it.
    named: tuple[str, ...] = ()
    last: tuple[int, Action] | None = None  # the number of their latest turn, and what they did with it

    def copy(self) -> "Player":
        return Player(self.hand.copy(), self.face_up.copy(), self.face_down.copy(), self.named, self.last)


@dataclass(kw_only=True)
class State(Ledger):
    settings: Settings
    real: bool
    turn: int
    players: list[Player]
    round: int = 0  # 0 until the cards are shuffled
    turns: int = 0
    offer: list[str | None] = field(default_factory=lambda: [None] * OFFER_SIZE)
    deck: Pile = field(default_factory=Pile)
    later_decks: tuple[Pile, ...] = ()
    removed: tuple[str, ...] = ()  # unseen, before a two-player game
    leftovers: tuple[str, ...] = ()  # of earlier rounds' Offers
    drawn: int = 0  # cards that have left this round's deck
    # Turns since a card last left it. The final turns are counted from there, since a real deck may be
    # reported empty some turns late.
    since_draw: int = 0
    fined: tuple[tuple[Fines, ...], ...] = ()  # by round, then by seat
    opened_with: tuple[dict[str, int], ...] = ()  # by seat, what lay face up when this round began

    def copy(self) -> Self:
        twin = super().copy()
        twin.players, twin.offer = self.players.copy(), self.offer.copy()
        return twin

    def to_change(self, seat: int) -> Player:
        """Copies of a state share their players, so one is copied only when it is about to change."""
        player = self.players[seat] = self.players[seat].copy()
        return player

    def area(self, seat: int) -> Area:
        player = self.players[seat]
        return {"face_up": player.face_up, "face_down": sum(player.face_down.values())}

    def levied(self) -> tuple[tuple[Fines, ...], ...]:
        return self.fined

    @property
    def over(self) -> bool:
        return self.stopped or len(self.fined) == ROUNDS

    @property
    def gap(self) -> int | None:
        """The place in the Offer that is due a card."""
        due = None in self.offer and not self.deck.empty and not self.stopped
        return self.offer.index(None) if due else None

    @property
    def final_turns(self) -> int | None:
        """How many turns the round has left, once its deck is empty."""
        if not self.deck.empty or not self.round:
            return None
        return max(0, len(self.players) - self.since_draw)

    def seen(self, card: str) -> int:
        """How many of a type have left the decks. With real cards, all of this is public."""
        held = sum(
            player.hand[card] + player.face_up.get(card, 0) + player.face_down.get(card, 0)
            for player in self.players
        )
        return held + self.offer.count(card) + self.leftovers.count(card)

    def unseen(self, card: str) -> int:
        return RESOURCES[card].count - self.seen(card)

    def dealt_out(self) -> int:
        return sum(self.seen(card) for card in (*RESOURCES, UNKNOWN))
