"""Steps down one column from the card that shows whole, and names each covered card by its end."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

import numpy as np

from .ends import MARGIN, Ends, Fit, Shown
from .geometry import Array, turned
from .photo import Photo
from .poses import Poses, moved
from .starts import LEAST, starts

_MOST = 40  # cards in a column
_LEAST_FAINT = 16  # rows that must show of a card with little ink
_PLAINLY, _BLANK_MISFIT, _WEAK, _HOPELESS = 0.07, 0.2, 0.42, 0.75  # misfits
_FAIR = 0.2  # a misfit
_INKED, _FAINT = 0.8, 5.0  # as `Fit.ink`
_SAME_PAPER = np.array([0.3, 0.07, 0.07])  # as `Fit.tint`
_AS_GOOD = 0.08
_LEAD = 1.5  # how many times worse another face must fit


@dataclass(frozen=True, slots=True)
class Found:
    face: int
    quad: Array  # upright
    sure: bool
    rivals: tuple[int, ...]
    shows: float = 1.0  # of its length
    misfit: float = 0.0


@dataclass(frozen=True, slots=True)
class _Place:
    pose: Array  # from the card's pixels to the photo's
    shows: int  # rows
    fits: list[Fit]
    cost: float


class Descent:
    def __init__(self, photo: Photo, ends: Ends, covers: list[Array], askew: bool) -> None:
        """Looking for cards that lie `askew` to the one above takes five times as long."""
        self._photo, self._ends, self._covers, self._askew = photo, ends, covers, askew
        self._poses = Poses(photo, ends)
        self._light: Array = np.zeros(3)
        self._face = self._way = 0
        self._above: set[int] = set()  # the top card's face, and the latest
        self._step = round(0.28 * ends.height)

    def from_top(self, face: int, turns: int, quad: Array) -> Iterator[Found]:
        ends, pose = self._ends, self._poses.of(turned(quad, turns))
        self._face, self._way = face, ends.ways.index((face, turns))
        self._light = ends.fit(self._poses.view(pose, ends.height), ends.whole, self._way).tint
        for _ in range(_MOST):
            self._above = {face, self._face}
            place = self._next(pose)
            if place is None:
                return
            pose, self._step, self._way = place.pose, place.shows, place.fits[0].way
            self._covers.append(self._poses.quad(pose))
            yield self._named(place)

    def _next(self, pose: Array) -> _Place | None:
        beyond = self._poses.view(pose @ moved(0, -9), 5)[:, 12:-12]
        if not self._ends.has_colour(beyond, self._light):
            return None
        places, as_before = [], (pose @ moved(0, -self._step), self._step, self._way)  # people are regular
        for start in chain(starts(self._photo, self._ends, pose, self._askew), [as_before]):
            if place := self._tried(*start):
                if place.cost < _PLAINLY and place.fits[0].ink > _INKED:
                    return place
                places.append(place)
        # A card further on in the same column fits too, if there is little on either of them.
        least = min((place.cost for place in places), default=0)
        return min((it for it in places if it.cost < least + _AS_GOOD), key=lambda it: it.shows, default=None)

    def _tried(self, pose: Array, shows: int, way: int | None) -> _Place | None:
        ends, rows = self._ends, min(shows + 6, self._ends.height)
        shown = self._poses.shown(pose, rows, self._covers)
        if shown.count < 0.5 * (ends.width - 2 * MARGIN) * max(LEAST - MARGIN, shows - 2 * MARGIN):
            return None
        above = [index for index, (face, _) in enumerate(ends.ways) if face in self._above]
        seen = self._poses.view(pose, rows)
        first = min((ends.fit(seen, shown, it) for it in {*above, way or 0}), key=self._cost)
        if way is not None and first.misfit > _HOPELESS:
            return None
        if way is None and first.ink < _INKED / 2:
            fits = sorted(ends.fits(seen, shown, above), key=self._cost)
        else:
            pose, fits = self._settled(pose, shown, first, above)
            rival = next((it for it in fits if ends.ways[it.way][0] != ends.ways[first.way][0]), None)
            # Each face was cut a little differently, so one that nearly fits gets its own chance.
            if rival and self._cost(fits[0]) > _PLAINLY and rival.misfit < _WEAK:
                other = self._settled(pose, shown, rival, above)
                pose, fits = min((pose, fits), other, key=lambda it: self._cost(it[1][0]))
        cost = self._believed(fits[0], pose, shows, outlined=way is None, familiar=fits[0].way in above)
        return None if cost is None else _Place(pose, shows, fits, cost)

    def _believed(self, fit: Fit, pose: Array, shows: int, outlined: bool, familiar: bool) -> float | None:
        """Its cost, if there is evidence enough for a card."""
        cost, paper = self._cost(fit), bool((abs(fit.tint - self._light) < _SAME_PAPER).all())
        if shows < _LEAST_FAINT:
            return cost if paper and fit.ink > _FAINT and fit.misfit < _PLAINLY else None
        # The more ink agrees, the less that can be chance, and the more glare or blur is forgiven.
        if fit.ink > _INKED and cost - fit.line_cost < 0.12 + 0.2 * fit.ink / (fit.ink + 10):
            return cost
        # Failing that, its outline and the colour of its paper must speak for it.
        if outlined and paper and fit.misfit < _BLANK_MISFIT:
            return cost
        # Or something is known to lie there, and it is fairly like the rest of its column.
        end = self._poses.quad(pose @ np.diag([1, shows / self._ends.height, 1]))
        likely = familiar and fit.ink > _INKED / 2 and cost < _WEAK
        return cost + _WEAK if likely and self._photo.share_occupied(end) > 0.7 else None

    def _settled(self, pose: Array, shown: Shown, fit: Fit, above: list[int]) -> tuple[Array, list[Fit]]:
        """Lined up with that fit's face, and then compared with each."""
        pose = self._poses.aligned(
            self._poses.squared(pose, shown, fit.way) if fit.ink < _FAINT else pose, shown, fit.way
        )
        rows = len(shown.mask)
        return pose, sorted(
            self._ends.fits(self._poses.view(pose, rows), self._poses.shown(pose, rows, self._covers), above),
            key=self._cost,
        )

    def _cost(self, fit: Fit) -> float:
        """Each face was taught in its own light, so its colour counts for little."""
        colour = 0.015 * float((((fit.tint - self._light) / _SAME_PAPER) ** 2).sum())
        return fit.misfit + fit.line_cost + min(0.3, colour)

    def _named(self, place: _Place) -> Found:
        """Where the end that shows could be any of several faces, the one above it is the likeliest."""
        ways = self._ends.ways
        bar = (self._cost(place.fits[0]) + 0.03) * _LEAD
        close = [fit for fit in place.fits if self._cost(fit) + 0.03 < bar]
        best = next((fit for fit in close if ways[fit.way][0] == self._face), close[0])
        self._face, turns = ways[best.way]
        rivals = dict.fromkeys(ways[fit.way][0] for fit in place.fits if ways[fit.way][0] != self._face)
        # With much ink in view, a fit that is only fair is what an untaught look-alike gives.
        good = place.cost < _WEAK and (best.ink < _FAINT or place.cost < _FAIR)
        sure = good and all(ways[fit.way][0] == self._face for fit in close)
        return Found(
            self._face,
            turned(self._poses.quad(place.pose), -turns),
            sure,
            tuple(rivals),
            place.shows / self._ends.height,
            place.cost,
        )
