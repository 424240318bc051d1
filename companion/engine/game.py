"""Everything that the rest of the program knows about one title."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from companion.engine.decks import Decks
from companion.engine.drawing import Art
from companion.engine.errors import Malformed
from companion.engine.events import Move
from companion.engine.gestures import Acting
from companion.engine.parsing import Json
from companion.engine.rules import Options, Rules, SeatView
from companion.engine.scores import Scored
from companion.engine.tableau import Natural
from companion.engine.zones import Reconcile, Stage, Zone

Bot = Callable[[SeatView, Random], Move | None]


@dataclass(frozen=True, slots=True)
class Way:
    """A way to play, named by what the players have."""

    label: str
    hint: str
    options: Json


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    title: str
    blurb: str
    players: range
    piles: dict[str, str]  # those that may be real, and what players call them
    ways: tuple[Way, ...]
    refereed: Rules[Any]
    pad: Rules[Any]
    score: Callable[[object], Scored]
    bot: Bot
    decks: Decks
    art: Art
    zones: tuple[Zone, ...]
    reconcile: Reconcile
    stage: Stage
    staged_options: Callable[[int], Json]  # for this many players, a real table that a dealt twin can drive
    pad_uses_zones: bool = False
    natural: Natural | None = None
    acting: Acting | None = None  # how simulated people play it with no strips

    def rules(self, options: Options) -> Rules[Any]:
        return self.pad if options.pad else self.refereed

    def watched(self, players: int) -> list[Zone]:
        return [zone for zone in self.zones if not zone.on_request and (zone.seat or 0) < players]

    def check(self, players: int, options: Options) -> None:
        """Refuses what no table of this game can have."""
        if players not in self.players:
            raise Malformed(f"{self.title} is for {self.players[0]} to {self.players[-1]} players.")
        if options.first is not None and options.first not in range(players):
            raise Malformed(f"options.first: choose a seat from 0 to {players - 1}.")
        if not set(options.real) <= set(self.piles):
            raise Malformed(f"options.real: {self.title} has only {', '.join(self.piles)}.")
