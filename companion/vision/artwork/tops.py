"""Which card of a column lies on top. A face whose pattern repeats also seems to fit all the way along it."""

from collections.abc import Sequence
from dataclasses import dataclass

from .align import align
from .columns import FEW_FACES, Columns
from .faces import Faces
from .geometry import Array, area, shared
from .photo import Photo

Guess = tuple[float, int, Array]  # a score, a face and its upright quad

PLAIN, POOR = 0.25, 0.5  # misfits
_AS_LIKE = 0.2  # of scores
_TRIES = 3  # from each end of a column


@dataclass(frozen=True, slots=True, eq=False)
class Top:
    face: int
    quad: Array
    misfit: float


class Tops:
    def __init__(self, photo: Photo, faces: Faces, columns: Columns) -> None:
        self._photo, self._faces, self._columns = photo, faces, columns

    def best_of_column(self, guess: Guess, guesses: Sequence[Guess], covers: Sequence[Array]) -> Top:
        """That guess, or one at either end of its column: whichever explains the most of it."""
        tops = [self._fitted(guess, covers)]
        if tops[0].misfit >= POOR or len(self._faces.all) > FEW_FACES:
            return tops[0]
        line = _in_line(guess, guesses)
        place = next(index for index, it in enumerate(line) if it is guess)
        for beyond in (line[:place], line[:place:-1]):
            fitted = (self._fitted(it, covers) for it in beyond[:_TRIES])
            tops += filter(None, [next((top for top in fitted if top.misfit < POOR), None)])
        return max(tops, key=lambda top: self._merit(top, covers)) if len(tops) > 1 else tops[0]

    def _fitted(self, guess: Guess, covers: Sequence[Array]) -> Top:
        _, face, quad = guess
        quad, likeness = align(self._photo, quad, self._faces.all[face].coarse, covers, 4)
        if likeness < 0.4:
            return Top(face, quad, 1.0)
        quad = align(self._photo, quad, self._faces.all[face].fine, covers, 2)[0]
        return Top(face, quad, self._columns.misfit(self._photo, face, quad))

    def _merit(self, top: Top, covers: Sequence[Array]) -> float:
        under = self._columns.under(self._photo, top.face, top.quad, [*covers, top.quad], sideways=False)
        along = [_along(card.quad, top.quad) for card in under]
        both_ways = min(along, default=0) * max(along, default=0) < 0
        return POOR - top.misfit + sum(card.shows * (POOR - card.misfit) for card in under) - 0.1 * both_ways


def _along(quad: Array, of: Array) -> float:
    down = of[3] - of[0]
    return float((quad - of).mean(axis=0) @ down / (down @ down))


def _in_line(guess: Guess, guesses: Sequence[Guess]) -> list[Guess]:
    """The guesses that are about as good and overlap it, or one another, in order along their column."""
    score, _, quad = guess
    line, alike = [guess], [it for it in guesses if it[0] > score - _AS_LIKE and it is not guess]
    for _, _, last in line:  # grows as it goes
        near = [0.35 < shared(it[2], last) / area(last) < 0.87 for it in alike]
        line += [it for it, joins in zip(alike, near, strict=True) if joins]
        alike = [it for it, joins in zip(alike, near, strict=True) if not joins]
    apart = [it for it in line if it is guess or abs(_along(it[2], quad)) > 0.13]
    return sorted(apart, key=lambda it: _along(it[2], quad))
