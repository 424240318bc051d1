"""A draft is the picture of a card whose kind is known, from when it is cut out until the card is saved."""

from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter

from companion.decks import naming
from companion.decks.icons import folded, spellings
from companion.decks.store import DeckStore, Picture, Stored
from companion.engine.decks import called
from companion.engine.errors import IllegalMove
from companion.engine.game import Game
from companion.engine.parsing import Json
from companion.vision.legend import lines as print_lines
from companion.vision.legend.shapes import Line, Scan, Sighting
from companion.words import Message


@dataclass(frozen=True)
class Progress:
    kind: str
    turns: int = 0
    lines: list[Line] | None = None  # until it has been scanned
    legend: int | None = None  # by which it was sighted
    sighting: Sighting | None = None
    settled: Json = field(default_factory=dict)  # the values that its owner gave
    is_of_kind: bool = False  # its owner says so, although it looks unlike the rest


_PROGRESS = TypeAdapter(Progress)


@dataclass(frozen=True)
class Draft:
    picture: Picture
    so_far: Progress

    @property
    def id(self) -> int:
        return self.picture.id

    @property
    def turns(self) -> int:
        return (self.so_far.sighting or self.so_far).turns

    def scan(self, store: DeckStore) -> Scan:
        return Scan(store.jpeg(self.id), self.turns, self.so_far.lines or [])


def begun(kind: str) -> Json:
    return dict(_PROGRESS.dump_python(Progress(kind), mode="json"))


def of_deck(store: DeckStore, deck: Stored) -> list[Draft]:
    held = [it for it in store.pictures(deck.owner) if "draft" in it.about and "binned" not in it.about]
    return [Draft(it, _PROGRESS.validate_python(it.about["draft"])) for it in held]


def busiest_first(drafts: list[Draft]) -> list[Draft]:
    """The card with the most on it is the best to point at."""
    return sorted(drafts, key=lambda it: -len(it.so_far.lines or ()))


def different(drafts: list[Draft]) -> list[Draft]:
    """One of each that reads alike, or a card's copies would pass its illustration off as its kind's."""
    by_words: dict[object, Draft] = {}
    for draft in busiest_first(drafts):
        words = frozenset(it.text for it in draft.so_far.lines or () if print_lines.is_worded(it))
        by_words.setdefault(words or draft.id, draft)
    return list(by_words.values())


def one(store: DeckStore, deck: Stored, number: int) -> Draft:
    found = next((it for it in of_deck(store, deck) if it.id == number), None)
    if found is None:
        raise IllegalMove(Message("deck-picture-dealt-with"))
    return found


def amend(store: DeckStore, deck: Stored, draft: Draft, **changes: Any) -> None:
    written = _PROGRESS.dump_python(replace(draft.so_far, **changes), mode="json")
    store.amend_pictures(deck.owner, replace(draft.picture, about={**draft.picture.about, "draft": written}))


def set_aside(store: DeckStore, deck: Stored, draft: Draft) -> None:
    """It is no card of its kind, and waits to be named like any other picture."""
    about = draft.picture.about.copy()
    del about["draft"]
    store.amend_pictures(deck.owner, replace(draft.picture, about=about))


class Namesakes:
    """The deck's cards by their names, in every language."""

    def __init__(self, game: Game, deck: Stored) -> None:
        self._faces: dict[str, list[str]] = {}
        for face, card in naming.fronts(game, deck.cards).items():
            for spelling in spellings(called(face, card["name"])):
                self._faces.setdefault(spelling, []).append(face)

    def of(self, name: str) -> list[str]:
        return self._faces.get(folded(name), [])

    def by_title(self, draft: Draft) -> str | None:
        """With nothing pointed at, a card is known if its largest words are one card's name, and no more."""
        lines = [it for it in draft.so_far.lines or () if print_lines.is_worded(it)]
        tallest = max(map(print_lines.tall, lines), default=0)
        large = [it for it in lines if print_lines.tall(it) > 0.8 * tallest]
        titles = {
            print_lines.joined(print_lines.block(it, lines, print_lines.as_tall("name"))) for it in large
        }
        faces = {face for it in titles for face in self.of(it)}
        return faces.pop() if len(faces) == 1 else None
