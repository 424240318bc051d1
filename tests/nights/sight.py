"""A stand-in for the tracker that needs no pixels and makes no mistake, so a game takes a second."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from companion.vision.artwork.geometry import area, shared
from companion.vision.geometry import box, project
from companion.vision.tracker import Lying
from companion.vision.tracker.masks import under

_SMALL = 160  # pixels across
_REACH = 90.0  # millimetres round a hand, within which nothing is read
_LEAST_SHOWN = 0.16  # of a card


@dataclass(frozen=True)
class Glance:
    time: float
    image: tuple  # the pieces that lie there


class ExactSight:
    """Like the tracker, it reads nothing that a hand is near, and keeps what a hand hides."""

    def __init__(self, table, size_of, told):
        self._table, self._size_of, self._told = table, size_of, told
        self.known = set(told.values())
        self.size, self.cards, self.looks = table.lens.size(table.width), [], 0
        self._read, self._state, self._hands = {}, None, []

    def truth(self, serial):
        return next(self._told[piece.card[0]] for piece, it in self._read.items() if it.serial == serial)

    def see(self, shot):
        self._hands = [hand.grip for hand in self._table.hands]
        near = {it for it in (*shot.image, *self._read) if self._is_near_a_hand(it)}
        if self._state == (shot.image, near, len(self.known)):
            return
        self._state, self.looks = (shot.image, near, len(self.known)), self.looks + 1
        pieces = [it for it in shot.image if it.card[0] in self._told]
        outlines = [self._outline(it) for it in pieces]
        read = {it: card for it, card in self._read.items() if it in near and it not in pieces}
        for index, piece in enumerate(pieces):
            over = [it for it in outlines[index + 1 :] if shared(it, outlines[index]) > 0]
            shows = not over or _shown(outlines[index], over) > _LEAST_SHOWN
            if piece in self._read if piece in near else shows:
                face = self._told[piece.card[0]]
                card = self._read.get(piece) or Lying(outlines[index])
                read[piece] = (
                    replace(card, face=face, sure=True) if face in self.known and not card.sure else card
                )
        self._read = read
        if list(reversed(read.values())) != self.cards:
            self.cards = list(reversed(read.values()))

    def teach(self, reader):
        pass

    def learn(self, reader, serial, face):
        self.known.add(face)

    def mask(self, outlines):
        shrink = _SMALL / self.size[0]
        return under((round(self.size[1] * shrink), _SMALL), outlines, shrink)

    def busy(self):
        table = self._table
        return self.mask(
            [table.lens.seen(table.width, box(-1, -1, 1, 1) * _REACH + it) for it in self._hands]
        )

    moving = busy

    def lay_in(self, earlier, now, card):
        return any(
            it.card[0] in self._told and np.allclose(self._outline(it), card.outline) for it in earlier
        )

    def _is_near_a_hand(self, piece):
        return any(np.hypot(*(piece.at[:2, 2] - grip)) < _REACH for grip in self._hands)

    def _outline(self, piece):
        corners = project(piece.at, box(-1, -1, 1, 1) * self._size_of(piece.card[0]) / 2)
        return self._table.lens.seen(self._table.width, corners).astype(np.float32)


def _shown(outline, over):
    corner, size = outline.min(axis=0), np.ptp(outline, axis=0).astype(int) + 1
    mask = under(size[::-1], [outline - corner], 1)
    return cv2.countNonZero(cv2.subtract(mask, under(size[::-1], [it - corner for it in over], 1))) / area(
        outline
    )
