"""What lay on a whole table at the moment when the clock ran out."""

from dataclasses import replace

from companion.vision.artwork.geometry import overlap
from companion.vision.geometry import Shot
from companion.vision.tracker import Lying, Tracker

_HANDS_LEAVE = 3.0  # seconds; one that stays longer is resting there
_LATEST = 30.0  # seconds for which it may still uncover a card
_SAME_PLACE = 0.8  # of two outlines' union


class TimeUp:
    """Hands are over the cards at a buzzer, so its frame is kept until they have left.

    A card that then turns out to have come or gone counts if it shows in that frame.
    """

    def __init__(self, tracker: Tracker, shot: Shot) -> None:
        self.cards: list[Lying] | None = None  # until hands have left
        self._tracker, self._image, self._time = tracker, shot.image, shot.time
        self._busy, self._before = tracker.busy(), tracker.cards
        self._judged = {card.serial for card in tracker.cards}

    def follow(self, shot: Shot) -> None:
        tracker, since = self._tracker, shot.time - self._time
        if self.cards is None:
            if since < _HANDS_LEAVE and (tracker.busy() & self._busy).any():
                return
            self.cards = [card for card in self._before if self._stayed(card, shot)]
        for card in tracker.cards:
            there = next((it for it in self.cards if overlap(it.outline, card.outline) > _SAME_PLACE), None)
            new = card.serial not in self._judged and since < _LATEST
            self._judged.add(card.serial)
            if there and not there.sure and card.serial == there.serial and card.sure:
                self.named(there.serial, card.face)
            elif new and not (there and there.sure) and tracker.lay_in(self._image, shot.image, card):
                self.cards = [card, *(it for it in self.cards if it is not there)]

    def named(self, serial: int, face: str | None) -> None:
        if self.cards:
            self.cards = [
                replace(it, face=face, sure=True) if it.serial == serial else it for it in self.cards
            ]

    def _stayed(self, card: Lying, shot: Shot) -> bool:
        tracker = self._tracker
        untouched = not (self._busy & tracker.mask([card.outline])).any() and not card.hidden
        still_there = any(it.serial == card.serial for it in tracker.cards)
        return untouched or still_there or tracker.lay_in(self._image, shot.image, card)
