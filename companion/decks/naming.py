"""Saying what a deck's pictures show, and taking that back.

A picture is taught, waiting for a name, or in the bin. The bin holds only what the latest step threw out,
which is what an undo needs.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from companion.decks import checks
from companion.decks.store import About, DeckStore, Picture, Stored
from companion.engine.decks import BACK, RESERVED, Deck, Kind, another_back, by_id, is_back, side_face
from companion.engine.drawing import CardDesign
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.fields import fields_of
from companion.engine.game import Game
from companion.engine.namesakes import labels
from companion.engine.parsing import Json
from companion.words import Message

_LONGEST_WORD = 30
_DEALT_WITH = Message("deck-picture-dealt-with")


def _fronts(game: Game, deck: Deck) -> Iterator[tuple[Kind[Any], Json]]:
    for kind in game.decks.kinds:
        listed = [*(game.decks.house[kind.id] if kind.fixed else ()), *deck.get(kind.id, [])]
        yield from {card["id"]: (kind, card) for card in listed if checks.counts(game, kind, card)}.values()


def fronts(game: Game, deck: Deck) -> dict[str, Json]:
    """The cards that a picture can be taught as, by id."""
    return {card["id"]: card for _, card in _fronts(game, deck)}


def names(game: Game, deck: Deck) -> dict[str, Message]:
    """Of those cards, as a list shows them."""
    return labels(game.id, (kind.definition.model_validate(card) for kind, card in _fronts(game, deck)))


def sides(game: Game, deck: Deck) -> dict[str, Message]:
    """The words that the backs of two-sided cards are known to show, each as a player is told it."""
    found: dict[str, Message] = {}
    for kind in game.decks.kinds:
        for field in (it for it in fields_of(kind.definition) if it.name == kind.told_by_back):
            words = [card[field.name] for card in deck.get(kind.id, []) if field.name in card]
            faces = map(side_face, [*words, *_printed_sides(game.art.designs)])
            found |= {face: field.value(game.id, face) for face in faces}
    return found


@cache
def _printed_sides(designs: Callable[[bool], tuple[CardDesign, ...]]) -> list[str]:
    return [design.back_face for design in designs(False) if design.back_face]


def known_faces(game: Game, deck: Deck) -> set[str]:
    return {BACK, *fronts(game, deck), *sides(game, deck)}


def checked_face(game: Game, deck: Deck, face: str) -> str:
    if face not in known_faces(game, deck):
        raise IllegalMove(Message("deck-no-such-card"))
    return face


def checked_side(game: Game, deck: Deck, word: str) -> str:
    """It may be one that no card of the deck has yet."""
    if not any(kind.told_by_back for kind in game.decks.kinds):
        raise IllegalMove(Message("deck-backs-plain", game=game.title))
    face = side_face(word)
    if not 1 <= len(face) <= _LONGEST_WORD:
        raise Malformed(Message("deck-side-length", most=_LONGEST_WORD))
    if face in RESERVED or face in by_id(deck):
        raise Malformed(Message("deck-side-is-a-card", word=face))
    return face


def sorted_out(store: DeckStore, game: Game, deck: Stored) -> tuple[dict[str, int], list[Picture]]:
    """The taught pictures by face, and those that wait. One whose card has left the deck waits again."""
    known = known_faces(game, deck.cards)
    held = [it for it in store.pictures(deck.owner) if not it.about.keys() & {"binned", "draft"}]
    taught = {
        it.face: it.id
        for it in held
        if it.face and (it.face in known or is_back(it.face) or it.about.get("is_side"))
    }
    return taught, [it for it in held if it.id not in taught.values()]


def waiting(store: DeckStore, game: Game, deck: Stored, number: int) -> Picture:
    """Refuses a picture that a second tap, or another phone, has named since it was shown."""
    found = next((it for it in sorted_out(store, game, deck)[1] if it.id == number), None)
    if found is None:
        raise IllegalMove(_DEALT_WITH)
    return found


def name(store: DeckStore, game: Game, deck: Stored, picture: Picture, face: str) -> None:
    """The face's earlier picture goes into the bin. A box with several kinds of card has several backs."""
    empty_bin(store, deck)
    if face == BACK and len(game.decks.kinds) > 1:
        face = another_back(store.faces(deck.owner))
    earlier = [it for it in store.pictures(deck.owner) if it.face == face and it.id != picture.id]
    about: About = {**picture.about, "is_side": not is_back(face) and face not in fronts(game, deck.cards)}
    store.amend_pictures(deck.owner, *map(_binned, earlier), replace(picture, face=face, about=about))
    _tell_fronts(store, deck, picture.id, face if about["is_side"] else "")


def throw_out(store: DeckStore, deck: Stored, number: int) -> None:
    picture = _held(store, deck, number)
    if "binned" not in picture.about:
        empty_bin(store, deck)
        store.amend_pictures(deck.owner, _binned(picture))


def ask_again(store: DeckStore, deck: Stored, number: int) -> None:
    """Undoes its naming or its throwing out. The picture that it displaced comes back."""
    picture = _held(store, deck, number)
    displaced = [
        _out_of_bin(it, picture.face)
        for it in store.pictures(deck.owner)
        if picture.face and it.about.get("binned") == picture.face
    ]
    store.amend_pictures(deck.owner, _out_of_bin(picture, None), *displaced)
    _tell_fronts(store, deck, number, "")


def _tell_fronts(store: DeckStore, deck: Stored, back: int, side: str) -> None:
    """They keep the word, since another picture of the same side may take this one's place."""
    fronts = [it for it in store.pictures(deck.owner) if it.about.get("back") == back]
    store.amend_pictures(deck.owner, *(replace(it, about={**it.about, "side": side}) for it in fronts))


def empty_bin(store: DeckStore, deck: Stored) -> None:
    for picture in store.pictures(deck.owner):
        if "binned" in picture.about:
            store.drop_pictures(deck.owner, picture.id)


def _held(store: DeckStore, deck: Stored, number: int) -> Picture:
    found = next((it for it in store.pictures(deck.owner) if it.id == number), None)
    if found is None:
        raise IllegalMove(_DEALT_WITH)
    return found


def _binned(picture: Picture) -> Picture:
    return Picture(picture.id, None, {**picture.about, "binned": picture.face})


def _out_of_bin(picture: Picture, face: str | None) -> Picture:
    about = picture.about.copy()
    about.pop("binned", None)
    return Picture(picture.id, face, about)
