"""What is odd about a deck, though it can be played."""

from collections.abc import Iterator
from difflib import get_close_matches

from companion.games.klimato.deck.cards import PILE_SIZES, Cards


def about(cards: Cards) -> list[str]:
    return [*_piles(cards), *_disasters(cards), *_weathers(cards)]


def _piles(cards: Cards) -> Iterator[str]:
    for pile, size in PILE_SIZES.items():
        held = [card for card in cards.resources.values() if card.pile == pile]
        if (count := sum(card.copies for card in held)) != size:
            yield f"The {pile} has {size} cards in the box, and {count} here."
        if held and not any(card.type == "waste" for card in held):
            yield f"In the rulebook every pile holds some waste, but the {pile} has none here."


def _disasters(cards: Cards) -> Iterator[str]:
    effects = [it.type for card in cards.disasters.values() for it in card.effects]
    if cards.disasters and "end_world" not in effects:
        yield "In the rulebook a disaster can end the world, but none does here."


def _weathers(cards: Cards) -> Iterator[str]:
    """A weather that only backs name, or only fronts, is most likely mistyped."""
    backs = {card.back: card.name for card in cards.buildings.values()}
    fronts = {it.weather: card.name for card in cards.plants.values() for it in card.weathers}
    for weather in cards.weathers:
        if weather not in fronts:
            odd = f"{backs[weather]} has “{weather}” on its back, but no building runs in that weather."
        elif weather not in backs:
            odd = f"{fronts[weather]} runs in “{weather}”, but no card has that weather on its back."
        else:
            continue
        close = get_close_matches(weather, [it for it in cards.weathers if it != weather], n=1)
        yield f"{odd} Did you mean “{close[0]}”?" if close else odd
