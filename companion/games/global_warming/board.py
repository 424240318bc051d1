"""All that the refereed game and the score pad both keep. Snapshots store these fields."""

from dataclasses import dataclass

from companion.engine.scores import STOPPED
from companion.games.global_warming.deck.cards import Terms
from companion.games.global_warming.deck.catalogue import Catalogue
from companion.games.global_warming.deck.effects import Effect
from companion.games.global_warming.tracks import Tracks


@dataclass(frozen=True, slots=True)
class Step:
    """Something still to be done before the next turn."""

    kind: str
    seat: int = 0
    face: str = ""
    effect: Effect | None = None
    other: int | None = None  # the player that a card is aimed at, or pulled from
    count: int = 0
    terms: Terms | None = None  # of a card on the score pad, which may have no face


@dataclass(slots=True, kw_only=True)
class Board:
    catalogue: Catalogue
    tracks: Tracks
    steps: tuple[Step, ...] = ()
    rolls: int = 0
    ending: str | None = None
    called: str | None = None  # an ending that the table announced, and that no number shows
    cut_short: tuple[Step, ...] = ()  # by the ending. They resume if a correction undoes it

    @property
    def edition(self) -> int:
        return self.tracks.edition

    @property
    def stopped(self) -> bool:
        return self.called == STOPPED

    def next(self, *steps: Step) -> None:
        self.steps = (*steps, *self.steps)

    def pop(self) -> Step:
        step, self.steps = self.steps[0], self.steps[1:]
        return step

    def cause(self, step: Step) -> str:
        """What the itemised score says that an effect came from."""
        return self.catalogue.cards[step.face].name

    def quiet_ending(self) -> str | None:
        """One that is due, and that no train or truck brings."""
        return self.called
