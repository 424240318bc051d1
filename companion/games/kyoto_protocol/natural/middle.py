"""Follows the deck and the Offer, which say when the last turns come and when the next round begins."""

from collections import Counter

from companion.engine.tableau import Laid, Tableau
from companion.games.kyoto_protocol.deck import OFFER_SIZE

_GONE_SECONDS = 1.5  # a deck that is lifted for less is only being drawn from


class Middle:
    def __init__(self) -> None:
        self._offer: tuple[Laid, ...] = ()  # this round's, as it last lay whole beside its deck
        self._fewest = OFFER_SIZE  # cards in it since
        self._had_deck = False
        self._gone_since: float | None = None
        self._deck_went = False
        self._announced = False  # the next Offer needs no announcing: that round has begun already

    def deck_has_gone(self, table: Tableau) -> None:
        self._offer = table.row
        self._had_deck, self._gone_since = True, table.time - _GONE_SECONDS

    def await_offer(self) -> None:
        self._announced = self._gone_since is not None

    def last_turns(self, time: float) -> bool:
        gone = self._gone_since is not None and time - self._gone_since >= _GONE_SECONDS
        return gone and not self._announced

    def follow(self, table: Tableau) -> bool:
        """True once, when the next round's Offer has been laid."""
        if table.deck:
            self._had_deck, self._gone_since = True, None
        elif self._had_deck and self._gone_since is None:
            self._gone_since = table.time
        self._deck_went |= self._gone_since is not None and table.time - self._gone_since >= _GONE_SECONDS
        self._fewest = min(self._fewest, len(table.row))
        laid = self._laid_anew(table)
        whole = len(table.row) >= OFFER_SIZE
        # A deck that is back was only counted, if play goes on with the same Offer.
        goes_on = table.deck and len(self._new(table)) == 1
        if laid or (whole and (not self._deck_went or goes_on)):
            self._offer, self._fewest = table.row, len(table.row)
            self._deck_went = False
        if laid:
            self._had_deck, self._gone_since = table.deck, None
            laid, self._announced = not self._announced, False
        return laid

    def _new(self, table: Tableau) -> list[Laid]:
        return [card for card in table.row if card not in self._offer]

    def _laid_anew(self, table: Tableau) -> bool:
        """Tidying moves the cards too, and anyone may lift the deck to count it, so it takes more than that."""
        new = len(self._new(table))
        if new < 2 or len(table.row) < OFFER_SIZE - table.deck:
            return False
        others = (Counter(it.face for it in table.row) - Counter(it.face for it in self._offer)).total()
        if not self._deck_went:
            return bool(self._offer) and self._fewest == 0 and others > 0
        return self._fewest <= 1 or (
            new == len(table.row) and (others >= 2 or (table.deck and new == OFFER_SIZE))
        )
