"""Simulated photos of cards on tables. Lengths are millimetres, and card pictures are 5 px/mm."""

import cv2
import numpy as np

from tests.vision.artwork_decks import back

DETAIL = 5
TABLES = ("oak", "walnut", "pine", "felt", "white", "checks")
_COLOURS = dict(
    zip(
        TABLES,
        [(70, 125, 180), (40, 60, 95), (150, 195, 225), (60, 95, 40), (222, 226, 228), (190, 195, 205)],
        strict=True,
    )
)


def _field(rng, cells, size):
    return cv2.resize(rng.standard_normal(cells, np.float32), size, interpolation=cv2.INTER_CUBIC)


def surface(rng, kind, size):
    half = size[0] // 2, size[1] // 2
    y, x = np.mgrid[: half[1], : half[0]].astype(np.float32)
    shade = 1 + 0.03 * _field(rng, (half[1] // 2, half[0] // 2), half)
    if kind in ("oak", "walnut", "pine"):
        rings = np.sin(y / rng.uniform(1.2, 3) + 6 * _field(rng, (9, 3), half))
        shade += 0.07 * _field(rng, (half[1] // 2, 12), half) - rng.uniform(0.15, 0.4) * rings.clip(0) ** 3
        shade[rng.integers(90) :: 130] *= 0.5
    elif kind == "checks":
        shade *= 1 - 0.25 * (x // 22 % 2) - 0.25 * (y // 22 % 2)
    return cv2.resize(cv2.merge([_bytes(shade * part) for part in _COLOURS[kind]]), size)


def _bytes(image):
    return image.clip(0, 255).astype(np.uint8)


class Shot:
    """A table of `span` millimetres through a tilted camera. Lay cards on it, then `develop` it."""

    def __init__(self, rng, table, span, px_per_mm, tilt=20):
        self.rng, self.px_per_mm = rng, px_per_mm
        self.size = round(span[0] * px_per_mm), round(span[1] * px_per_mm)
        self.image = surface(rng, table, self.size)
        height = 1.2 * max(span)
        pose = cv2.Rodrigues(np.radians(rng.uniform(-1, 1, 3) * [tilt, tilt / 2, tilt / 5]))[0]
        pose[:, 2] = [0, 0, height]
        focal = px_per_mm * height
        lens = np.array([[focal, 0, self.size[0] / 2], [0, focal, self.size[1] / 2], [0, 0, 1]])
        self._camera = lens @ pose @ [[1, 0, -span[0] / 2], [0, 1, -span[1] / 2], [0, 0, 1]]

    def lay(self, picture, x, y, degrees=0.0):
        """Puts a card's middle at x, y. Gives its corners in the photo."""
        height, width = picture.shape[:2]
        outline = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
        outline = (outline.real * width + 1j * outline.imag * height) / 2 / DETAIL
        outline = outline * np.exp(1j * np.radians(degrees)) + complex(x, y)
        quad = cv2.perspectiveTransform(np.stack([outline.real, outline.imag], 1)[None], self._camera)[0]
        left, top = np.maximum(quad.min(axis=0) - 6, 0).astype(int)
        right, bottom = np.maximum(quad.max(axis=0) + 6, 0).astype(int)
        window = self.image[top:bottom, left:right]
        if window.size:
            shape = np.zeros((height, width), np.uint8)
            shape[14:-14, 14:-14] = 255
            shape = cv2.dilate(shape, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (29, 29)))
            source = np.float32([[0, 0], [width, 0], [width, height], [0, height]]) - 0.5
            move = cv2.getPerspectiveTransform(source, np.float32(quad - (left, top)))
            card = cv2.GaussianBlur(picture, (0, 0), 0.4 * DETAIL / self.px_per_mm)
            card = cv2.warpPerspective(card, move, window.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
            cover = cv2.warpPerspective(shape, move, window.shape[1::-1]).astype(np.float32) / 255
            shadow = cv2.GaussianBlur(np.roll(cover, 1, (0, 1)), (0, 0), 0.3 * self.px_per_mm)
            under = window * (1 - 0.4 * shadow[..., None])
            window[:] = under + (card - under) * cover[..., None]
        return quad.astype(np.float32)

    def develop(self, harsh=1.0):
        return develop(self.rng, self.image, harsh)


def develop(rng, image, harsh=1.0):
    """Uneven and coloured light, a shadow's edge, glare, a camera's own tones, blur, noise and JPEG."""
    size = image.shape[1::-1]
    y, x = np.mgrid[0:1:96j, 0:1:96j].astype(np.float32)
    light = rng.uniform(0.7, 1) * np.exp(0.12 * harsh * _field(rng, (2, 3), (96, 96)))
    angle = rng.uniform(0, 2 * np.pi)
    edge = (x - rng.random()) * np.cos(angle) + (y - rng.random()) * np.sin(angle)
    light *= 1 - harsh * rng.uniform(0, 0.4) * (edge * rng.uniform(10, 60)).clip(0, 1)
    cast = np.exp(harsh * (rng.uniform(-0.16, 0.1) * np.array([1, 0, -0.7]) + rng.normal(0, 0.02, 3)))
    glare = harsh * rng.uniform(0, 55) * np.exp(-((x - rng.random()) ** 2 + (y - rng.random()) ** 2) / 0.03)
    lit = cv2.multiply(image, cv2.resize(_bytes(light[..., None] * cast * 170), size), scale=1 / 170)
    lit = cv2.add(lit, cv2.resize(cv2.merge([_bytes(glare + rng.uniform(0, 12))] * 3), size))
    colourful = 1 + harsh * rng.uniform(-0.25, 0.2)
    lit = cv2.transform(lit, np.eye(3) * colourful + (1 - colourful) / 3)
    lit = cv2.LUT(lit, _bytes(255 * np.linspace(0, 1, 256) ** np.exp(harsh * rng.uniform(-0.2, 0.2))))
    lit = cv2.GaussianBlur(lit, (0, 0), rng.uniform(0.5, 0.7 + 0.5 * harsh))
    noise = (rng.standard_normal((128, 128, 3)) * rng.uniform(1, 4)).astype(np.int8)
    noise = np.tile(noise, (size[1] // 128 + 1, size[0] // 128 + 1, 1))[: size[1], : size[0]]
    encoded = cv2.imencode(".jpg", cv2.add(lit, noise, dtype=cv2.CV_8U), [cv2.IMWRITE_JPEG_QUALITY, 85])[1]
    return cv2.imdecode(encoded, cv2.IMREAD_COLOR)


def taught(deck, seed=0):
    """Each face as a person would teach it: photographed in its own light, and cut out a little askew."""
    rng = np.random.default_rng(seed)
    faces = {}
    for name, picture in deck.items():
        height, width = picture.shape[:2]
        corners = np.float32([[0, 0], [width, 0], [width, height], [0, height]])
        askew = cv2.getPerspectiveTransform(corners, corners + np.float32(rng.normal(0, 2.5, (4, 2))))
        cut = cv2.warpPerspective(picture, askew, (width, height), borderValue=_COLOURS["oak"])
        faces[name] = develop(rng, cut, harsh=0.5)
    return faces


def scattered(deck, seed, table=None, cards=6, backs=1, px_per_mm=None, tilt=20):
    """Cards at all angles, or in tidy rows that touch. Gives the photo and each (face or None, corners)."""
    rng = np.random.default_rng(seed)
    names = [*rng.choice(list(deck), cards).tolist(), *[None] * backs]
    sample = next(iter(deck.values()))
    tidy = seed % 3 == 2
    pitch = np.array(sample.shape[1::-1]) / DETAIL
    pitch = pitch + rng.uniform(0.5, 4) if tidy else np.full(2, np.hypot(*pitch))
    columns = int(np.ceil((1.4 * len(names)) ** 0.5))
    grid = np.array([columns, -(-len(names) // columns)])
    margin = 0.16 * (pitch * grid).max()
    table = table or TABLES[seed // 3 % len(TABLES)]
    shot = Shot(rng, table, pitch * grid + 2 * margin, px_per_mm or rng.uniform(1.8, 3.5), tilt)
    truth = []
    for place, name in zip(rng.permutation(grid.prod()), names, strict=False):
        x, y = margin + pitch * (place % columns + 0.5, place // columns + 0.5)
        degrees = rng.normal(0, 1) + 180 * rng.integers(2) if tidy else rng.uniform(0, 360)
        truth.append((name, shot.lay(deck[name] if name else back(sample, seed), x, y, degrees)))
    return shot.develop(), truth


def in_rows(deck, names, table, gap, apart=0, harsh=1.0):
    """Four to a row, `gap` millimetres apart, but for the last few, which lie `apart` below."""
    pitch = np.array(deck[names[0]].shape[1::-1]) / DETAIL + gap
    places = [(place % 4 + 1, place // 4 + 1) for place in range(len(names) - apart)]
    places += [(1 + 1.5 * place, places[-1][1] + 1.4) for place in range(apart)]
    shot = Shot(np.random.default_rng(0), table, pitch * (5, places[-1][1] + 1), 3, tilt=8)
    truth = [(name, shot.lay(deck[name], *pitch * place)) for name, place in zip(names, places, strict=True)]
    return shot.develop(harsh), truth


def mark(cards, truth):
    """As `artwork_photos.tally`, but a name is right only where that card lies."""
    sure = [card for card in cards if card.sure]
    right = sum(
        any(card.face == name and near(card.corners, corners) for card in sure) for name, corners in truth
    )
    known = sum(name is not None for name, _ in truth)
    return {
        "taught": known,
        "untaught": len(truth) - known,
        "right": right,
        "wrong": len(sure) - right,
        "unsure": len(cards) - len(sure),
    }


def near(corners, true):
    """Whether each corner is within a tenth of the diagonal of one of the true ones."""
    gaps = np.linalg.norm(np.array(corners)[:, None] - true, axis=2).min(axis=1)
    return gaps.max() < 0.1 * np.linalg.norm(true[0] - true[2])
