"""Search a photo for cards: by outline, by sliding the faces over it, by the sides of heaps, by keypoints."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from companion.engine.errors import Malformed

from .columns import FEW_FACES, Columns, Found
from .faces import Faces
from .geometry import Array, Corners, as_corners, overlap
from .keypoints import Keypoints
from .outlines import find_outlines, from_sides
from .photo import Photo
from .search import Search
from .sweep import Sweep


@dataclass(frozen=True)
class Card:
    face: str | None
    """None for an outline that is like no face. `Reader` gives none."""
    corners: Corners
    """Clockwise from the face's top left. Hidden corners are where they would be."""
    sure: bool
    runners_up: tuple[str, ...] = ()
    """The next likeliest faces, to offer when `sure` is false."""
    marker: int | None = None
    """Tells a printed card from its twins."""


class Reader:
    """Names cards from one tightly cut picture of each face. All images are 8-bit BGR."""

    def __init__(self, faces: Mapping[str, Array]) -> None:
        if not faces:
            raise Malformed("There are no faces to look for.")
        self.pictures = faces
        self._faces = Faces(faces)
        self._columns = Columns(list(faces.values()))

    @cached_property
    def _sweep(self) -> Sweep:
        return Sweep(list(self.pictures.values()))

    @cached_property
    def _keypoints(self) -> Keypoints:
        """A live table seldom needs these, and they are most of the work of teaching."""
        return Keypoints(list(self.pictures.values()))

    def prepare(self) -> None:
        """Does now what the first photo would otherwise wait for."""
        _ = self._keypoints, len(self.pictures) <= FEW_FACES and self._sweep
        self._columns.prepare()

    def read(self, image: Array, known: Sequence[Array] = (), marked: Sequence[Card] = ()) -> list[Card]:
        """Any photo: cards of any size, askew, overlapping or cut by the frame. The top ones come first.

        `known` are the outlines of cards that need no reading. `marked` are named already, from the top down,
        but may lie on others.
        """
        photo = Photo(image)
        search = self._begun(photo, known, marked)
        outlines = find_outlines(photo)
        search.by_shape(outlines.whole, whole=True)
        swept = self._swept(search, photo)
        search.by_shape(from_sides(outlines.heaps, self._faces.shapes()), whole=False)
        swept = self._swept(search, photo, swept)
        for face, quad in self._keypoints.guesses(photo, search.covers):
            search.consider(face, quad, whole=False)
            swept = self._swept(search, photo, swept)
        search.partly_hidden()
        search.columns()
        return self._cards(search, marked)

    def read_sized(
        self,
        image: Array,
        sides: Sequence[float],
        middles: Array,
        known: Sequence[Array],
        marked: Sequence[Card],
    ) -> list[Card]:
        """Quicker: only whole cards of these sizes, and their columns. `middles` masks where to look."""
        photo = Photo(image)
        search = self._begun(photo, known, marked)
        for side in sides:
            search.at_size(self._sweep.guesses(photo, side, _uncovered(middles, photo, search.covers)))
        return self._cards(search, marked)

    def _begun(self, photo: Photo, known: Sequence[Array], marked: Sequence[Card]) -> Search:
        search, names = Search(photo, self._faces, self._columns), list(self.pictures)
        search.covers += known
        for card in marked:
            quad = np.array(card.corners, np.float32)
            if card.face in self.pictures:
                search.given(names.index(card.face), quad)
            else:
                search.covers.append(quad)
        return search

    def _swept(self, search: Search, photo: Photo, already: bool = False) -> bool:
        """Once one card has given the size, a deck that is laid in columns is looked for everywhere."""
        search.columns()
        if already or search.side is None or len(self.pictures) > FEW_FACES:
            return already
        scale = 8 / search.side
        everywhere = np.ones((round(photo.height * scale) + 1, round(photo.width * scale) + 1), np.uint8)
        search.at_size(self._sweep.guesses(photo, search.side, _uncovered(everywhere, photo, search.covers)))
        return True

    def _cards(self, search: Search, marked: Sequence[Card]) -> list[Card]:
        """A marker is surer than the artwork."""
        cards, spare = [], list(marked)
        for found in search.found():
            same = next(
                (it for it in spare if overlap(np.array(it.corners, np.float32), found.quad) > 0.8), None
            )
            cards.append(spare.pop(spare.index(same)) if same else self._card(found))
        return spare + cards

    def _card(self, found: Found) -> Card:
        face, *others = (self._faces.all[index].name for index in (found.face, *found.rivals))
        return Card(face, as_corners(found.quad), found.sure, tuple(others[:3]))


def _uncovered(mask: Array, photo: Photo, covers: Sequence[Array]) -> Array:
    mask = mask.copy()
    for cover in covers:
        cv2.fillConvexPoly(mask, np.rint(cover * mask.shape[1] / photo.width).astype(np.int32), 0)
    return mask
