"""The taught faces, prepared once, and a quick ranking of them against a patch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from .align import COARSE, FINE, relief
from .details import Detail, only_detail
from .geometry import Array, aspect
from .ink import ink_of, paper_of, taper
from .marks import SIZE, Marks
from .photo import Photo

PATCH = 96
THUMB = 16
LEADERS = 48
# How far perspective may squeeze a card, as the log of a ratio.
SQUEEZE = 0.42
_SLIP = 7  # pixels of a patch, by which two faces may have been cut differently
_MOST_SIBLINGS = 400
_MARGIN = np.ones((7, 7), np.uint8)

Way = tuple[int, int]  # a face, and how many quarter turns it takes


@dataclass(frozen=True)
class Face:
    name: str
    aspect: float
    sheet: Array
    coarse: Array
    fine: Array
    sharp: Array  # a byte to a pixel


def _thumb(ink: Array) -> Array:
    small = cv2.resize(ink, (THUMB, THUMB), interpolation=cv2.INTER_AREA) * taper(THUMB)[..., None]
    return np.asarray(small - cv2.blur(small, (7, 7)) * 0.8)


class Faces:
    def __init__(self, pictures: Mapping[str, Array]) -> None:
        self.all = [_prepare(name, Photo(picture)) for name, picture in pictures.items()]
        self._log_aspects = np.log([face.aspect for face in self.all])
        inks = (ink_of(face.sheet, paper_of(face.sheet)) for face in self.all)
        thumbs = np.array([_thumb(ink) for ink in inks])
        self._thumbs = thumbs.reshape(len(thumbs), -1)
        self._powers = (thumbs**2).sum(axis=3).reshape(len(thumbs), -1)
        whole = list(pictures.values())

        @lru_cache(maxsize=2000)
        def detail(one: int, other: int, turns: int) -> Detail | None:
            return only_detail(Photo(whole[one]), Photo(whole[other]), turns)

        @lru_cache(maxsize=100)
        def marks(face: int) -> Marks:
            photo = Photo(whole[face])
            return Marks(photo.patch(photo.corners, SIZE))

        self.only_detail, self.marks = detail, marks

    def shapes(self) -> list[float]:
        """The deck's few proportions, short side over long."""
        logs = np.sort(-np.abs(self._log_aspects))
        return [
            float(np.exp(np.median(group)))
            for group in np.split(logs, np.flatnonzero(np.diff(logs) > 0.06) + 1)
        ]

    def likeness(self, photo: Photo, quads: Sequence[Array], covers: Sequence[Array]) -> Array:
        """Thumbnail correlation over what is in view, as [quad, turns, face]."""
        thumbs, views = [], []
        for quad in quads:
            patch, view = photo.patch(quad, 2 * THUMB), photo.in_view(quad, 2 * THUMB, covers)
            ink = ink_of(patch, paper_of(patch, None if view.all() else view)) * view[..., None]
            views.append(view[::2, ::2] & view[1::2, 1::2])
            thumbs.append(_thumb(ink) * views[-1][..., None])
        ours, masks = _four_ways(np.array(thumbs)), _four_ways(np.array(views, np.float32))
        our_power, their_power = (
            (ours * ours).sum(axis=1, keepdims=True) + 0.01,
            masks @ self._powers.T + 0.01,
        )
        # Correlation alone would take a pale fill for a solid one.
        contrast = np.abs(np.log(our_power / their_power)) / 2
        scores = ours @ self._thumbs.T / np.sqrt(our_power * their_power) - 0.2 * np.maximum(
            contrast - 0.4, 0
        )
        scores = scores.reshape(len(quads), 4, -1)
        shapes = np.log([aspect(quad) for quad in quads])[:, None] * [1, -1, 1, -1]
        return np.where(np.abs(shapes[..., None] - self._log_aspects) < SQUEEZE, scores, -1)

    def closely(self, photo: Photo, quad: Array, covers: Sequence[Array]) -> Array:
        """As `likeness` for one aligned quad, with finer detail counted in for the leaders."""
        rough = self.likeness(photo, [quad], covers)[0]
        leaders = np.argsort(-rough.max(axis=0))[:LEADERS]
        view = photo.in_view(quad, FINE, covers).astype(np.float32)
        ours, masks = (
            _four_ways((relief(photo.patch(quad, FINE, grey=True)) * view)[None]),
            _four_ways(view[None]),
        )
        theirs = np.array([self.all[face].fine.ravel() for face in leaders])
        fine = np.full_like(rough, -1)
        fine[:, leaders] = ours @ theirs.T / np.sqrt((masks @ (theirs**2).T) * (ours[0] @ ours[0]) + 1e-6)
        return np.asarray((rough + fine) / 2)

    def showing(self, photo: Photo, quad: Array, place: Array) -> list[Way]:
        """The faces, best first by how like the card they are at `place`, a mask at any scale.

        Faces that share a layout rank by how they were cut, unless only their word or number is compared.
        """
        seen, mask = _sharp(photo.patch(quad, PATCH)), cv2.resize(place.astype(np.uint8), (PATCH, PATCH))
        rough = self.likeness(photo, [quad], ())[0]
        likely = np.argsort(-rough.max(axis=0))[:_MOST_SIBLINGS]
        ways = [(int(face), int(rough[:, face].argmax())) for face in likely if rough[:, face].max() > 0.3]
        inside = np.pad(np.ones((PATCH - 2 * _SLIP,) * 2, np.uint8), _SLIP)
        boxes = [cv2.boundingRect(np.rot90(cv2.dilate(mask, _MARGIN) * inside, it).copy()) for it in range(4)]

        def likeness(way: Way) -> float:
            (x, y, width, height), face = boxes[way[1]], self.all[way[0]].sharp
            part = np.rot90(seen, way[1])[y : y + height, x : x + width]
            around = face[y - _SLIP : y + height + _SLIP, x - _SLIP : x + width + _SLIP]
            return float(cv2.matchTemplate(around, part, cv2.TM_CCOEFF_NORMED).max())

        return sorted(ways, key=likeness, reverse=True) if boxes[0][2] else ways


def _four_ways(images: Array) -> Array:
    turns = [np.rot90(images, count, axes=(1, 2)) for count in range(4)]
    return np.stack(turns, axis=1).reshape(4 * len(images), -1)


def _prepare(name: str, photo: Photo) -> Face:
    coarse, fine = (relief(photo.patch(photo.corners, size, grey=True)) for size in (COARSE, FINE))
    sheet = photo.patch(photo.corners, PATCH)
    return Face(name, photo.width / photo.height, sheet, coarse, fine, _sharp(sheet))


def _sharp(patch: Array) -> Array:
    grey = cv2.cvtColor(patch, cv2.COLOR_BGR2GRAY).astype(np.float32)
    marks = grey - cv2.blur(grey, (7, 7))
    return np.asarray(np.clip(marks * (30 / (marks.std() + 1)) + 128, 0, 255), np.uint8)
