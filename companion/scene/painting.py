"""Paints wood, paper, hands and mugs. Each matrix leads to the pixels of the scene that is painted on."""

import cv2
import numpy as np

from companion.scene.optics import VIEW
from companion.vision.geometry import Image, Matrix, Points, box, project

Colour = tuple[int, int, int]  # BGR

_WOODS = ((72, 112, 160), (104, 150, 196), (56, 80, 118))
_SKINS = ((150, 178, 226), (84, 118, 166), (116, 156, 206), (62, 86, 126))
_SLEEVES = ((142, 98, 44), (62, 66, 178), (92, 128, 62), (120, 72, 112), (58, 160, 214))
_SURROUND = 120  # millimetres of wood beyond the view, for a tilted camera
_PLANK = 150

_RING = np.column_stack([np.cos(turns := np.linspace(0, 2 * np.pi, 32)), np.sin(turns)])
# Knuckle, tip and thickness of each finger, with the arm along the positive x axis.
_FINGERS = [
    np.asarray(cv2.convexHull(np.vstack([_RING * thick / 2 + end for end in ends]).astype(np.float32)), float)
    for *ends, thick in (
        ((62, 26), (26, 52), 20),
        ((26, 24), (-34, 28), 17),
        ((24, 7), (-44, 8), 17),
        ((24, -10), (-38, -12), 16),
        ((28, -26), (-20, -32), 14),
    )
]
_PALM = np.array(
    [(16, 30), (12, 0), (18, -32), (70, -34), (104, -24), (150, -28), (150, 28), (104, 26), (70, 38)]
)
_SLEEVE = np.array([(128, -34), (900, -62), (1400, -62), (1400, 62), (900, 62), (128, 34)])
ARM = box(-70, -80, 1415, 80)  # holds a hand, its sleeve and their shadow
MUG = box(-70, -70, 70, 70)


def pose(x: float, y: float, degrees: float = 0) -> Matrix:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])


def boards(width: int, height: int, seed: int) -> Image:
    """A pixel to a millimetre."""
    rng = np.random.default_rng([seed, 2])
    shade = np.ones((height, width), np.float32)
    for rows, columns, strength in ((24, 4, 0.035), (160, 9, 0.035), (height, 40, 0.025)):
        streaks = rng.standard_normal((rows, columns), np.float32)
        shade += strength * cv2.resize(streaks, (width, height), interpolation=cv2.INTER_CUBIC)
    shade[rng.integers(_PLANK) :: _PLANK] *= 0.7
    return np.asarray((shade[..., None] * _WOODS[rng.integers(len(_WOODS))]).clip(0, 255), np.uint8)


def wood(to_scene: Matrix, size: tuple[int, int], seed: int) -> Image:
    top = boards(int(VIEW[0]) + 2 * _SURROUND, int(VIEW[1]) + 2 * _SURROUND, seed)
    return np.asarray(cv2.warpPerspective(top, to_scene @ pose(-_SURROUND, -_SURROUND), size), np.uint8)


def decal(scene: Image, to_scene: Matrix, picture: Image, outline: Points) -> None:
    """`picture` fills the box `outline`. It is BGRA, with its colours multiplied by its alpha."""
    window, corner = _window(scene, project(to_scene, outline))
    if window.size:
        step = (outline[2] - outline[0]) / picture.shape[1::-1]
        from_picture = pose(*outline[0] + step / 2) @ np.diag([*step, 1])
        warped = cv2.warpPerspective(picture, pose(*-corner) @ to_scene @ from_picture, window.shape[1::-1])
        clear = cv2.cvtColor(255 - warped[..., 3], cv2.COLOR_GRAY2BGR)
        window[:] = cv2.add(
            cv2.multiply(window, clear, scale=1 / 255), cv2.cvtColor(warped, cv2.COLOR_BGRA2BGR)
        )


def paper(scene: Image, to_scene: Matrix, picture: Image, size: tuple[float, float]) -> None:
    """`to_scene` is from millimetres about the paper's middle."""
    corners = box(-size[0], -size[1], *size) / 2
    _shadow(scene, [project(to_scene, corners + 0.8)], 0.75)
    window, corner = _window(scene, project(to_scene, corners))
    if window.size:
        from_picture = pose(*corners[0]) @ np.diag(
            [size[0] / picture.shape[1], size[1] / picture.shape[0], 1]
        )
        window[:] = cv2.warpPerspective(
            picture,
            pose(*-corner) @ to_scene @ from_picture,
            (window.shape[1], window.shape[0]),
            window.copy(),
            borderMode=cv2.BORDER_TRANSPARENT,
        )


def hand(scene: Image, to_scene: Matrix, seat: int) -> None:
    skin, cloth = _SKINS[seat % len(_SKINS)], _SLEEVES[seat % len(_SLEEVES)]
    parts = (*_FINGERS, _PALM, _SLEEVE)
    _shadow(scene, [project(to_scene @ pose(6, 11), part) for part in parts], 0.72)
    for part in parts:
        _shape(scene, project(to_scene, part), cloth if part is _SLEEVE else skin, edged=part is not _PALM)


def mug(scene: Image, to_scene: Matrix) -> None:
    _shadow(scene, [project(to_scene, _RING * 42 + 9)], 0.7)
    _shape(scene, project(to_scene, box(36, -6, 66, 6)), (228, 232, 236), edged=True)
    _shape(scene, project(to_scene, _RING * 41), (228, 232, 236), edged=True)
    _shape(scene, project(to_scene, _RING * 35), (24, 44, 76), edged=True)


def gleam(scene: Image, to_scene: Matrix, radius: float, strength: float) -> None:
    """Fades towards white, or towards black, in a soft round patch."""
    window, corner = _window(scene, project(to_scene, box(-radius, -radius, radius, radius)))
    if window.size:
        y, x = np.mgrid[-1:1:33j, -1:1:33j]
        glow = (np.clip(1.6 * (1 - np.hypot(x, y)), 0, 1) * abs(strength)).astype(np.float32)
        from_glow = pose(-radius, -radius) @ np.diag([radius / 16, radius / 16, 1])
        share = cv2.warpPerspective(glow, pose(*-corner) @ to_scene @ from_glow, window.shape[1::-1])
        window[:] = cv2.blendLinear(window, np.full_like(window, 255 * (strength > 0)), 1 - share, share)


def _shape(scene: Image, outline: Points, colour: Colour, edged: bool) -> None:
    corners = [outline.round().astype(np.int32)]
    cv2.fillPoly(scene, corners, colour)
    if edged:
        cv2.polylines(scene, corners, True, [0.75 * part for part in colour], 1)


def _shadow(scene: Image, outlines: list[Points], light: float) -> None:
    window, corner = _window(scene, np.vstack(outlines))
    if window.size:
        mask = np.zeros(window.shape[:2], np.uint8)
        for outline in outlines:
            cv2.fillPoly(mask, [(outline - corner).round().astype(np.int32)], (1,))
        window[:] = cv2.copyTo(cv2.convertScaleAbs(window, alpha=light), mask, window.copy())


def _window(scene: Image, outline: Points) -> tuple[Image, Points]:
    """The part of the scene round an outline, and its top left corner."""
    left, top, width, height = cv2.boundingRect(outline.astype(np.float32))
    right, bottom, left, top = max(0, left + width + 1), max(0, top + height + 1), max(0, left), max(0, top)
    return scene[top:bottom, left:right], np.array([left, top], float)
