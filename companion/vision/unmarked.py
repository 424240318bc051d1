"""The cards in a patch by their artwork. One that has not changed since the last look is not read again."""

from collections.abc import Collection

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.engine.decks import BACK
from companion.engine.zones import SeenCard
from companion.vision import cards
from companion.vision.artwork import Card, Reader
from companion.vision.geometry import Image, box
from companion.vision.hands import Look
from companion.vision.patch import COARSE, FINE, Lying, Patch, in_pixels, in_zone, without_specks

_UNCHANGED = 0.004  # of a card's area: less than the one number in which two cards may differ
_UNEXPLAINED = 900.0  # square millimetres
_MOST_COLUMNS = 4

Sizes = Collection[tuple[float, float]]


def read(patch: Patch, reader: Reader, sizes: Sizes, before: Look | None) -> list[Lying]:
    found = _unchanged(patch, before) if before else []
    scaled = [(width * FINE, height * FINE) for width, height in sizes]
    shapes = [it for it in cards.unmarked(patch, found, sizes) if it.whole]
    new = reader.read_flat(patch.fine, scaled, _quads(found), _quads(shapes)) if shapes else []
    found += [_lying(card) for card in new if card.sure]
    # Cards that touch or overlap have no outline of their own, and need the slow search.
    if any(not card.sure for card in new) or _unexplained(patch, found):
        more = reader.read_flat(patch.fine, scaled, _quads(found))
        found += [_lying(card) for card in more]
        found += [it for it in cards.unmarked(patch, found, sizes) if not it.whole or not _near(it, found)]
    return found


def _unexplained(patch: Patch, found: list[Lying]) -> bool:
    rest = patch.unlike_table(found) & patch.inside() & ~patch.under([it.outline for it in found], grow=6)
    return bool(without_specks(rest, 9).sum() > _UNEXPLAINED * COARSE**2)


def _near(card: Lying, others: list[Lying]) -> bool:
    return any(np.linalg.norm(card.middle - other.middle) < 30 for other in others)


def _unchanged(patch: Patch, before: Look) -> list[Lying]:
    changed = Look(patch, []).changed_since(before)
    named = [card for card in before.cards if card.card.face and card.whole]
    return [card for card in named if changed[patch.under([card.outline])].mean() < _UNCHANGED]


def _quads(lying: list[Lying]) -> list[NDArray[np.float32]]:
    quads = [in_pixels(it.outline, FINE).astype(np.float32) for it in lying]
    return [quad if cv2.contourArea(quad, True) > 0 else quad[::-1].copy() for quad in quads]


def _lying(card: Card) -> Lying:
    outline = in_zone(np.array(card.corners, float), FINE)
    if card.sure:
        return Lying(SeenCard(None if card.face == BACK else card.face), outline)
    likely = tuple(face for face in (card.face, *card.runners_up) if face and face != BACK)
    return Lying(SeenCard(None, likely=likely), outline, strange=True)


def straightened(patch: Patch, card: Lying) -> Image:
    """With its long side upright."""
    quad = _quads([card])[0]
    width, height = (float(np.linalg.norm(quad[side + 1] - quad[side])) for side in (0, 1))
    if width > height * 1.1:
        quad, width, height = np.roll(quad, 1, axis=0), height, width
    upright = cv2.getPerspectiveTransform(quad, box(0, 0, width, height).astype(np.float32))
    return np.asarray(cv2.warpPerspective(patch.fine, upright, (round(width), round(height))), np.uint8)
