"""Finds a card's lines and which way up it lies, and reads a name or a sentence out of them."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from companion.vision import pictures
from companion.vision.artwork.geometry import Array
from companion.vision.legend.shapes import Box, Found, Line, Place, Scan, around
from companion.vision.legend.upright import cut, sized, turned_line
from companion.vision.text import text_reader

_MOST_LINES = 30
_JUDGED = 3  # lines that are read both ways up
_CLEAR = 0.9  # the chance of the least likely letter, in a line that needs no second way
_SURE = 0.8


def scan(jpeg: bytes) -> Scan:
    picture = sized(pictures.decode(jpeg))
    turns, boxes = 0, _boxes(picture)
    if sum(it.width - it.height for it in boxes) < 0:  # the lines run down the picture
        picture, turns = np.ascontiguousarray(np.rot90(picture)), 1
        boxes = _boxes(picture)
    lines: list[Line] = []
    votes = {0: 0.0, 2: 0.0}
    for box in sorted(boxes, key=lambda it: -it.width)[:_MOST_LINES]:
        usual = max(votes, key=lambda way: votes[way])
        ways = (1, 3) if box.height > 2 * box.width > 30 else (usual, 2 - usual)
        line = _read(picture, box, ways[0])
        if len(lines) < _JUDGED or (line.chance < _CLEAR and len(line.text) > 2):
            other = _read(picture, box, ways[1])
            margin = _merit(other) - _merit(line)
            line = other if margin > (0.5 if len(lines) >= _JUDGED else 0) else line
            if line.turns in votes:  # some cards repeat their name upside down, more faintly
                votes[line.turns] += abs(margin) * box.height * float(cut(picture, box).std())
        lines.append(line)
    size = picture.shape[1], picture.shape[0]
    return Scan(jpeg, turns + 2 * (votes[2] > votes[0]), [turned_line(it, size, -turns) for it in lines])


def _boxes(picture: Array) -> list[Box]:
    found = [(it.mean(axis=0), it) for it in text_reader().boxes(picture)]
    return [Box(*map(float, middle), *map(float, np.ptp(it, axis=0))) for middle, it in found]


def _read(picture: Array, box: Box, turns: int) -> Line:
    return Line(box, *text_reader().spelt(_strip(picture, box, turns, 0.3, 0)), turns)


def _strip(picture: Array, box: Box, turns: int, longer: float, higher: float) -> Array:
    """With that much to spare, in heights of the line."""
    spare = np.array([longer, higher])[:: -1 if turns % 2 else 1] * (box.width if turns % 2 else box.height)
    return np.rot90(cut(picture, Box(box.x, box.y, *spare + box[2:])), turns)


def _merit(line: Line) -> float:
    return (0.2 + line.chance) * math.sqrt(sum(it.isalnum() for it in line.text))


def tall(line: Line) -> float:
    return line.box.width if line.turns % 2 else line.box.height


def is_worded(line: Line) -> bool:
    return sum(it.isalpha() for it in line.text) >= 2


def block(seed: Line, lines: Sequence[Line], as_tall: float) -> list[Line]:
    """That line with those that run on from it, in reading order."""
    found = [seed]
    for last in found:  # grows as it goes
        found += [it for it in lines if it not in found and _runs_on(last, it, as_tall)]
    flat = {it: turned_line(it, (0, 0), it.turns).box for it in found}
    return sorted(
        found, key=lambda it: (sum(o.y < flat[it].y - o.height / 2 for o in flat.values()), flat[it].x)
    )


def _runs_on(one: Line, other: Line, as_tall: float) -> bool:
    low, high = sorted((tall(one), tall(other)))
    along, between = one.box.gaps(other.box)[:: -1 if one.turns % 2 else 1]
    near = (along < 0 and between < 0.45 * low) or (between < -0.6 * low and along < 0.8 * low)
    return one.turns == other.turns and low > as_tall * high and near


def words_at(picture: Array, lines: Sequence[Line], place: Place) -> tuple[Found, Box] | None:
    """Each line is read a second time, cut otherwise, and the words are sure only if the readings agree."""
    reach = place.line * (3 if place.form == "sentence" else 1)  # it may have more lines here, or fewer
    near = [it for it in lines if it.box.gap(place.box) < reach and it.text]
    near = [it for it in near if it.box.gap(place.box) < place.line or len(it.text.split()) > 2]
    seeds = [
        it for it in near if it.turns == place.turns and is_worded(it) and 0.5 < tall(it) / place.line < 1.8
    ]
    if not seeds:
        return (Found(False), place.box) if any(len(it.text) > 3 for it in near) else None
    seed = min(seeds, key=lambda it: (it.box.gap(place.box), abs(it.box.y - place.box.y)))
    first = block(seed, lines, as_tall(place.form))
    second = [_again(picture, it) for it in first]
    better = list(map(_better, first, second))
    # A gap between words is sometimes missed, and hardly ever made up.
    texts = list(dict.fromkeys(map(joined, (better, first, second))))
    texts = [
        it for it in texts if it.replace(" ", "") != texts[0].replace(" ", "") or len(it) >= len(texts[0])
    ]
    # A line that all but ran on may belong to it.
    wider = block(seed, [replace(it, turns=seed.turns) if len(it.text) > 2 else it for it in lines], 0.5)
    texts += [joined(wider)] * (len(wider) > len(first))
    texts.sort(key=lambda it: -len(it) * (it.replace(" ", "") == joined(better).replace(" ", "")))
    sure = len(texts) == 1 and all(map(_is_sure, first, second))
    return Found(sure, texts), around(*(it.box for it in first))


def _better(one: Line, other: Line) -> Line:
    """A letter at either end is sometimes cut off, and hardly ever made up."""
    short, long = sorted((one, other), key=lambda it: len(it.text))
    return (
        long if short.text in long.text and long.chance > _SURE else max(one, other, key=lambda it: it.chance)
    )


def _is_sure(one: Line, other: Line) -> bool:
    """An accent is only a few pixels, so there both readings have to be clear."""
    accented = any(it.isalpha() and not it.isascii() for it in one.text)
    return min(one.chance, other.chance) > _CLEAR if accented else max(one.chance, other.chance) > _SURE


def as_tall(form: str) -> float:
    """How much lower than its neighbour a line may be. A name may have a subtitle that is no part of it."""
    return 0.5 if form == "sentence" else 0.68


def _again(picture: Array, line: Line) -> Line:
    strip = cv2.cvtColor(_strip(picture, line.box, line.turns, 0.7, 0.12), cv2.COLOR_BGR2GRAY)
    return Line(line.box, *text_reader().spelt(cv2.resize(strip, None, fx=1.25, fy=1)), line.turns)


def joined(lines: Sequence[Line]) -> str:
    """A line that ends in a hyphen runs straight on."""
    text = "".join(it.text if it.text.endswith("-") else f"{it.text} " for it in lines).strip()
    return re.sub("(?<=[A-Z])0", "O", text)  # in many typefaces a nought is the letter's twin, as in CO2
