"""Counts one area. The rules help: a card never leaves it, and only a cleanse turns one face down."""

from collections import Counter

from companion.engine.decks import BACK
from companion.engine.tableau import Area, Laid
from companion.games.kyoto_protocol.deck.cards import COLUMNS

_PLAYED_FOR_GOOD = 6.0  # seconds; until then, a card that leaves was taken back
_AWAY = 20.0  # seconds for which cards that have left still count, as while a column is tidied


class Counted:
    def __init__(self, counts: Counter[str], time: float) -> None:
        self.counts = +counts
        self.doubts = 0
        self.suspects: list[str] = []  # the columns that those cards may belong to, where anything says so
        self.doubted = time  # when that last changed
        self._firm = self.counts  # what last lay unchanged for long enough to be trusted
        self._lying = self.counts
        self._since = time
        self._short_since: float | None = None
        self._lost: Counter[str] = Counter()  # out of sight for a while, with nothing in their place
        self._aside: dict[Laid, float] = {}  # when each of the backs nearby came
        self._strangers: set[Laid] = set()  # backs that came with no card missing, so were not cleansed
        self._cleansed: set[Laid] = set()

    def follow(self, area: Area, time: float, for_good: bool) -> None:
        """Cards that have left count on `for_good`, or else for a while."""
        lying = self._with_cleansed(
            Counter(card.face for card in area.cards if card.face in COLUMNS), area, time
        )
        if lying != self._lying:
            self._lying, self._since = lying, time
        short, doubts = self._short(lying, time), sum(not card.sure for card in area.cards)
        self._short_since = None if short <= 0 else time if self._short_since is None else self._short_since
        self.counts, suspects = lying, {card.face for card in area.cards if not card.sure}
        if self._short_since is not None and (for_good or doubts or time - self._short_since < _AWAY):
            self.counts = lying + Counter(list((self._firm - lying).elements())[:short])
            if time - self._short_since >= _PLAYED_FOR_GOOD:
                doubts, suspects = max(doubts, short), suspects | set(self.counts - lying)
        elif short > 0 or time - self._since >= _PLAYED_FOR_GOOD:
            self._firm, self._lost = lying, Counter()
        self.suspects = [card for card in COLUMNS if card in suspects]
        if doubts != self.doubts:
            self.doubts, self.doubted = doubts, time

    def _short(self, lying: Counter[str], time: float) -> int:
        """How many cards are missing. One that is long gone is replaced only by itself or a back."""
        gone, fewer = self._firm - lying, self._firm.total() - lying.total()
        self._lost &= gone
        if fewer > self._lost.total() and time - self._since >= _PLAYED_FOR_GOOD:
            self._lost = Counter(list(gone.elements())[:fewer])
        return max(fewer, self._lost.total() - (lying - self._firm)[BACK])

    def _with_cleansed(self, lying: Counter[str], area: Area, time: float) -> Counter[str]:
        """A back that is put to one side counts, if it makes up for a card that would otherwise have left."""
        self._aside = {card: self._aside.get(card, time) for card in area.aside}
        self._cleansed &= set(area.aside)
        missing = self._firm.total() - lying.total() - len(self._cleansed)
        new = [card for card in area.aside if card not in self._strangers | self._cleansed]
        if missing > 0:
            self._cleansed |= set(new[:missing])
        else:
            self._strangers |= {card for card in new if time - self._aside[card] >= _PLAYED_FOR_GOOD}
        return lying + Counter({BACK: len(self._cleansed)})
