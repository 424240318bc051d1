"""Small colour pictures of the table: as it was last understood, and bare."""

from functools import cached_property

import cv2
import numpy as np

from companion.vision.artwork.geometry import Array

from .masks import at_edge, grown, parts, share, shrunk, without

_DARK = 28.0  # grey levels, added before a logarithm so that noise in the dark counts for little
_MEAN = np.full((1, 3), 1 / 3, np.float32)
_OPPONENT = np.array([[1 / 3, 1 / 3, 1 / 3], [0, -1, 1], [-1, 0.5, 0.5]], np.float32)
# As logarithms of ratios. A shadow is darker, smooth and of the same hue.
_LIGHTER, _DARKER, _SHARP, _HUE = 0.16, 0.55, 0.1, 0.075
_FAINT, _BEYOND_NOISE = 0.4, 1.3  # of those
_EDGE = 0.16
_HAND, _THING = 36, 10  # pixels: a hand's length, and the farthest that a part of it is from its edge
_SLACK = 0.3  # of the contrast round a pixel, for what a shift of under a pixel explains
_BINS, _SPANS = np.array([12, 16, 16]), np.array([[3.3, 5.7], [-1, 1], [-1, 1]], np.float32)
_LEAST_BUMP = 0.35  # pixels


def reduced(image: Array, size: tuple[int, int]) -> Array:
    twice = cv2.resize(image, (2 * size[0], 2 * size[1]))
    return cv2.GaussianBlur(cv2.resize(twice, size, interpolation=cv2.INTER_AREA), (3, 3), 0.6)


class Backdrop:
    def __init__(self, picture: Array) -> None:
        self.known = picture.astype(np.float32)
        self.bare = self.known.copy()
        self.shown: Array = np.zeros(picture.shape[:2], np.uint8)  # where the bare table has been seen

    def take_out_bump(self, picture: Array) -> Array | None:
        """If everything has moved at once, moves with it, and gives that move."""
        now = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        before = cv2.cvtColor(self.known, cv2.COLOR_BGR2GRAY)
        before = cv2.convertScaleAbs(before, alpha=float(np.median(now[::8, ::8] / (before[::8, ::8] + 1))))
        corners = cv2.goodFeaturesToTrack(before, 150, 0.01, 12)
        if corners is None or len(corners) < 12:
            return None
        moved, found, _ = cv2.calcOpticalFlowPyrLK(before, now, corners, corners.copy(), winSize=(15, 15))
        corners, moved = corners[found > 0], moved[found > 0]
        if len(corners) < 12 or np.median(np.hypot(*(moved - corners).T)) < _LEAST_BUMP:
            return None
        move, agree = cv2.findHomography(corners, moved, cv2.RANSAC, 0.7)
        # On a plain table, one dragged column may hold most of the corners, but not far and wide.
        if move is None or agree.mean() < 0.5 or np.ptp(corners[agree.ravel() > 0, 0]) < now.shape[1] / 4:
            return None
        size = now.shape[::-1]
        fresh = self._relit(
            picture, cv2.warpPerspective(self.known, move, size, borderMode=cv2.BORDER_REPLICATE)
        )
        self.known, self.bare = (
            cv2.warpPerspective(it, move, size, fresh.copy(), cv2.INTER_CUBIC, cv2.BORDER_TRANSPARENT).clip(0)
            for it in (self.known, self.bare)
        )
        self.shown = cv2.warpPerspective(self.shown, move, size, flags=cv2.INTER_NEAREST)
        return np.asarray(move)

    def compared(self, picture: Array) -> "Comparison":
        return Comparison(self, self._relit(picture, self.known))

    @staticmethod
    def _relit(picture: Array, like: Array) -> Array:
        """Takes out a change of lamp or exposure: whatever is common to most of a wide stretch of table."""
        ratios = np.log((like[4::8, 4::8] + 4) / (picture[4::8, 4::8] + np.float32(4)))
        overall = np.median(ratios, axis=(0, 1))
        local = ratios - overall
        # Another hue is another thing, and so is a change beyond what a lamp does.
        local[(np.ptp(local, axis=2) > 0.15) | (np.abs(local[..., 1]) > 0.7)] = 0
        gain = np.exp(_usual(local) + overall)
        return np.asarray(picture * cv2.resize(gain, picture.shape[1::-1]), np.float32)


def _usual(samples: Array) -> Array:
    """The median over a stretch of table that is wider than any arm. `samples` lie between -1 and 1."""
    levels = (samples * 128 + 128).clip(0, 255).astype(np.uint8)
    median = cv2.medianBlur(cv2.copyMakeBorder(levels, 9, 9, 9, 9, cv2.BORDER_REFLECT), 19)
    return np.asarray(cv2.blur(median.astype(np.float32), (5, 5))[9:-9, 9:-9] / 128 - 1)


def _above_noise(measure: Array, quiet: float) -> Array:
    """A dark cloth under a dim lamp is noisy all over, so more is asked of a change there."""
    samples = measure[4::8, 4::8]
    plain = grown((samples > 2).astype(np.uint8), 1) > 0  # no noise, but a card or a hand seen from close by
    noise = cv2.resize(_usual(np.where(plain, np.median(samples), samples)), measure.shape[::-1])
    return np.asarray(measure / np.clip(noise / quiet, 1, 4), np.float32)


