"""Cards laid out by hand on a table, as a phone would take them."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from companion.scene import painting
from companion.scene.natural.props import drawn_top
from companion.scene.optics import Lens, Optics
from companion.vision.geometry import box, project, scaling
from tests.decks.redrawn.sheet import PX_PER_MM
from tests.scene.real_props import TOPS, real_top

MOST = 24
_WIDTH, _VIEW, _HEIGHT = 4000, (4000 / 6, 500), 480  # pixels, then millimetres
_ROW = 500  # millimetres
_CORNER, _MISCUT, _RIM = 3, 0.4, 2  # millimetres; the rim holds a card's shadow


@dataclass(frozen=True, eq=False)
class Photo:
    jpeg: bytes
    corners: np.ndarray  # pixels, for each card as given, clockwise from its own top left
    top: str


def photograph(cards, photos, seed, touching, side="front", top=None):
    """`cards` are faces, in rows from the top left. The seed picks one of `TOPS`, unless `top` names it."""
    if not 1 <= len(cards) <= MOST:
        raise ValueError(f"A photo holds 1 to {MOST} cards, not {len(cards)}.")
    rng = np.random.default_rng(seed)
    outlines = [_outline(card.size) for card in cards]
    poses = _laid(cards, touching, rng)
    corners = np.array([project(*it) for it in zip(poses, outlines, strict=True)])
    middle = (corners.min((0, 1)) + corners.max((0, 1))) / 2 + rng.uniform(-10, 10, 2)
    back_off = max(1, *np.ptp(corners, (0, 1)) / _VIEW / 0.8)  # until every card is in view at any tilt
    tilt, blur = rng.uniform(-1, 1, 3) * [9, 6, 3], rng.uniform(0.11, 0.18)
    lens = Lens(tilt, np.multiply(_VIEW, back_off), middle, _HEIGHT * back_off, blur=blur)
    optics = Optics(_WIDTH, seed, lens)
    to_picture = optics.to_picture()
    table = drawn_top(seed) if photos is None else real_top(photos, top or list(TOPS)[seed % len(TOPS)])
    from_top = scaling(0.5 / table.px_per_mm, rng.uniform(200, 400, 2))
    finer = cv2.resize(table.picture, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC)
    scene = cv2.warpPerspective(finer, to_picture @ from_top, optics.size, borderMode=cv2.BORDER_REFLECT)
    fall = painting.pose(*rng.uniform(-0.4, 0.4, 2))
    for card, pose in zip(cards, poses, strict=True):
        shadow = cv2.convertScaleAbs(_shadow(card.size), alpha=rng.uniform(0.3, 0.7))
        painting.decal(scene, to_picture @ fall @ pose, shadow, _outline(card.size, _RIM))
    for card, pose in zip(cards, poses, strict=True):
        picture = {"front": card.front, "back": card.back}[side]
        painting.decal(scene, to_picture @ pose, _cut(picture, card.size, rng), _outline(card.size, _RIM))
    for radius, strength in ((170, -0.25), (110, 0.1)):  # the owner's shadow, and the lamp's sheen
        place = painting.pose(*middle + rng.uniform(-220, 220, 2))
        painting.gleam(scene, to_picture @ place, radius, strength * rng.uniform(0.4, 1))
    taken = optics.with_noise(optics.expose(scene, np.s_[:, :], rng.uniform(0.98, 1.15)))
    jpeg = cv2.imencode(".jpg", taken, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(82, 93))])[1].tobytes()
    return Photo(jpeg, project(to_picture, corners).reshape(-1, 4, 2), table.name)


def _outline(size, margin=0):
    x, y = np.array(size) / 2 + margin
    return box(-x, -y, x, y)


def _laid(cards, touching, rng):
    """Each is pushed up and then left until it meets another, or the room that another keeps round itself."""
    poses, taken, left, top = [], [], 0, 0
    for card in cards:
        apart = not touching or rng.random() < 0.12
        degrees = rng.normal(0, 2.5 if apart else 0.8) + 180 * (rng.random() < 0.15)
        room = project(painting.pose(0, 0, degrees), _outline(card.size, rng.uniform(2, 5) * apart))
        if left + np.ptp(room[:, 0]) > _ROW:
            left, top = rng.uniform(0, 12), np.max(taken, (0, 1))[1]
        at = np.array([left + 1, top + rng.uniform(0, 3)]) - room.min(0)
        for step, most in (((0, -0.1), 200 * (top > 0)), ((-0.1, 0), 60)):
            for _ in range(most):
                moved = np.float32(room + at + step)
                if any(cv2.intersectConvexConvex(moved, other)[0] > 0 for other in taken):
                    break
                at += step
        poses.append(painting.pose(*at, degrees))
        taken.append(np.float32(room + at))
        left = taken[-1][:, 0].max()
    return poses


@cache
def _paper(size):
    """From 0 off the card to 1 on it, with a rim."""
    inner = np.zeros([round((side - 2 * _CORNER) * PX_PER_MM) for side in size[::-1]], np.uint8)
    outside = np.pad(inner, (_CORNER + _RIM) * PX_PER_MM, constant_values=1)
    away = cv2.distanceTransform(outside, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    return np.clip(_CORNER * PX_PER_MM + 0.7 - away, 0, 1)


@cache
def _shadow(size):
    alpha = np.uint8(255 * cv2.GaussianBlur(_paper(size), (0, 0), 0.5 * PX_PER_MM))
    return cv2.merge([np.zeros_like(alpha)] * 3 + [alpha])


def _cut(picture, size, rng):
    """No two copies are cut or inked quite alike, and no ink is quite black."""
    paper = _paper(size)
    shift = painting.pose(*(_RIM + rng.uniform(-_MISCUT, _MISCUT, 2)) * PX_PER_MM)[:2]
    printed = cv2.warpAffine(picture, shift, paper.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    inked = cv2.convertScaleAbs(printed, alpha=rng.uniform(0.86, 0.92), beta=16)
    alpha = cv2.merge([np.uint8(255 * paper)] * 4)
    return cv2.multiply(cv2.cvtColor(inked, cv2.COLOR_BGR2BGRA), alpha, scale=1 / 255)
