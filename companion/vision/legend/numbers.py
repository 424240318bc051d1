"""Reads the number at a place: each digit alone, and then all together. The two readings have to agree.

A symbol beside a number, such as a coin or a drop, would pass for a nought. So a digit has to stand on the
same line as its neighbour, and be as tall.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from companion.vision.artwork.geometry import Array
from companion.vision.legend.shapes import Box, Found, Line, Place, around
from companion.vision.legend.upright import cut, slopes
from companion.vision.text import text_reader

_AS_DIGITS = "0OoО〇", "1lI|", "×xX*"  # noqa: RUF001
_SURE = 0.85
_FINGER = 45  # pixels from a tap
_LOWEST, _TALLEST = 11, 130  # pixels of a digit
_WIDEST = 0.92  # of a digit, by its height; a badge round it is wider
_FAINT = 0.3  # of the ink of the number that was pointed at


@dataclass(frozen=True, eq=False)
class _Glyph:
    box: Box
    shape: Array  # black on white, with a margin

    @cached_property
    def reading(self) -> tuple[str, float]:
        return text_reader().spelt(self.shape, _AS_DIGITS)


def number_near(picture: Array, x: float, y: float) -> tuple[Box, bool] | None:
    """The digits that a finger meant, and whether they are paler than their ground."""
    window, guesses = Box(x, y, 2 * _TALLEST + _FINGER, 2 * _TALLEST), []
    for pale in (False, True):
        for level in (0.5, 0.3, 0.7, 0.15):
            glyphs = list(_glyphs(picture, window, Box(x, y, 2 * _FINGER, 2 * _FINGER), pale, level))
            near = sorted(glyphs, key=lambda it: it.box.gap(Box(x, y, 0, 0)))[:5]
            for glyph in (it for it in near if it.box.gap(Box(x, y, 0, 0)) < _FINGER):
                text, chance = glyph.reading
                if (
                    text.isdecimal()
                    and chance > 0.6
                    and glyph.box.width < _WIDEST * glyph.box.height * len(text)
                ):
                    run = _run(glyph, glyphs)[0]
                    box = around(*(it.box for it in run))
                    whole, whole_chance = _whole(picture, box)
                    merit = (
                        chance
                        + whole_chance * (whole == "".join(it.reading[0] for it in run))
                        - 0.6 * (whole.strip("0") == "")
                    )
                    guesses.append((merit - box.gap(Box(x, y, 0, 0)) / _FINGER + box.height / 100, box, pale))
    return max(guesses)[1:] if guesses else None


def number_at(picture: Array, place: Place) -> tuple[Found, Box] | None:
    tall = place.box.height
    core = place.box._replace(width=max(place.box.width, 1.2 * tall))
    if (ink := ink_of(picture, core)) < _FAINT * place.ink / 2:
        return None
    unsure: list[tuple[Found, Box]] = []
    for level in (0.5, 0.65, 0.35):
        glyphs = [
            it
            for it in _glyphs(
                picture, place.box._replace(width=8 * tall, height=2.6 * tall), core, place.pale, level
            )
            if 0.6 < it.box.height / tall < 1.45 and abs(it.box.y - core.y) < 0.5 * tall
        ]
        near = [it for it in glyphs if it.box.gap(core) < 0.3 * tall]
        seeds = (it for it in sorted(near, key=lambda it: _misfit(it.box, core)) if it.reading[0].isdecimal())
        if seed := next(seeds, None):
            found, box = _read(picture, *_run(seed, glyphs))
            if (
                found.sure
                and abs(box.height / tall - 1) < 0.2
                and not any(it.texts[0] != found.texts[0] for it, _ in unsure)
            ):
                return found, box
            unsure.append((found, box))
    seen = [text for found, _ in unsure for text in found.texts]
    seen += re.findall("[0-9]+", _whole(picture, core._replace(width=core.width + tall))[0])
    if not seen and ink < _FAINT * place.ink:
        return None
    return Found(False, list(dict.fromkeys(seen)), unsure[0][0].sign if unsure else ""), core


def checked(
    picture: Array, number: Found | None, box: Box, place: Place, lines: Sequence[Line]
) -> Found | None:
    """Against the line that was found at that place, which may hold a digit that was passed over."""
    there = [
        it
        for it in lines
        if max(it.box.gaps(place.box)) < -place.box.height / 3 and it.turns == 0 and it.chance > 0.5
    ]
    printed = [it for line in there for it in re.findall("[0-9]+", line.text)]
    if number is None:
        return Found(False, printed) if printed and sum(map(str.isalpha, there[0].text)) < 4 else None
    if number.sure and any(it[:-1] == number.texts[0] for it in printed):  # a symbol may pass for a digit
        doubted = _digit_may_follow(picture, box, place.pale)
        return replace(number, sure=False, texts=[number.texts[0], *printed]) if doubted else number
    if not printed or (number.sure and number.texts[0] in printed):
        return number
    first = printed * (len(printed) == 1 and there[0].chance > _SURE)
    return replace(number, sure=False, texts=list(dict.fromkeys([*first, *number.texts, *printed])))


def _digit_may_follow(picture: Array, box: Box, pale: bool) -> bool:
    """Whether ink as deep and as tall as its own stands just after it."""
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY).astype(np.float32) * (1 if pale else -1)
    own = cut(grey, box._replace(height=1.6 * box.height))
    after = cut(
        grey, Box(box.x + box.width / 2 + 0.42 * box.height, box.y, 0.6 * box.height, 1.6 * box.height)
    )
    ground, ink = np.percentile(own, [20, 98])
    rows = (after.max(axis=1) > ground + 0.7 * (ink - ground)).sum()
    return bool(0.8 < rows / box.height < 1.15)


def ink_of(picture: Array, box: Box) -> float:
    return float(np.percentile(slopes(cut(picture, box)), 97))


def _misfit(box: Box, core: Box) -> float:
    return abs(box.x - core.x) + 3 * abs(box.height - core.height)


def _glyphs(picture: Array, window: Box, core: Box, pale: bool, level: float) -> Iterator[_Glyph]:
    """The patches of ink that are made of strokes. `core` gives the shades of ink and ground."""
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    grey = cv2.bitwise_not(grey) if pale else grey
    view = cut(grey, window)
    dark, light = np.percentile(cut(grey, core), [1, 90])
    count, labels, stats, _ = cv2.connectedComponentsWithStats(
        (view < dark + level * (light - dark)).view(np.uint8)
    )
    for label in range(1, count):
        left, top, width, height, filled = map(int, stats[label])
        whole = min(left, top) > 0 and left + width < view.shape[1] and top + height < view.shape[0]
        solid = filled > 0.72 * width * height and width > 0.45 * height
        if whole and not solid and _LOWEST <= height <= _TALLEST and width < 2.6 * height:
            ink = np.pad(labels[top : top + height, left : left + width] == label, height // 4)
            x = window.x + left + (width - view.shape[1]) / 2
            y = window.y + top + (height - view.shape[0]) / 2
            yield _Glyph(Box(x, y, width, height), cv2.GaussianBlur(np.uint8(255) * ~ink, (0, 0), 0.8))


def _run(seed: _Glyph, glyphs: list[_Glyph]) -> tuple[list[_Glyph], bool]:
    """The digits of its number from left to right, and whether both ends are plain."""
    run, plain, tall = [seed], True, seed.box.height
    for way in (-1, 1):
        last = seed
        for glyph in sorted(glyphs, key=lambda it: way * it.box.x):
            along, between = glyph.box.gaps(last.box)
            if way * (glyph.box.x - last.box.x) <= 0 or along < -0.2 * tall or between > -0.4 * tall:
                continue
            if along > 0.55 * tall:
                break
            text, chance = glyph.reading
            level = abs(glyph.box.y - seed.box.y) + abs(glyph.box.height - tall) / 2 < 0.08 * tall + 1
            narrow = glyph.box.width < _WIDEST * tall * len(text)
            if not (text.isdecimal() and level and narrow):
                plain &= not (text.isdecimal() and narrow and chance > 0.9 and text != "0")
                break
            run.append(last := glyph)
    return sorted(run, key=lambda it: it.box.x), plain


def _read(picture: Array, run: list[_Glyph], plain: bool) -> tuple[Found, Box]:
    box, alone = around(*(it.box for it in run)), [it.reading for it in run]
    digits, (whole, chance) = "".join(text for text, _ in alone), _whole(picture, box)
    # With room for a sign, or for a digit that was not made out by itself.
    wide, _ = _whole(picture, box._replace(width=box.width + 2 * box.height))
    before = wide.replace(" ", "").partition(digits)[0][-1:] * (digits in wide)
    agreed = whole == digits and max(chance, min(it for _, it in alone)) > _SURE and chance > 0.5
    agreed &= not re.search(f"[1-9]{digits}", wide)
    texts = [digits, *re.findall("[0-9]+", f"{whole} {wide}")]
    return Found(agreed and plain, list(dict.fromkeys(texts)), before if before in "+-×" else ""), box


def _whole(picture: Array, box: Box) -> tuple[str, float]:
    tight = cut(picture, box._replace(width=box.width + 0.16 * box.height, height=1.35 * box.height))
    ground = np.median(np.vstack([tight[0], tight[-1]]), axis=0).tolist()
    side = round(box.height / 4)
    strip = cv2.copyMakeBorder(tight, 2, 2, side, side, cv2.BORDER_CONSTANT, value=ground)
    return text_reader().spelt(strip, _AS_DIGITS)
