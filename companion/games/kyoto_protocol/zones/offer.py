"""The Offer: which cards were taken from it, and which were turned up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from math import dist, inf

from companion.engine.zones import Seen, SeenCard, faces
from companion.games.kyoto_protocol.constants import OFFER_SIZE
from companion.games.kyoto_protocol.view import Public
from companion.games.kyoto_protocol.zones.layout import OFFER
from companion.games.kyoto_protocol.zones.memory import Memory, moves_since

_SAME_PLACE = 40.0  # millimetres


def in_game(public: Public) -> Counter[str]:
    return Counter(card for card in public["offer"] if card)


def readable(seen: Seen) -> bool:
    """A back beside a full Offer is only the deck. Beside a gap, it may be the missing card."""
    return faces(seen.cards).total() >= min(OFFER_SIZE, len(seen.cards))


def opening(public: Public, asked: bool) -> bool:
    return asked and in_game(public).total() < OFFER_SIZE - 1


def told_apart(memory: Memory, seen: Seen) -> Seen:
    """Gives ids to unmarked cards. Only its place tells a refill from the twin that it replaces."""
    before = memory.zones.get(OFFER.id)
    lying = [card for card in before.cards if card.face] if before else []
    known = [*lying, *(take.cards[0] for take in memory.of_type("take"))]
    cards = [
        card if card.id is not None or not card.face else _claim(card, known, _SAME_PLACE)
        for card in seen.cards
    ]
    # When several have moved, the row was tidied, and places say nothing.
    if sum(card in known for card in lying) > 1:
        cards = [_claim(card, known, inf) if card.face and card.id is None else card for card in cards]
    for index, card in enumerate(cards):
        if card.face and card.id is None:
            memory.tags += 1
            cards[index] = replace(card, id=-memory.tags)
    return replace(seen, cards=tuple(cards))


def _claim(card: SeenCard, known: list[SeenCard], within: float) -> SeenCard:
    twin = next((it for it in known if it.face == card.face and dist(it.at, card.at) < within), None)
    if twin is None:
        return card
    known.remove(twin)
    return replace(card, id=twin.id)


def follow(memory: Memory, seen: Seen, public: Public, asked: bool) -> None:
    """`asked` is whether the game is waiting to hear of a card turned up."""
    before = memory.zones.get(OFFER.id)
    if before is None:
        _first_look(memory, seen, public, asked)
    else:
        old, new = (Counter(card for card in look.cards if card.face) for look in (before, seen))
        for card in (old - new).elements():
            _left(memory, card, sure=before.bumps == seen.bumps)
        for card in (new - old).elements():
            _came(memory, card)
    if opening(public, asked):  # what leaves now is last round's, or was turned up by mistake
        memory.forget(memory.of_type("take"))
        memory.turned_up = list((Counter(memory.turned_up) & Counter(seen.cards)).elements())
    if not adds_up(memory, seen, public):
        _start_afresh(memory, seen, public, asked)


def adds_up(memory: Memory, seen: Seen, public: Public) -> bool:
    """Whether the takes and refills still to be entered would bring the game to what lies there."""
    taken = faces(card for take in memory.of_type("take") for card in take.cards)
    return in_game(public) + faces(memory.turned_up) == faces(seen.cards) + taken


def _left(memory: Memory, card: SeenCard, sure: bool) -> None:
    take = memory.begin(OFFER.id, "take", [card], [{"type": "take", "card": card.face}])
    take.sure = sure
    if memory.was_owed(take.moves[0]):
        memory.retire(take)


def _came(memory: Memory, card: SeenCard) -> None:
    lifted = [take for take in memory.of_type("take") if take.cards == [card]]
    if lifted:
        memory.forget(lifted[-1:])
        if (card.id or 0) < 0:  # unmarked, so it may as well be a twin that was laid in the gap
            memory.doubt = lifted[-1]
    elif card.id is not None and card.id in memory.gone:
        memory.gone.remove(card.id)  # it is put back after an undo
    else:
        memory.turned_up.append(card)


def _first_look(memory: Memory, seen: Seen, public: Public, asked: bool) -> None:
    """Nobody saw how the table came to differ from the game, so only a plain refill is sure."""
    surplus = _of_faces(seen.cards, faces(seen.cards) - in_game(public))
    if not asked:
        memory.turned_up = surplus
        for face in (in_game(public) - faces(seen.cards)).elements():
            _left(memory, SeenCard(face), sure=False)
    elif not memory.undone:
        just_taken = [moved.move.get("card") for moved in moves_since(public["turns"] - 1, public)]
        maybe_leftovers = opening(public, asked) and public["round"] > 1
        if not maybe_leftovers:
            memory.turned_up = [card for card in surplus if card.face not in just_taken]


def _start_afresh(memory: Memory, seen: Seen, public: Public, asked: bool) -> None:
    """Once taps, an undo or a correction have made the two agree again, how they got there is forgotten."""
    lying, expected = faces(seen.cards), in_game(public)
    new = _of_faces(memory.turned_up, lying - expected) if asked else []
    if expected + faces(new) == lying:
        memory.forget(memory.of_type("take"))
        memory.owed = [moved for moved in memory.owed if moved.move["type"] != "take"]
        memory.turned_up = new


def _of_faces(cards: Iterable[SeenCard], wanted: Counter[str]) -> list[SeenCard]:
    cards = list(cards)
    return [card for face, count in wanted.items() for card in [c for c in cards if c.face == face][:count]]
