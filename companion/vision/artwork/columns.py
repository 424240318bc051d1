"""Follows a column down from the card that shows whole, one covered card at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .ends import MARGIN, SHORT_SIDE, TIP, Ends, Fit, Shown
from .geometry import UNIT, Array, turned
from .photo import Photo
from .sliding import DARK, GRAIN, colours, halved

FEW_FACES = 12  # in a larger deck, the end of a card is too little to tell it from its look-alikes

_ASIDE = 12  # pixels by which a card may lie to one side of the next
_TURNS = ((0,), (-4.5, 4.5, -9, 9))  # degrees: the usual, and those that are tried if that leaves a doubt
_FARTHEST = 0.8  # of a card's length; beyond this it shows whole, and is found as such
_LEAST, _LEAST_FAINT = 12, 16  # rows of a card that must show; less is the side of a deck
_PLACES = 2  # that are looked at closely, of those that artwork suggests, and again of those that edges do
_MOST = 40

_LIKE_A_TIP = 0.5
_PLAINLY, _BLANK_MISFIT = 0.07, 0.2
_INKED, _FAINT = 0.8, 5.0
_WEAK, _HOPELESS = 0.42, 0.75
_LINE = 0.012  # the faintest edge, as a share of the paper's lightness
_SAME_PAPER = np.array([0.3, 0.07, 0.07])
_AS_GOOD = 0.08
_LEAD = 1.5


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


class Columns:
    def __init__(self, pictures: Sequence[Array]) -> None:
        self._pictures = pictures
        self._ends: list[Ends] = []

    def under(
        self, photo: Photo, face: int, quad: Array, covers: Sequence[Array], sideways: bool
    ) -> list[Found]:
        """From the top down, beyond either end of the top card, or else beyond either of its long sides."""
        found: list[Found] = []
        height, width = self._pictures[face].shape[:2]
        # The quick test can take a brown card for wood, so it is spared where a column is likely.
        likely = not sideways and len(self._pictures) <= FEW_FACES
        bare = [False] * 4 if likely else _bare_sides(photo, quad)
        for turns in (0, 2) if (height > width) != sideways else (1, 3):
            if not bare[turns]:
                known = [*covers, *(it.quad for it in found)]
                found += _Descent(photo, self._shaped(face, turns), known).from_top(face, turns, quad)
        return found

    def misfit(self, photo: Photo, face: int, quad: Array) -> float:
        """As a whole card. A repeating pattern also fits further down, but for the edges that it spans."""
        ends = self._shaped(face, 0)
        seen = colours(photo.rectified(quad, (ends.width, ends.height)))
        fit = ends.fit(seen, ends.whole, ends.ways.index((face, 0)))
        return fit.misfit + _line_cost(fit)

    def prepare(self) -> None:
        for turns in (0, 1):
            self._shaped(0, turns)

    def _shaped(self, face: int, turns: int) -> Ends:
        height, width = np.rot90(self._pictures[face], turns).shape[:2]
        if ends := next((it for it in self._ends if (face, turns) in it.ways), None):
            return ends
        size = (2 * round(SHORT_SIDE / 2 * side / min(width, height)) for side in (width, height))
        self._ends.append(Ends(self._pictures, *size))
        return self._ends[-1]


class _Descent:
    def __init__(self, photo: Photo, ends: Ends, covers: list[Array]) -> None:
        self._photo, self._ends, self._covers = photo, ends, covers
        self._outline = UNIT * np.array([ends.width, ends.height], np.float32) - 0.5
        self._light: Array = np.zeros(3)
        self._face = self._way = 0
        self._above: set[int] = set()  # the top card's face, and the latest
        self._step = round(0.28 * ends.height)

    def from_top(self, face: int, turns: int, quad: Array) -> Iterator[Found]:
        ends, pose = self._ends, _pose(self._ends, turned(quad, turns))
        self._face, self._way = face, ends.ways.index((face, turns))
        self._light = ends.fit(self._view(pose, ends.height), ends.whole, self._way).tint
        for _ in range(_MOST):
            self._above = {face, self._face}
            place = self._next(pose)
            if place is None:
                return
            pose, self._step, self._way = place.pose, place.shows, place.fits[0].way
            self._covers.append(self._quad(pose))
            yield self._named(place)

    def _next(self, pose: Array) -> _Place | None:
        beyond = self._view(pose @ _moved(0, -9), 5)[:, 12:-12]
        if not self._ends.has_colour(beyond, self._light):
            return None
        places = []
        for start in self._starts(pose):
            if place := self._tried(*start):
                if place.cost < _PLAINLY and place.fits[0].ink > _INKED:
                    return place
                places.append(place)
        # A card further on in the same column fits too, if there is little on either of them.
        least = min((place.cost for place in places), default=0)
        return min((it for it in places if it.cost < least + _AS_GOOD), key=lambda it: it.shows, default=None)

    def _quad(self, pose: Array) -> Array:
        return np.asarray(self._outline @ pose[:2, :2].T + pose[:2, 2], np.float32)

    def _view(self, pose: Array, rows: int) -> Array:
        return colours(self._photo.straightened(pose, (self._ends.width, rows)))

    def _starts(self, pose: Array) -> Iterator[tuple[Array, int, int | None]]:
        """Where the next card may lie: its pose, the rows that show of it, and the way that suggests it."""
        ends = self._ends
        reach = round(ends.height * _FARTHEST / 2) * 2
        size = ends.width + 2 * _ASIDE, reach + 2 * TIP - _LEAST
        poses, views = list[Array](), list[Array]()
        for turns in _TURNS:
            first, tips = len(poses), []
            for turn in turns:
                poses.append(pose @ _rotated(turn, ends.width / 2) @ _moved(-_ASIDE, -reach))
                views.append(colours(self._photo.straightened(poses[-1], size)))
                tips.append(ends.tips.likeness(halved(views[-1])[1:, 1:-1]))
            for turn, y, x in _peaks(np.array([likeness for likeness, _ in tips]), _LIKE_A_TIP, 2, 0.75):
                yield poses[first + turn] @ _moved(2 * x, 2 * y), reach - 2 * y, int(tips[turn][1][y, x])
        for turn, y, x in _peaks(
            np.array([_outlined(it[:reach], ends.width) for it in views]), _LINE, 4, 0.3
        ):
            yield poses[turn] @ _moved(x, y), reach - y, None
        yield pose @ _moved(0, -self._step), self._step, self._way  # people are regular

    def _tried(self, pose: Array, shows: int, way: int | None) -> _Place | None:
        ends, rows = self._ends, min(shows + 6, self._ends.height)
        shown = self._shown(pose, rows)
        if shown.count < 0.5 * (ends.width - 2 * MARGIN) * max(_LEAST - MARGIN, shows - 2 * MARGIN):
            return None
        above = [index for index, (face, _) in enumerate(ends.ways) if face in self._above]
        seen = self._view(pose, rows)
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
        best = fits[0]
        cost = self._cost(best)
        # The more ink agrees, the less that can be chance, and the more glare or blur is forgiven.
        inked = best.ink > _INKED and cost - _line_cost(best) < 0.12 + 0.2 * best.ink / (best.ink + 10)
        paper = bool((abs(best.tint - self._light) < _SAME_PAPER).all())
        if shows < _LEAST_FAINT:
            plain = paper and best.ink > _FAINT and best.misfit < _PLAINLY
            return _Place(pose, shows, fits, cost) if plain else None
        # Failing that, its outline and the colour of its paper must speak for it.
        if inked or (way is None and paper and best.misfit < _BLANK_MISFIT):
            return _Place(pose, shows, fits, cost)
        # Or it is known that something lies there.
        end = self._quad(pose @ np.diag([1, shows / ends.height, 1]))
        likely = (
            best.way in above
            and best.ink > _INKED / 2
            and cost < _WEAK
            and self._photo.share_occupied(end) > 0.7
        )
        return _Place(pose, shows, fits, cost + _WEAK) if likely else None

    def _settled(self, pose: Array, shown: Shown, fit: Fit, above: list[int]) -> tuple[Array, list[Fit]]:
        """Lined up with that fit's face, and then compared with each."""
        pose = self._aligned(
            self._squared(pose, shown, fit.way) if fit.ink < _FAINT else pose, shown, fit.way
        )
        rows = len(shown.mask)
        return pose, sorted(
            self._ends.fits(self._view(pose, rows), self._shown(pose, rows), above), key=self._cost
        )

    def _cost(self, fit: Fit) -> float:
        """Each face was taught in its own light, so its colour counts for little."""
        colour = 0.015 * float((((fit.tint - self._light) / _SAME_PAPER) ** 2).sum())
        return fit.misfit + _line_cost(fit) + min(0.3, colour)

    def _shown(self, pose: Array, rows: int) -> Shown:
        mask = np.zeros((rows, self._ends.width), np.uint8)
        back = cv2.invertAffineTransform(pose[:2])
        for value, quad in [(1, self._photo.corners), *((0, cover) for cover in self._covers)]:
            cv2.fillConvexPoly(mask, cv2.transform(quad[None], back).round().astype(np.int32), value)
        return Shown(cv2.erode(mask, np.ones((2 * MARGIN + 1,) * 2, np.uint8)) * self._ends.inside[:rows])

    def _squared(self, pose: Array, shown: Shown, way: int) -> Array:
        """Turned about its few marks until it lies along its edges, since they say little of its angle."""
        rows, width = shown.mask.shape[:2]
        grey = colours(self._photo.straightened(pose @ _moved(-4, -4), (width + 8, shown.rows + 4)))[..., 0]
        slopes = cv2.Scharr(grey, -1, 1, 0) + 1j * cv2.Scharr(grey, -1, 0, 1)
        slopes[8:, 8:-8] = 0
        turn = np.angle(np.sum(slopes**4 / (np.abs(slopes) ** 2 + 1e-6))) / 4
        marks = shown.ink(self._ends.colours[way])[0][..., 0] ** 2 + 1e-9
        y, x = (float((axis * marks).sum() / marks.sum()) for axis in np.mgrid[:rows, :width])
        degrees = float(np.clip(-np.degrees(turn), -8, 8))
        return np.asarray(pose @ _moved(0, y) @ _rotated(degrees, x) @ _moved(0, -y))

    def _aligned(self, pose: Array, shown: Shown, way: int) -> Array:
        """Gauss-Newton steps that shift, turn and scale it. So little shows that it is held to its size."""
        target = shown.ink(self._ends.colours[way])[0][..., 0]
        rows, width = target.shape
        inner = cv2.erode(shown.mask[..., 0], np.ones((3, 3), np.uint8))
        dx, dy = (cv2.Sobel(target, -1, n, 1 - n, ksize=1, scale=0.5) * inner for n in (1, 0))
        y, x = (np.mgrid[:rows, :width] - np.array([rows, width])[:, None, None] / 2) / (width / 2)
        pulls = np.array([dx, dy, dy * x - dx * y, dx * x + dy * y]).reshape(4, -1)
        normal = pulls @ pulls.T
        normal += np.diag([0.01, 0.01, 0.01, 0.15]) * (np.trace(normal) + 1e-6)
        normal += np.diag([0, 0, 0.1, 0.2]) * GRAIN * shown.count
        for _ in range(4):
            seen = shown.ink(self._view(pose, rows))[0][..., 0]
            gain = np.sqrt(((target * target).sum() + 1e-6) / ((seen * seen).sum() + 1e-6))
            step = np.clip(-1.3 * np.linalg.solve(normal, pulls @ (gain * seen - target).ravel()), -1.5, 1.5)
            turn, grow = step[2:] / (width / 2)
            change = np.array([[1 + grow, -turn, step[0]], [turn, 1 + grow, step[1]], [0, 0, 1]])
            pose = pose @ _moved(width / 2, rows / 2) @ change @ _moved(-width / 2, -rows / 2)
            if np.abs(step).max() < 0.15:
                break
        return pose

    def _named(self, place: _Place) -> Found:
        """Where the end that shows could be any of several faces, the one above it is the likeliest."""
        ways = self._ends.ways
        bar = (self._cost(place.fits[0]) + 0.03) * _LEAD
        close = [fit for fit in place.fits if self._cost(fit) + 0.03 < bar]
        best = next((fit for fit in close if ways[fit.way][0] == self._face), close[0])
        self._face, turns = ways[best.way]
        rivals = dict.fromkeys(ways[fit.way][0] for fit in place.fits if ways[fit.way][0] != self._face)
        sure = place.cost < _WEAK and all(ways[fit.way][0] == self._face for fit in close)
        return Found(
            self._face,
            turned(self._quad(place.pose), -turns),
            sure,
            tuple(rivals),
            place.shows / self._ends.height,
            place.cost,
        )


