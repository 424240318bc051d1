"""Follows the deck and the Offer, which say when the last turns come and when the next round begins."""

from collections import Counter

from companion.engine.tableau import Laid, Tableau
from companion.games.kyoto_protocol.constants import OFFER_SIZE

_GONE_SECONDS = 1.5  # a deck that is lifted for less is only being drawn from
_LAYING_SECONDS = 3.0  # a hand may hide for this long that the old Offer has gone


class Middle:
    """Anyone may lift the deck to count it, or tidy the Offer, so neither alone begins a round."""

    def __init__(self) -> None:
        self._offer: tuple[Laid, ...] = ()  # this round's, as it last lay whole beside its deck
        self._fewest = OFFER_SIZE  # cards in it since
        self._had_deck = False
        self._gone_since: float | None = None
        self._without_deck: list[Counter[str | None]] | None = None  # the areas, once the deck had gone
        self._played_on = False  # the areas have changed since, so the deck was not just lifted
        self._refilled: float | None = None  # when a new card first lay among the old, with a deck back
        self._announced = False  # a tap has begun the next round, so its Offer must not begin another

    def deck_has_gone(self, table: Tableau) -> None:
        self._offer, self._had_deck, self._gone_since = table.row, True, table.time - _GONE_SECONDS

    def await_offer(self) -> None:
        self._announced = self._without_deck is not None

    def last_turns(self, time: float) -> bool:
        return self._deck_is_gone(time) and not self._announced

    def follow(self, table: Tableau) -> bool:
        """True once, when the next round's Offer has been laid."""
        self._follow_deck(table)
        self._fewest = min(self._fewest, len(table.row))
        new = sum(card not in self._offer for card in table.row)
        laid, deck_went = self._laid_anew(table, new), self._without_deck is not None
        if self._refilled is None and deck_went and table.deck and 0 < new < len(table.row):
            self._refilled = table.time
        goes_on = not deck_went or (
            self._refilled is not None and table.time - self._refilled > _LAYING_SECONDS
        )
        if laid or (goes_on and len(table.row) >= OFFER_SIZE):
            announced, self._announced = self._announced, False
            self._offer, self._fewest = table.row, len(table.row)
            self._without_deck, self._played_on, self._refilled = None, False, None
            if laid:
                self._had_deck, self._gone_since = table.deck, None
                return not announced
        return False

    def _deck_is_gone(self, time: float) -> bool:
        return self._gone_since is not None and time - self._gone_since >= _GONE_SECONDS

    def _follow_deck(self, table: Tableau) -> None:
        if table.deck:
            self._had_deck, self._gone_since = True, None
        elif self._had_deck and self._gone_since is None:
            self._gone_since = table.time
        if self._deck_is_gone(table.time):
            areas = [Counter(card.face for card in area.cards) for area in table.areas]
            self._without_deck = self._without_deck or areas
            self._played_on |= areas != self._without_deck

    def _laid_anew(self, table: Tableau, new: int) -> bool:
        if new < 2 or len(table.row) < OFFER_SIZE - table.deck:
            return False
        others = (Counter(it.face for it in table.row) - Counter(it.face for it in self._offer)).total()
        if self._without_deck is None:
            return bool(self._offer) and self._fewest == 0 and others > 0
        if self._fewest <= 1 or (table.deck and self._played_on):
            return True
        # A bump can make every card of the old Offer seem new, but gives none another face.
        return new == len(table.row) and others >= (1 if table.deck and new == OFFER_SIZE else 2)
