"""Which outlines in a photo are each one card, when no face is known to compare them with."""

from collections.abc import Callable, Sequence

import numpy as np

from .geometry import Array, area, same_size, shared
from .outlines import WORKING_SIDE, find_outlines
from .photo import Photo


def card_shapes(
    photo: Photo, fits: Callable[[Array], bool] = lambda quad: True, working_side: int = WORKING_SIDE
) -> list[Array]:
    """The outlines that may each be one card, of those that `fits` lets through."""
    whole = find_outlines(photo, working_side).whole
    quads = _well_edged(photo, [quad for quad in whole if not photo.cuts(quad) and fits(quad)])
    outermost = _apart([quad for quad in quads if not _holds_cards(quad, quads)])
    if not outermost:
        return []
    usual = max(outermost, key=lambda quad: area(quad) * sum(same_size(quad, other) for other in outermost))
    return [quad for quad in outermost if 0.4 < area(quad) / area(usual) < 2.5]


def _well_edged(photo: Photo, quads: Sequence[Array]) -> list[Array]:
    """A card has an edge all the way round. A card with some light or wood grain joined to it has not."""
    edged = [(quad, _evenness(photo, quad)) for quad in quads]
    return [
        quad
        for quad, evenness in edged
        if not any(
            better > 2 * evenness and shared(quad, inner) > max(0.2 * area(quad), 0.9 * area(inner))
            for inner, better in edged
        )
    ]


def _evenness(photo: Photo, quad: Array) -> float:
    """The contrast across the faint parts of an outline, as a share of that across its plain parts."""
    middle = quad.mean(axis=0)
    patch = photo.patch(middle + (quad - middle) * 1.2, 128).astype(np.float32)
    steps = []
    for turns in range(4):
        across = np.rot90(patch, turns)[4:12, 16:112].reshape(8, 8, 12, 3).mean(axis=2)
        steps += list(np.abs(across[3:] - across[:-3]).max(axis=(0, 2)))
    faint, plain = np.percentile(steps, [15, 85])
    return float(faint / (plain + 1))


def _apart(quads: Sequence[Array]) -> list[Array]:
    kept: list[Array] = []
    for quad in sorted(quads, key=area, reverse=True):
        if all(shared(quad, other) < 0.2 * area(quad) for other in kept):
            kept.append(quad)
    return kept


def _holds_cards(quad: Array, quads: Sequence[Array]) -> bool:
    """True of a block of cards that touch, or of the mat under them, but not of a card with a few panels."""
    inside = _apart(
        [
            other
            for other in quads
            if 0.035 < area(other) / area(quad) < 0.6 and shared(quad, other) > 0.9 * area(other)
        ]
    )
    alike = [other for other in inside if same_size(other, inside[len(inside) // 2])]
    return len(alike) >= 4 or (len(alike) >= 2 and sum(map(area, alike)) > 0.8 * area(quad))
