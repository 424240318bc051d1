"""The review sheet: drafts as cards, with their copies gathered and the deck's own cards recognised."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from companion.decks import card_form, checks, photos
from companion.decks.drafts import Draft, Namesakes
from companion.decks.icons import folded
from companion.decks.legends import Legends
from companion.decks.store import DeckStore, Stored
from companion.decks.values import Values, values_of
from companion.engine.decks import RESERVED, Kind, by_id, new_id
from companion.engine.fields import fields_of
from companion.engine.game import Game
from companion.engine.spots import spots_of
from companion.words import Language


@dataclass
class Entry:
    kind: Kind[Any]
    drafts: list[Draft]
    values: Values
    odd: bool = False  # it does not look like its kind
    face: str | None = None  # the deck's card that it is

    def is_settled(self, name: str) -> bool:
        return any(name in it.so_far.settled for it in self.drafts)

    def doubt(self, name: str, *options: Any) -> None:
        if not self.is_settled(name):
            self.values.put(name, ([*options, *self.values.doubts.get(name, [])], False))

    def could_be(self, name: str) -> list[Any]:
        return self.values.doubts.get(name, [self.values.card.get(name)])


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
        read = _gathered([it for draft in of_kind for it in _read(legends, game, kind, draft)])
        _compare(read)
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


def _worded(kind: Kind[Any]) -> set[str]:
    return {it.field.name for it in spots_of(kind) if it.form in ("name", "sentence")}


def _gathered(singles: list[Entry]) -> list[Entry]:
    """Copies become one entry. A sure value on one settles a doubt on another that reads the same."""
    found: list[Entry] = []
    for single in sorted(singles, key=lambda it: len(it.values.doubts)):
        home = next((it for it in found if _are_copies(it, single)), None)
        if home is None:
            found.append(single)
            continue
        for name in _worded(home.kind) & single.values.card.keys():
            ours, theirs = home.could_be(name), single.could_be(name)
            if not any(it in ours for it in theirs):
                home.doubt(name, *ours, *theirs)
        for name in home.values.doubts.keys() & single.values.card.keys() - single.values.doubts.keys():
            if single.is_settled(name) or home.values.card.get(name) == single.values.card[name]:
                home.values.put(name, (single.could_be(name), True))
        home.drafts += single.drafts
        home.values.unnamed |= single.values.unnamed
    return sorted(found, key=lambda it: it.drafts[0].id)


def _names(entry: Entry) -> set[str]:
    return {folded(it or "") for it in entry.could_be("name")}


def _are_copies(one: Entry, other: Entry) -> bool:
    """Without a name, only cards that are sure can be told to be copies."""
    shared = _names(one) & _names(other)
    if one.odd or other.odd or not shared or (shared == {""} and (one.values.doubts or other.values.doubts)):
        return False
    told = {it.field.name for it in spots_of(one.kind)} | {it.field for it in one.kind.signs}
    compared = (told | {one.kind.told_by_back or "name"}) - _worded(one.kind)
    return all(any(it in other.could_be(name) for it in one.could_be(name)) for name in compared)


def _compare(read: list[Entry]) -> None:
    """A lone card that all but equals another may be a misread copy. A doubt is offered the usual values."""
    for entry in read:
        card, others = entry.values.card, [it for it in read if it is not entry and not it.odd]
        for other in others if len(entry.drafts) == 1 and card.get("name") else ():
            theirs = other.values.card
            differing = [
                name
                for name in card.keys() & theirs.keys() - _worded(entry.kind)
                if card[name] != theirs[name]
            ]
            if (
                _names(entry) == _names(other)
                and len(differing) == 1
                and differing != [entry.kind.told_by_back]
            ):
                entry.doubt(differing[0], card[differing[0]], theirs[differing[0]])
            elif not differing and get_close_matches(card["name"], [theirs.get("name", "")], cutoff=0.88):
                entry.doubt("name", card["name"], theirs["name"])
        for name in (it.name for it in fields_of(entry.kind.definition) if it.type == "number"):
            if name in entry.values.doubts:
                usual = [value for it in others if (value := it.values.card.get(name)) is not None]
                entry.doubt(name, *entry.could_be(name), *sorted(usual, key=lambda it: -usual.count(it)))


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
    sure = entry.values.card.keys() - entry.values.doubts.keys() - _worded(entry.kind)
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