def _line_cost(fit: Fit) -> float:
    return min(0.2, max(0.0, 15 * (fit.line - 0.004)))


def _pose(ends: Ends, quad: Array) -> Array:
    """Perspective is left out: its error would grow with every card of a long column."""
    across = (3 * (quad[1] - quad[0]) + quad[2] - quad[3]) / 4 / ends.width
    down = (quad[3] - quad[0] + quad[2] - quad[1]) / 2 / ends.height
    corner = (quad[0] + quad[1] - across * (ends.width - 1) + down) / 2
    return np.vstack([np.column_stack([across, down, corner]), [0, 0, 1]])


def _bare_sides(photo: Photo, quad: Array) -> list[bool]:
    """What lies beyond a side is the table, if it is the same beyond the opposite side and a third."""
    middle = quad.mean(axis=0)
    around = colours(photo.patch(middle + (quad - middle) * 1.3, 64))
    bands = [np.concatenate(cv2.meanStdDev(np.rot90(around, turns)[:3, 14:50].copy())) for turns in range(4)]
    alike = [[np.abs(one - other).max() < 0.13 * (one[0] + DARK) for other in bands] for one in bands]
    return [bool(alike[side][side - 2] and sum(alike[side]) > 2) for side in range(4)]


def _outlined(view: Array, width: int) -> Array:
    """For each place of a card's top left corner, how plainly its end and both its sides show as edges."""
    view = view / (cv2.blur(view[..., 0], (15, 15))[..., None] + DARK)
    lines = []
    for along in (True, False):
        slope = cv2.blur(
            cv2.Sobel(view, -1, int(not along), int(along), ksize=1), (9, 1) if along else (1, 7)
        )
        lines.append(cv2.transform(np.abs(slope), np.ones((1, 3), np.float32)))
    across, down = lines
    places = view.shape[1] - width + 1
    rows = len(view) - _LEAST + 1
    # The weakest stretch counts, since print has many short lines and few that cross a whole card.
    near = cv2.dilate(across, np.ones((3, 1), np.uint8))
    stretches = np.linspace(8, width - 9, 6).astype(int)
    end = np.min([near[:rows, x : x + places] for x in stretches], axis=0)
    down = np.maximum(down, 0.8 * cv2.dilate(down, np.ones((1, 5), np.uint8)))
    sides = [down[6 : 6 + rows, x : x + places] for x in (0, width - 1)]
    sharp = np.mean([across[:rows, x : x + places] for x in stretches], axis=0)
    weakest = np.minimum(end, np.minimum(*sides))
    return np.asarray(np.where(weakest > _LINE, np.cbrt(sharp * sides[0] * sides[1]), 0))


def _peaks(scores: Array, least: float, apart: int, good: float) -> Iterator[tuple[int, int, int]]:
    """Of [turn, y, x], the best few places some rows apart and the nearest good ones, nearest first."""
    by_row = scores.max(axis=(0, 2))
    rows: list[int] = []
    for y in np.argsort(-by_row):
        if by_row[y] > least and all(abs(y - other) > apart for other in rows):
            rows.append(int(y))
    nearest = sorted(y for y in rows if by_row[y] > good * by_row[rows[0]])[-_PLACES:]
    for y in sorted(rows, reverse=True):
        if y in rows[:_PLACES] or y in nearest:
            turn, x = np.unravel_index(scores[:, y].argmax(), scores[:, y].shape)
            yield int(turn), y, int(x)


def _moved(x: float, y: float) -> Array:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1.0]])


def _rotated(degrees: float, about: float) -> Array:
    return np.vstack([cv2.getRotationMatrix2D((about, 0), degrees, 1), [0, 0, 1]])
