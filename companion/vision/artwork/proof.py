"""A close look at whether every inked part of a card agrees with one face.

The face that fits best may be only a look-alike of a card that was never taught. So this has no rival in
mind. It compares the shapes of the marks, the tone between them, and the colour of their ink.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .compare import dot
from .geometry import Array
from .marks import SIZE, Marks, levelled, same_focus, shrunk
from .photo import Photo

# A loosely cut face shows the table along its rim, so that counts for less.
_RAMP = np.clip((np.minimum(np.arange(SIZE), np.arange(SIZE)[::-1]) - 2) / 5, 0, 1).astype(np.float32)
_INSIDE = np.minimum.outer(_RAMP, _RAMP)
_CRUMB = 13  # pixels across, with the blur of a stroke
_AROUND = np.ones((9, 9), np.uint8)
_STROKE = (7, 7)  # pixels: the part by which one letter differs from another
# Two photos of one face differ by less than these.
_SHAPE, _TONE, _HUE = 0.36, 0.035, 0.25
# The share of the ink that intruders may hide, and that may be their own on a card that is partly covered.
_HIDDEN, _EXTRA = 0.45, 0.18


@dataclass(frozen=True)
class Proof:
    doubt: float
    """Under 1 if the card agrees with the face."""
    strays: Array
    """How unlike they are round each pixel."""
    hidden: float
    """The share of the face's ink that was left out, since something seems to lie on it."""


def prove(photo: Photo, quad: Array, covers: Sequence[Array], face: Marks) -> Proof:
    view = photo.in_view(quad, SIZE, covers)
    seen = Marks(photo.patch(quad, SIZE), None if view.all() else view)
    view = seen.line_up(face, cv2.erode(view, np.ones((5, 5), np.uint8)))
    ours, theirs = map(levelled, same_focus(seen.fine * view, face.fine * view))
    powers = cv2.blur(ours * ours, _STROKE), cv2.blur(theirs * theirs, _STROKE)
    strays = cv2.blur((ours - theirs) ** 2, _STROKE) / (powers[0] + powers[1] + _faint(seen))
    clear = (view > _intruders(strays, powers, view)) * _INSIDE
    strays *= clear
    extra, hidden = (1 - dot(it, clear) / (dot(it, view * _INSIDE) + 1e-6) for it in powers)

    share = shrunk(clear)
    inks = seen.ink * share[..., None], face.ink * share[..., None]
    inked = np.clip(shrunk(np.minimum(*powers)) * share, 0, 1)
    doubts = (
        # Where all else agrees closely, one unlike digit stands out.
        strays.max() / min(_SHAPE, 0.15 + 3 * _usual(strays, clear)),
        _tone(inks, inked, float(inked.sum() / (share.sum() + 1e-6))) / _TONE,
        _hue(inks, inked) / _HUE,
        hidden / _HIDDEN,
        extra / _EXTRA if view.mean() < 0.75 else 0,
    )
    return Proof(float(max(doubts)), strays, hidden)


def _usual(strays: Array, clear: Array) -> float:
    shown = strays[::2, ::2][clear[::2, ::2] > 0]
    return float(np.percentile(shown, 97)) if shown.size else 0


def _intruders(strays: Array, powers: tuple[Array, Array], view: Array) -> Array:
    """Masks crumbs, and what comes in over the edge: a thumb, the table, or more of the card on top."""
    count, labels, boxes, _ = cv2.connectedComponentsWithStats((strays > 0.11).astype(np.uint8))
    found = np.zeros_like(view)
    at_edge = set(labels[(_INSIDE < 0.3) | (cv2.erode(view, _AROUND) == 0)].tolist())
    for part in range(1, count):
        reach = boxes[part, 2:4].max()
        if part not in at_edge and not 7 <= reach <= _CRUMB:
            continue
        inside = (labels == part).astype(np.uint8)
        less, more = sorted(cv2.mean(power, inside)[0] for power in powers)
        # A number in a corner is small, and has ink in both pictures. An intruder is long, or in only one.
        if (reach > SIZE / 4 or less < 0.3 * more) if part in at_edge else less < 0.05 * more:
            found |= inside
    return cv2.dilate(found, _AROUND)


def _faint(seen: Marks) -> Array:
    """The power of a mark that is too faint to go by. Where glare has burnt the picture out, that is more."""
    burnt = np.clip((seen.colour.min(axis=2).astype(np.float32) - 215) / 30, 0, 1)
    return np.asarray(cv2.resize(4 + 3 * burnt, (SIZE, SIZE)))


def _tone(inks: tuple[Array, Array], inked: Array, dense: float) -> float:
    """Tells an empty outline from a shaded one. Only near the marks, since a shadow can fall anywhere.

    The more `dense` they are the less it counts, since there is less plain paper to measure from.
    """
    weight = _blur(inked, 1.5) * (inked > 0)
    around = _blur(weight, 5) + 1e-6

    def steps(ink: Array) -> Array:
        band = _blur(ink[..., 0], 0.8) - _blur(ink[..., 0], 3.1)
        power = _blur(band * band * weight, 5) / around
        return np.asarray(band * np.sqrt(weight / (power + 0.05 * power.max() + 1e-9)))

    ours, theirs = map(steps, inks)
    gap = dot(ours - theirs, ours - theirs) / (dot(ours, ours) + dot(theirs, theirs) + 1e-6)
    return gap / (1 + 4 * dense) if dense < 0.5 else 0


def _hue(inks: tuple[Array, Array], inked: Array) -> float:
    """The widest gap between the colours of their ink. Where many colours mix, none is the ink's."""
    (ours, our_mix), (theirs, their_mix) = (_ink_colours(ink, inked) for ink in inks)
    # Each camera has its own saturation.
    stretch = np.clip(np.sqrt((abs(ours) + 0.01) / (abs(theirs) + 0.01)), 0.6, 1 / 0.6)
    return float((abs(ours / stretch - theirs * stretch) / np.sqrt(1 + 40 * (our_mix + their_mix))).max())


def _ink_colours(ink: Array, inked: Array) -> tuple[Array, Array]:
    """Round each place: the hue that goes with darkness, as a complex number, and the colour that is left."""
    band = _blur(ink, 1.2) - _blur(ink, 3.2)
    light, red, yellow = cv2.split(cv2.blur(band * (band[..., 0] * inked)[..., None], (9, 9)))
    colour = cv2.blur((band[..., 1] ** 2 + band[..., 2] ** 2) * inked, (9, 9))
    scale = light + 0.15 * light.max() + 1e-9
    left = np.maximum(colour - (red**2 + yellow**2) / (light + 1e-9), 0)
    return (red + 1j * yellow) / scale, left / scale


def _blur(image: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), sigma)
