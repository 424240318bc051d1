"""An entry is one card on the review sheet. Its copies and its neighbours are a check on its reading."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from companion.decks.drafts import Draft
from companion.decks.icons import folded
from companion.decks.values import Values
from companion.engine.decks import Kind
from companion.engine.fields import fields_of
from companion.engine.spots import spots_of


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


def worded(kind: Kind[Any]) -> set[str]:
    return {it.field.name for it in spots_of(kind) if it.form in ("name", "sentence")}


def gathered(singles: list[Entry]) -> list[Entry]:
    """Copies become one entry. A sure value on one settles a doubt on another that reads the same."""
    found: list[Entry] = []
    for single in sorted(singles, key=lambda it: len(it.values.doubts)):
        home = next((it for it in found if _are_copies(it, single)), None)
        if home is None:
            found.append(single)
            continue
        for name in worded(home.kind) & single.values.card.keys():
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
    compared = (told | {one.kind.told_by_back or "name"}) - worded(one.kind)
    return all(any(it in other.could_be(name) for it in one.could_be(name)) for name in compared)


def compare(read: list[Entry]) -> None:
    """A lone card that all but equals another may be a misread copy. A doubt is offered the usual values."""
    for entry in read:
        card, others = entry.values.card, [it for it in read if it is not entry and not it.odd]
        for other in others if len(entry.drafts) == 1 and card.get("name") else ():
            theirs = other.values.card
            differing = [
                name
                for name in card.keys() & theirs.keys() - worded(entry.kind)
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


def compare_accents(read: list[Entry]) -> None:
    """A word of a sentence that has other accents on another card is misread on one of them."""
    sentences = [
        (entry, name, value[0])
        for entry in read
        for name in worded(entry.kind) - {"name"}
        if (value := entry.values.card.get(name)) and not entry.is_settled(name)
    ]
    words = {word for _, _, clause in sentences for word in re.findall(r"\w{3,}", clause["text"])}
    for entry, name, clause in sentences:
        for ours in words & set(re.findall(r"\w+", clause["text"])):
            for theirs in (it for it in words if folded(it) == folded(ours) and it.lower() != ours.lower()):
                entry.doubt(
                    name, *entry.could_be(name), [clause | {"text": clause["text"].replace(ours, theirs)}]
                )
