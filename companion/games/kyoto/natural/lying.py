"""Tells which card is which from one look to the next, however they are moved, covered or sorted."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from math import inf

from companion.engine.tableau import Laid, Tableau
from companion.games.kyoto.pad.floor import Fate

AWAY_SECONDS = 3.0  # a card that is back sooner was only moved


@dataclass(slots=True)
class Stay:
    """A card's coming to the table in one round."""

    seat: int | None
    since: float
    fate: Fate = "lies"
    serial: int | None = None  # as it lay during the talks
    moved: bool = False  # since the talks
    strayed: bool = False  # since the talks, it has lain outside its country's area


@dataclass(slots=True, eq=False)
class Card:
    face: str | None  # None until it is read
    serials: set[int] = field(default_factory=set)
    stays: dict[int, Stay] = field(default_factory=dict)  # by round, so that an undo finds them as they were
    came: float = -inf  # when it was last put down, after being away
    left: float | None = -inf  # when it was last taken up; None while it lies there
    reduced: bool = False  # it was given up in a round that the camera did not follow

    def away(self, time: float) -> bool:
        return self.left is not None and time - self.left >= AWAY_SECONDS


Found = dict[Card, tuple[Laid, int | None]]  # with the seat in whose area it lies


@dataclass(slots=True)
class Look:
    """Matches a tableau's affluence cards, and whatever may be one, with the cards that are known."""

    known: list[Card]  # which it adds to
    copies: Mapping[str, int]
    given_up: Container[str]
    round: int
    time: float
    furniture: Container[int]

    def at(self, table: Tableau) -> Found:
        placed = [(it, seat) for seat, area in enumerate(table.areas) for it in area.cards]
        found: Found = {}
        rest = []
        for laid, seat in [*placed, *((it, None) for it in table.middle)]:
            if laid.sure and laid.face is not None and laid.face not in self.copies:
                continue
            if laid.serial in self.furniture and not laid.sure:
                continue
            same = (it for it in self.known if laid.serial in it.serials and it not in found)
            if card := next((it for it in same if it.face and _name(laid) in (None, it.face)), None):
                found[card] = laid, seat
            else:
                rest.append((laid, seat))
        serials = {laid.serial for laid, _ in rest}
        for laid, seat in sorted(rest, key=lambda it: _name(it[0]) is None):
            free = [it for it in self.known if it not in found]
            was = next((it for it in free if laid.serial in it.serials), None)
            others = [it for it in free if not it.serials & serials]
            if card := self._identify(laid, seat, was, others):
                card.serials.add(laid.serial)
                found[card] = laid, seat
        return found

    def _identify(self, laid: Laid, seat: int | None, was: Card | None, others: list[Card]) -> Card | None:
        face = _name(laid)
        alike = sorted(
            (it for it in others if it.face and it.face == laid.face), key=lambda it: it.away(self.time)
        )
        if face is None:
            # The rules settle a doubt: the card that it resembles ought to be on the table, and is not.
            card = next((it for it in alike if not it.away(self.time) or it.face in self.given_up), None)
            if card is None:
                return was or self._unread_before(seat, others) or self._new(None)
        elif alike and not alike[0].away(self.time):
            card = alike[0]
        elif sum(it.face == face for it in self.known) < self.copies[face]:
            card = self._new(face)
            was = was or next((it for it in others if not it.serials and self._owes(it, seat)), None)
        elif alike:
            card = min(alike, key=lambda it: it.face in self.given_up and bool(it.stays))
        else:  # the box has no more: an arm still hides the place that this one was taken from
            return None
        if was:
            self._rename(was, card, laid.serial)
        return card

    def _new(self, face: str | None) -> Card:
        self.known.append(Card(face))
        return self.known[-1]

    def _owes(self, card: Card, seat: int | None) -> bool:
        stay = card.stays.get(self.round)
        return card.face is None and stay is not None and stay.seat == seat

    def _unread_before(self, seat: int | None, others: list[Card]) -> Card | None:
        """One that was listed before a restart, or a contribution that has just been pushed along."""
        for card in others:
            if card.face is None and (stay := card.stays.get(self.round)):
                if not card.away(self.time) and seat in (None, stay.seat):
                    return card
                if not card.serials and seat == stay.seat:
                    return card
        return None

    def _rename(self, was: Card, card: Card, serial: int) -> None:
        """It has not moved, so it came when the card that it was taken for did."""
        card.came, card.left = was.came, was.left
        if was.face is None:
            for round_, first in was.stays.items():
                card.stays[round_] = min(card.stays.get(round_, first), first, key=lambda it: it.since)
            card.reduced |= was.reduced
            card.serials |= was.serials
            self.known.remove(was)
            return
        was.serials.discard(serial)
        if stay := was.stays.pop(self.round, None):
            card.stays.setdefault(self.round, stay)


def _name(laid: Laid) -> str | None:
    return laid.face if laid.sure else None
