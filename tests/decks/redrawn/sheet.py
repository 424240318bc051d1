"""One side of a card while it is drawn, and the truth about what it shows. Lengths are millimetres."""

import colorsys
import random
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.engine.art.pictograms import PICTOGRAMS, pictogram
from companion.engine.drawing import Circle, Drawing, Path, Rect
from companion.printing.booklet import Page
from companion.printing.pdf import to_pdf
from companion.printing.raster import rasterise
from companion.words import NO_WORDS

PX_PER_MM = 8
_DIGIT = 0.7  # the height of a digit, as a share of its type size


@dataclass(frozen=True)
class Printed:
    path: str
    value: int | str
    middle: tuple[float, float]  # shares of the upright card's width and height
    size: tuple[float, float]  # the same
    form: str  # "number", "sign", "icon" or "words"


class Sheet:
    """Letters lie over all shapes. A box is its middle's x and y, its width and its height."""

    def __init__(self, size):
        self.size, self.shapes, self.printed, self._lines = size, [], [], []

    def add(self, *shapes):
        self.shapes += shapes

    def panel(self, box, fill, stroke=None, line=0.3, radius=0):
        x, y, width, height = box
        self.add(Rect(x - width / 2, y - height / 2, width, height, fill, stroke, line, radius))

    def note(self, path, value, box, form):
        x, y, width, height = (round(part / side, 4) for part, side in zip(box, self.size * 2, strict=True))
        self.printed.append(Printed(path, value, (x, y), (width, height), form))

    def digits(self, text, x, y, height, typeface, ink):
        """Gives the box of each character."""
        font = _font(typeface, height / _DIGIT)
        edges = np.array([font.getlength(text[:end]) for end in range(len(text) + 1)]) / PX_PER_MM
        edges = (edges + x - edges[-1] / 2).tolist()
        self._lines.append((edges[0], y + height / 2, text, font, ink, "ls"))
        return [((edges[n] + edges[n + 1]) / 2, y, edges[n + 1] - edges[n], height) for n in range(len(text))]

    def words(self, text, box, sizes, typeface, ink):
        """Wrapped and centred, in the largest type between the two `sizes` that fits. Gives their box."""
        x, y, width, height = box
        for size in np.linspace(*sizes, 6).tolist():
            font, lines = _font(typeface, size), []
            for word in text.split(" "):
                if lines and font.getlength(f"{lines[-1]} {word}") <= width * PX_PER_MM:
                    lines[-1] += f" {word}"
                else:
                    lines.append(word)
            widest, step = max(map(font.getlength, lines)) / PX_PER_MM, size * 1.2
            if widest <= width and step * len(lines) <= height:
                for number, line in enumerate(lines):
                    self._lines.append((x, y + step * (number - (len(lines) - 1) / 2), line, font, ink, "mm"))
                return x, y, widest, step * len(lines)
        raise ValueError(f"{text!r} does not fit into {width} by {height} mm.")

    def illustrate(self, box, seed):
        """A made-up landscape with a few things in it."""
        rng, (x, y, width, height) = random.Random(seed), box
        left, top, hue, side = x - width / 2, y - height / 2, rng.random(), min(width, height)
        for step in np.arange(12) / 12:
            sky = _colour(hue + step / 8, 0.55 + step / 3)
            self.add(Rect(left, top + height * step, width, height * (1 - step), sky))
        self.add(Circle(x + width * rng.uniform(-0.35, 0.35), top + height / 5, side / 8, "#fff4cf"))
        for level in (0.5, 0.68, 0.84):
            along = np.linspace(left, left + width, rng.randint(4, 12))
            ridge = "".join(
                f"L{it:.1f} {top + height * (level + rng.uniform(-0.14, 0.1)):.1f}" for it in along
            )
            land = _colour(rng.random(), 0.8 - level * 0.55)
            self.add(Path(f"M{left} {top + height}{ridge}V{top + height}z", land))
        for name, share in zip(rng.sample(sorted(PICTOGRAMS), 4), (0.22, 0.3, 0.4, 0.66), strict=True):
            across, down = rng.uniform(0, width - side * share), rng.uniform(0.3, 1) * (height - side * share)
            self.add(pictogram(name, left + across, top + down, side * share))

    def picture(self):
        page = Page(Drawing(*self.size, tuple(self.shapes)), ())
        [drawn] = rasterise(to_pdf([page], NO_WORDS), PX_PER_MM)
        width, height = (round(side * PX_PER_MM) for side in self.size)
        image = Image.fromarray(drawn[:height, :width, ::-1])
        for x, y, text, font, ink, anchor in self._lines:
            ImageDraw.Draw(image).text((x * PX_PER_MM, y * PX_PER_MM), text, ink, font, anchor)
        return np.array(image)[..., ::-1].copy()


def _colour(hue, lightness):
    return "#" + bytes(round(255 * it) for it in colorsys.hls_to_rgb(hue % 1, lightness, 0.5)).hex()


@cache
def _font(typeface, size):
    package, name = typeface.split("/")
    return ImageFont.truetype(str(files(package) / "files" / f"{name}.ttf"), size * PX_PER_MM)
