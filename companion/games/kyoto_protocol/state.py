"""A refereed game at one moment. Snapshots store these fields."""

from dataclasses import dataclass, field

from companion.engine.parsing import Json
from companion.engine.piles import UNKNOWN, Pile
from companion.engine.scores import Line
from companion.games.kyoto_protocol.deck import OFFER_SIZE, RESOURCES, ROUNDS
from companion.games.kyoto_protocol.ledger import Ledger, Overruled
from companion.games.kyoto_protocol.scoring import Area, Fines


def _none() -> dict[str, int]:
    return dict.fromkeys(RESOURCES, 0)


@dataclass(slots=True)
class Player:
    hand: dict[str, int] = field(default_factory=lambda: {**_none(), UNKNOWN: 0})
    face_up: dict[str, int] = field(default_factory=_none)
    face_down: dict[str, int] = field(default_factory=_none)
    # What the owner says their unknown cards are. Only a reminder: no rule reads it.
    named: tuple[str, ...] = ()
    adjustments: tuple[Line, ...] = ()
    last: Json | None = None

    def copy(self) -> "Player":
        return Player(
            self.hand.copy(),
            self.face_up.copy(),
            self.face_down.copy(),
            self.named,
            self.adjustments,
            self.last,
        )


@dataclass(slots=True)
class State:
    real: bool
    final_turn_pass: bool
    first: int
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
    # Turns since the last of those. Final turns follow from it, even if an empty real deck is reported late.
    since_draw: int = 0
    fines: tuple[tuple[Fines, ...], ...] = ()
    edition: int = 1
    opened_with: tuple[dict[str, int], ...] = ()  # by seat, what lay face up when this round began
    overruled: tuple[Overruled, ...] = ()
    stopped: bool = False

    def copy(self) -> "State":
        return State(
            self.real,
            self.final_turn_pass,
            self.first,
            self.turn,
            [player.copy() for player in self.players],
            self.round,
            self.turns,
            self.offer.copy(),
            self.deck,
            self.later_decks,
            self.removed,
            self.leftovers,
            self.drawn,
            self.since_draw,
            self.fines,
            self.edition,
            self.opened_with,
            self.overruled,
            self.stopped,
        )

    @property
    def over(self) -> bool:
        return self.stopped or len(self.fines) == ROUNDS

    @property
    def ledger(self) -> Ledger:
        areas = [Area(player.face_up, sum(player.face_down.values())) for player in self.players]
        adjustments = tuple(player.adjustments for player in self.players)
        return Ledger(areas, self.fines, self.overruled, adjustments, self.first, self.stopped)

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
