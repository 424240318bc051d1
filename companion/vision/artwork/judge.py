"""Decide which face lies at one place, and whether that is beyond doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .align import align
from .coins import coins
from .compare import Difference, compare
from .details import Detail
from .faces import PATCH, Faces
from .geometry import Array, turned
from .photo import Photo
from .proof import Proof, prove

MOST_RIVALS = 5
MOST_TWINS = 16
RIVAL_WITHIN = 0.2
UNEXPLAINED = 0.3
BLEMISH = 0.6
LEAD = 2.0
PROOF_LEAD = 1.5
LITTLE_HIDDEN = 0.25
CLOSE_CALL = 6.0  # a larger lead over the whole card is beyond what light and focus can fake


@dataclass(frozen=True, eq=False)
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

    @property
    def plausible(self) -> bool:
        """Worth a close look. Other light, or a coin, can keep the right face from fitting."""
        return self.fits or (self.likeness > 0.75 and self.difference.tint < 0.25)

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
    """The face that fits best where `first` settled. It is sure if it is proved, and no other could be."""
    hearing = _Hearing(photo, faces, first, covers)
    best = hearing.best()
    if not hearing.stands(best):
        found = coins(photo, best.quad, faces.all[best.face].aspect, hearing.proof(best).strays)
        past = attempt(photo, faces, best.face, best.quad, [*covers, *found]) if found else None
        if past and past.difference.shown > 0.55 * best.difference.shown:
            hearing = _Hearing(photo, faces, past, [*covers, *found])
            best = hearing.best()
    return hearing.ruling(best)


class _Hearing:
    """The faces that are tried at one place."""

    def __init__(self, photo: Photo, faces: Faces, first: Trial, covers: Sequence[Array]) -> None:
        self._photo, self._faces, self._covers = photo, faces, covers
        self._scores = faces.closely(photo, first.quad, covers)
        self._ranking = [int(face) for face in np.argsort(-self._scores.max(axis=0))[:MOST_TWINS]]
        self._trials = self._with_rivals(first)
        self._proofs: dict[Trial, Proof] = {}

    def proof(self, trial: Trial) -> Proof:
        if trial not in self._proofs:
            self._proofs[trial] = prove(self._photo, trial.quad, self._covers, self._faces.marks(trial.face))
        return self._proofs[trial]

    def stands(self, trial: Trial) -> bool:
        if not trial.plausible:
            return False
        return self.proof(trial).doubt < 1 and (trial.fits or self.proof(trial).hidden < LITTLE_HIDDEN)

    def best(self) -> Trial:
        best = self._trials[0]
        for rival in self._trials[1:]:
            if rival.fits and self._ahead(rival, best) > 1:
                best = rival
        if self.stands(best) or not best.plausible:
            return best
        return next(filter(self.stands, self._second_thoughts(best)), best)

    def ruling(self, best: Trial) -> Ruling:
        trials = sorted(self._trials, key=lambda trial: trial is not best)
        sure = self.stands(best) and all(self._beats(best, it) for it in trials if it.face != best.face)
        return Ruling(trials, list(dict.fromkeys([trial.face for trial in trials] + self._ranking)), sure)

    def _with_rivals(self, first: Trial) -> list[Trial]:
        """And the faces that look most like that place, best first."""
        trials, scores = [first], self._scores
        for place, face in enumerate(self._ranking):
            # A run of twins is followed to its end, since the scores cannot rank them.
            if place > MOST_RIVALS and not _detail(self._faces, first, trials[-1]):
                break
            turns = int(scores[:, face].argmax())
            if scores[turns, face] > scores.max() - RIVAL_WITHIN and (
                face != first.face or (turns and not first.fits)
            ):
                trials.append(self._attempt(face, turned(first.quad, turns), turns))
        return sorted(trials, key=lambda trial: trial.difference.unexplained)

    def _second_thoughts(self, best: Trial) -> Iterator[Trial]:
        """Others to try when the best is disproved, the likeliest first."""
        yield from [trial for trial in self._trials if trial is not best and trial.fits][:2]
        other_way = (best.turns + 2) % 4
        if self._scores[other_way, best.face] > self._scores[best.turns, best.face] - 0.1:
            self._trials.append(self._attempt(best.face, turned(best.quad, 2), other_way))
            yield self._trials[-1]
        strays = self.proof(best).strays
        for face, turns in self._faces.showing(self._photo, best.quad, strays > strays.max() / 2)[:3]:
            target = self._faces.all[face].coarse
            quad = align(self._photo, turned(best.quad, turns), target, self._covers, 4)[0]
            self._trials.append(self._attempt(face, quad, (best.turns + turns) % 4))
            yield self._trials[-1]

    def _attempt(self, face: int, quad: Array, turns: int) -> Trial:
        return attempt(self._photo, self._faces, face, quad, self._covers, turns)

    def _ahead(self, one: Trial, other: Trial) -> float:
        detail = _detail(self._faces, one, other)
        return detail.lead(self._photo, one.quad, self._covers) if detail else lead(one, other)

    def _beats(self, best: Trial, rival: Trial) -> bool:
        margin = self._ahead(best, rival)
        # The less of a card shows, the more a lead may be an accident of where it is covered.
        if margin > LEAD / np.clip(best.difference.shown, 0.25, 1) ** 0.5:
            return True
        if margin <= 1 and _detail(self._faces, best, rival):
            return False
        ours, theirs = self.proof(best), self.proof(rival)
        # A rival whose marks are the truer may have been barely disproved by the light alone.
        least = 1 if theirs.strays.max() > ours.strays.max() else PROOF_LEAD
        return theirs.doubt > max(least, PROOF_LEAD * ours.doubt)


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
