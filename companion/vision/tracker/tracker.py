"""Frames in, the cards at rest on the table out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import inf

import cv2
import numpy as np

from companion.engine.decks import BACK, is_back
from companion.vision.artwork.geometry import Array, project
from companion.vision.artwork.teaching import picture_of, twins
from companion.vision.cards import CardReader
from companion.vision.geometry import Shot

from .backdrop import Backdrop, Comparison, reduced
from .belief import HAND_SLACK, revised
from .look import HELD_UP, Look
from .lying import Lying
from .masks import at_edge, grown, parts, share, shrunk, under, without
from .motion import STILL_SECONDS, Motion
from .scale import Scale
from .unmoved import same_place

PATIENCE = 3.0  # seconds after which a thing that lies still is a mug, not a hand
_ARM_PATIENCE = 30.0  # the same, for a thing that reaches in from the edge
_BETWEEN_LOOKS, _AGAIN = 0.1, 1.5
_SPECK = 10  # pixels of the small frame


@dataclass(frozen=True, slots=True, eq=False)
class _Unsettled:
    mask: Array
    since: float
    until: float
    arm: bool
    holds: bool


class Tracker:
    """Reads only a place that has changed and come to rest. A missed moment costs nothing."""

    def __init__(self, reader: CardReader) -> None:
        self.cards: list[Lying] = []  # from the top down
        self.looks = 0  # grows whenever something was read
        self.bumps = 0
        self.size = (0, 0)  # of the frames
        # With strips, only their zones are read, and the strips give the scale.
        self.only: Sequence[Array] | None = None
        self.sides: Callable[[Array], list[float]] | None = None
        self.looked: Array | None = None  # masks what had changed and was looked at in the latest frame
        self._reader = reader
        self._scale = Scale()
        self._motion: Motion | None = None
        self._backdrop: Backdrop | None = None
        self._afresh: Array | None = None
        self._unsettled: list[_Unsettled] = []
        self._time = self._due = 0.0
        self._again = inf  # when to look, even if nothing has come to rest

    def teach(self, reader: CardReader) -> None:
        self._reader = reader
        self.cards = [replace(card, sure=False) for card in self.cards]
        self.read_afresh()

    def learn(self, reader: CardReader, serial: int, face: str) -> None:
        """People have named that card, and the reader has its face now. Nothing needs reading again."""
        self._reader = reader
        card = next((it for it in self.cards if it.serial == serial), None)
        named = {serial}
        if card and card.picture is not None:
            others = {it.serial: it.picture for it in self.cards if not it.sure and it.picture is not None}
            copies = twins(list(others.values()), [card.picture])
            named |= {other for other, twin in zip(others, copies, strict=True) if twin is not None}
        self.cards = [replace(it, face=face, sure=True) if it.serial in named else it for it in self.cards]
        if card and card.picture is not None and not is_back(face):
            if not self._scale.sides(card.middle):  # until now, a board or a panel could pass for a card
                self.cards = [it for it in self.cards if it.face or 0.7 < it.side / card.side < 1.4]
                self.read_afresh()
            self._scale.learn(card)

    def read_afresh(self, outline: Array | None = None) -> None:
        """Whether or not it has changed: the whole frame, or a part."""
        if self._motion is not None:
            mask = np.ones_like(self._motion.moving) if outline is None else self.mask([outline])
            self._afresh = mask if self._afresh is None else mask | self._afresh
            self._again = -inf

    def mask(self, outlines: Sequence[Array]) -> Array:
        assert self._motion is not None
        shape = self._motion.moving.shape
        return under(shape, outlines, shape[1] / self.size[0])

    def moving(self) -> Array:
        assert self._motion is not None
        return self._motion.moving

    def glimpse(self, image: Array, outline: Array) -> list[Lying]:
        """The cards that show there in this very frame, at rest or not, unless held up. None is kept."""
        left, top, width, height = cv2.boundingRect(outline.astype(np.float32))
        corner, sides = np.maximum(0, [left, top]), (self.sides or self._scale.sides)(outline.mean(axis=0))
        crop = image[corner[1] : top + height, corner[0] : left + width]
        everywhere = np.ones(crop.shape[:2], np.uint8)
        found = [Lying.of(it, corner) for it in self._reader.quickly(crop, sides, (), everywhere)]
        return [card for card in found if card.sure and card.side < HELD_UP * max(sides)]

    def lay_in(self, earlier: Array, now: Array, card: Lying) -> bool:
        """Whether the card lay in that frame just where it was read, with no more than fingers on it."""
        there = any(it.serial == card.serial for it in self.cards)
        picture = picture_of(now, card.outline) if there or card.picture is None else card.picture
        return same_place(picture_of(earlier, card.outline), picture)

    def busy(self) -> Array:
        """Where `cards` may be out of date: something moves, is still to be read, or may be a hand."""
        assert self._motion is not None
        # A thing that holds no card, such as a column at the frame's edge, does not delay what is beside it.
        masks = [
            it.mask if it.holds else shrunk(it.mask, HAND_SLACK + 2)
            for it in self._unsettled
            if it.holds or self._time - it.since < PATIENCE
        ]
        masks += [] if self._afresh is None else [self._afresh]
        return np.asarray(np.bitwise_or.reduce([self._motion.busy, *masks]))

    def see(self, shot: Shot) -> None:
        small, time, self.looked = shot.small, shot.time, None
        if self._motion is None or small.shape != self._motion.moving.shape or time < self._time:
            self._start(shot)
        assert self._motion is not None
        self._time = time
        self._motion.see(small, time)
        if time < self._due:
            return
        rested = self._motion.at_rest()
        if rested is not None or time >= min([self._again, *(it.until for it in self._unsettled)]):
            self._due, self._again = time + _BETWEEN_LOOKS, inf
            self._look(shot.image, self._motion, np.zeros_like(small) if rested is None else rested)

    def _start(self, shot: Shot) -> None:
        """At the first frame, and when another camera has taken over."""
        self._motion, self._backdrop = Motion(shot.small, shot.time), None
        self.cards, self._unsettled, self._scale = [], [], Scale()
        self.size, self._due = (shot.image.shape[1], shot.image.shape[0]), shot.time + STILL_SECONDS
        self.read_afresh()

    def _look(self, image: Array, motion: Motion, rested: Array) -> None:
        picture = reduced(image, (rested.shape[1], rested.shape[0]))
        self._backdrop = self._backdrop or Backdrop(picture)
        seen = self._backdrop.compared(picture)
        if _widespread(seen.changed) and (move := self._backdrop.take_out_bump(picture)) is not None:
            self._shift(move, rested.shape[1] / self.size[0])
            seen = self._backdrop.compared(picture)
        moving, overdue = motion.moving, [it for it in self._unsettled if self._time >= it.until]
        wanted = grown(np.bitwise_or.reduce([rested, *(it.mask for it in overdue)]), 2)
        self._unsettled = [it for it in self._unsettled if not (it.mask & wanted).any()]
        read, waiting = np.zeros_like(rested), moving.copy()
        if self._afresh is not None:
            self._look_afresh(image, seen, self._afresh, moving)
        patches = [
            it for it in parts(grown(seen.changed, 3)) if np.count_nonzero(it & seen.changed) >= _SPECK
        ]
        # Arms come first, since the other patches have to know where they are.
        for patch in sorted(patches, key=lambda it: (not (it & moving).any(), not at_edge(it))):
            if (patch & moving).any():
                waiting |= patch
                self._again = self._time + _AGAIN
            elif not any((patch & it.mask).any() for it in self._unsettled) or (patch & wanted).any():
                hands = np.bitwise_or.reduce([waiting, *(it.mask for it in self._unsettled if it.arm)])
                patient = not any((patch & it.mask).any() for it in overdue)
                self._read(image, seen, patch, without(hands & seen.changed, patch), patient)
                read |= patch
        # A card that an arm had hidden shows again, and nothing has changed there.
        uncovered = without(wanted, seen.changed)
        self.cards = [
            replace(it, hidden=False) if it.hidden and self._shows(it, uncovered, seen) else it
            for it in self.cards
        ]
        self.looked = without(rested | (read & seen.changed), waiting)
        motion.looked(without(wanted | read, waiting))
        self.looks += bool(read.any())

    def _look_afresh(self, image: Array, seen: Comparison, wanted: Array, moving: Array) -> None:
        """What is moving now is kept for later."""
        self._read(
            image, seen, without(wanted, grown(moving | seen.changed, 2)), moving, patient=True, afresh=True
        )
        self.looks += 1
        later = wanted & grown(shrunk(moving, 4), 16)
        self._afresh, self._again = (later, self._time + _AGAIN) if later.any() else (None, inf)

    def _shows(self, card: Lying, uncovered: Array, seen: Comparison) -> bool:
        mask = self.mask([card.outline])
        return share(uncovered, mask) > 0 and share(seen.changed, mask) < 0.05

    def _read(
        self, image: Array, seen: Comparison, patch: Array, hands: Array, patient: bool, afresh: bool = False
    ) -> None:
        unsettled = np.zeros_like(patch)
        watched = patch if self.only is None else patch * self.mask(self.only)
        if watched.any():
            middle = cv2.findNonZero(watched).reshape(-1, 2).mean(axis=0) * self.size[0] / patch.shape[1]
            sides = (self.sides or self._scale.sides)(middle)
            look = Look(image, seen, watched if afresh else patch, sides, afresh)
            outcome = revised(self.cards, look, self._reader, hands, patient)
            self.cards, unsettled = outcome.cards, outcome.unsettled
            # A bill or a token that is taught as a further back says nothing of a card's size.
            sure = [it for it in outcome.new if it.sure and (it.face == BACK or not is_back(it.face))]
            for card in sure:
                self._scale.learn(card)
            if sure and not sides and not afresh:  # earlier looks had no size to go by
                self.cards = [card for card in self.cards if card.face]
                self.read_afresh()
            if unsettled.any():
                until = self._time + (_ARM_PATIENCE if outcome.arm else PATIENCE)
                self._unsettled.append(_Unsettled(unsettled, self._time, until, outcome.arm, outcome.holds))
        understood, cards = without(patch, unsettled), grown(self.mask([it.outline for it in self.cards]), 1)
        sure_of = np.zeros_like(patch) if unsettled.any() and not afresh else understood
        seen.accept(understood, without(sure_of, cards))

    def _shift(self, move: Array, shrink: float) -> None:
        scale = np.diag([shrink, shrink, 1])
        whole = np.linalg.inv(scale) @ move @ scale
        self.cards = [replace(card, outline=project(card.outline, whole)) for card in self.cards]
        self.bumps += 1


def _widespread(changed: Array) -> bool:
    """A bump changes the picture in several separate places."""
    return cv2.connectedComponents(changed)[0] > 3 or changed.mean() > 0.15
