"""A refereed game at one moment."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from companion.engine.errors import IllegalMove
from companion.engine.piles import UNKNOWN, without
from companion.engine.state import Part
from companion.games.global_warming.board import Board
from companion.games.global_warming.constants import START_MONEY
from companion.games.global_warming.settings import Settings
from companion.words import NO_WORDS, Message, series, who


class Ban(NamedTuple):
    """It lies before a player, and stops them playing one colour."""

    face: str | None  # None if a correction laid it
    colour: str


@dataclass
class Player(Part):
    spare: int  # rigs that are not on the map
    money: int = START_MONEY
    oil: int = 0
    rigs: tuple[str, ...] = ()  # the region of each
    hand: tuple[str, ...] = ()
    named: tuple[str, ...] = ()  # what the owner says their real cards are. No rule reads it
    bans: tuple[Ban, ...] = ()
    last: Message = NO_WORDS  # their latest action
    paid: int = 0  # dollars, for green cards and for buying down their train

    def banned(self, colour: str) -> list[Ban]:
        return [ban for ban in self.bans if ban.colour == colour]


@dataclass(frozen=True, slots=True)
class Red:
    """A red card that can still be vetoed. A Veto that lifts a ban is one too."""

    id: int
    seat: int
    face: str
    target: int | None
    vetoes: tuple[int, ...] = ()
    allowed: tuple[int, ...] = ()

    @property
    def latest(self) -> int:
        return self.vetoes[-1] if self.vetoes else self.seat

    @property
    def window(self) -> str:
        """What an answer cites. Each Veto opens a new one."""
        return f"veto:{self.id}.{len(self.vetoes)}"


@dataclass(kw_only=True)
class State(Board):
    settings: Settings
    players: list[Player]
    oil: dict[str, int]  # by region
    turn: int
    costs: dict[str, int] = field(default_factory=dict)  # by region, where a correction has changed one
    deck: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()  # with real cards, none are followed
    waiting: tuple[str, ...] = ()  # blue cards that are still set aside
    events: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()  # every card laid face up, of which views give the latest
    red: Red | None = None
    vetoed: "State | None" = None  # with real cards, the game as it would be after one more Veto
    # With real cards: who drew last, and their hand's size if one of those cards turns out to be blue.
    drew: tuple[int, int] | None = None
    die: int | None = None
    turns: int = 0
    passes: int = 0
    shuffles: int = 0
    pulls: int = 0

    def copy(self) -> Self:
        """Its tuples and dicts are replaced, never changed, so they can be shared."""
        twin = super().copy()
        twin.players = [player.copy() for player in self.players]
        return twin

    @property
    def dealt(self) -> bool:
        return "cards" not in self.real

    def quiet_ending(self) -> str | None:
        if self.oil and not any(self.oil.values()):
            return "oil"
        return "passes" if self.passes >= len(self.players) else self.called

    def name(self, face: str) -> Message:
        return self.catalogue.cards[face].called

    def ban_name(self, ban: Ban) -> Message:
        return self.name(ban.face) if ban.face else Message("global-warming-ban", colour=ban.colour)

    def cost(self, region: str) -> int:
        return self.costs.get(region, self.catalogue.regions[region].cost)

    def free_fields(self) -> dict[str, int]:
        """By region."""
        free = self.catalogue.fields[len(self.players)].copy()
        for player in self.players:
            for region in player.rigs:
                free[region] -= 1
        return free

    def set_rigs(self, seat: int, rigs: list[str], spare: int) -> None:
        player = self.players[seat]
        player.rigs = ()
        free = self.free_fields()
        for region, count in Counter(rigs).items():
            name = self.catalogue.region(region).called
            if count > free[region]:
                raise IllegalMove(
                    Message("global-warming-no-room", region=name, free=free[region], who=who(seat))
                )
        player.rigs, player.spare = tuple(rigs), spare

    def drills_in(self, seat: int) -> Message:
        regions = [self.catalogue.regions[region].called for region in self.players[seat].rigs]
        return series(regions) if regions else Message("global-warming-nowhere")

    def holds(self, seat: int, face: str) -> bool:
        return (face if self.dealt else UNKNOWN) in self.players[seat].hand

    def take_from_hand(self, seat: int, face: str) -> None:
        player = self.players[seat]
        if not self.holds(seat, face):
            raise IllegalMove(
                Message("global-warming-not-in-hand" if self.dealt else "global-warming-hand-is-empty")
            )
        player.hand = without(player.hand, face if self.dealt else UNKNOWN)
        if face in player.named:
            player.named = without(player.named, face)

    def put_away(self, face: str | None) -> None:
        """A card that has been used."""
        if face and getattr(self.catalogue.cards[face], "after_use", "") == "remove":
            self.removed += (face,)
        elif face and self.dealt:
            self.discards += (face,)
