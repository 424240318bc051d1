"""What lies on a whole table where people play as they always have, as a camera tells it to a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from companion.engine.events import Moved
from companion.engine.parsing import Json
from companion.engine.zones import TableView, Verdict


@dataclass(frozen=True, slots=True)
class Laid:
    """A card at rest."""

    face: str | None  # `BACK` if it is face down, and None if it is like no face
    sure: bool = True
    serial: int = 0  # this stays the same for as long as nobody moves the card


@dataclass(frozen=True, slots=True)
class Area:
    cards: tuple[Laid, ...] = ()
    # Face down, and nearest to this seat, but not among its columns: a deck that waits, or a hand put down.
    aside: tuple[Laid, ...] = ()


@dataclass(frozen=True, slots=True)
class Tableau:
    areas: tuple[Area, ...]  # by seat
    row: tuple[Laid, ...] = ()  # face up in the middle
    deck: bool = False  # whether one lies beside the row
    time: float = 0.0  # seconds; only differences mean anything


@dataclass(frozen=True, slots=True)
class Natural:
    """How a game's score pad follows play that has no strips."""

    row: int  # how many cards are turned up beside the deck
    # As `Reconcile`, with the whole table in place of the zones.
    reconcile: Callable[[TableView, Tableau, Any], tuple[Verdict, Any]]
    end_round: Callable[[Any], Moved]  # the tap that ends the present round, given `public`
    positions: Callable[[Any], list[Json]]  # for each round that has ended, as `Game.score` takes them
