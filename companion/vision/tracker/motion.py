"""The cheap check on every small frame: what moves, and what has come to rest since it was looked at."""

import cv2
import numpy as np

from companion.vision.artwork.geometry import Array

from .masks import grown

STILL_SECONDS = 0.3

_NOISE = 14  # grey levels
_CELL = 4  # pixels


class Motion:
    """A whole table is never still, so each cell of the frame has a stillness of its own."""

    def __init__(self, small: Array, time: float) -> None:
        self._resting, self._looked_at, self._small = small.copy(), small.copy(), small
        self._cells = max(1, small.shape[1] // _CELL), max(1, small.shape[0] // _CELL)
        self._since = np.full(self._cells[::-1], time)
        self._moved = self._moving = self._unread = np.ones(self._cells[::-1], np.uint8)

    def see(self, small: Array, time: float) -> None:
        # Comparing with the frame in which it came to rest, not the one before, also catches a slow slide.
        moved = self._differing(small, self._resting)
        # What a passing shadow leaves just under the limit would be tipped over it later by noise.
        renewed, self._moved = grown(moved | self._moved, 1), moved
        if renewed.any():
            cv2.copyTo(small, self._pixels(renewed), self._resting)
            self._since[(moved > 0) & (cv2.boxFilter(moved, -1, (3, 3), normalize=False) > 2)] = time
        self._small = small
        self._moving = (time - self._since < STILL_SECONDS - 1e-6).astype(np.uint8)
        self._unread = self._differing(small, self._looked_at)

    @property
    def moving(self) -> Array:
        return self._pixels(self._moving)

    @property
    def busy(self) -> Array:
        return self._pixels(self._moving | self._unread)

    def at_rest(self) -> Array | None:
        """What has changed since it was looked at, and is joined to nothing that moves."""
        if not (self._unread > self._moving).any():
            return None
        count, labels = cv2.connectedComponents(grown(self._unread | self._moving, 1))
        still = np.bincount(labels[self._moving > 0], minlength=count) == 0
        # A new lamp or a bump changes everything, and somebody is always moving somewhere.
        if self._unread.mean() > 0.25:
            return self._pixels((self._unread > grown(self._moving, 1)).astype(np.uint8))
        rested = still[labels] & (self._unread > 0)
        return self._pixels(rested.astype(np.uint8)) if rested.any() else None

    def looked(self, mask: Array) -> None:
        cv2.copyTo(self._small, mask, self._looked_at)
        self._unread = self._differing(self._small, self._looked_at)

    def _differing(self, one: Array, other: Array) -> Array:
        changed = cv2.threshold(cv2.absdiff(one, other), _NOISE, 255, cv2.THRESH_BINARY)[1]
        return (cv2.resize(changed, self._cells, interpolation=cv2.INTER_AREA) > 40).astype(np.uint8)

    def _pixels(self, cells: Array) -> Array:
        return cv2.resize(cells, self._small.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT)
