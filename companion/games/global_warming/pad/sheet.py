"""What the score pad keeps. Money, oil and rigs stay on the real board."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from companion.games.global_warming import scoring
from companion.games.global_warming.board import Board
from companion.games.global_warming.tracks import Piece, Tracks, goes_to
from companion.words import Message


class LastRed(NamedTuple):
    """The red card that was entered last, which a Veto can take back."""

    name: Message
    otherwise: Tracks  # as they would be after one more Veto


class Tie(NamedTuple):
    what: scoring.TieBreak
    seats: tuple[int, ...]  # that have yet to count it


@dataclass(kw_only=True)
class Sheet(Board):
    holdings: list[dict[str, int]]  # asked for only to break a tie
    entries: int = 0
    red: LastRed | None = None
    # The last card: whose it was, its roll, the pieces that it moved, and what else the players must do.
    seat: int = 0
    roll: Message | None = None
    die: int | None = None
    moved: tuple[Piece, ...] = ()
    errands: tuple[Message, ...] = ()

    def copy(self) -> Self:
        twin = super().copy()
        twin.holdings = [it.copy() for it in self.holdings]
        return twin

    @property
    def orders(self) -> tuple[Message, ...]:
        """Each piece's place is read off the tracks, so it is right after a correction too."""
        places = self.tracks.places()
        pieces = (goes_to(piece, places[piece]) for piece in self.moved if piece in places)
        orders = (*([self.roll] if self.roll else []), *pieces, *self.errands)
        card_is_done = self.entries and not self.chores and not self.called
        return orders or ((Message("global-warming-nothing-moves"),) if card_is_done else ())

    def clear_orders(self) -> None:
        self.roll, self.die, self.moved, self.errands = None, None, (), ()

    def note_moves(self, before: Tracks) -> None:
        was = before.places()
        moved = (piece for piece, at in self.tracks.places().items() if at != was.get(piece))
        self.moved = tuple(dict.fromkeys((*self.moved, *moved)))

    @property
    def tie(self) -> Tie | None:
        """The tie-break that is needed next."""
        leaders = scoring.happiest(self.tracks) if self.ending not in (None, "catastrophe") else []
        for what in scoring.TIE_BREAKS:
            if len(leaders) < 2:
                break
            if missing := tuple(seat for seat in leaders if what not in self.holdings[seat]):
                return Tie(what, missing)
            leaders = scoring.most(leaders, self.holdings, what)
        return None