class Comparison:
    """One frame against the backdrop, in the backdrop's light."""

    def __init__(self, backdrop: Backdrop, now: Array) -> None:
        self._backdrop, self._now = backdrop, now
        self._logs = cv2.log(now + _DARK)
        unlike, edged = self._unlike(backdrop.known)
        # A thing has an edge. What has changed far from any new edge is only lit in another way.
        plainly = _solid(unlike > 1) & grown(cv2.medianBlur(edged.astype(np.uint8), 3), _THING)
        self._hands = _hands(plainly, _solid(unlike > _FAINT))
        self.changed = plainly | self._hands

    @cached_property
    def bare(self) -> Array:
        """Where the table shows as it was seen before."""
        return without(self._backdrop.shown, _solid(self._unlike(self._backdrop.bare)[0] > 1) | self._hands)

    @cached_property
    def table(self) -> Array:
        """The same, and a guess for where it was never seen."""
        return np.asarray(self.bare | without(self.table_coloured, self._backdrop.shown))

    @cached_property
    def table_coloured(self) -> Array:
        """For where the table was never seen, or had a mug on it."""
        return self._among(cv2.log(self._backdrop.bare + _DARK), self._backdrop.shown, 0.95)

    @cached_property
    def common_coloured(self) -> Array:
        """For a first look, when all that is known of the table is that there is much of it."""
        return self._among(self._logs, None, 0.85)

    def _among(self, logs: Array, mask: Array | None, most: float) -> Array:
        """The pixels with any of the commonest colours, which make up `most` of that part of `logs`."""
        spans = _SPANS.ravel().tolist()
        counts = cv2.calcHist([cv2.transform(logs, _OPPONENT)], [0, 1, 2], mask, _BINS.tolist(), spans)
        falling = np.sort(counts, axis=None)[::-1]
        least = max(1, falling[np.searchsorted(falling.cumsum(), most * falling.sum())])
        at = (cv2.transform(self._logs, _OPPONENT) - _SPANS[:, 0]) / np.ptp(_SPANS, axis=1) * _BINS
        light, *hues = np.moveaxis(at.astype(int).clip(0, _BINS - 1), 2, 0)
        return np.asarray((counts >= least)[light, *hues], np.uint8)

    def alike(self, one: Array, other: Array) -> bool:
        """Whether two places now have about the same colour, and the first has no more drawn on it."""
        (mean, spread), (other_mean, other_spread) = (
            cv2.meanStdDev(self._logs, mask=it) for it in (one, other)
        )
        return bool(np.abs(mean - other_mean).max() < 0.25 and spread.max() < other_spread.max() + 0.1)

    def same_marks(self, mask: Array) -> bool:
        """Whether the same drawing is there, under whatever glare or shadow."""
        left, top, width, height = cv2.boundingRect(mask)
        window = np.s_[top : top + height, left : left + width]
        greys = [cv2.transform(it[window], _MEAN) for it in (self._now, self._backdrop.known)]
        now, before = ((grey - cv2.blur(grey, (5, 5)))[mask[window] > 0] for grey in greys)
        return bool(now @ before > 0.75 * np.sqrt((now @ now + len(now)) * (before @ before + len(now))))

    def has_left(self, shape: Array) -> bool:
        """Whether this shape is where something was, and not something that has come: its edge is gone."""
        rim = without(grown(shape, 1), shrunk(shape, 1))
        now, before = (cv2.mean(_contrast(it), rim)[0] for it in (self._now, self._backdrop.known))
        return bool(now < 0.7 * before) and share(self.table_coloured, shape) > 0.6

    def accept(self, understood: Array, table: Array) -> None:
        cv2.copyTo(self._now, understood, self._backdrop.known)
        cv2.copyTo(self._now, table, self._backdrop.bare)
        self._backdrop.shown |= table

    def _unlike(self, picture: Array) -> tuple[Array, Array]:
        """Above 1 where the difference is more than noise or a shadow, and where it has an edge."""
        logs = cv2.log(picture + _DARK)
        difference = cv2.transform(self._logs - logs, _OPPONENT)
        light, *hues = cv2.split(difference)
        slack = _SLACK * cv2.min(_contrast(self._logs), _contrast(logs))
        sharp = (np.abs(light - cv2.blur(light, (7, 7))) - slack) / _SHARP
        hue = (cv2.magnitude(*hues) - slack / 2 - 0.1 * np.abs(light)) / _HUE
        broad = cv2.max((light - slack) / _LIGHTER, -(light + slack) / _DARKER)
        steps = cv2.morphologyEx(difference, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        edged = _above_noise((cv2.transform(steps, 3 * _MEAN) - 3 * slack) / _EDGE, 0.35) > 1
        unlike = _above_noise(cv2.max(cv2.max(sharp, hue), broad), 0.17)
        # The hue of a black mat wanders widely. That must not hide a grey card on it.
        return np.where(broad > _BEYOND_NOISE, broad, unlike), edged


def _solid(found: Array) -> Array:
    return shrunk(grown(cv2.medianBlur(found.astype(np.uint8), 3), 2), 2)


def _hands(plainly: Array, faintly: Array) -> Array:
    """Skin can be the colour of wood, so an arm is followed on from its sleeve through fainter changes."""
    arms = np.zeros_like(plainly)
    for part in parts(plainly):
        if at_edge(part) and shrunk(part, 2).any():
            arms |= part
    faintly = without(faintly, plainly)
    reach = arms
    for _ in range(_HAND // 3 if arms.any() else 0):
        reach = reach | (grown(reach, 3) & faintly)
    return without(reach, arms)


def _contrast(picture: Array) -> Array:
    return cv2.morphologyEx(cv2.transform(picture, _MEAN), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
