"""The taps that enter a card which the camera has seen."""

from collections.abc import Iterable

from companion.engine.events import Moved
from companion.engine.zones import Tap
from companion.games.global_warming.view import CardShown
from companion.words import Message, who


def ways_to_enter(card: CardShown, seats: Iterable[int], players: int) -> tuple[Tap, ...]:
    """One for each of those who may have played it, and for each whose pieces it may move."""
    aimed = card["aimed"] and "adjust" in card["effects"]  # the pad keeps no hands and no bans
    return tuple(
        Tap(
            who(seat)
            if target is None
            else Message("global-warming-tap-whose-on", who=who(seat), target=who(target)),
            Moved(seat, {"type": "card", "card": card["id"], "player": seat, "target": target}),
        )
        for seat in seats
        for target in ([it for it in range(players) if it != seat] if aimed else [None])
    )
