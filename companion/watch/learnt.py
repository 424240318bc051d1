"""How far a table's box is known. Of a card that was described in play, nobody has counted the copies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.engine.decks import BACK, is_back
from companion.engine.events import Defined
from companion.table.table import Table
from companion.table.views import Moment
from companion.vision.artwork import Reader
from companion.vision.tracker import Lying

_SIDE_BY_SIDE = 2.0  # seconds; for a moment, a card that is moved can seem to lie in both places
_NEARLY_ALL = 0.9


@dataclass(frozen=True, slots=True)
class Known:
    forgotten: frozenset[str]  # the reader still has these faces, but the deck no longer has their cards
    whole_box: bool  # until it is taught, a card that is rather like a face is most likely another

    def told(self, cards: Sequence[Lying]) -> list[Lying]:
        """As a game is told of them. To it, all that counts for nothing has the one face."""
        return [self._told(it) for it in cards]

    def _told(self, card: Lying) -> Lying:
        further_back = card.face != BACK and is_back(card.face)
        if card.face in self.forgotten or (
            card.face and not card.sure and (further_back or not self.whole_box)
        ):
            return replace(card, face=None, sure=False)
        return replace(card, face=BACK) if further_back else card


class Learnt:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._faces = {card["id"] for _, card in table.learnt()}
        self._cards: tuple[Moment | None, dict[str, Defined]] = None, {}
        self._known: tuple[Moment, Reader | None, Known] | None = None
        self._too_many: dict[str, float] = {}  # since when

    def add(self, face: str) -> None:
        if face in self._described():
            self._faces.add(face)

    def known(self, artwork: Reader | None) -> Known:
        if not (self._known and self._known[0] is self._table.moment and self._known[1] is artwork):
            cards, pictured = self._described(), Counter[str]()
            for face in cards.keys() & (artwork.pictures if artwork else ()):
                pictured[cards[face].of] += cards[face].card["copies"]
            kinds = [it for it in self._table.game.decks.kinds if pictured[it.id] and not it.fixed]
            whole = all(pictured[it.id] >= _NEARLY_ALL * (it.in_box or 0) for it in kinds)
            self._known = self._table.moment, artwork, Known(frozenset(self._faces - cards.keys()), whole)
        return self._known[2]

    def more_copies(self, cards: Sequence[Lying], time: float) -> Defined | None:
        """A card described afresh, if the table shows more of it than the deck has."""
        lying = Counter(it.face for it in cards if it.sure and not it.hidden and it.face in self._faces)
        twins = {face: self._described().get(face) for face, count in lying.items() if face and count > 1}
        over = {face: it for face, it in twins.items() if it and lying[face] > it.card["copies"]}
        self._too_many = {face: self._too_many.get(face, time) for face in over}
        for face, since in self._too_many.items():
            if time - since >= _SIDE_BY_SIDE:
                return Defined(over[face].of, {**over[face].card, "copies": lying[face]})
        return None

    def _described(self) -> dict[str, Defined]:
        moment = self._table.moment
        if self._cards[0] is not moment:
            deck = self._table.deck()
            self._cards = moment, {it["id"]: Defined(kind, it) for kind in deck for it in deck[kind]}
        return self._cards[1]
