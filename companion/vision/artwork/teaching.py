"""For teaching a deck: cut cards out of a photo, group the copies, and find faces that are too alike."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .align import align
from .details import CLOSE, SAME_DETAIL, gaps
from .faces import Faces
from .geometry import UNIT, Array, Corners, area, as_corners, aspect, shared, sides, turned
from .judge import attempt, confusable
from .outlines import WORKING_SIDE, find_outlines
from .photo import Photo

LONGEST_SIDE = 700
MOST_RIVALS = 8


@dataclass(frozen=True)
class Cutout:
    corners: Corners
    picture: Array
    """Straightened, with its long side upright. It may be upside down, which the reader does not mind."""


def cut_out(image: Array) -> list[Cutout]:
    """The cards that lie apart and wholly in a photo, in reading order. No face needs to be known."""
    photo = Photo(image)
    return [_cut(photo, _upright(quad)) for quad in _in_reading_order(card_shapes(photo))]


def card_shapes(
    photo: Photo, fits: Callable[[Array], bool] = lambda quad: True, working_side: int = WORKING_SIDE
) -> list[Array]:
    """The outlines that may each be one card, of those that `fits` lets through."""
    whole = find_outlines(photo, working_side).whole
    quads = _well_edged(photo, [quad for quad in whole if not photo.cuts(quad) and fits(quad)])
    outermost = _apart([quad for quad in quads if not _holds_cards(quad, quads)])
    if not outermost:
        return []
    usual = max(outermost, key=lambda quad: area(quad) * sum(_same_size(quad, other) for other in outermost))
    return [quad for quad in outermost if 0.4 < area(quad) / area(usual) < 2.5]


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
        quad = align(photo, quad, faces.all[other].coarse, (), 5)[0]
        trial = attempt(photo, faces, other, quad, ())
        if confusable(trial):
            theirs = Photo(known[other])
            close = photo.patch(trial.quad, CLOSE, grey=True), theirs.patch(theirs.corners, CLOSE, grey=True)
            if gaps(*close).max() < SAME_DETAIL:
                yield other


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


def _same_size(one: Array, other: Array) -> bool:
    return bool(np.allclose(np.sort(sides(one)), np.sort(sides(other)), rtol=0.2))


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
    alike = [other for other in inside if _same_size(other, inside[len(inside) // 2])]
    return len(alike) >= 4 or (len(alike) >= 2 and sum(map(area, alike)) > 0.8 * area(quad))


def _in_reading_order(quads: Sequence[Array]) -> list[Array]:
    rows: list[list[Array]] = []
    for quad in sorted(quads, key=lambda quad: quad[:, 1].mean()):
        if rows and quad[:, 1].mean() < rows[-1][0][:, 1].max():
            rows[-1].append(quad)
        else:
            rows.append([quad])
    return [quad for row in rows for quad in sorted(row, key=lambda quad: quad[:, 0].mean())]


def _upright(quad: Array) -> Array:
    ways = [way for turns in range(4) if aspect(way := turned(quad, turns)) < 1.1]
    return min(ways, key=lambda way: float(way[:2, 1].sum()))


def _cut(photo: Photo, quad: Array) -> Cutout:
    measured = sides(quad).reshape(2, 2).mean(axis=0)
    scale = min(1.0, LONGEST_SIDE / float(measured.max()))
    size = np.rint(measured * scale).astype(np.float32)
    straighten = cv2.getPerspectiveTransform(quad * scale, UNIT * size - 0.5)
    picture = cv2.warpPerspective(photo.reduced(scale), straighten, (int(size[0]), int(size[1])))
    return Cutout(as_corners(quad), picture)
