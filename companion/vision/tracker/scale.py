"""How large a card looks at each place in the frame. It is learnt from the cards, whatever their size."""

from collections import deque

import numpy as np

from companion.vision.artwork.geometry import Array

from .lying import Lying


class Scale:
    def __init__(self) -> None:
        self._seen: deque[tuple[float, float, float]] = deque(maxlen=200)

    def learn(self, card: Lying) -> None:
        self._seen.append((card.middle[0], card.middle[1], card.side))

    def sides(self, at: Array) -> list[float]:
        """The square root of a card's area there. A tilt or a wide lens changes it, so near cards count."""
        if not self._seen:
            return []
        seen = np.array(self._seen)
        nearest = np.argsort(np.hypot(*(seen[:, :2] - at).T))[:5]
        return [float(np.median(seen[nearest, 2]))]
