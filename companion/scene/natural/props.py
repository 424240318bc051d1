"""The pictures that a simulated table is made of: its cards and its top."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import cv2
import numpy as np

from companion.engine.game import Game
from companion.scene import painting
from companion.scene.stock import Stock
from companion.vision.geometry import Image, Points, box

_RIM = 3.0  # millimetres round a card, for its shadow
_CORNER = 3.0
_FINE = 4.0  # pixels to a millimetre at which a card is cut
_MISCUT = 0.6  # millimetres


@dataclass(frozen=True, slots=True, eq=False)
class Cards:
    name: str
    taught: Mapping[str, Image]  # upright, by face, with `BACK`
    laid: Mapping[str, Image]  # other pictures of the same cards, where there are any
    height: float = 88.0
    sizes: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # of those that differ from `size`

    @property
    def size(self) -> tuple[float, float]:
        """Cards have the shape of their pictures."""
        shapes = [picture.shape[1] / picture.shape[0] for picture in self.taught.values()]
        return self.height * float(np.median(shapes)), self.height

    def size_of(self, face: str) -> tuple[float, float]:
        return self.sizes.get(face) or self.size

    def outline(self, face: str) -> Points:
        """Of a copy with its shadow."""
        x, y = np.array(self.size_of(face)) / 2 + _RIM
        return box(-x, -y, x, y)

    def copy(self, face: str, rng: np.random.Generator) -> Image:
        """One card of many, with its own cut, shade and shadow, for `painting.decal`."""
        width, height = (round(side * _FINE) for side in self.size_of(face))
        picture = {**self.taught, **self.laid}[face]
        way = cv2.INTER_AREA if picture.shape[0] > height else cv2.INTER_CUBIC
        rim = round(_RIM * _FINE)
        x, y = rim + rng.uniform(-1, 1, 2) * _MISCUT * _FINE
        cut = painting.pose(x, y, rng.uniform(-0.2, 0.2))
        whole = width + 2 * rim, height + 2 * rim
        sized = cv2.resize(picture, (width, height), interpolation=way)
        printed = cv2.warpAffine(sized, cut[:2], whole, borderMode=cv2.BORDER_REPLICATE)
        shade = rng.uniform(0.93, 1.03) * rng.uniform(0.99, 1.01, 3) * rng.uniform(0.96, 1.03, (2, 2, 1))
        corner = round(_CORNER * _FINE)
        inner = np.zeros(whole[::-1], np.uint8)
        inner[rim + corner : -rim - corner, rim + corner : -rim - corner] = 1
        paper = np.clip(corner + 1 - cv2.distanceTransform(1 - inner, cv2.DIST_L2, 5), 0, 1)
        # A card that lies flat has hardly any shadow, and a bowed one more.
        shadow = cv2.GaussianBlur(paper, (0, 0), rng.uniform(0.5, 0.9) * _FINE) * rng.uniform(0.3, 0.9)
        colour = printed * cv2.resize(shade.astype(np.float32), whole) * paper[..., None]
        return np.asarray(np.dstack([colour, 255 * (paper + (1 - paper) * shadow)]).clip(0, 255), np.uint8)


@dataclass(frozen=True, slots=True, eq=False)
class Top:
    """A bare piece of a table, which is mirrored until it covers the whole."""

    name: str
    picture: Image
    px_per_mm: float


def printed_cards(game: Game) -> Cards:
    return Cards("our printed deck without its markers", Stock(game, marked=False).faces(), {})


def own_cards(taught: Mapping[str, Image]) -> Cards:
    """A card may have been taught on its side."""
    upright = {
        face: np.asarray(cv2.rotate(picture, cv2.ROTATE_90_CLOCKWISE), np.uint8)
        for face, picture in taught.items()
        if picture.shape[1] > picture.shape[0]
    }
    return Cards("the owner’s cards", {**taught, **upright}, {})


def drawn_top(seed: int) -> Top:
    return Top("drawn wood", painting.boards(1400, 900, seed), 1.0)
