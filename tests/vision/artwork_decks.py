"""Made-up decks, each hard for the reader in its own way. Pictures are BGR, at 5 px/mm."""

import colorsys
from functools import cache
from importlib.resources import files

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

POKER, NARROW, SQUARE = (315, 440), (280, 435), (300, 300)
INKS = {"red": (215, 38, 40), "yellow": (245, 200, 20), "green": (60, 160, 70), "blue": (20, 100, 190)}
WHITE, BLACK = (248, 247, 243), (22, 20, 22)
WORDS = "BANK BARK TIDE TIME COAL COLD RAIN GRAIN WIND WINE SEA SEAL HEAT WHEAT SMOG SNOW".split()


@cache
def _font(size):
    return ImageFont.load_default(size)


def _write(pen, place, text, size, colour, anchor="mm"):
    pen.text(place, text, colour, _font(size), anchor, stroke_width=size // 30, stroke_fill=colour)


def _card(size, colour):
    card = Image.new("RGB", size, colour)
    return card, ImageDraw.Draw(card)


def _bgr(card):
    return np.asarray(card)[..., ::-1].copy()


def _words(rng, count):
    return " ".join("".join(rng.choice(list("aeioustnrlmdkgp"), rng.integers(2, 8))) for _ in range(count))


def _painting(rng, size, hue=None):
    """Soft washes with a few dozen shapes on them, in one family of colours."""
    hue = rng.random() if hue is None else hue

    def colour():
        shade = (hue + rng.normal(0, 0.12)) % 1, rng.uniform(0.15, 0.8), rng.uniform(0.2, 0.95)
        return tuple(int(255 * part) for part in colorsys.hsv_to_rgb(*shade))

    wash = np.uint8([[colour() for _ in range(3)] for _ in range(3)])
    picture = Image.fromarray(cv2.resize(wash, size, interpolation=cv2.INTER_CUBIC))
    pen = ImageDraw.Draw(picture)
    for reach in np.geomspace(90, 8, 30):
        points = rng.uniform(0, size) + rng.normal(0, reach / 2, (5, 2))
        kind = rng.integers(3)
        if kind == 0:
            pen.ellipse([*points.min(axis=0), *points.max(axis=0)], colour())
        elif kind == 1:
            pen.polygon(points.ravel().tolist(), colour())
        else:
            pen.line(points.ravel().tolist(), colour(), 3, "curve")
    return picture


def _illustrated(seed, number, border):
    rng = np.random.default_rng(seed)
    card, pen = _card(POKER, border)
    frame = [(150, 120, 90), (90, 130, 170), (100, 140, 100), (170, 95, 80)][seed % 4]
    pen.rectangle([14, 14, 300, 425], frame)
    card.paste(_painting(rng, (259, 195)), (28, 58))
    pen.rectangle([28, 270, 286, 408], (228, 220, 200))
    _write(pen, (28, 36), _words(rng, 2).title(), 22, BLACK, "lm")
    for line in range(rng.integers(2, 6)):
        _write(pen, (36, 288 + 21 * line), _words(rng, 7)[:31], 15, BLACK, "lm")
    pen.ellipse([240, 18, 296, 74], WHITE, BLACK, 2)
    _write(pen, (268, 46), str(number), 44, BLACK)
    return _bgr(card)


def illustrated(count=24):
    """One frame and a black border, with a painting and small print."""
    return {f"spell-{seed}": _illustrated(seed, seed % 7 + 1, BLACK) for seed in range(count)}


def numbered():
    """Cards that differ only in one number, 6 mm high."""
    return {
        f"plant-{seed}-{number}": _illustrated(5000 + seed, number, WHITE)
        for seed in range(5)
        for number in (2, 3, 5, 6, 8)
    }


def coloured():
    """Cards that differ only in their colour, or only in a large digit."""
    deck = {}
    for name, ink in INKS.items():
        for digit in "01235678":
            card, pen = _card(NARROW, WHITE)
            pen.rounded_rectangle([16, 16, 263, 418], 14, ink)
            pen.ellipse([36, 85, 243, 350], WHITE)
            _write(pen, (140, 217), digit, 170, ink)
            _write(pen, (48, 54), digit, 52, WHITE)
            card.paste(card.crop((20, 24, 80, 84)).rotate(180), (200, 351))
            deck[f"{name}-{digit}"] = _bgr(card)
    return deck


def tiles():
    """Square, and painted to the edge in the colours of a wooden table or a green cloth."""
    rng = np.random.default_rng(1)
    return {f"tile-{n}": _bgr(_painting(rng, SQUARE, (0.09, 0.3)[n % 2])) for n in range(24)}


def symbols():
    """Nearly blank: one to three outlined or filled shapes."""
    deck = {}
    for name in ("red", "green", "blue"):
        for corners in (3, 4, 24):
            for count, filled in ((1, False), (1, True), (2, False), (2, True), (3, False)):
                card, pen = _card(NARROW, WHITE)
                for place in range(count):
                    circle = 140, 217 + 120 * (place - (count - 1) / 2), 50
                    pen.regular_polygon(circle, corners, 0, INKS[name] if filled else None, INKS[name], 5)
                deck[f"{name}-{corners}-{count}-{'full' if filled else 'open'}"] = _bgr(card)
    return deck


def worded(words=WORDS):
    """One layout, with a word and nothing else to tell its cards apart."""
    font, deck = ImageFont.truetype(files("fontpkg_fira_sans") / "files" / "FiraSans-Bold.ttf", 44), {}
    for word in words:
        card, pen = _card((435, 280), (226, 208, 178))
        pen.rounded_rectangle([22, 22, 412, 257], 12, None, (170, 140, 100), 3)
        pen.ellipse([195, 45, 240, 90], None, (170, 140, 100), 3)
        pen.rectangle([45, 150, 390, 235], WHITE)
        pen.text((217, 192), word, BLACK, font, "mm")
        deck[word] = _bgr(card)
    return deck


def back(like, seed=0):
    """A back that nobody has taught, the size of the face `like`."""
    rng = np.random.default_rng(seed)
    height, width = like.shape[:2]
    card, pen = _card((width, height), (WHITE, BLACK)[seed % 2])
    ink = list(INKS.values())[rng.integers(4)]
    pen.rectangle([16, 16, width - 17, height - 17], ink)
    for y in range(32, height - 24, 22):
        for x in range(30, width - 24, 22):
            pen.regular_polygon((x, y, 8), 4, 45, None, WHITE)
    pen.ellipse([width / 2 - 85, height / 2 - 60, width / 2 + 85, height / 2 + 60], BLACK, WHITE, 4)
    _write(pen, (width / 2, height / 2), "GAME", 50, INKS["yellow"])
    return _bgr(card)


DECKS = {make.__name__: cache(make) for make in (illustrated, numbered, coloured, tiles, symbols)}
