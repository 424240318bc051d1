"""What lies on a whole table where people play as they always have, as a camera tells it to a game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from companion.engine.events import Moved
from companion.engine.parsing import Json
from companion.engine.zones import TableView, Verdict


class Layout(Enum):
    """How a rulebook has people put their cards down."""

    COLUMNS = auto()  # overlapping, in front of each seat, with a row and a deck in the middle
    LOOSE = auto()  # singly or in piles, in front of a seat or in the middle
    ROWS = auto()  # side by side, in front of each seat and in the middle


@dataclass(frozen=True, slots=True)
class Laid:
    """A card at rest."""

    face: str | None  # `BACK` if it is face down or counts for nothing, and None if it is like no face
    sure: bool = True
    serial: int = 0  # this stays the same for as long as nobody moves the card
    pile: int = field(default=0, compare=False)  # the same for all that come to one spot, until it is bare


@dataclass(frozen=True, slots=True)
class Area:
    cards: tuple[Laid, ...] = ()
    # Nearest to this seat, but not among its columns or in its row: a deck that waits, or a hand put down.
    aside: tuple[Laid, ...] = ()


@dataclass(frozen=True, slots=True)
class Tableau:
    areas: tuple[Area, ...]  # by seat
    row: tuple[Laid, ...] = ()  # face up in the middle
    deck: bool = False  # whether one lies beside the row
    middle: tuple[Laid, ...] = ()  # whatever else is nobody's, from the top down
    time: float = 0.0  # seconds; only differences mean anything
    # The table when the clock last ran out, with the names that its cards have been given since.
    # None while a clock runs, until hands have left, and if the camera missed that moment.
    at_buzzer: "Tableau | None" = None


@dataclass(frozen=True, slots=True)
class Strange:
    """These cards matter, and the camera is not sure of them. They are shown to the table to be named."""

    cards: tuple[Laid, ...]
    kinds: tuple[str, ...]  # that they may be of


@dataclass(frozen=True, slots=True)
class Filmed:
    """What it takes to score a film, in which nobody taps."""

    end_round: Callable[[Any], Moved]  # the tap that ends the present round, given `public`
    positions: Callable[[Any], list[Json]]  # for each round that has ended, as `Game.score` takes them


@dataclass(frozen=True, slots=True)
class Natural:
    """How a game's score pad follows play that has no strips."""

    layout: Layout
    # As `Reconcile`, with the whole table in place of the zones.
    reconcile: Callable[[TableView, Tableau, Any], tuple[Verdict | Strange, Any]]
    row: int = 0  # how many cards are turned up beside the deck
    chirps: bool = False  # what the camera enters is a player's move, and they wait to hear that it is in
    filmed: Filmed | None = None
