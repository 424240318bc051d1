"""A refereed game at one moment. Snapshots store these fields."""

from copy import copy
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from companion.engine.errors import IllegalMove
from companion.engine.piles import UNKNOWN, without
from companion.games.global_warming.board import Board
from companion.games.global_warming.constants import RIGS_IN_BOX, START_MONEY
from companion.games.global_warming.deck.wording import COLOUR_WORDS
from companion.games.global_warming.tracks import DrumOptions

NO_CARD = ""  # the face of a block that a correction laid


class Settings(DrumOptions):
    drilling_rigs: Annotated[int, Field(ge=RIGS_IN_BOX - 1, le=RIGS_IN_BOX)] = RIGS_IN_BOX - 1
    veto_seconds: Annotated[float, Field(ge=0, le=600)] = 5
    replace_event: bool = False


@dataclass(slots=True)
class Country:
    spare: int  # rigs that are not on the map
    money: int = START_MONEY
    oil: int = 0
    rigs: tuple[str, ...] = ()  # the region of each
    hand: tuple[str, ...] = ()
    named: tuple[str, ...] = ()  # what the owner says their real cards are. No rule reads it
    blocks: tuple[tuple[str, str], ...] = ()  # a card that lies before it, and the colour that it stops
    last: str = ""
    paid: int = 0  # dollars, for green cards and for buying down its train


@dataclass(frozen=True, slots=True)
class Red:
    """A red card that can still be vetoed. A Veto of a card in play is one too."""

    id: int
    seat: int
    face: str
    target: int | None
    vetoes: tuple[int, ...] = ()
    allowed: tuple[int, ...] = ()

    @property
    def latest(self) -> int:
        return self.vetoes[-1] if self.vetoes else self.seat


@dataclass(slots=True, kw_only=True)
class State(Board):
    settings: Settings
    real: tuple[str, ...]
    countries: list[Country]
    oil: dict[str, int]  # by region
    turn: int
    costs: dict[str, int] = field(default_factory=dict)  # by region, where a correction has changed one
    deck: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()  # with real cards, none are followed
    waiting: tuple[str, ...] = ()  # blue cards
    events: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()  # every card laid face up, of which views give the latest
    red: Red | None = None
    # Real cards: the game as it would stand after one more Veto. Its catalogue is left empty.
    vetoed: "State | None" = None
    # Real cards: who drew last, and their hand's size if one of those cards turns out to be blue.
    drew: tuple[int, int] | None = None
    die: int | None = None
    turns: int = 0
    passes: int = 0
    shuffles: int = 0
    pulls: int = 0

    def copy(self) -> "State":
        """Its tuples and dicts are replaced, never changed, so they can be shared."""
        twin = copy(self)
        twin.countries, twin.tracks = [copy(country) for country in self.countries], self.tracks.copy()
        return twin

    @property
    def seats(self) -> range:
        return range(len(self.countries))

    @property
    def dealt(self) -> bool:
        return "cards" not in self.real

    def quiet_ending(self) -> str | None:
        if self.oil and not any(self.oil.values()):
            return "oil"
        return "passes" if self.passes >= len(self.countries) else self.called

    def name(self, face: str) -> str:
        return self.catalogue.cards[face].name

    def block_name(self, block: tuple[str, str]) -> str:
        face, colour = block
        return f"The ban on {COLOUR_WORDS[colour]} cards" if face == NO_CARD else self.name(face)

    def cost(self, region: str) -> int:
        return self.costs.get(region, self.catalogue.regions[region].cost)

    def free_fields(self, region: str) -> int:
        room = self.catalogue.regions[region].room(len(self.countries))
        return room - sum(country.rigs.count(region) for country in self.countries)

    def holds(self, seat: int, face: str) -> bool:
        return (face if self.dealt else UNKNOWN) in self.countries[seat].hand

    def take_from_hand(self, seat: int, face: str) -> None:
        country = self.countries[seat]
        if not self.holds(seat, face):
            raise IllegalMove("That card is not in your hand." if self.dealt else "That hand is empty.")
        country.hand = without(country.hand, face if self.dealt else UNKNOWN)
        if face in country.named:
            country.named = without(country.named, face)

    def discard(self, face: str) -> None:
        if face == NO_CARD:
            return
        if getattr(self.catalogue.cards[face], "after_use", "") == "remove":
            self.removed += (face,)
        elif self.dealt:
            self.discards += (face,)
