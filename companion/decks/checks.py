"""What makes a deck storable, what is only worth a warning, and what it can be played with."""

from typing import Any

from typing_extensions import TypedDict

from companion.engine.decks import MOST_CARDS, RESERVED, Deck, Kind, by_id, new_id
from companion.engine.errors import Malformed
from companion.engine.game import Game, Way
from companion.engine.options import Options
from companion.engine.parsing import Json
from companion.words import Message, series


class Readiness(TypedDict):
    """Of a deck, for one way to play."""

    label: Message
    players: list[int]  # the numbers that a new table takes
    refusal: Message | None  # why it takes no more


def kinds(game: Game) -> tuple[Kind[Any], ...]:
    """Refuses a game that has no decks."""
    if not game.decks.kinds:
        raise Malformed(Message("deck-game-has-none", game=game.title))
    return game.decks.kinds


def kind_of(game: Game, kind: str) -> Kind[Any]:
    found = next((it for it in kinds(game) if it.id == kind), None)
    if found is None:
        raise Malformed(Message("deck-kinds-are", game=game.title, kinds=series(it.id for it in kinds(game))))
    return found


def whole_deck(game: Game, deck: Deck) -> Deck:
    """In the order of the names. A card whose id is not free gets another, so that none is lost."""
    for name in deck:
        kind_of(game, name[:60])
    if sum(map(len, deck.values())) > MOST_CARDS:
        raise Malformed(Message("deck-full", most=MOST_CARDS))
    whole = {kind.id: [kind.whole(card) for card in deck.get(kind.id, [])] for kind in kinds(game)}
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


def warnings(game: Game, deck: Deck) -> list[Message]:
    counts = [
        Message("deck-count-differs", kind=kind.label, box=kind.in_box, deck=count(deck, kind))
        for kind in game.decks.kinds
        if kind.in_box is not None and kind.in_box != count(deck, kind)
    ]
    return [*counts, *game.decks.warnings(deck)]


def counts(game: Game, kind: Kind[Any], card: Json) -> bool:
    """Whether the rules can do anything with it."""
    return not kind.fixed or card["id"] in by_id(game.decks.house)


def says(game: Game, kind: Kind[Any], card: Json) -> Message:
    if not counts(game, kind, card):
        return Message("deck-card-not-counted", game=game.title)
    return kind.says(kind.definition.model_validate(card))


def ways(game: Game, deck: Deck) -> list[Readiness]:
    found: list[Readiness] = []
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


def _refusal(game: Game, way: Way, players: int, deck: Deck) -> Message | None:
    options = Options(**way.options)
    try:
        game.rules(options).setup(options.setup(players, 0, deck))
    except Malformed as refusal:
        return refusal.message
    return None
