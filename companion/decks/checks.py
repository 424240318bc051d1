"""What makes a deck storable, what is only worth a warning, and what it can be played with."""

from typing import Any

from companion.engine.decks import MOST_CARDS, RESERVED, Deck, Kind, by_id, new_id
from companion.engine.errors import Malformed
from companion.engine.game import Game, Way
from companion.engine.options import Options
from companion.engine.parsing import Json
from companion.words import ENGLISH, Words


def kind_of(game: Game, kind: str) -> Kind[Any]:
    found = next((it for it in game.decks.kinds if it.id == kind), None)
    if found is None:
        raise Malformed(
            f"{game.title} has these kinds of card: {', '.join(it.id for it in game.decks.kinds)}."
        )
    return found


def whole_deck(game: Game, deck: Deck) -> Deck:
    """In the order of the names. A card whose id is not free gets another, so that none is lost."""
    for name in deck:
        kind_of(game, name[:60])
    if sum(map(len, deck.values())) > MOST_CARDS:
        raise Malformed(f"A deck holds at most {MOST_CARDS} different cards.")
    whole = {kind.id: [kind.whole(card) for card in deck.get(kind.id, [])] for kind in game.decks.kinds}
    taken = set(RESERVED)
    for cards in whole.values():
        for card in cards:
            if card["id"] in taken:
                card["id"] = new_id(card, taken | by_id(whole).keys())
            taken.add(card["id"])
        cards.sort(key=lambda card: (card["name"].casefold(), card["id"]))
    return whole


def count(deck: Deck, kind: Kind[Any]) -> int:
    return sum(card["copies"] for card in deck.get(kind.id, []))


def warnings(game: Game, deck: Deck) -> list[Words]:
    counts = [
        f"{ENGLISH.say(kind.label)}: the box holds {kind.in_box}, and this deck has {count(deck, kind)}."
        for kind in game.decks.kinds
        if kind.in_box not in (None, count(deck, kind))
    ]
    return [*counts, *game.decks.warnings(deck)]


def counts(game: Game, kind: Kind[Any], card: Json) -> bool:
    """Whether the rules can do anything with it."""
    return not kind.fixed or card["id"] in by_id(game.decks.house)


def says(game: Game, kind: Kind[Any], card: Json) -> Words:
    if not counts(game, kind, card):
        return f"{game.title} has no such card, so the referee does not count it."
    return kind.says(kind.definition.model_validate(card))


def ways(game: Game, deck: Deck) -> list[Json]:
    """For each way to play: the numbers of players that a new table takes, and why it takes no more."""
    found = []
    for way in game.ways:
        refusals = {players: _refusal(game, way, players, deck) for players in game.players}
        found.append(
            {
                "label": way.label,
                "players": [players for players, refusal in refusals.items() if not refusal],
                "refusal": next(filter(None, refusals.values()), None),
            }
        )
    return found


def _refusal(game: Game, way: Way, players: int, deck: Deck) -> Words | None:
    options = Options(**way.options)
    try:
        game.rules(options).setup(options.setup(players, 0, deck))
    except Malformed as refusal:
        return refusal.message
    return None
