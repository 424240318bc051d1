"""How far an aligned patch is from a face, pixel by pixel, once light and focus are allowed for."""

from dataclasses import dataclass

import cv2
import numpy as np

from .geometry import Array
from .ink import ink_of, paper_of, taper, tint_of

SLACK = np.ones((3, 3), np.uint8)


@dataclass(frozen=True)
class Difference:
    errors: Array
    """Squared difference at each pixel, in units of the face's own contrast."""
    expected: Array
    blemish: float
    unexplained: float
    """The share of all ink in view that differs."""
    contrast: float
    """The patch's contrast over the face's."""
    tint: float
    """How unlike the broad colours are."""
    shown: float
    """The share of the face's ink that is in view."""


def compare(patch: Array, face: Array, view: Array) -> Difference:
    partial = None if view.all() else view
    papers = paper_of(patch, partial), paper_of(face, partial)
    mask = view * taper(len(view))
    ours, theirs = (
        [plane * mask for plane in cv2.split(ink_of(image, paper))]
        for image, paper in zip((patch, face), papers, strict=True)
    )
    shown = (
        1.0
        if partial is None
        else dot(theirs[0], theirs[0])
        / (float(((ink_of(face, paper_of(face))[..., 0] * taper(len(view))) ** 2).sum()) + 1e-3)
    )
    extra = _extra_blur(ours[0], theirs[0])
    light, face_light = _blur(ours[0], 0.6 - min(extra, 0)), _blur(theirs[0], 0.6 + max(extra, 0))
    contrast = float(np.sqrt((dot(light, light) + 1e-3) / (dot(face_light, face_light) + 1e-3)))
    gain = _local_gain(light, face_light, float(np.clip(contrast, 0.4, 2)))
    light = light / gain
    errors = _beyond_slack(light, face_light) ** 2

    # Cameras record colour at half the detail, and each with its own saturation.
    half = (len(view) // 2,) * 2
    colour, face_colour = (
        _blur(cv2.resize(cv2.merge(planes), half, interpolation=cv2.INTER_AREA), 1.2 + max(more, 0) / 4)
        for planes, more in (([plane / gain for plane in ours[1:]], -extra), (theirs[1:], extra))
    )
    noise = 0.02 * dot(face_light, face_light) / 4 + 1e-3
    saturation = (
        float(
            np.clip(np.sqrt((dot(colour, colour) + noise) / (dot(face_colour, face_colour) + noise)), 0.5, 2)
        )
        ** 0.5
    )
    stray = _beyond_slack(colour / saturation, face_colour * saturation) ** 2
    errors += 2 * cv2.resize(stray[..., 0] + stray[..., 1], view.shape) * mask

    power = face_light * face_light
    typical = dot(power, power) / (float(power.sum()) + 1e-3) + 0.005
    unexplained = float(errors.sum() / (power.sum() + 1e-3))
    return Difference(
        errors / typical,
        cv2.merge([face_light, *cv2.split(cv2.resize(face_colour * 1.4, view.shape))]),
        float(cv2.blur(errors, (7, 7)).max() / typical),
        unexplained,
        contrast,
        _tint_gap(*papers, mask),
        shown,
    )


def dot(one: Array, other: Array) -> float:
    return float(one.ravel() @ other.ravel())


def _blur(image: Array, variance: float) -> Array:
    reach = 2 * int(2 * variance**0.5 + 0.7) + 1
    return cv2.GaussianBlur(image, (reach, reach), variance**0.5)


def _extra_blur(ours: Array, theirs: Array) -> float:
    """The variance of the blur that ours has beyond theirs; negative if it is the sharper."""
    spreads = []
    for image in (ours, theirs):
        fine = _blur(image, 0.6)
        broad = _blur(image, 3)
        spreads.append((dot(fine, fine), fine, broad))
    a, b = spreads[0][1], spreads[1][1]
    mean = spreads[0][2] + spreads[1][2]
    curve = cv2.Laplacian(mean, -1)
    bend_a, bend_b = dot(a, curve) / (dot(a, mean) + 1e-3), dot(b, curve) / (dot(b, mean) + 1e-3)
    rate = dot(curve, curve) / (dot(mean, mean) + 1e-3) - ((bend_a + bend_b) / 2) ** 2
    return float(np.clip(2 * (bend_a - bend_b) / (abs(rate) + 1e-4), -4, 4))


def _local_gain(ours: Array, theirs: Array, overall: float) -> Array:
    """Contrast across the card, which glare washes out in places."""
    powers = [
        cv2.GaussianBlur(cv2.resize(image * image, (12, 12), interpolation=cv2.INTER_AREA), (0, 0), 1.5)
        for image in (ours / overall, theirs)
    ]
    prior = 0.2 * cv2.mean(powers[1])[0] + 1e-6
    ratio = np.clip(np.sqrt((powers[0] + prior) / (powers[1] + prior)), 0.55, 1.4)
    return np.asarray(cv2.resize(ratio * overall, ours.shape))


def _beyond_slack(ours: Array, theirs: Array) -> Array:
    """The difference that a shift of under a pixel does not explain: cards bend, and print drifts."""
    gap = ours - theirs
    slopes = cv2.min(*(cv2.morphologyEx(image, cv2.MORPH_GRADIENT, SLACK) for image in (ours, theirs)))
    return np.asarray(np.maximum(np.abs(gap) - 0.25 * slopes, 0))


def _tint_gap(ours: Array, theirs: Array, mask: Array) -> float:
    seen = cv2.resize(mask, (8, 8), interpolation=cv2.INTER_AREA) > 0.9
    if not seen.any():
        return 0.0
    gap = (tint_of(ours) - tint_of(theirs))[seen][:, 1:]
    return float(np.sqrt((gap**2).sum(axis=1).mean()))
