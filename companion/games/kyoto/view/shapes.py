"""The shapes of what is shown. The pages' types are made from them."""

from collections.abc import Mapping
from typing import NotRequired

from typing_extensions import TypedDict

from companion.engine.parsing import Json
from companion.games.kyoto.constants import Damage, Lobby, TileTrack
from companion.games.kyoto.moves import Counted, Want
from companion.games.kyoto.state import Hit, Phase
from companion.words import Message


class Amounts(TypedDict):
    reduction: int
    funding: int


class GoalsShown(Amounts):
    co2: int | None
    icon: Damage | None


class ConferenceShown(TypedDict):
    round: int
    rounds: int
    short_game: bool
    seconds: float | None
    speaker: int
    allowance: int
    fund: int
    stopped: bool
    damage: dict[Damage, int]
    outcomes: tuple[bool, ...]
    short: Amounts


class CountShown(TypedDict):
    country: str
    counted: bool
    count: Counted | None


class Card(TypedDict):
    """An unread one has no values."""

    card: str
    name: Message
    co2: int | None
    damage: Damage | None
    lobby: Lobby | None
    says: NotRequired[Message]
    picture: str | None


class Laid(Card):
    id: int
    seat: int


class Held(Card):
    number: int | None


class Country(CountShown):
    hand: int
    under_flag: int
    laid: list[Laid]
    retracted: list[Laid]
    paid: int
    stop: bool


class StudyShown(GoalsShown):
    name: Message | None
    visible: Damage | None
    hidden: tuple[Damage, ...] | None


class OfferShown(TypedDict):
    id: int
    seat: int
    to: int
    amount: int
    want: Want
    cards: tuple[int, ...]
    terms: Message
    accepted: bool


class Outcome(TypedDict):
    round: int
    succeeded: bool | None
    study: StudyShown | None
    short: Amounts
    chosen: list[Laid]
    hits: tuple[Hit, ...]
    due: tuple[Hit, ...]


class Public(ConferenceShown):
    phase: Phase
    real: tuple[str, ...]
    hand_size: int
    card_names: dict[str, Message]
    tiles: dict[TileTrack, tuple[Damage | None, ...]]
    removed: dict[TileTrack, Damage | None]
    reduced: Mapping[str, int]
    study: StudyShown | None
    may_stop: bool
    bound_to_fail: bool  # if the talks were stopped now
    waiting: bool
    countries: list[Country]
    offers: list[OfferShown]
    outcome: Outcome | None


class Named(TypedDict):
    id: str
    name: Message


class Described(Named):
    copies: int
    says: Message


class AgendaShown(Described):
    clauses: list[Json]  # as the deck defines them
    points: int | None
    money: int
    picture: str | None


class Drawn(Described):
    co2: int | None
    icon: Damage | None
    funding: int
    visible: Damage
    hidden: list[Damage]


class Private(TypedDict):
    hand: list[Held]
    unknown: int
    named: list[str]
    dealt: tuple[str, ...]
    unseen: list[Card]
    under_flag: list[Held]
    agendas: list[AgendaShown]
    rejected: Message | None
    all_agendas: list[Named]
    coffers: int | None
    to_spend: int | None
    offers_made: int
    studies: list[Drawn]
    hidden: tuple[Damage, ...] | None
