"""Works out which card each row of a spreadsheet is, so that a card keeps its id, and with it its picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from companion.decks.rows import Row
from companion.engine.decks import MOST_CARDS, Deck, by_id, called, new_id, tidy
from companion.engine.errors import Malformed
from companion.engine.game import Game
from companion.engine.parsing import Json
from companion.words import Message, series


@dataclass(slots=True)
class _Entry:
    row: Row
    values: Json


def cards(game: Game, rows: Mapping[str, Sequence[Row]], old: Deck, remarks: list[Message]) -> Deck:
    """A row is the card with its id. With none it is its namesake in the old deck, or in the house deck."""
    if sum(map(len, rows.values())) > MOST_CARDS:
        raise Malformed(Message("deck-full", most=MOST_CARDS))
    entries = {kind: [_Entry(row, row.values()) for row in of_kind] for kind, of_kind in rows.items()}
    staying = by_id({kind: of_kind for kind, of_kind in old.items() if kind not in rows})
    taken = {face: Message("deck-at-card", card=called(face, card["name"])) for face, card in staying.items()}
    for entry in (it for of_kind in entries.values() for it in of_kind if "id" in it.values):
        if (holder := taken.setdefault(entry.values["id"], entry.row.where)) != entry.row.where:
            raise Malformed(Message("deck-cell-id-taken", where=entry.row.at("id"), holder=holder))
    deck: Deck = {}
    for kind, of_kind in entries.items():
        _match_names(of_kind, old.get(kind, []), taken)
        # A house card's id brings its art and its printed marker, but must not bring another card's picture.
        _match_names(of_kind, [it for it in game.decks.house[kind] if it["id"] not in by_id(old)], taken)
        _keep_absent_columns(of_kind, old.get(kind, []), remarks)
        deck[kind] = [_card(entry, taken) for entry in of_kind]
    return deck


def _match_names(entries: Sequence[_Entry], known: Sequence[Json], taken: dict[str, Message]) -> None:
    """Of several namesakes, those that agree in most are paired first."""
    names = [tidy(card["name"]).casefold() for card in known]
    pairs = [
        (entry, card)
        for entry in entries
        for card, name in zip(known, names, strict=True)
        if entry.values["name"].casefold() == name
    ]
    pairs.sort(key=lambda pair: sum(pair[1].get(name) != it for name, it in pair[0].values.items()))
    for entry, card in pairs:
        if "id" not in entry.values and card["id"] not in taken:
            entry.values["id"], taken[card["id"]] = card["id"], entry.row.where


def _keep_absent_columns(entries: Sequence[_Entry], known: Sequence[Json], remarks: list[Message]) -> None:
    """A sheet of names and copies is not meant to reset every other number."""
    absent = [name for name in entries[0].row.absent if name != "id"]
    held = {card["id"]: card for card in known}
    kept = [it for it in entries if it.values.get("id") in held]
    for entry in kept:
        entry.values |= {name: it for name, it in held[entry.values["id"]].items() if name in absent}
    if kept and absent:
        remarks.append(Message("deck-columns-absent", kind=entries[0].row.kind.label, columns=series(absent)))


def _card(entry: _Entry, taken: dict[str, Message]) -> Json:
    card = entry.row.card(entry.values)
    if "id" not in entry.values:
        card["id"] = new_id(card, taken)
        taken[card["id"]] = entry.row.where
    return card
