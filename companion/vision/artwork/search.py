"""The cards found so far in one photo, and the guesses that are still open."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .align import agreement, align
from .columns import FEW_FACES, Columns
from .descent import Found
from .faces import Faces
from .following import followed
from .geometry import Array, area, overlap, same_size, shared, turned
from .hiding import split
from .judge import Ruling, Trial, attempt, judge
from .neighbours import IN_ROWS, neighbours
from .photo import Photo
from .tops import PLAIN, POOR, Guess, Top, Tops

_BAD_GUESSES = 4
_NO_TOP = 0.7  # a misfit
_ROOM = 20  # cards: in a photo that fewer would cover, keypoints find them all, and sooner


class Search:
    def __init__(self, photo: Photo, faces: Faces, columns: Columns) -> None:
        self._photo, self._faces, self._columns = photo, faces, columns
        self._tops = Tops(photo, faces, columns)
        self.covers: list[Array] = []
        self._followed = self._fanned = self._patterned = 0
        self._covered: dict[int, list[Found]] = {}  # under each of the settled
        self._settled: list[Ruling] = []
        self._doubtful: list[Ruling] = []
        self._pending: list[tuple[float, int, Array]] = []
        self._outlined: list[Array] = []
        self._shapes: list[Array] = []  # every outline with four sides
        self._tried: list[tuple[int, Array]] = []

    def _free(self, quad: Array) -> float:
        if any(overlap(quad, ruling.trials[0].quad) > 0.8 for ruling in self._settled):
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
        if whole:
            self._shapes += quads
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
                ruling = judge(self._photo, self._faces, first, self.covers)
                if whole and overlap(start, ruling.trials[0].quad) > 0.85:
                    self._outlined.append(start)
                if self._record(ruling, ruling.trials[0].quad):
                    return
                face, quad = ruling.trials[0].face, ruling.trials[0].quad
        self._pending.append((likeness, face, quad))

    def _record(self, ruling: Ruling, shown: Array) -> bool:
        best = ruling.trials[0]
        if best.difference.shown < 0.18 or self._free(best.quad) < 0.15:
            return False
        if ruling.sure:
            self._settled.append(ruling)
            self.covers.append(shown)
        elif best.fits or (
            best.difference.shown > 0.6 and best.difference.unexplained < 0.6 and best.like(0.65)
        ):
            self._doubtful.append(ruling)
        return ruling.sure

    def given(self, face: int, quad: Array) -> None:
        """A card that is known to be there."""
        if all(overlap(quad, card.quad) < 0.8 for card in self.found()):
            trial = replace(attempt(self._photo, self._faces, face, quad, self.covers), quad=quad)
            self._settled.append(Ruling([trial], [face], sure=True))
            self.covers.append(quad)
            self.columns()

    def at_size(self, guesses: Sequence[Guess]) -> None:
        """They come best first, and after a few bad ones there is only the table's pattern."""
        bad, later = 0, list[Top]()
        for guess in guesses:
            if bad >= _BAD_GUESSES + len(guesses) // 20:
                break
            if self._free(guess[2]) > 0.7 and all(overlap(guess[2], it.quad) < 0.85 for it in later):
                top = self._tops.best_of_column(guess, guesses, self.covers)
                bad = 0 if top.misfit < POOR else bad + 1
                if top.misfit < PLAIN:
                    self._head(top)
                elif top.misfit < _NO_TOP:
                    later.append(top)
        for top in sorted(later, key=lambda it: it.misfit):
            if self._free(top.quad) > 0.7:
                self._head(top)

    def by_ends(self, quads: Sequence[Array]) -> None:
        """The outlines of a card at either end of each column, of which only one is right."""
        quads = [quad for quad in quads if self._free(quad) > 0.7 and self._sized(quad)]
        guesses = []
        for quad in quads:
            scores = self._faces.likeness(self._photo, [quad], self.covers)[0]
            turns, face = np.unravel_index(scores.argmax(), scores.shape)
            guesses.append((float(scores[turns, face]), int(face), turned(quad, int(turns))))
        self.at_size(sorted((it for it in guesses if it[0] > 0.45), key=lambda it: -it[0]))

    def _head(self, top: Top) -> None:
        """A card that is plainly there heads its column, even if it could be either of two faces."""
        first = attempt(self._photo, self._faces, top.face, top.quad, self.covers)
        if not first.like(0.55):
            return
        ruling = judge(self._photo, self._faces, first, self.covers)
        best = ruling.trials[0]
        if not ruling.sure and (best.fits or top.misfit < PLAIN) and self._free(best.quad) > 0.7:
            self._settled.append(ruling)
            self.covers.append(best.quad)
        else:
            self._record(ruling, best.quad)
        self.columns()

    def columns(self) -> None:
        """Follows each card that was found since the last time down to whatever lies under it."""
        while self._followed < len(self._settled):
            self._followed += 1
            self._follow(self._followed - 1, sideways=False)

    def fans(self) -> None:
        """Cards that are spread sideways. This comes late, or it would take a neighbour for one of them."""
        if len(self._faces.all) <= FEW_FACES:
            for index in range(self._fanned, len(self._settled)):
                if not self._covered.get(index):
                    self._follow(index, sideways=True)
        self._fanned = len(self._settled)

    def _follow(self, index: int, sideways: bool) -> None:
        top = self._settled[index].trials[0]
        for card in self._columns.under(self._photo, top.face, top.quad, self.covers, sideways):
            if len(self._faces.all) > FEW_FACES:
                first = attempt(self._photo, self._faces, card.face, card.quad, self.covers)
                ruling = judge(self._photo, self._faces, first, self.covers)
                if self._record(ruling, ruling.trials[0].quad):
                    self._followed += 1
                    continue
                if not card.sure and not ruling.trials[0].fits:
                    continue
                card = replace(card, sure=False)
            self._covered.setdefault(index, []).append(card)
            self.covers.append(card.quad)

    @property
    def sides(self) -> list[float]:
        """The square root of the area of each card that heads a column."""
        return [area(ruling.trials[0].quad) ** 0.5 for ruling in self._settled]

    def partly_hidden(self) -> None:
        for _, face, quad in sorted(self._pending, key=lambda guess: -guess[0]):
            if self._free(quad) < 0.15 or not self._sized(quad):
                continue
            target = self._faces.all[face].fine
            better = followed(self._photo, quad, self._faces.all[face], self.covers)
            quad, likeness = align(self._photo, quad if better is None else better, target, self.covers, 4)
            if likeness > 0.65 and not self._ruled_on(face, quad):
                first = attempt(self._photo, self._faces, face, quad, self.covers)
                if first.plausible:
                    ruling = judge(self._photo, self._faces, first, self.covers)
                    if self._record(ruling, ruling.trials[0].quad) or first.fits:
                        continue
            if any(overlap(quad, outline) > 0.85 for outline in self._outlined):
                continue
            parts = split(quad, agreement(self._photo, quad, target, self.covers))
            if parts is None or area(parts[0]) < 0.2 * area(quad) or self._in_full_view(parts[0], quad):
                continue
            covers = [*self.covers, parts[1]]
            first = attempt(self._photo, self._faces, face, quad, covers)
            if first.likeness > 0.8:
                self._record(judge(self._photo, self._faces, first, covers), parts[0])

    def _ruled_on(self, face: int, quad: Array) -> bool:
        trials = (trial for ruling in self._doubtful for trial in ruling.trials)
        return any(trial.face == face and overlap(quad, trial.quad) > 0.96 for trial in trials)

    def _in_full_view(self, part: Array, card: Array) -> bool:
        """Whether nothing hides the card that this is part of. Half of an untaught one may be like a face."""
        best = (ruling.trials[0] for ruling in self._doubtful)
        whole = [*self._outlined, *(it.quad for it in best if it.fits and it.difference.shown > 0.9)]
        whole += [it for it in self._shapes if same_size(it, card, 0.15)]
        return any(shared(part, quad) > 0.6 * area(part) for quad in whole)

    def by_neighbours(self) -> None:
        """Cards that are like those found so far."""
        whole = [it.trials[0].quad for it in self._rulings() if it.trials[0].difference.shown > 0.9]
        if len(whole) <= self._patterned or area(self._photo.corners) < _ROOM * area(min(whole, key=area)):
            return
        for quad in neighbours(self._photo, whole, IN_ROWS, 0.55):
            first = self._likeliest(quad)
            ruling = judge(self._photo, self._faces, first, self.covers)
            if not self._record(ruling, ruling.trials[0].quad):
                self._pending.append((first.likeness, first.face, first.quad))
                self._outlined.append(quad)
        self._patterned = len(self._rulings())

    def washed_out(self) -> None:
        """What has the size of the other cards, but is as pale all over as their paper, is under glare."""
        cards = [ruling.trials[0].quad for ruling in self._settled]
        for quad in [*self._outlined, *self._shapes]:
            if self._free(quad) > 0.7 and (like := [it for it in cards if same_size(quad, it, 0.15)]):
                paper = np.median([np.percentile(self._photo.patch(it, 32, grey=True), 90) for it in like])
                darkest, usual = np.percentile(self._photo.patch(quad, 32, grey=True), [5, 50])
                if usual >= paper and darkest > 0.8 * usual:
                    trial = self._likeliest(quad)
                    self._doubtful.append(Ruling([replace(trial, quad=quad)], [trial.face], sure=False))

    def _likeliest(self, quad: Array) -> Trial:
        scores = self._faces.likeness(self._photo, [quad], self.covers)[0]
        turns, face = map(int, np.unravel_index(scores.argmax(), scores.shape))
        return attempt(self._photo, self._faces, face, turned(quad, turns), self.covers)

    def found(self) -> list[Found]:
        """No card comes before one that lies on it."""
        cards = []
        for index, ruling in enumerate(self._rulings()):
            face, *rivals = ruling.ranking
            cards.append(Found(face, ruling.trials[0].quad, ruling.sure, tuple(rivals)))
            cards += self._covered.get(index, [])
        return cards

    def _rulings(self) -> list[Ruling]:
        kept = list(self._settled)
        for ruling in sorted(self._doubtful, key=lambda ruling: ruling.trials[0].difference.unexplained):
            quad = ruling.trials[0].quad
            if (
                self._free(quad) > (0.2 if len(self._faces.all) > FEW_FACES else 0.7)
                and self._sized(quad)
                and all(
                    other.sure
                    or shared(quad, other.trials[0].quad) < 0.5 * min(area(quad), area(other.trials[0].quad))
                    for other in kept
                )
            ):
                kept.append(ruling)
        return kept
