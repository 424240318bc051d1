"""The cards in one picture: by their markers, by their artwork, and failing both by their shape."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from companion.vision.artwork import Card, Reader
from companion.vision.artwork.geometry import Array, area, as_corners, aspect, overlap, shared
from companion.vision.artwork.geometry import sides as side_lengths
from companion.vision.artwork.outlines import WORKING_SIDE
from companion.vision.artwork.photo import Photo
from companion.vision.artwork.shapes import card_shapes
from companion.vision.geometry import box, fit_affine, project
from companion.vision.markers import MarkerFinder, Printed

_SIZE_SLACK, _LONGEST = 0.13, 0.65  # as logarithms: of sides, and of a card's length over its width
_ANY_WINDOW = (15, 41, 101)  # a marker may be far away, or fill the picture


class CardReader:
    """The one reader of live tables, strips and photos. Its cards come from the top down."""

    def __init__(
        self, artwork: Reader | None, printed: Printed | None = None, strangers: bool = False
    ) -> None:
        """With `strangers`, cards lie side by side, and many may be untaught but look like a taught one."""
        self._artwork, self.strangers = artwork, strangers
        self._marks = printed.cards if printed else {}
        self._finder = cache(
            lambda window: MarkerFinder(printed.dictionary if printed else 0, self._marks, window)
        )

    def read(self, image: Array, known: Sequence[Array] = (), occupied: Array | None = None) -> list[Card]:
        """Those that can be named, at any size.

        `known` are the outlines of cards that need no reading. `occupied` masks what is not bare table.
        """
        marked = self._marked(image, _ANY_WINDOW, known)
        return self._artwork.read(image, known, marked, occupied) if self._artwork else marked

    def quickly(
        self, image: Array, sides: Sequence[float], known: Sequence[Array], occupied: Array
    ) -> list[Card]:
        """Only of these sizes. A card's side is taken as the square root of its area."""
        marked = self._marked(image, [round(side / 24) * 2 + 1 for side in sides[:1]], known)
        cards = self._artwork.read_sized(image, sides, occupied, known, marked) if self._artwork else marked
        return [card for card in cards if card.sure or not self.strangers]

    def thoroughly(
        self, image: Array, sides: Sequence[float], known: Sequence[Array], occupied: Array
    ) -> list[Card]:
        """Of any size, and also those that are like no face, if they lie apart."""
        cards, photo = self.read(image, known, occupied), Photo(image, occupied)
        found = [area(_quad(card)) ** 0.5 for card in cards if card.sure]
        if self._artwork and self.strangers and (usual := sides or found):
            # Many faces are not slid over a photo, but a card that is missed here may never move.
            read = [*known, *(_quad(card) for card in cards if card.sure)]
            cards += self._artwork.read_sized(image, [float(np.median(usual))], occupied, read, ())
        sides = sides or found
        guesses = [card for card in cards if self.strangers and not card.sure]
        cards = [card for card in cards if card not in guesses]
        taken = [*known, *map(_quad, cards)]

        def fits(quad: Array) -> bool:
            sized = not sides or any(abs(np.log(area(quad) ** 0.5 / it)) < _SIZE_SLACK for it in sides)
            free = sum(shared(quad, other) for other in taken) < 0.3 * area(quad)
            return (
                sized and free and abs(np.log(aspect(quad))) < _LONGEST and photo.share_occupied(quad) > 0.45
            )

        shapes = card_shapes(photo, fits, max(WORKING_SIDE, max(image.shape) // 2))
        # While no card is known, they are there to be taught, and a person passes over a tile at a glance.
        shapes = [quad for quad in shapes if not sides or _stands_out(photo, quad)]
        return cards + _doubts(shapes, guesses, taken)

    def _marked(self, image: Array, windows: Sequence[int], known: Sequence[Array]) -> list[Card]:
        if not self._marks:
            return []
        grey = np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), np.uint8)
        found: list[tuple[Card, Array, tuple[float, float]]] = []
        for window in windows:
            for id, corners in self._finder(max(7, window)).find(grey):
                mark, (x, y) = self._marks[id], corners.mean(axis=0)
                outline = project(fit_affine(mark.corners, corners), box(0, 0, *mark.card_size)).astype(
                    np.float32
                )
                if all(
                    shared(outline, it) < 0.85 * area(outline) for it in (*known, *(it[1] for it in found))
                ):
                    card = Card(mark.face, as_corners(outline), True, marker=id if mark.unique else None)
                    found.append((card, outline, (float(x), float(y))))
        # A marker that shows is not covered, so its card lies on every other that reaches under it.
        on_top = []
        while found:
            covered = [any(_holds(it[1], other[2]) for other in found if other is not it) for it in found]
            on_top.append(found.pop(covered.index(False) if False in covered else 0)[0])
        return on_top


def _quad(card: Card) -> Array:
    return np.array(card.corners, np.float32)


def _doubts(shapes: list[Array], guesses: list[Card], taken: list[Array]) -> list[Card]:
    """A guess was stretched to fit a face that may not be its own, so an outline is truer, if it has one."""
    doubts = []
    for quad in shapes:
        alike = (it for it in guesses if overlap(_quad(it), quad) > 0.7)
        face, others = next(((it.face, it.runners_up) for it in alike), (None, ()))
        doubts.append(Card(face, as_corners(quad), False, others))
    for guess in guesses:
        placed = [*taken, *map(_quad, doubts)]
        if sum(shared(_quad(guess), it) for it in placed) < 0.2 * area(_quad(guess)):
            doubts.append(guess)
    return doubts


def _stands_out(photo: Photo, quad: Array) -> bool:
    """A card is true to shape, and has other colours or more detail than what is round it. A tile has not."""
    middle, lengths = quad.mean(axis=0), side_lengths(quad)
    logs = np.log(photo.patch(middle + (quad - middle) * 1.6, 32).astype(np.float32) + 30)
    inside = np.pad(np.ones((16, 16), np.uint8), 8)
    around = np.pad(np.zeros((22, 22), np.uint8), 5, constant_values=1)
    (mean, spread), (outer_mean, outer_spread) = (cv2.meanStdDev(logs, mask=it) for it in (inside, around))
    unlike = np.abs(mean - outer_mean).max() > 0.25 or spread.mean() > max(0.12, 1.3 * outer_spread.mean())
    return bool(unlike and np.abs(np.log(lengths[:2] / lengths[2:])).max() < 0.2)


def _holds(outline: Array, point: tuple[float, float]) -> bool:
    return cv2.pointPolygonTest(outline, point, False) > 0
