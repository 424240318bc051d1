"""Tells a card that was played from one that was only discarded, moved or uncovered."""

from dataclasses import dataclass

from companion.engine.decks import BACK
from companion.engine.tableau import Laid, Tableau

_AWAY = 6.0  # seconds for which a played card may be passed round and still be the same one
_DECK_AGE = 30.0  # seconds; a hand that is put down is picked up again to play from


@dataclass(frozen=True, slots=True)
class Arrival:
    face: str
    seat: int | None  # None on the discard pile, where it may have been played or discarded
    certain: bool  # that this seat has just played it
    pile: int
    time: float


class Plays:
    def __init__(self, table: Tableau) -> None:
        """What lies there at the first look may have been played long ago."""
        cards = [card for card, _ in _lying(table)]
        self._judged = {card.serial for card in cards}
        self._discards = {card.pile for card in cards if card.face not in (BACK, None)}
        self._face_down = {card.pile: table.time - _DECK_AGE for card in cards if card.face in (BACK, None)}
        self._piles: dict[int, set[str]] = {}  # the faces that have come to each
        self._played: dict[
            str, float
        ] = {}  # and not yet discarded, with when each was last in front of a seat

    def was_not_played(self, arrival: Arrival) -> None:
        self._discards.add(arrival.pile)

    def unread(self, table: Tableau) -> list[Laid]:
        """New, and in front of a seat."""
        new = (it for area in table.areas for it in area.cards if it.serial not in self._judged)
        return [it for it in new if not (it.sure or self._discarded(it, table.time))]

    def follow(self, table: Tableau) -> list[Arrival]:
        lying, time = _lying(table), table.time
        down = {card.pile for card, _ in lying if card.face in (BACK, None)}
        self._face_down = {pile: self._face_down.get(pile, time) for pile in down}
        out = {card.face for card, seat in lying if seat is not None and card.pile not in self._discards}
        self._played = {
            face: time if face in out else last for face, last in self._played.items() if time - last < _AWAY
        }
        new = [
            (card, seat) for card, seat in reversed(lying) if card.sure and card.serial not in self._judged
        ]
        self._judged |= {card.serial for card, _ in new}
        new = [(card, seat) for card, seat in new if card.face != BACK]
        arrivals = []
        for card, seat in new:
            face, earlier = card.face or BACK, self._piles.setdefault(card.pile, set())
            again = face in earlier  # it may only have been straightened, or the card on it lifted
            earlier.add(face)
            if seat is None or self._discarded(card, time):
                self._discards.add(card.pile)
                if self._played.pop(face, None) is None:
                    arrivals.append(Arrival(face, None, False, card.pile, time))
            else:
                alone = sum(other == seat for _, other in new) == 1
                certain = alone and not again and face not in self._played
                arrivals.append(Arrival(face, seat, certain, card.pile, time))
                self._played[face] = time
        return arrivals

    def _discarded(self, card: Laid, time: float) -> bool:
        """The discard pile may lie near a player, but it lies beside the deck."""
        oldest = min(self._face_down.values(), default=time)
        decks = {pile for pile, since in self._face_down.items() if since == oldest <= time - _DECK_AGE}
        return card.pile in self._discards or bool(decks & {card.pile, *card.beside})


def _lying(table: Tableau) -> list[tuple[Laid, int | None]]:
    theirs = ((card, seat) for seat, area in enumerate(table.areas) for card in area.cards)
    return [*theirs, *((card, None) for card in table.middle)]
