"""For teaching a deck: cut cards out of a photo, group the copies, and find faces that are too alike."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .align import align
from .batch import batch_outlines
from .details import CLOSE, SAME_DETAIL, gaps
from .faces import Faces
from .following import followed
from .geometry import UNIT, Array, Corners, as_corners, aspect, reading_order, sides, turned
from .judge import attempt
from .photo import Photo
from .proof import prove

LONGEST_SIDE = 700
MOST_RIVALS = 8


@dataclass(frozen=True)
class Cutout:
    corners: Corners
    picture: Array
    """Straightened, with its long side upright. It may be upside down, which the reader does not mind."""


def cut_out(image: Array) -> list[Cutout]:
    """The cards in a photo, in reading order. No face needs to be known."""
    photo = Photo(image)
    quads = batch_outlines(photo)
    return [_cut(photo, _upright(quads[index])) for index in reading_order(quads)]


def picture_of(image: Array, quad: Array) -> Array:
    """One card, straightened, with its long side upright."""
    return _cut(Photo(image), _upright(quad)).picture


def group_copies(pictures: Sequence[Array]) -> list[list[int]]:
    """The indexes of the pictures of each face, in order of first appearance."""
    groups: list[list[int]] = []
    pairs = _alike(pictures)
    for index in range(len(pictures)):
        home = next((group for group in groups if any((other, index) in pairs for other in group)), None)
        if home is None:
            groups.append([index])
        else:
            home.append(index)
    return groups


def look_alikes(faces: Mapping[str, Array]) -> list[tuple[str, str]]:
    """The pairs of faces that the reader cannot tell apart, and so will ask about."""
    names = list(faces)
    return [(names[one], names[other]) for one, other in sorted(_alike(list(faces.values())))]


def twins(pictures: Sequence[Array], known: Sequence[Array]) -> list[int | None]:
    """For each picture, the index of a known one that shows the same face."""
    if not known:
        return [None] * len(pictures)
    faces = _numbered(known)
    return [next(_matches(faces, picture, known), None) for picture in pictures]


def _numbered(pictures: Sequence[Array]) -> Faces:
    return Faces({str(index): picture for index, picture in enumerate(pictures)})


def _alike(pictures: Sequence[Array]) -> set[tuple[int, int]]:
    if len(pictures) < 2:
        return set()
    faces = _numbered(pictures)
    return {
        (other, index) for index, it in enumerate(pictures) for other in _matches(faces, it, pictures[:index])
    }


def _matches(faces: Faces, picture: Array, known: Sequence[Array]) -> Iterator[int]:
    photo = Photo(picture)
    scores = faces.likeness(photo, [photo.corners], ())[0][:, : len(known)]
    for other in map(int, np.argsort(-scores.max(axis=0))[:MOST_RIVALS]):
        if scores[:, other].max() < 0.5:
            break
        quad = turned(photo.corners, int(scores[:, other].argmax()))
        # A strip of table along one cut would drag a coarse fit off, but not the card's small details.
        closer = followed(photo, quad, faces.all[other], ())
        quad = align(photo, quad, faces.all[other].coarse, (), 5)[0] if closer is None else closer
        trial = attempt(photo, faces, other, quad, ())
        if trial.plausible and prove(photo, trial.quad, (), faces.marks(other)).doubt < 1:
            theirs = Photo(known[other])
            close = photo.patch(trial.quad, CLOSE, grey=True), theirs.patch(theirs.corners, CLOSE, grey=True)
            # Two numbers can pass that proof, so they get a closer look. On blank paper it would see shadows.
            marks = cv2.resize(cv2.blur(np.abs(faces.marks(other).fine), (9, 9)), (CLOSE, CLOSE))
            if (gaps(*close) * (marks > 0.3 * np.percentile(marks, 99))).max() < SAME_DETAIL:
                yield other


def _upright(quad: Array) -> Array:
    ways = [way for turns in range(4) if aspect(way := turned(quad, turns)) < 1.1]
    # Of a card that lies across, the left end goes up, so that a batch is all turned the same way.
    return min(ways, key=lambda way: float(way[:2].sum(axis=0) @ [0.3, 1]))


def _cut(photo: Photo, quad: Array) -> Cutout:
    measured = sides(quad).reshape(2, 2).mean(axis=0)
    scale = min(1.0, LONGEST_SIDE / float(measured.max()))
    size = np.rint(measured * scale).astype(np.float32)
    straighten = cv2.getPerspectiveTransform(quad * scale, UNIT * size - 0.5)
    picture = cv2.warpPerspective(photo.reduced(scale), straighten, (int(size[0]), int(size[1])))
    return Cutout(as_corners(quad), picture)
