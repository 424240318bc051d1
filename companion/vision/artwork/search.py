"""The cards found so far in one photo, and the guesses that are still open."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .align import agreement, align
from .columns import FEW_FACES, Columns, Found
from .faces import Faces
from .geometry import Array, area, overlap, shared, turned
from .hiding import split
from .judge import Verdict, attempt, judge
from .photo import Photo

_BAD_GUESSES = 4
_AS_LIKE, _MOST_RIVALS = 0.12, 14
_FLAWLESS, _PLAIN_TOP, _NO_TOP = 0.06, 0.25, 0.7


class Search:
    def __init__(self, photo: Photo, faces: Faces, columns: Columns) -> None:
        self._photo, self._faces, self._columns = photo, faces, columns
        self.covers: list[Array] = []
        self._followed = 0
        self._covered: dict[int, list[Found]] = {}  # under each of the settled
        self._settled: list[Verdict] = []
        self._doubtful: list[Verdict] = []
        self._pending: list[tuple[float, int, Array]] = []
        self._outlined: list[Array] = []
        self._tried: list[tuple[int, Array]] = []

    def _free(self, quad: Array) -> float:
        if any(overlap(quad, verdict.trials[0].quad) > 0.8 for verdict in self._settled):
            return 0
        return (shared(quad, self._photo.corners) - sum(shared(quad, cover) for cover in self.covers)) / area(
            quad
        )

    def _sized(self, quad: Array) -> bool:
        return not self._settled or any(
            0.4 < area(quad) / area(v.trials[0].quad) < 2.5 for v in self._settled
        )

    def by_shape(self, quads: Sequence[Array], whole: bool, most: int | None = None) -> None:
        quads = [quad for quad in quads if self._free(quad) > 0.2 and self._sized(quad)]
        if not quads:
            return
        scores = self._faces.likeness(self._photo, quads, self.covers)
        for index in np.argsort(-scores.max(axis=(1, 2))):
            turns, face = np.unravel_index(scores[index].argmax(), scores.shape[1:])
            if scores[index, turns, face] < 0.45 or len(self._settled) == most:
                break
            if self._free(quads[index]) > (0.7 if whole else 0.2):
                self.consider(int(face), turned(quads[index], int(turns)), whole)

    def consider(self, face: int, quad: Array, whole: bool) -> None:
        if self._free(quad) < 0.15 or not self._sized(quad):
            return
        start = quad
        quad, likeness = align(self._photo, quad, self._faces.all[face].coarse, self.covers, 5)
        if likeness < 0.3 or any(face == other and overlap(quad, seen) > 0.93 for other, seen in self._tried):
            return
        self._tried.append((face, quad))
        if likeness > 0.6 or whole:
            first = attempt(self._photo, self._faces, face, quad, self.covers)
            if whole and overlap(start, first.quad) < 0.9:  # a shadow may have dragged it off its outline
                stayed = attempt(self._photo, self._faces, face, start, self.covers)
                first = min(first, stayed, key=lambda trial: trial.difference.unexplained)
            if first.like(0.55):
                verdict = judge(self._photo, self._faces, first, self.covers)
                if whole and overlap(start, verdict.trials[0].quad) > 0.85:
                    self._outlined.append(start)
                if self._record(verdict, verdict.trials[0].quad):
                    return
                face, quad = verdict.trials[0].face, verdict.trials[0].quad
        self._pending.append((likeness, face, quad))

    def _record(self, verdict: Verdict, shown: Array) -> bool:
        best = verdict.trials[0]
        if best.difference.shown < 0.18 or self._free(best.quad) < 0.15:
            return False
        if verdict.sure:
            self._settled.append(verdict)
            self.covers.append(shown)
        elif best.fits or (
            best.difference.shown > 0.6 and best.difference.unexplained < 0.6 and best.like(0.65)
        ):
            self._doubtful.append(verdict)
        return verdict.sure

    def given(self, face: int, quad: Array) -> None:
        """A card that is known to be there."""
        if all(overlap(quad, card.quad) < 0.8 for card in self.found()):
            trial = replace(attempt(self._photo, self._faces, face, quad, self.covers), quad=quad)
            self._settled.append(Verdict([trial], [face], sure=True))
            self.covers.append(quad)
            self.columns()

    def at_size(self, guesses: Sequence[tuple[float, int, Array]]) -> None:
        """The guesses come best first, so after a few bad ones there is only the table's pattern."""
        bad, left = 0, list(guesses)
        while left and bad < _BAD_GUESSES + len(guesses) // 20:
            score, _, quad = left[0]
            if self._free(quad) <= 0.7:
                del left[0]
                continue
            # A pattern that repeats fits all along its column, and only the top card spans no edge.
            alike = [it for it in left if it[0] > score - _AS_LIKE]
            rivals, tops = alike[:1], []
            for _, face, quad in rivals:  # grows as it goes
                if len(tops) < _MOST_RIVALS and self._free(quad) > 0.7:
                    tops.append(self._as_top(face, quad))
                    if tops[-1][0] < _FLAWLESS:
                        break
                    near = [it for it in alike if shared(it[2], quad) > 0.5 * area(quad)]
                    rivals += [it for it in near if all(it is not rival for rival in rivals)]
            left = [it for it in left if all(it is not rival for rival in rivals)]
            misfit, face, quad = min(tops, key=lambda it: it[0])
            bad = 0 if misfit < _NO_TOP and self._top(face, quad, misfit) else bad + 1

    def by_ends(self, quads: Sequence[Array]) -> None:
        """Of the outlines at either end of a column, only one is a card's, so the best fits go first."""
        quads = [quad for quad in quads if self._free(quad) > 0.7 and self._sized(quad)]
        tops = []
        for quad, scores in zip(
            quads, self._faces.likeness(self._photo, quads, self.covers) if quads else (), strict=True
        ):
            turns, face = np.unravel_index(scores.argmax(), scores.shape)
            if scores[turns, face] > 0.45:
                tops.append(self._as_top(int(face), turned(quad, int(turns))))
        for misfit, top, quad in sorted(tops, key=lambda it: it[0]):
            if misfit < _PLAIN_TOP and self._free(quad) > 0.7:
                self._top(top, quad, misfit)

    def _as_top(self, face: int, quad: Array) -> tuple[float, int, Array]:
        quad, likeness = align(self._photo, quad, self._faces.all[face].coarse, self.covers, 4)
        if likeness < 0.4:
            return 1.0, face, quad
        quad = align(self._photo, quad, self._faces.all[face].fine, self.covers, 2)[0]
        return self._columns.misfit(self._photo, face, quad), face, quad

    def _top(self, face: int, quad: Array, misfit: float) -> bool:
        """A card that is plainly there heads its column, even if it could be either of two faces."""
        first = attempt(self._photo, self._faces, face, quad, self.covers)
        if not first.like(0.55):
            return False
        verdict = judge(self._photo, self._faces, first, self.covers)
        best = verdict.trials[0]
        if not verdict.sure and (best.fits or misfit < _PLAIN_TOP) and self._free(best.quad) > 0.7:
            self._settled.append(verdict)
            self.covers.append(best.quad)
        elif not self._record(verdict, best.quad):
            return False
        self.columns()
        return True

    def columns(self) -> None:
        """Follows each card that was found since the last time down to whatever lies under it."""
        while self._followed < len(self._settled):
            index, self._followed = self._followed, self._followed + 1
            top = self._settled[index].trials[0]
            under = self._columns.under(self._photo, top.face, top.quad, self.covers)
            if len(self._faces.all) <= FEW_FACES:
                self._covered[index] = under
                self.covers += [card.quad for card in under]
                continue
            for card in under:
                first = attempt(self._photo, self._faces, card.face, card.quad, self.covers)
                verdict = judge(self._photo, self._faces, first, self.covers)
                if self._record(verdict, verdict.trials[0].quad):
                    self._followed += 1
                elif card.sure or verdict.trials[0].fits:
                    self._covered.setdefault(index, []).append(replace(card, sure=False))
                    self.covers.append(card.quad)

    @property
    def sides(self) -> list[float]:
        """The square root of the area of each card that heads a column."""
        return [area(verdict.trials[0].quad) ** 0.5 for verdict in self._settled]

    def partly_hidden(self) -> None:
        for _, face, quad in sorted(self._pending, key=lambda guess: -guess[0]):
            if self._free(quad) < 0.15 or not self._sized(quad):
                continue
            target = self._faces.all[face].fine
            quad, likeness = align(self._photo, quad, target, self.covers, 4)
            if likeness > 0.7:
                first = attempt(self._photo, self._faces, face, quad, self.covers)
                if first.fits:
                    verdict = judge(self._photo, self._faces, first, self.covers)
                    self._record(verdict, verdict.trials[0].quad)
                    continue
            if any(overlap(quad, outline) > 0.85 for outline in self._outlined):
                continue
            parts = split(quad, agreement(self._photo, quad, target, self.covers))
            if parts is None or area(parts[0]) < 0.2 * area(quad):
                continue
            covers = [*self.covers, parts[1]]
            first = attempt(self._photo, self._faces, face, quad, covers)
            if first.likeness > 0.8:
                self._record(judge(self._photo, self._faces, first, covers), parts[0])

    def found(self) -> list[Found]:
        """No card comes before one that lies on it."""
        cards = []
        for index, verdict in enumerate(self._verdicts()):
            face, *rivals = verdict.ranking
            cards.append(Found(face, verdict.trials[0].quad, verdict.sure, tuple(rivals)))
            cards += self._covered.get(index, [])
        return cards

    def _verdicts(self) -> list[Verdict]:
        kept = list(self._settled)
        for verdict in sorted(self._doubtful, key=lambda verdict: verdict.trials[0].difference.unexplained):
            quad = verdict.trials[0].quad
            if (
                self._free(quad) > 0.2
                and self._sized(quad)
                and all(
                    other.sure
                    or shared(quad, other.trials[0].quad) < 0.5 * min(area(quad), area(other.trials[0].quad))
                    for other in kept
                )
            ):
                kept.append(verdict)
        return kept
