"""Tells a card that was played from one that was only discarded, moved or uncovered."""

from dataclasses import dataclass, replace

from companion.engine.decks import BACK
from companion.engine.tableau import Laid, Tableau

_AWAY = 6.0  # seconds for which a played card may be passed round and still be the same one
_IN_THE_AIR = 2.0  # seconds from one place to the next


@dataclass(frozen=True, slots=True)
class Arrival:
    face: str
    seat: int | None  # None on the discard pile, where it may have been played or discarded
    certain: bool  # that this seat has just played it
    pile: int
    time: float


class Plays:
    """The discard pile may lie as near to a player as their own cards do.

    So no card is certainly played until the discards have been seen to go somewhere else.
    """

    def __init__(self, table: Tableau) -> None:
        cards = [card for card, _ in _lying(table)]
        self._judged = {card.serial for card in cards}  # they may have been played long ago
        self._discards = {card.pile for card in cards if card.sure and card.face != BACK}
        self._discards_unseen = False
        self._piles: dict[int, list[str]] = {}  # the faces that have come to each
        self._own: set[int] = set()  # the piles on which a card was played
        self._first: set[int] = set()  # piles that were begun before the discards were known
        self._played: dict[str, Arrival] = {}  # and not yet discarded
        self._last_seen: dict[str, float] = {}  # of those
        self._lying = cards
        self._lifted: dict[str | None, float] = {}  # when a card with each face last left its place

    def entered(self, arrival: Arrival) -> None:
        self._own.add(arrival.pile)

    def undone(self, arrival: Arrival) -> None:
        self._discards.add(arrival.pile)

    def unread(self, table: Tableau) -> list[Laid]:
        """New, and in front of a seat. Nobody is troubled to name a discard."""
        new = (it for area in table.areas for it in area.cards if it.serial not in self._judged)
        return [it for it in new if not it.sure and it.pile not in self._discards]

    def follow(self, table: Tableau) -> list[Arrival]:
        lying = _lying(table)
        # Undo can take a card's name back.
        named = {it.serial for it in self._lying if it.sure}
        self._judged -= {it.serial for it, _ in lying if not it.sure and it.serial in named}
        self._forget_those_gone(lying, table.time)
        new = [(card, seat) for card, seat in lying[::-1] if card.sure and card.serial not in self._judged]
        self._judged |= {card.serial for card, _ in new}
        faces = [(card.face, card.pile, seat) for card, seat in new if card.face and card.face != BACK]
        discards_known = self._discards_unseen or any(card.pile in self._discards for card, _ in lying)
        arrivals = []
        for face, pile, seat in faces:
            earlier, played = self._piles.setdefault(pile, []), self._played.get(face)
            if played and self._is_discarded_unasked(played, pile, lying):
                self._own.add(played.pile)
                arrivals.append(replace(played, certain=True))
            carried_there = played and played.pile != pile and played.pile in self._own
            if seat is None or carried_there or (earlier and pile not in self._own and face not in earlier):
                self._discards.add(pile)
            if pile not in self._discards:
                # The same face may only have been straightened, or the card on it lifted.
                alone = sum(other == seat for _, _, other in faces) == 1
                moved = face in earlier or played or face in self._lifted
                certain = discards_known and alone and not moved
                arrivals.append(Arrival(face, seat, certain, pile, table.time))
                if alone and not moved and not discards_known:
                    self._first.add(pile)
                self._played[face], self._last_seen[face] = arrivals[-1], table.time
            elif self._played.pop(face, None) is None:
                arrivals.append(Arrival(face, None, False, pile, table.time))
            earlier.append(face)
        return arrivals

    def _is_discarded_unasked(self, played: Arrival, pile: int, lying: list[tuple[Laid, int | None]]) -> bool:
        """It was only offered, and nobody tapped. A discard is not put down in front of a player first."""
        left = played.pile != pile and all(
            card.pile != played.pile or card.face != played.face for card, _ in lying
        )
        return left and played.pile in self._first - self._own - self._discards

    def _forget_those_gone(self, lying: list[tuple[Laid, int | None]], time: float) -> None:
        serials, piles = {card.serial for card, _ in lying}, {card.pile for card, _ in lying}
        gone = (it for it in self._lying if it.serial not in serials and it.pile not in piles)
        lifted = {**self._lifted, **{card.face: time for card in gone}}
        self._lifted = {face: when for face, when in lifted.items() if time - when <= _IN_THE_AIR}
        self._lying = [card for card, _ in lying]
        for face, arrival in list(self._played.items()):
            if any(card.face == face and card.pile not in self._discards for card, _ in lying):
                self._last_seen[face] = time
            elif time - self._last_seen[face] > _AWAY:
                del self._played[face]
                self._discards_unseen |= arrival.pile in self._own and not self._discards


def _lying(table: Tableau) -> list[tuple[Laid, int | None]]:
    theirs = ((card, seat) for seat, area in enumerate(table.areas) for card in area.cards)
    return [*theirs, *((card, None) for card in table.middle)]
