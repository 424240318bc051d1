"""What hands do with the cards for each move, for the simulated table."""

from collections import Counter

from companion.engine.events import Moved, TimedOut
from companion.engine.parsing import Json
from companion.engine.zones import Carry, Outside
from companion.games.kyoto_protocol.constants import even_split
from companion.games.kyoto_protocol.view import Public
from companion.games.kyoto_protocol.zones.layout import CLEANSE, DRAW, OFFER, PLAY


def staged_options(players: int) -> Json:
    """Real decks of the sizes that are dealt, so that nobody has to say when one runs out."""
    return {"real": ["resources"], "deck_sizes": even_split(players)}


def stage(before: Public, moved: Moved | TimedOut | None, after: Public) -> list[Carry]:
    if not isinstance(moved, Moved):
        return [Carry(after["turn"] or 0, Outside.DECK, OFFER, tuple(after["offer"]))]
    seat, move = moved.seat, moved.move
    left = Counter(filter(None, before["offer"]))
    carries = []
    if move["type"] == "take":
        left[move["card"]] -= 1
        carries = [Carry(seat, OFFER, Outside.HAND, (move["card"],), face_up=False, rests=not before["deck"])]
    elif move["type"] == "draw":
        route = (Outside.DECK, DRAW), (DRAW, Outside.HAND)
        carries = [Carry(seat, source, target, (None,), face_up=False) for source, target in route]
    elif move["type"] == "play":
        cards = (move["card"],) * move["count"]
        carries = [Carry(seat, Outside.HAND, PLAY, cards), Carry(seat, PLAY, Outside.AREA, cards)]
    elif move["type"] == "cleanse":
        cards = tuple(move["cards"])
        carries = [
            Carry(seat, Outside.AREA, CLEANSE, cards),
            Carry(seat, CLEANSE, Outside.AREA, cards, face_up=False),
        ]
    if after["round"] != before["round"]:
        carries.append(Carry(seat, OFFER, Outside.BOX, tuple(left.elements())))
        left.clear()
    turned_up = Counter(filter(None, after["offer"])) - left
    carries.append(Carry(seat, Outside.DECK, OFFER, tuple(turned_up.elements())))
    return [carry for carry in carries if carry.faces]
