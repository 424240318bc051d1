"""Counts one area. The rules help: a card never leaves it, and only a cleanse turns one face down."""

from collections import Counter

from companion.engine.decks import BACK
from companion.engine.tableau import Area
from companion.games.kyoto_protocol.live import COLUMNS

_PLAYED_FOR_GOOD = 6.0  # seconds; until then, a card that leaves was taken back
_AWAY = 20.0  # seconds for which cards that have left still count, as while a column is tidied


class Counted:
    def __init__(self, counts: Counter[str], time: float) -> None:
        self.counts = +counts
        self.doubts = 0
        self.doubted = time  # when that last changed
        self._firm = self.counts  # as it last stood for a while
        self._lying = self.counts
        self._since = time
        self._short_since: float | None = None
        self._aside = 0  # backs nearby that are no part of it

    def follow(self, area: Area, time: float, for_good: bool) -> None:
        lying = Counter(card.face for card in area.cards if card.face in COLUMNS)
        doubts = sum(not card.sure for card in area.cards)
        # Cleansed cards that were put to one side: they make up for cards that would otherwise have left.
        lying[BACK] += max(0, min(len(area.aside) - self._aside, self._firm.total() - lying.total()))
        lying = +lying
        short = self._firm.total() - lying.total()
        if lying != self._lying:
            self._lying, self._since = lying, time
        if short <= 0:
            self._short_since = None
            if not lying[BACK] - sum(card.face == BACK for card in area.cards):
                self._aside = len(area.aside)
        elif self._short_since is None:
            self._short_since = time
        self.counts = lying
        if self._short_since is not None and (for_good or doubts or time - self._short_since < _AWAY):
            self.counts = lying + Counter(list((self._firm - lying).elements())[:short])
            doubts = max(doubts, short if time - self._short_since >= _PLAYED_FOR_GOOD else 0)
        elif short > 0 or time - self._since >= _PLAYED_FOR_GOOD:
            self._firm = lying
        if doubts != self.doubts:
            self.doubts, self.doubted = doubts, time
