"""All that the refereed game and the score pad both keep."""

from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar

from companion.engine.asks import Pick, Shuffle
from companion.engine.notes import Note
from companion.engine.scores import STOPPED
from companion.engine.state import Chore, GameState
from companion.games.global_warming.deck.catalogue import Catalogue
from companion.games.global_warming.tracks import Tracks

AnyBoard = TypeVar("AnyBoard", bound="Board", contravariant=True)


@dataclass(frozen=True)
class SeatChore(Chore[AnyBoard]):
    """Every chore of this game follows from one seat's move."""

    seat: int
    kind: ClassVar[str] = ""  # what views call it, if play can halt at it

    def leave_out(self, state: AnyBoard) -> None:
        """What happens in its place if it needs a player, and the game is ended early."""


@dataclass(kw_only=True)
class Board(GameState):
    catalogue: Catalogue
    tracks: Tracks
    real: tuple[str, ...]
    chores: tuple[SeatChore[Any], ...] = ()
    cut_short: tuple[SeatChore[Any], ...] = ()  # by the ending. They resume if a correction undoes it
    rolls: int = 0
    ending: str | None = None
    called: str | None = None  # an ending that the table announced, and that no number shows

    def copy(self) -> Self:
        twin = super().copy()
        twin.tracks = self.tracks.copy()
        return twin

    @property
    def seats(self) -> range:
        return self.tracks.seats

    @property
    def edition(self) -> int:
        return self.tracks.edition

    @property
    def stopped(self) -> bool:
        return self.called == STOPPED

    def quiet_ending(self) -> str | None:
        """One that is due, and that no train or truck brings."""
        return self.called

    def do_chores(self) -> list[Note]:
        """A game that is ended early waits for the dealer, but for no player."""
        notes = super().do_chores()
        while self.stopped and self.chores and not isinstance(self.chores[0].ask(self), Pick | Shuffle):
            chore, self.chores = self.chores[0], self.chores[1:]
            chore.leave_out(self)
            notes += super().do_chores()
        return notes
