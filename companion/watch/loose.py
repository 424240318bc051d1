"""Whose each card is, where cards are put down singly or in piles: in front of a seat, or in the middle."""

from collections.abc import Sequence
from itertools import count

from companion.engine.tableau import Area, Laid, Tableau
from companion.vision.tracker import Lying
from companion.watch.seating import Place

_IN_FRONT = 0.6  # of the way from a seat to the middle of the picture
_SAME_PILE = 0.45  # of the square root of a card's area


class Loose:
    def __init__(self) -> None:
        self.owners: dict[int, int] = {}  # seats, by the serials of their cards
        self._piles: dict[Lying, int] = {}
        self._numbers = count(1)

    def tableau(self, cards: Sequence[Lying], places: Sequence[Place], size: tuple[int, int]) -> Tableau:
        seats = [complex(x * size[0], y * size[1]) for x, y in places]
        owners = {card: _owner(card, seats, complex(*size) / 2) for card in cards}
        self.owners = {card.serial: seat for card, seat in owners.items() if seat is not None}
        piles: dict[Lying, int] = {}
        for card in reversed(cards):
            piles[card] = self._pile(card, {**self._piles, **piles})
        self._piles = piles

        def laid(seat: int | None) -> tuple[Laid, ...]:
            return tuple(
                Laid(card.face, card.sure, card.serial, piles[card]) for card in cards if owners[card] == seat
            )

        return Tableau(tuple(Area(laid(seat)) for seat in range(len(seats))), middle=laid(None))

    def _pile(self, card: Lying, piles: dict[Lying, int]) -> int:
        same = next((pile for it, pile in piles.items() if it.serial == card.serial), None)  # after a bump
        near = [it for it in piles if abs(it.at - card.at) < _SAME_PILE * card.side]
        return same or (
            piles[min(near, key=lambda it: abs(it.at - card.at))] if near else next(self._numbers)
        )


def _owner(card: Lying, seats: list[complex], centre: complex) -> int | None:
    def strain(seat: int) -> float:
        """A card lies further along its player's line to the middle than to one side of it."""
        offset = (card.at - seats[seat]) / (centre - seats[seat]) * abs(centre - seats[seat])
        return abs(offset) + 0.5 * abs(offset.imag)

    seat = min(range(len(seats)), key=strain)
    away = abs(card.at - seats[seat])
    return seat if away < _IN_FRONT * (away + abs(card.at - centre)) else None
