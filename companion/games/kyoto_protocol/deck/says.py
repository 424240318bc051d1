"""Cards in words."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from companion.engine.decks import BACK, called
from companion.engine.events import Move
from companion.games.kyoto_protocol.constants import RESOURCES
from companion.games.kyoto_protocol.deck.house import HOUSE
from companion.words import Message, all_of

NAMES = {card["id"]: called(card["id"], card["name"]) for card in HOUSE["resources"]}
NAMES[BACK] = Message("kyoto-protocol-face-down")
NOTHING = Message("kyoto-protocol-nothing")


def amount(card: str, count: int) -> Message:
    return Message("kyoto-protocol-amount", name=NAMES[card], count=count)


def amounts(counts: Mapping[str, int]) -> Message:
    each = [amount(card, counts[card]) for card in RESOURCES if counts.get(card)]
    return all_of(each) if each else NOTHING


def cards_of(move: Move) -> Message:
    """Those that everyone sees it take, play or cleanse."""
    if move["type"] == "play":
        return amount(move["card"], move["count"])
    return NAMES[move["card"]] if move["type"] == "take" else _several(*move.get("cards", ()))


@lru_cache
def _several(*cards: str) -> Message:
    return amounts(Counter(cards))


def box_holds(card: str) -> Message:
    return Message("kyoto-protocol-box-holds", cards=amount(card, RESOURCES[card].count))
