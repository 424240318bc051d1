"""Where cards might lie, judged by small details of their artwork. For cards with no usable outline."""

from collections.abc import Sequence

import cv2
import numpy as np

from .geometry import Array, area, card_like
from .photo import Photo

FACE_SIDE = 130
"""Square root of the area, in pixels, at which faces are described."""
CARD_SIDE = 75
"""The same for cards in the photo, once their size is known."""
PHOTO_SIDE = 400
"""The same for the whole photo, until then."""
NEIGHBOURS = 4
MOST_MATCHES = 700
MOST_GUESSES = 8


def _describe(grey: Array, mask: Array | None, most: int) -> tuple[Array, Array, Array]:
    """Each keypoint's place and its size and direction, as complex numbers, and its descriptor."""
    points, descriptors = cv2.SIFT.create(most, contrastThreshold=0.03).detectAndCompute(grey, mask)
    if not points:
        return np.empty(0, complex), np.empty(0, complex), np.empty((0, 128), np.float32)
    x, y, size, angle = np.array([(*point.pt, point.size, point.angle) for point in points]).T
    rooted = np.sqrt(descriptors / (descriptors.sum(axis=1, keepdims=True) + 1))
    return x + 1j * y, size * np.exp(1j * np.radians(angle)), rooted


class Keypoints:
    def __init__(self, pictures: Sequence[Array]) -> None:
        places, arrows, descriptors, self._outlines = [], [], [], []
        for picture in pictures:
            photo = Photo(picture)
            scale = FACE_SIDE / area(photo.corners) ** 0.5
            place, arrow, described = _describe(_grey(photo, scale), None, 250)
            middle = photo.corners.mean(axis=0) * scale
            places.append((place - complex(*middle)) / FACE_SIDE)
            arrows.append(arrow / FACE_SIDE)
            descriptors.append(described)
            self._outlines.append((photo.corners * scale - middle) / FACE_SIDE)
        self._faces = np.repeat(np.arange(len(places)), [len(place) for place in places])
        self._places, self._arrows = np.concatenate(places), np.concatenate(arrows)
        self._descriptors = np.concatenate(descriptors)
        self._index = cv2.flann.Index()
        if len(self._descriptors) >= NEIGHBOURS:
            cv2.setRNGSeed(0)  # The trees are random, and a photo must read the same each time.
            self._index.build(self._descriptors, {"algorithm": 1, "trees": 2})

    def guesses(self, photo: Photo, covers: Sequence[Array]) -> list[tuple[int, Array]]:
        """Faces with their upright quads, best first, outside the cards already explained."""
        side = float(np.median([area(cover) for cover in covers])) ** 0.5 if covers else None
        scale = min(1.0, PHOTO_SIDE / area(photo.corners) ** 0.5)
        if side:
            scale = min(1.0, 1.5 * scale, CARD_SIDE / side)
        grey = _grey(photo, scale)
        mask = np.full_like(grey, 255)
        for cover in covers:
            cv2.fillConvexPoly(mask, np.rint(cover * scale).astype(np.int32), 0)
        places, arrows, descriptors = _describe(grey, mask, 600)
        if not len(places) or len(self._descriptors) < NEIGHBOURS:
            return []
        nearest = self._index.knnSearch(descriptors, NEIGHBOURS, params={"checks": 24})
        theirs, gaps = nearest[0].ravel().astype(int), nearest[1].ravel()
        ours = np.repeat(np.arange(len(places)), NEIGHBOURS)
        # No ratio test: pips and frames repeat. Each match votes for a pose, and true ones agree.
        poses = arrows[ours] / scale / self._arrows[theirs]
        smallest, largest = (0.65 * side, 1.6 * side) if side else (30 / scale, max(grey.shape) / scale)
        likely = np.flatnonzero((gaps < 0.25) & (abs(poses) > smallest) & (abs(poses) < largest))
        likely = likely[np.argsort(gaps[likely])[:MOST_MATCHES]]
        return self._agreed(places[ours[likely]] / scale, theirs[likely], poses[likely])

    def _agreed(self, places: Array, theirs: Array, poses: Array) -> list[tuple[int, Array]]:
        middles = places - poses * self._places[theirs]
        votes = np.stack([middles.real, middles.imag, poses.real / 1.5, poses.imag / 1.5], axis=1).astype(
            np.float32
        )
        norms = (votes**2).sum(axis=1)
        near = norms[:, None] + norms - 2 * votes @ votes.T < (0.16 * abs(poses[:, None])) ** 2
        # Faces that share a detail would otherwise let one keypoint vote several times.
        sites = np.unique(places, return_inverse=True)[1]
        support = near.astype(np.float32) @ (
            1 / (near & (sites[:, None] == sites)).sum(axis=1).clip(1)
        ).astype(np.float32)
        used = np.zeros(len(places), bool)
        found: list[tuple[int, Array]] = []
        for seed in np.argsort(-support):
            if support[seed] < 2.5 or len(found) == 2 * MOST_GUESSES:
                break
            members = near[seed] & ~used
            if used[seed] or len(set(sites[members])) < 3:
                continue
            used |= members
            face = int(np.bincount(self._faces[theirs[members]]).argmax())
            quad = _fit(self._places[theirs[members]], places[members], poses[members], self._outlines[face])
            if quad is not None and card_like(quad):
                found.append((face, quad))
        return found


def _fit(ours: Array, theirs: Array, poses: Array, outline: Array) -> Array | None:
    pose = poses.mean()
    source, target = (np.stack([z.real, z.imag], axis=1).astype(np.float32) for z in (ours, theirs))
    move, _ = cv2.estimateAffinePartial2D(
        source, target, ransacReprojThreshold=0.035 * abs(pose), maxIters=100
    )
    if move is None or abs(complex(*move[:, 0]) / pose - 1) > 0.3:
        return None
    return np.asarray(outline @ move[:, :2].T + move[:, 2], np.float32)


def _grey(photo: Photo, scale: float) -> Array:
    return cv2.cvtColor(photo.reduced(scale), cv2.COLOR_BGR2GRAY)
