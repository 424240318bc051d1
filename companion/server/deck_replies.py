"""What the routes for decks and their pictures answer. The pages' types are made from these."""

from typing_extensions import TypedDict

from companion.decks import checks, naming
from companion.decks.own_box import OwnCardsShown
from companion.decks.store import About, DeckStore, Stored
from companion.decks.teaching import Batch
from companion.engine.decks import Deck, by_id, called
from companion.engine.fields import FieldShown, fields_of
from companion.engine.game import Game
from companion.engine.parsing import Json
from companion.words import Message


class KindShown(TypedDict):
    id: str
    label: Message
    in_box: int | None
    pile: str | None
    asked: tuple[str, ...]
    told_by_back: str | None
    fixed: bool
    fields: list[FieldShown]


class DeckListed(TypedDict):
    id: int
    name: str


class Shelf(TypedDict):
    """A game's stored decks."""

    kinds: list[KindShown]
    decks: list[DeckListed]
    usual: str | None
    ways_when_empty: list[checks.Readiness]


class CardChecked(TypedDict):
    card: Json
    says: Message


class WaitingPicture(About):
    id: int


class Faces(TypedDict):
    """What a picture can be taught as."""

    names: dict[str, Message]  # of the cards, by id
    sides: list[str]  # the words that two-sided cards show on their backs
    side_names: dict[str, Message]


class DeckShown(Faces):
    id: int
    game: str
    name: str
    cards: Deck  # as they were typed
    called: dict[str, Message]  # each one's name alone, which for a house card is translated
    says: dict[str, Message]
    warnings: list[Message]
    ways: list[checks.Readiness]
    pictures: dict[str, int]
    waiting: list[WaitingPicture]


class CardSaved(DeckShown):
    face: str


class SheetsRead(DeckShown):
    remarks: list[Message]


class BatchAdded(DeckShown, Batch):
    pass


class LookAlikes(TypedDict):
    pairs: list[tuple[str, str]]


class CardOutline(TypedDict):
    face: str | None
    sure: bool
    corners: list[tuple[float, float]]  # as shares of the picture's sides


class PhotoRead(TypedDict):
    cards: list[CardOutline]
    picture: str | None  # a JPEG in base 64, for those who may see it
    aspect: float


class AreaCounted(PhotoRead):
    deck: dict[str, Json]  # the cards that were seen, by id
    names: dict[str, Message]


class SightingShown(TypedDict):
    id: int
    zone: Message | None
    face: str | None
    strange: bool
    picture: str


class Sightings(Faces):
    sightings: list[SightingShown]
    pictures: dict[str, int]


class Learnt(TypedDict):
    faces: list[str]
    pictures: dict[str, int]


DECK_REPLIES = (
    *(Shelf, CardChecked, DeckShown, CardSaved, SheetsRead, BatchAdded, LookAlikes),
    *(PhotoRead, AreaCounted, Sightings, Learnt, OwnCardsShown),
)


def kinds_shown(game: Game) -> list[KindShown]:
    return [
        {
            "id": kind.id,
            "label": kind.label,
            "in_box": kind.in_box,
            "pile": kind.pile,
            "asked": kind.asked,
            "told_by_back": kind.told_by_back,
            "fixed": kind.fixed,
            "fields": [field.shown(game.id) for field in fields_of(kind.definition)],
        }
        for kind in game.decks.kinds
    ]


def faces_shown(game: Game, deck: Deck) -> Faces:
    sides = naming.sides(game, deck)
    return {"names": naming.names(game, deck), "sides": list(sides), "side_names": sides}


def deck_shown(store: DeckStore, game: Game, deck: Stored) -> DeckShown:
    pictures, waiting = naming.sorted_out(store, game, deck)
    return {
        "id": deck.id,
        "game": deck.game,
        "name": deck.name,
        "cards": deck.cards,
        **faces_shown(game, deck.cards),
        "called": {face: called(face, card["name"]) for face, card in by_id(deck.cards).items()},
        "says": {
            card["id"]: checks.says(game, kind, card)
            for kind in game.decks.kinds
            for card in deck.cards[kind.id]
        },
        "warnings": checks.warnings(game, deck.cards),
        "ways": checks.ways(game, deck.cards),
        "pictures": pictures,
        "waiting": [{"id": it.id, **it.about} for it in waiting],
    }
