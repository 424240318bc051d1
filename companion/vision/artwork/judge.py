"""Decide which face lies at one place, and whether that is beyond doubt."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .align import align
from .compare import Difference, compare
from .details import Detail
from .faces import PATCH, Faces
from .geometry import Array, turned
from .photo import Photo

MOST_RIVALS = 5
MOST_TWINS = 16
RIVAL_WITHIN = 0.2
UNEXPLAINED = 0.3
BLEMISH = 0.6
LEAD = 2.0
CLOSE_CALL = 6.0  # a larger lead over the whole card is beyond what light and focus can fake


@dataclass(frozen=True)
class Trial:
    face: int
    quad: Array
    turns: int
    likeness: float
    difference: Difference

    @property
    def fits(self) -> bool:
        d = self.difference
        return d.unexplained < UNEXPLAINED and d.blemish < BLEMISH and d.tint < 0.25 and self.like(0.7)

    def like(self, least: float) -> bool:
        """On a nearly blank card a shadow's edge outweighs the drawing, so matching ink counts as well."""
        d = self.difference
        return self.likeness > least or (d.unexplained < 0.2 and d.blemish < 0.2 and d.shown > 0.9)


@dataclass(frozen=True)
class Ruling:
    trials: list[Trial]
    """Best first."""
    ranking: list[int]
    sure: bool


def attempt(
    photo: Photo, faces: Faces, face: int, quad: Array, covers: Sequence[Array], turns: int = 0
) -> Trial:
    quad, likeness = align(photo, quad, faces.all[face].fine, covers, 4)
    difference = compare(photo.patch(quad, PATCH), faces.all[face].sheet, photo.in_view(quad, PATCH, covers))
    return Trial(face, quad, turns, likeness, difference)


def judge(photo: Photo, faces: Faces, first: Trial, covers: Sequence[Array]) -> Ruling:
    """Try the faces that look most like the place where `first` settled, and let the best face the rest."""
    scores = faces.closely(photo, first.quad, covers)
    best_turns, best_scores = scores.argmax(axis=0), scores.max(axis=0)
    ranking = [int(face) for face in np.argsort(-best_scores)[:MOST_TWINS]]
    trials = [first]
    for place, face in enumerate(ranking):
        # A run of twins is followed to its end, since the scores cannot rank them.
        if place > MOST_RIVALS and not _detail(faces, first, trials[-1]):
            break
        turns = int(best_turns[face])
        if best_scores[face] > best_scores[ranking[0]] - RIVAL_WITHIN and (
            face != first.face or (turns and not first.fits)
        ):
            trials.append(attempt(photo, faces, face, turned(first.quad, turns), covers, turns))
    trials.sort(key=lambda trial: trial.difference.unexplained)

    def ahead(one: Trial, other: Trial) -> float:
        detail = _detail(faces, one, other)
        return detail.lead(photo, one.quad, covers) if detail else lead(one, other)

    best = trials[0]
    for rival in trials[1:]:
        if rival.fits and ahead(rival, best) > 1:
            best = rival
    trials.sort(key=lambda trial: trial is not best)
    # The less of a card shows, the more a lead may be an accident of where it is covered.
    needed = LEAD / np.clip(best.difference.shown, 0.25, 1) ** 0.5
    sure = best.fits and all(ahead(best, rival) > needed for rival in trials if rival.face != best.face)
    return Ruling(trials, list(dict.fromkeys([trial.face for trial in trials] + ranking)), sure)


def _detail(faces: Faces, one: Trial, other: Trial) -> Detail | None:
    """Where two faces that fit about equally well differ, if that is in one small place."""
    if one.face == other.face or not (one.fits and other.fits):
        return None
    close = 1 / CLOSE_CALL < lead(one, other) < CLOSE_CALL
    return faces.only_detail(one.face, other.face, (one.turns - other.turns) % 4) if close else None


def lead(best: Trial, rival: Trial) -> float:
    """How many times worse the rival does, in the places where the two faces differ."""
    ours, theirs = (np.rot90(trial.difference.errors, -trial.turns) for trial in (best, rival))
    looks = [np.rot90(trial.difference.expected, -trial.turns) for trial in (best, rival)]
    apart = cv2.blur(((looks[0] - looks[1]) ** 2).sum(axis=2), (3, 3))
    weights = apart / (apart.max() + 1e-9)
    floor = 0.01 * weights.sum() + 0.05
    return float(((theirs * weights).sum() + floor) / ((ours * weights).sum() + floor))


def confusable(trial: Trial) -> bool:
    """Whether one face's picture, tried as another face, is too like it."""
    return trial.fits and trial.difference.blemish < 0.3 and trial.difference.unexplained < 0.1
