"""The zones that cards pass through: the draw spot, Play and Cleanse."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.events import Move
from companion.engine.zones import Seen, SeenCard, Zone
from companion.games.kyoto_protocol.constants import CLEANSE_LIMIT, RESOURCES
from companion.games.kyoto_protocol.deck.says import NAMES
from companion.games.kyoto_protocol.view import Public
from companion.games.kyoto_protocol.zones.layout import CLEANSE, DRAW, PLAY
from companion.games.kyoto_protocol.zones.memory import Memory, moves_since
from companion.words import Message, all_of


def follow_draw(memory: Memory, seen: Seen) -> None:
    """A draw counts as soon as a back rests there. A face may as well be a refill that went astray."""
    before = memory.zones.get(DRAW.id)
    if _backs(seen) > (_backs(before) if before else 0):
        gesture = memory.begin(DRAW.id, "draw", [], [{"type": "draw"}])
        gesture.suspect = before is None or before.bumps != seen.bumps
        memory.finish(gesture)


def follow_laid(memory: Memory, zone: Zone, seen: Seen, public: Public) -> None:
    """A play or a cleanse grows card by card, and is finished when its cards have left the zone."""
    before = memory.zones.get(zone.id)
    if before and Counter(before.cards) == Counter(seen.cards):
        return
    named = [card for card in seen.cards if card.face]
    gesture = next((gesture for gesture in memory.of_type(zone.id) if not gesture.done), None)
    if gesture and (not seen.cards or (named and not set(named) & set(gesture.cards))):
        # Other cards in their place may be the next player's, or a change of mind.
        gesture.sure &= not seen.cards and before is not None and before.bumps == seen.bumps
        memory.finish(gesture)
        gesture = None
    if not seen.cards:
        return
    if gesture is None:
        come_back = {card for card in named if card.id is not None}
        memory.forget([old for old in memory.of_type(zone.id) if come_back & set(old.cards)])
        gesture = memory.begin(zone.id, zone.id, [], [])
        if before is None:
            latest = moves_since(public["turns"] - 1, public)
            gesture.suspect = memory.undone or any(moved.move["type"] == zone.id for moved in latest)
    gesture.suspect |= zone is PLAY and any(card.id in memory.played for card in named)
    laid = list((Counter(gesture.cards) | Counter(named)).elements())
    gesture.cards = named if broken_rule(zone, gesture.cards) or broken_rule(zone, laid) else laid
    gesture.moves = [] if broken_rule(zone, seen.cards) else _readings(zone, gesture.cards, seen.cards)
    gesture.sure = len(seen.cards) == len(gesture.cards)


def broken_rule(zone: Zone, cards: Sequence[SeenCard]) -> Message | None:
    names = [NAMES[face] for face in RESOURCES if any(card.face == face for card in cards)]
    if zone is PLAY and len(names) > 1:
        return Message("kyoto-protocol-one-type-only", names=all_of(names))
    if zone is CLEANSE and len(cards) > CLEANSE_LIMIT:
        return Message("kyoto-protocol-cleanse-limit", count=len(cards))
    return None


def _readings(zone: Zone, laid: list[SeenCard], lying: Sequence[SeenCard]) -> list[Move]:
    """A card that left early was either moved on or taken back, and one unread may be any card."""
    all_laid, still_there = (sorted(card.face for card in cards if card.face) for cards in (laid, lying))
    if not all_laid:
        return []
    if len(lying) == len(laid):
        readings = [all_laid]
    elif len(lying) < len(laid):
        readings = [all_laid, still_there]
    else:
        faces = all_laid[:1] if zone is PLAY else list(RESOURCES)
        readings = [*(all_laid + [face] * (len(lying) - len(laid)) for face in faces), all_laid]
    if zone is PLAY:
        return [{"type": "play", "card": cards[0], "count": len(cards)} for cards in readings if cards]
    return [{"type": "cleanse", "cards": cards} for cards in readings if cards]


def _backs(seen: Seen) -> int:
    return sum(card.face is None for card in seen.cards)
