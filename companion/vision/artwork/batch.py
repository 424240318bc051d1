"""The outlines of a batch of cards that nobody has taught, touching or not, on any table.

In tracing, a few usually have outlines of their own. The rest are found by what they share with those.
"""

from collections.abc import Sequence
from itertools import islice

import cv2
import numpy as np

from .edges import snapped
from .geometry import UNIT, Array, area, overlap, shared, within
from .neighbours import ANY_ANGLE, IN_ROWS, Pattern, neighbours
from .photo import Photo
from .shapes import card_shapes
from .spread import is_plain, spread
from .tiling import fit, tiled, trimmed

_EXPLAINED = 0.7  # of the spread
_MOST_TRIED = 6  # outlines, each as the one true card
_FEWEST = 4  # cards that make a pattern
_MOST = 80  # or they are the squares of a cloth
_MEAN = 256  # pixels each way
_AROUND = 0.3  # of a card, on each side of it in their mean picture


def batch_outlines(photo: Photo) -> list[Array]:
    """By dividing the spread, where table shows all round it. Otherwise by tracing."""
    belief = spread(photo)
    cards, scale = (belief > 0.5).astype(np.uint8), photo.width / belief.shape[1]
    traced = None if is_plain(belief) else _traced(photo)
    if traced is not None and len(traced) >= _FEWEST:
        return traced
    tiles, plain = tiled(photo, cards)
    if not plain:
        traced = _traced(photo) if traced is None else traced
        as_good = len(traced) > 2 and fit([it / scale for it in traced], cards) > fit(tiles, cards) - 0.05
        if as_good or fit(tiles, cards) < _EXPLAINED:
            return traced
    if traced and not is_plain(belief) and len(tiles) < _FEWEST:
        return traced
    tiles = [trimmed(it, cards) for it in tiles] if is_plain(belief) else tiles
    return [(it + 0.5) * scale - 0.5 for it in tiles]


def _traced(photo: Photo) -> list[Array]:
    shapes = card_shapes(photo)
    if len(shapes) >= _MOST:
        return shapes
    starts = [shapes, *([it] for it in shapes if 1 < len(shapes) <= _MOST_TRIED)]
    grown = (_grown(photo, start, IN_ROWS, 0.6) for start in starts if start)
    # Stretches of a patterned cloth can be more in number, but are less like each other.
    alike = max(grown, key=lambda quads: len(quads) * Pattern(photo, quads[::-1]).usual ** 3, default=[])
    if not _FEWEST <= len(alike) < _MOST:
        return shapes
    for _ in range(2):
        alike = _lined_up(photo, alike)
        if len(shapes) < len(alike) / 2:  # on such a table, even the few outlines are rough
            alike = _trued(photo, alike)
    # Started again from the best, a card that was first found out of place is found where it is.
    best = alike[: max(_FEWEST, len(alike) // 2)]
    alike = _grown(photo, best, ANY_ANGLE, 0.68)
    pattern = Pattern(photo, best)

    def truer(quad: Array) -> Array:
        own = max(shapes, key=lambda shape: overlap(shape, quad))
        return own if overlap(own, quad) > 0.95 or _is_better(pattern, own, quad) else quad

    cards = list({id(it): it for it in map(truer, alike)}.values())
    # A back, or a card of another kind, is not like the rest.
    return cards + [it for it in shapes if sum(shared(it, card) for card in cards) < 0.2 * area(it)]


def _is_better(pattern: Pattern, shape: Array, quad: Array) -> bool:
    return overlap(shape, quad) > 0.4 and pattern.likeness(shape) > pattern.likeness(quad) - 0.03


def _grown(photo: Photo, start: Sequence[Array], angles: Sequence[float], as_like: float) -> list[Array]:
    return [*start, *islice(neighbours(photo, start, angles, as_like), _MOST)]


def _lined_up(photo: Photo, quads: Sequence[Array]) -> list[Array]:
    """Those that are most like the rest come first."""
    return [quad for _, quad in sorted(map(Pattern(photo, quads).fitted, quads), key=lambda it: -it[0])]


def _trued(photo: Photo, fitted: Sequence[Array]) -> list[Array]:
    """Cut along the edges of their mean picture, in which the table's pattern has faded."""
    wider = UNIT + (UNIT * 2 - 1) * _AROUND
    mean = np.mean([photo.rectified(within(quad, wider), (_MEAN, _MEAN)) for quad in fitted], axis=0)
    # A little wide, since a rough outline often runs along a panel inside the card's border.
    inner = (UNIT * 1.1 - 0.05 + _AROUND) / (1 + 2 * _AROUND) * _MEAN - 0.5
    edges = snapped(Photo(cv2.convertScaleAbs(mean)), inner)
    return [within(quad, (edges + 0.5) / _MEAN * (1 + 2 * _AROUND) - _AROUND) for quad in fitted]
