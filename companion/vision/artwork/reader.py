"""Search a photo for cards: by outline first, then by the sides of heaps, then by keypoints."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from companion.engine.errors import Malformed

from .columns import FEW_FACES, Columns, Found
from .faces import Faces
from .geometry import Array, Corners, area, as_corners, shared, sides
from .keypoints import Keypoints
from .outlines import Outlines, find_outlines, from_sides
from .photo import Photo
from .search import Search
from .sweep import Sweep

SIZE_SLACK = 0.12


@dataclass(frozen=True)
class Card:
    face: str | None
    """None for an outline that is like no face. Only `read_flat` gives those."""
    corners: Corners
    """Clockwise from the face's top left. Hidden corners are where they would be."""
    sure: bool
    runners_up: tuple[str, ...] = ()
    """The next likeliest faces, to offer when `sure` is false."""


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
        """Zones seldom need these, and they are most of the work of teaching."""
        return Keypoints(list(self.pictures.values()))

    def prepare(self) -> None:
        """Does now what the first photo would otherwise wait for."""
        _ = self._keypoints
        self._columns.prepare()

    def read(self, image: Array) -> list[Card]:
        """Any photo: cards of any size, askew, overlapping or cut by the frame."""
        photo = Photo(image)
        search = Search(photo, self._faces, self._columns)
        outlines = find_outlines(photo)
        search.by_shape(outlines.whole, whole=True)
        search.columns()
        swept = self._sweep_for(search, photo)
        search.by_shape(from_sides(outlines.heaps, self._faces.shapes()), whole=False)
        search.columns()
        swept = swept or self._sweep_for(search, photo)
        for face, quad in self._keypoints.guesses(photo, search.covers):
            search.consider(face, quad, whole=False)
            search.columns()
            swept = swept or self._sweep_for(search, photo)
        search.partly_hidden()
        search.columns()
        return [self._card(found) for found in search.found()]

    def _sweep_for(self, search: Search, photo: Photo) -> bool:
        if search.side is None or len(self.pictures) > FEW_FACES:
            return False
        scale = 8 / search.side
        where = np.ones((round(photo.height * scale) + 1, round(photo.width * scale) + 1), np.uint8)
        for cover in search.covers:
            cv2.fillConvexPoly(where, np.rint(cover * scale).astype(np.int32), 0)
        search.at_size(self._sweep.guesses(photo, search.side, where))
        return True

    def read_flat(
        self,
        image: Array,
        sizes: Collection[tuple[float, float]],
        known: Sequence[Array] = (),
        likely: Sequence[Array] | None = None,
    ) -> list[Card]:
        """A patch of table from straight above, where every card has one of `sizes`, in pixels.

        A card of another size is left out: one held in the air looks larger, and may be a secret.
        `known` are the outlines of cards that need no reading. Given `likely` ones, it looks nowhere else.
        """

        def sized(quad: Array) -> bool:
            measured = np.sort(sides(quad).reshape(2, 2).mean(axis=0))
            return any(np.allclose(measured, sorted(size), rtol=SIZE_SLACK) for size in sizes)

        photo = Photo(image)
        search = Search(photo, self._faces, self._columns)
        search.covers += known
        outlines = find_outlines(photo) if likely is None else Outlines(list(likely), [])
        search.by_shape(list(filter(sized, outlines.whole)), whole=True)
        search.by_shape(list(filter(sized, from_sides(outlines.heaps, self._faces.shapes()))), whole=False)
        if likely is None and not search.covers:  # a heap may show no outline at all
            for face, quad in self._keypoints.guesses(photo, ()):
                search.consider(face, quad, whole=False)
        search.partly_hidden()
        search.columns()
        taken = [*known, *(it.quad for it in search.found())]
        cards = [self._card(it) for it in search.found() if sized(it.quad)]
        for quad in sorted(filter(sized, outlines.whole), key=area, reverse=True):
            if not photo.cuts(quad) and sum(shared(quad, other) for other in taken) < 0.3 * area(quad):
                taken.append(quad)
                cards.append(Card(None, as_corners(quad), sure=False))
        return cards

    def _card(self, found: Found) -> Card:
        face, *others = (self._faces.all[index].name for index in (found.face, *found.rivals))
        return Card(face, as_corners(found.quad), found.sure, tuple(others[:3]))
