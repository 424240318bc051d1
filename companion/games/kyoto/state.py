"""A refereed game at one moment. Snapshots store these fields."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from companion.engine.piles import UNKNOWN
from companion.engine.scores import Line
from companion.games.kyoto import effects
from companion.games.kyoto.agendas import World, icons
from companion.games.kyoto.conference import CARD_LIMIT, HAND_SIZES, OPENING_FUND, Format, Goals
from companion.games.kyoto.deck import Cards
from companion.games.kyoto.deck.cards import Affluence, Damage, Lobby, TileTrack
from companion.games.kyoto.scoring import Declared

Phase = Literal[
    "setup",  # the dealer shuffles, or the table names the removed tiles
    "agendas",
    "study",
    "ready",  # the study is announced, and the clock not yet started
    "talks",
    "closing",  # real cards and bills that were down at the buzzer are still entered
    "choice",
    "funding",
    "impacts",
    "count",  # real coffers and agendas are typed in
    "over",
]
Want = Literal["contribute", "retract", "choose", "spare"]


class Settings(Format):
    hand_size: Annotated[int, Field(ge=1, le=40)] | None = None
    overfunding: Literal["speaker", "earliest"] = "speaker"
    pauses: bool = True  # between impacts, and before a bot starts the clock or chooses


@dataclass(slots=True)
class Country:
    coffers: int  # means nothing when the money is real
    dealt: tuple[str, ...] = ()  # its first hand, which gives each card a number to call out
    hand: tuple[str, ...] = ()
    under_flag: tuple[str, ...] = ()
    named: tuple[str, ...] = ()  # what the owner says their real cards are. No rule reads it
    agendas: tuple[str, ...] = ()  # three, until one is rejected
    rejected: str | None = None
    declared: Declared | None = None
    funded: int = 0
    adjustments: tuple[Line, ...] = ()


@dataclass(frozen=True, slots=True)
class Contribution:
    """A contributed card. Its id is never used again, so a late move cannot land on another card."""

    id: int
    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class Offer:
    id: int
    seat: int
    to: int
    amount: int
    want: Want
    cards: tuple[int, ...] = ()  # to retract, choose or spare
    count: int = 1  # to contribute; once accepted, how many are still owed
    lobby: Lobby | None = None
    min_co2: int = 0
    accepted: bool = False  # and waiting for real cards, or for the speaker's choice

    def takes(self, card: Affluence) -> bool:
        return self.lobby in (None, card.lobby) and card.co2 >= self.min_co2


@dataclass(frozen=True, slots=True)
class Hit:
    track: Damage
    cause: TileTrack | None = None  # the tile whose icon set it off; None is the study itself
    level: int | None = None  # the tile that it flipped, from 1; None until then, or if it was ignored
    icon: Damage | None = None


@dataclass(slots=True)
class Round:
    number: int
    speaker: int
    allowance: int = 0
    returned: tuple[str, ...] = ()  # from under the speaker's flag
    drawn: tuple[str, ...] = ()
    study: str | None = None
    goals: Goals | None = None
    visible: Damage | None = None
    hidden: tuple[Damage, ...] | None = None  # None until a real study is shown
    laid: tuple[Contribution, ...] = ()
    retracted: tuple[Contribution, ...] = ()
    payments: tuple[tuple[int, int], ...] = ()  # seat and millions, in order
    offers: tuple[Offer, ...] = ()
    offered: tuple[int, ...] = ()  # a seat for each offer made in this phase
    stops: tuple[int, ...] = ()
    waiting: bool = False  # bots hold back for a moment, so that people get a word in
    succeeded: bool | None = None
    short: tuple[int, int] = (0, 0)  # of the reduction goal and the funding goal, at the end
    chosen: tuple[Contribution, ...] = ()
    hits: tuple[Hit, ...] = ()
    due: tuple[Hit, ...] = ()
    turning: bool = False  # a real tile is being flipped, and the table is asked what it shows

    @property
    def money(self) -> int:
        return sum(amount for _, amount in self.payments)

    def paid_by(self, seat: int) -> int:
        return sum(amount for payer, amount in self.payments if payer == seat)

    def slots(self, seat: int) -> int:
        """How many more cards it may contribute."""
        return CARD_LIMIT - sum(laid.seat == seat for laid in self.laid + self.retracted)


@dataclass(slots=True)
class State:
    settings: Settings
    real: tuple[str, ...]
    cards: Cards
    countries: list[Country]
    damage: dict[Damage, int]
    round: Round
    last: Round | None = None
    phase: Phase = "setup"
    to_deal: tuple[str, ...] = ()  # the steps of the setup that are still to come
    fund: int = OPENING_FUND
    studies: tuple[str, ...] = ()
    tiles: dict[TileTrack, tuple[Damage | None, ...]] = field(default_factory=dict)  # as far as known
    removed: dict[TileTrack, Damage | None] = field(default_factory=dict)
    reduced: tuple[str, ...] = ()
    misread: dict[str, int] = field(default_factory=dict)  # what corrections add to the reduced icons
    outcomes: tuple[bool, ...] = ()
    serial: int = 0
    stopped: bool = False  # the table has ended the game early
    edition: int = 1

    def copy(self) -> "State":
        """Its tuples and dicts are replaced, never changed, so they can be shared."""
        twin = copy(self)
        twin.countries = [copy(country) for country in self.countries]
        twin.round = copy(self.round)
        return twin

    def next_id(self) -> int:
        self.serial += 1
        return self.serial

    @property
    def seats(self) -> range:
        return range(len(self.countries))

    @property
    def rounds(self) -> int:
        return self.settings.rounds(len(self.countries))

    @property
    def hand_size(self) -> int:
        return self.settings.hand_size or HAND_SIZES[len(self.countries)]

    @property
    def no_more_rounds(self) -> bool:
        return effects.no_more_rounds(self.damage, self.rounds - len(self.outcomes), self.stopped)

    @property
    def follows_corrections(self) -> bool:
        """In the first edition, a correction before the end changed its own number and no more."""
        return self.edition > 1 or self.phase == "over"

    @property
    def counts(self) -> tuple[Declared | None, ...]:
        return tuple(country.declared for country in self.countries)

    @property
    def goals(self) -> Goals:
        assert self.round.goals is not None
        return self.round.goals

    @property
    def world(self) -> World:
        reduced = icons(self.cards.affluence[card] for card in self.reduced)
        return World(self.damage, reduced + Counter(self.misread), self.fund)

    def weight(self, laid: Contribution) -> int:
        """What a card adds towards the reduction goal. An unread one adds nothing yet."""
        if laid.card == UNKNOWN:
            return 0
        return 1 if self.goals.icon else self.cards.affluence[laid.card].co2

    @property
    def short(self) -> tuple[int, int]:
        return self.goals.short(sum(map(self.weight, self.round.laid)), self.round.money)

    @property
    def met(self) -> bool:
        return self.short == (0, 0)

    def name(self, card: str) -> str:
        return "a card" if card == UNKNOWN else self.cards.affluence[card].name
