"""What a game's cards are, as data. Forms, spreadsheets and checks are all made from a game's `Kind`s.

A card is known by its id, which is given once and which no player sees. Its name is free text: two cards
may share one, and it may change.
"""

import hashlib
import json
import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property
from itertools import count
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter

from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Defined
from companion.engine.parsing import Json, parse
from companion.engine.piles import UNKNOWN
from companion.words import Message, ours

Deck = dict[str, list[Json]]  # definitions by kind, as they are stored

BACK = "back"  # the face under which a deck's plain back is taught
RESERVED = (BACK, UNKNOWN)  # ids that no card may have
MOST_CARDS = 300  # different ones in a deck

# What a paste brings along and no script needs: controls, zero-width spaces, marks that turn the text
# round, and code points that a workbook cannot hold. Joiners stay: Persian and emoji need them.
_DEBRIS = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f"
    "\u200b\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


def tidy(text: str) -> str:
    """One line, spelt the same way however it was typed or pasted. Empty if nothing of it would show."""
    line = " ".join(unicodedata.normalize("NFC", _DEBRIS.sub("", text)).split())
    return "" if all(unicodedata.category(it) in ("Cf", "Mn", "Zs") for it in line) else line


def tidied(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: tidied(part) for name, part in value.items()}
    if isinstance(value, list):
        return [tidied(part) for part in value]
    return tidy(value) if isinstance(value, str) else value


def _an_id(text: str) -> str:
    if not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", text):
        raise Malformed(Message("deck-id-letters"))
    return text


def _printable(name: str) -> str:
    if any(letter < " " for letter in name):
        raise Malformed(Message("deck-name-one-line"))
    return name


class Clause(BaseModel):
    """One effect, condition or band. Its fields are flat, so that it fits a form and a few columns."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class Definition(BaseModel):
    """One face. Its fields are numbers, text, choices, lists of those, or lists of `Clause`s."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: Annotated[str, Field(max_length=60), AfterValidator(_an_id)]
    name: Annotated[str, Field(min_length=1, max_length=60), AfterValidator(_printable)]
    copies: Annotated[int, Field(ge=1, le=60)] = 1

    @cached_property
    def called(self) -> Message:
        """Its name, as a player is told it."""
        return called(self.id, self.name)


def called(face: str, name: str) -> Message:
    """A house card is translated, unless its owner has renamed it."""
    return ours(f"card-{face}", name)


def house_card(face: str, name: str, copies: int = 1, **rest: object) -> Json:
    """Printed markers and stored games depend on its id. The catalogues have its name as `card-ID`."""
    return {"id": face, "name": name, "copies": copies, **rest}


def new_id(card: Json, taken: Container[str] = ()) -> str:
    """A checksum rather than a count, so that a card never inherits the picture of one that was removed."""
    described = json.dumps({**card, "id": None}, sort_keys=True)
    ids = (f"card-{hashlib.sha256(f'{turn} {described}'.encode()).hexdigest()[:12]}" for turn in count())
    return next(it for it in ids if it not in taken)


def side_face(word: str) -> str:
    """The face under which a back that shows this word is taught."""
    return tidy(word).lower()


def another_back(taught: Container[str]) -> str:
    """A box has several plain backs, and bills and player aids too. Each is taught under its own face."""
    faces = (f"{BACK} {number}" if number > 1 else BACK for number in count(1))
    return next(face for face in faces if face not in taught)


def is_back(face: str | None) -> bool:
    return bool(face and re.fullmatch(rf"{BACK}( \d+)?", face))


def by_id(deck: Deck) -> dict[str, Json]:
    return {card["id"]: card for cards in deck.values() for card in cards}


def every_copy(cards: Iterable[Definition]) -> tuple[str, ...]:
    return tuple(card.id for card in cards for _ in range(card.copies))


D = TypeVar("D", bound=Definition)


@dataclass(frozen=True, slots=True)
class Sign:
    """A choice that is printed as the sign before a number, as in "+3" or "×2"."""

    field: str
    number: str
    plus: str  # the field's value for each sign
    times: str


@dataclass(frozen=True, slots=True)
class Kind(Generic[D]):
    id: str
    label: Message
    definition: type[D]
    in_box: int | None  # the rulebook's count, copies included
    says: Callable[[D], Message]  # what the referee will do with this card, in a plain sentence
    pile: str | None = None  # the one of `Game.piles` that it lies in
    asked: tuple[str, ...] = ()  # the fields that matter when an unknown one turns up in play
    told_by_back: str | None = None  # for a two-sided card, the field that its back shows
    signs: tuple[Sign, ...] = ()
    in_words: tuple[str, ...] = ()  # fields that only its sentence tells, so that nobody can point at them

    @property
    def fixed(self) -> bool:
        """Its cards have no numbers of their own, so the rules know only the house deck's."""
        return self.definition is Definition

    def whole(self, card: Json) -> Json:
        """With every default written out, and an id if it has none."""
        given = {**card, "id": card.get("id") or UNKNOWN}
        whole: Json = parse(_shape(self.definition), given, "card").model_dump(mode="json")
        return whole if card.get("id") else {**whole, "id": new_id(whole)}

    def entered(self, card: Json) -> Json:
        """The same for a card that has just been typed, which is held to more than a stored one."""
        card = tidied(card)
        if card.get("name") == "":
            raise Malformed(Message("deck-card-unnamed"))
        if card.get("id") in RESERVED:
            raise Malformed(Message("deck-id-reserved"))
        return self.whole(card)

    def described(self, card: Json, deck: Deck) -> Defined:
        """What a `define` move means at a table with that deck. Only its namesake replaces a card."""
        new = self.entered(card)
        if not card.get("id"):
            others = {face for face, it in by_id(deck).items() if it != new}
            return Defined(self.id, {**new, "id": new_id(new, others)})
        for kind, cards in deck.items():
            for it in cards:
                if it["id"] == new["id"] and (kind, tidy(it["name"])) != (self.id, new["name"]):
                    # The other card goes unnamed, since it may be somebody's secret.
                    raise IllegalMove(Message("deck-id-taken"))
        return Defined(self.id, new)


@dataclass(frozen=True, slots=True)
class Decks:
    kinds: tuple[Kind[Any], ...]
    house: Deck
    warnings: Callable[[Deck], Sequence[Message]] = lambda deck: ()  # the rulebook's limits, beyond `in_box`


@dataclass(frozen=True)
class CardIndex:
    """A game's own copy of its definitions. A subclass has a field for each kind, holding them by id."""

    @classmethod
    def of(cls, deck: Deck) -> Self:
        kinds = {
            kind.name: {card.get("id"): card for card in deck.get(kind.name, [])} for kind in fields(cls)
        }
        index: Self = parse(_shape(cls), kinds, "deck")
        return index

    def deck(self) -> Deck:
        return {
            kind.name: [it.model_dump() for it in getattr(self, kind.name).values()] for kind in fields(self)
        }

    def with_card(self, defined: Defined) -> Self:
        kinds = {kind.name: getattr(self, kind.name) for kind in fields(self)}
        if defined.of not in kinds:
            raise IllegalMove(Message("deck-no-such-kind"))
        added = getattr(self.of({defined.of: [dict(defined.card)]}), defined.of)
        if any(face in cards for kind, cards in kinds.items() if kind != defined.of for face in added):
            raise IllegalMove(Message("deck-other-kind"))
        if sum(map(len, kinds.values())) >= MOST_CARDS:
            raise IllegalMove(Message("deck-game-full", most=MOST_CARDS))
        return replace(self, **{defined.of: kinds[defined.of] | added})


_shape: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
