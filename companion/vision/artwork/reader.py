"""Search a photo for cards: by outline, by sliding the faces over it, by the sides of heaps, by keypoints."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from companion.engine.errors import Malformed
from companion.words import Message

from .columns import FEW_FACES, Columns
from .descent import Found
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
            raise Malformed(Message("picture-no-faces"))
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

    def read(
        self,
        image: Array,
        known: Sequence[Array] = (),
        marked: Sequence[Card] = (),
        occupied: Array | None = None,
    ) -> list[Card]:
        """Any photo: cards of any size, askew, overlapping or cut by the frame. The top ones come first.

        `known` are the outlines of cards that need no reading. `marked` are named already, from the top down,
        but may lie on others. `occupied` masks, at any scale, where something lies, if that is known.
        """
        photo = Photo(image, occupied)
        search = self._begun(photo, known, marked)
        outlines = find_outlines(photo)
        search.by_shape(outlines.whole, whole=True)
        heaps = from_sides(outlines.heaps, self._faces.shapes())
        if len(self.pictures) <= FEW_FACES:
            search.columns()
            self._sweep_everywhere(search, photo, search.sides or self._any_side(photo, heaps, known))
            search.by_ends(heaps)
            search.fans()
        else:  # there are too many faces to slide them all
            search.by_neighbours()
        search.by_shape(heaps, whole=False)
        search.columns()
        for face, quad in self._keypoints.guesses(photo, search.covers):
            search.consider(face, quad, whole=False)
            search.columns()
        if len(self.pictures) > FEW_FACES:
            search.by_neighbours()
        search.partly_hidden()
        search.columns()
        if occupied is None:  # a live table has doubts of its own, which name no face
            search.washed_out()
        return self._cards(search, marked)

    def read_sized(
        self,
        image: Array,
        sides: Sequence[float],
        occupied: Array,
        known: Sequence[Array],
        marked: Sequence[Card],
    ) -> list[Card]:
        """Quicker: only whole cards of these sizes, and their columns."""
        photo = Photo(image, occupied)
        search = self._begun(photo, known, marked)
        for side in sides:
            search.at_size(self._sweep.guesses(photo, side, _middles(photo, side, search.covers)))
        search.fans()
        return self._cards(search, marked)

    def _begun(self, photo: Photo, known: Sequence[Array], marked: Sequence[Card]) -> Search:
        search, names = Search(photo, self._faces, self._columns), list(self.pictures)
        search.covers += known
        for card in marked:
            quad = np.array(card.corners, np.float32)
            if card.face and card.face in self.pictures:
                search.given(names.index(card.face), quad)
            else:
                search.covers.append(quad)
        return search

    def _any_side(self, photo: Photo, heaps: Sequence[Array], known: Sequence[Array]) -> list[float]:
        """The size of the first card to be found. That may be anywhere in its column, so it is not kept."""
        search = self._begun(photo, known, ())
        search.by_shape(heaps, whole=False, most=1)
        for face, quad in () if search.sides else self._keypoints.guesses(photo, known):
            if not search.sides:
                search.consider(face, quad, whole=False)
        return search.sides

    def _sweep_everywhere(self, search: Search, photo: Photo, sides: list[float]) -> None:
        """Under a wide or tilted lens, cards are smaller in some places than those that were found first."""
        swept: list[float] = []
        wanted = [float(np.median(sides))] if sides else []
        while side := next((it for it in wanted if all(abs(np.log(it / old)) > 0.1 for old in swept)), None):
            swept.append(side)
            search.at_size(self._sweep.guesses(photo, side, _middles(photo, side, search.covers)))
            wanted = [min(search.sides) * 0.95, max(search.sides) * 1.05] if search.sides else []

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


def _middles(photo: Photo, side: float, covers: Sequence[Array]) -> Array:
    """Masks where the middle of another card could be."""
    if photo.occupied is None:
        mask: Array = np.ones(
            (round(photo.height * 8 / side) + 1, round(photo.width * 8 / side) + 1), np.uint8
        )
    else:  # part of a card may have the table's colour
        mask = cv2.dilate(photo.occupied, np.ones((7, 7), np.uint8))
    for cover in covers:
        cv2.fillConvexPoly(mask, np.rint(cover * mask.shape[1] / photo.width).astype(np.int32), 0)
    return mask
