"""The review sheet: drafts as cards, with their copies gathered and the deck's own cards recognised."""

from collections.abc import Iterator
from typing import Any

from companion.decks import card_form, checks, photos
from companion.decks.drafts import Draft, Namesakes
from companion.decks.entries import Entry, compare, compare_accents, gathered, worded
from companion.decks.legends import Legends
from companion.decks.store import DeckStore, Stored
from companion.decks.values import Values, values_of
from companion.engine.decks import RESERVED, Kind, by_id, new_id
from companion.engine.fields import fields_of
from companion.engine.game import Game
from companion.words import Language


def entries(legends: Legends, game: Game, deck: Stored, held: list[Draft], language: Language) -> list[Entry]:
    """A draft that is neither read nor known by its name has none."""
    known, pictured, found = Namesakes(game, deck), legends.store.faces(deck.owner), list[Entry]()
    for kind in game.decks.kinds:
        of_kind = [it for it in held if it.so_far.kind == kind.id]
        if legends.to_point_at(kind):
            titled = [(known.by_title(it), it) for it in of_kind]
            for face in dict.fromkeys(face for face, _ in titled if face):
                own = next(it for it in game.decks.kinds if any(c["id"] == face for c in deck.cards[it.id]))
                found.append(Entry(own, [it for its, it in titled if its == face], Values(), face=face))
            continue
        read = gathered([it for draft in of_kind for it in _read(legends, game, kind, draft)])
        compare(read)
        compare_accents(read)
        _recognise(read, deck, known, pictured)
        for entry in read:
            if "name" not in entry.values.doubts:
                entry.values.card.setdefault("name", language.say(kind.label))
        found += read
    for entry in found:
        _complete(entry, deck, entry.face in pictured)
    return found


def _read(legends: Legends, game: Game, kind: Kind[Any], draft: Draft) -> Iterator[Entry]:
    if (sighting := draft.so_far.sighting) is None:
        return
    values = values_of(legends, game, kind, sighting)
    for field in (it for it in fields_of(kind.definition) if it.name == kind.told_by_back):
        side = draft.picture.about.get("side")
        values.put(field.name, ([side] if side else list(field.choices or field.known), bool(side)))
    for name, value in draft.so_far.settled.items():
        values.put(name, ([value], True))
    yield Entry(kind, [draft], values, sighting.odd and not draft.so_far.is_of_kind)


def _recognise(read: list[Entry], deck: Stored, known: Namesakes, pictured: dict[str, int]) -> None:
    """The likest namesakes are paired first. One that differs from a pictured card is another card."""
    pairs = [
        (_differing(entry, card), entry, card)
        for entry in read
        for card in deck.cards[entry.kind.id]
        if not entry.odd and any(card["id"] in known.of(it or "") for it in entry.could_be("name"))
    ]
    for differing, entry, card in sorted(pairs, key=lambda it: len(it[0])):
        taken = entry.face or any(it.face == card["id"] for it in read)
        if not taken and not (differing and card["id"] in pictured):
            entry.face, seen = card["id"], entry.values.card
            entry.values = Values({name: seen[name] for name in seen if entry.is_settled(name)})
            for name in differing:
                entry.doubt(name, card[name], seen[name])


def _differing(entry: Entry, card: dict[str, Any]) -> list[str]:
    """The values that were surely read otherwise than that card has them."""
    sure = entry.values.card.keys() - entry.values.doubts.keys() - worded(entry.kind)
    return [name for name in sure if name in card and entry.values.card[name] != card[name]]


def _complete(entry: Entry, deck: Stored, pictured: bool) -> None:
    """A card that the deck has keeps its own values. If it has a picture too, these may be further copies."""
    own, count = by_id(deck.cards).get(entry.face or "", {}), len(entry.drafts)
    settled = {name: it for draft in entry.drafts for name, it in draft.so_far.settled.items()}
    entry.values.card = {"copies": count} | own | entry.values.card | settled
    if pictured:
        entry.doubt("copies", own["copies"], own["copies"] + count)


def save(store: DeckStore, game: Game, deck: Stored, ready: list[Entry]) -> Stored:
    """Each becomes a card of the deck, with its picture."""
    cards, pictures = {kind: list(of_kind) for kind, of_kind in deck.cards.items()}, {}
    for entry in ready:
        card = card_form.checked(game.id, entry.kind, entry.values.card)
        card["id"] = entry.face or new_id(card, {*RESERVED, *by_id(cards)})
        cards[entry.kind.id] = [*(it for it in cards[entry.kind.id] if it["id"] != entry.face), card]
        pictures[card["id"]] = photos.upright(store.jpeg(entry.drafts[0].id), entry.drafts[0].turns)
    used = [draft.id for entry in ready for draft in entry.drafts]
    return store.save(game.id, deck.name, checks.whole_deck(game, cards), pictures, used)
