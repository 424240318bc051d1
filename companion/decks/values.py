"""Turns what was found at a card's places into its fields. A field is sure only if one value is possible."""

from dataclasses import dataclass, field
from itertools import groupby, islice, product
from typing import Any

from companion.decks import icons
from companion.decks.legends import Legends
from companion.engine.decks import Kind, tidy
from companion.engine.fields import Field
from companion.engine.game import Game
from companion.engine.parsing import Json
from companion.engine.spots import MANUAL, MOST_ITEMS, Spot, spots_of
from companion.vision.legend.shapes import Found, Sighting

_MOST_OFFERED = 8

Read = tuple[list[Any], bool]  # the values that it could be, the likeliest first, and whether that is sure


@dataclass
class Values:
    card: Json = field(default_factory=dict)  # the likeliest value of each field that has one
    doubts: dict[str, list[Any]] = field(default_factory=dict)  # by field, what it could be
    unnamed: dict[tuple[int, str], Field] = field(default_factory=dict)  # icons, by id and field's key

    def put(self, name: str, read: Read) -> None:
        options = [it for index, it in enumerate(read[0]) if it not in read[0][:index]]
        self.card.pop(name, None)
        self.doubts.pop(name, None)
        if options:
            self.card[name] = options[0]
        if not (read[1] and len(options) == 1):
            self.doubts[name] = options[:_MOST_OFFERED]


def values_of(legends: Legends, game: Game, kind: Kind[Any], sighting: Sighting) -> Values:
    values, pointed = Values(), legends.points(kind)

    displaced = {
        path
        for spot in spots_of(kind)
        if (it := sighting.found.get(spot.path)) and it.icons
        if any(icons.meaning(legends, game, it.icons[0], spot.shows))
        for path in it.instead_of
    }

    def read(spot: Spot) -> Read:
        found = sighting.found.get(spot.path)
        if found is None or spot.path in displaced:
            return _empty(spot, spot.path in pointed)
        if spot.form == "icon":
            return _icon(legends, game, spot, found, values)
        return _number(spot, found) if spot.form == "number" else _words(spot, found)

    for of, spots in groupby(spots_of(kind, MOST_ITEMS), key=lambda it: it.field):
        reads = {it: read(it) for it in spots}
        first = next(iter(reads))
        if first.index is not None:
            values.put(of.name, _listed(reads))
        elif first.path in pointed or of.required or first.form == "icon":
            values.put(of.name, reads[first])
    if "name" not in pointed:
        values.doubts.pop("name")
    for sign in (it for it in kind.signs if it.number in sighting.found):
        meant = {"+": [sign.plus], "×": [sign.times]}.get(sighting.found[sign.number].sign)
        values.put(sign.field, (meant or [sign.plus, sign.times], True))
    return values


def _empty(spot: Spot, pointed: bool) -> Read:
    """A blank is sure only where it can mean nothing but "none"."""
    shows = spot.shows
    if spot.index is not None or shows.optional:
        return [None], True
    if spot.form == "sentence":
        return ([], False) if shows.required else ([[]], True)
    if spot.form == "number":
        blank = [0] * ((shows.min or 0) <= 0) + [shows.start] * (not shows.required)
        return blank, not shows.required
    if spot.form == "icon" and shows.start == "none" and pointed:
        return ["none"], True
    return list(shows.choices or shows.known), False


def _number(spot: Spot, found: Found) -> Read:
    least, most = spot.shows.min or 0, spot.shows.max
    read = [int(it) * (-1 if found.sign == "-" and least < 0 else 1) for it in found.texts]
    possible = [it for it in read if least <= it and (most is None or it <= most)]
    if found.sure and possible[:1] == read[:1]:
        return possible[:1], True
    return possible + _empty(spot, True)[0], False


def _icon(legends: Legends, game: Game, spot: Spot, found: Found, values: Values) -> Read:
    shows, (blank, may_be_blank) = spot.shows, _empty(spot, True)
    meanings = [icons.meaning(legends, game, it, shows) for it in found.icons]
    if meanings and not meanings[0]:
        values.unnamed[found.icons[0], shows.key] = shows
    meant = [value for it in meanings if it for value in (blank if it[0] is None else it)]
    if found.sure and meanings and meanings[0]:
        return meant, may_be_blank or meanings[0][0] is not None
    return [*meant, *blank, *(shows.choices or shows.known)], False


def _words(spot: Spot, found: Found) -> Read:
    shows = dict(spot.field.variants)[MANUAL][-1] if spot.form == "sentence" else spot.field
    texts = [tidy(it)[: shows.max] for it in found.texts if tidy(it)]
    sure = found.sure and len(found.texts[0]) <= (shows.max or 0)
    if spot.form == "name":
        return texts, sure
    clauses = [[{"type": MANUAL, "text": it}] for it in texts]
    return clauses + ([] if sure else _empty(spot, True)[0]), sure


def _listed(reads: dict[Spot, Read]) -> Read:
    """The lists that its items could make."""
    items = [_item(dict(parts)) for _, parts in groupby(reads.items(), key=lambda it: it[0].index)]
    lists = islice(product(*(options for options, _ in items)), 4 * _MOST_OFFERED)
    return [[it for it in each if it is not None] for each in lists], all(sure for _, sure in items)


def _item(parts: dict[Spot, Read]) -> Read:
    if len(parts) == 1:
        return next(iter(parts.values()))
    sure = all(it for _, it in parts.values())
    options: list[Json | None] = []
    for chosen in product(*(it for it, _ in parts.values())):
        given = {spot.shows.name: it for spot, it in zip(parts, chosen, strict=True) if it is not None}
        whole = {it.shows.name: it.shows.start for it in parts if not it.shows.required} | given
        options.append(whole if given and len(whole) == len(parts) else None)
        sure &= len(given) in (0, len(parts))
    return options, sure
