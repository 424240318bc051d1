"""In play, cards come one by one, and nobody wants to point. This asks only where a card's lines do not tell.

What the first card of a kind did not show, a later one may, so a skip is not for good.
"""

import unicodedata
from collections import Counter, defaultdict
from typing import Any

from companion.decks.legends import Legends
from companion.engine.decks import Kind
from companion.engine.spots import Spot, spots_of
from companion.vision.legend import lines
from companion.vision.legend.shapes import Box, Line, Scan
from companion.vision.legend.upright import as_scanned

_MOST_TIMES = 3  # that an icon is asked for again, since no card of the kind may have it
_NEAR = 24  # pixels of a scan
_TITLE = 1.2  # times as tall as any other words
_SENTENCE = 8  # letters


class Prompter:
    def __init__(self) -> None:
        self._asked: Counter[tuple[str, str]] = Counter()
        self._ornaments: dict[str, list[Box]] = defaultdict(list)  # such as a card's serial number

    def reopen(self, legends: Legends, kind: Kind[Any], card: Scan, faulty: bool) -> None:
        """For a new card. `faulty` says that what was read of it makes no card."""
        spots, (numbers, words) = {it.path: it for it in spots_of(kind)}, self._unplaced(legends, kind, card)
        for id, note in legends.notes("skip", kind=kind.id).items():
            spot = spots[note["path"]]
            if spot.form == "icon" and not spot.part:  # no line tells of one
                self._asked[kind.id, spot.path] += 1
                likely = not spot.index and self._asked[kind.id, spot.path] <= _MOST_TIMES
            else:
                likely = bool(_letters(words) >= _SENTENCE if spot.form == "sentence" else numbers)
            if faulty or (likely and spot.form != "name"):
                legends.drop([id])

    def answer(self, legends: Legends, kind: Kind[Any], card: Scan) -> None:
        """Points and skips for as long as that is plain. `card` is upright by its `turns`."""
        while spots := legends.to_point_at(kind):
            spot, (numbers, words) = spots[0], self._unplaced(legends, kind, card)
            if line := _plainly_at(spot, spots, numbers, words):
                height, width = as_scanned(card).picture.shape[:2]
                legends.point(kind, spot.path, card, line.box.x / width, line.box.y / height)
            elif _plainly_absent(spot, numbers, words):
                legends.skip(kind, spot.path)
            else:
                return
        numbers, words = self._unplaced(legends, kind, card)
        self._ornaments[kind.id] += [it.box for it in numbers + words]

    def _unplaced(self, legends: Legends, kind: Kind[Any], card: Scan) -> tuple[list[Line], list[Line]]:
        """Its numbers and its words that lie at none of the places that were pointed at."""
        upright = as_scanned(card)
        height, width = upright.picture.shape[:2]
        points = [Box(it["x"] * width, it["y"] * height, 0, 0) for _, it in legends.points(kind).values()]
        seeds = [it for it in upright.lines if any(it.box.gap(point) < _NEAR for point in points)]
        blocks = (lines.block(it, upright.lines, lines.as_tall("name")) for it in seeds if _letters([it]) > 2)
        placed = [*seeds, *(line for block in blocks for line in block)]
        free = [
            it
            for it in upright.lines
            if it not in placed and not any(box.holds(it.box.x, it.box.y) for box in self._ornaments[kind.id])
        ]
        words = [it for it in free if _letters([it]) > 3]
        digits = (it for it in free if any(map(str.isdecimal, unicodedata.normalize("NFKC", it.text))))
        return [it for it in digits if it not in words and it.chance > 0.6], words


def _letters(some: list[Line]) -> int:
    return sum(letter.isalpha() for it in some for letter in it.text)


def _plainly_at(spot: Spot, spots: list[Spot], numbers: list[Line], words: list[Line]) -> Line | None:
    if spot.form == "name" and words:
        tallest = max(words, key=lines.tall)
        own = lines.block(tallest, words, lines.as_tall("name"))
        others = (lines.tall(it) for it in words if it not in own)
        return tallest if lines.tall(tallest) > _TITLE * max(others, default=0) else None
    if spot.form == "sentence" and _letters(words) >= _SENTENCE:
        longest = max(words, key=lambda it: len(it.text))
        return longest if len(lines.block(longest, words, lines.as_tall("sentence"))) == len(words) else None
    alone = [it for it in spots if it.form == "number"] == [spot] and len(numbers) == 1
    return numbers[0] if alone and spot.field.required and numbers[0].text.isdecimal() else None


def _plainly_absent(spot: Spot, numbers: list[Line], words: list[Line]) -> bool:
    if spot.form == "sentence":
        return not spot.field.required and _letters(words) < _SENTENCE
    # A list whose items have numbers has ended when no number is left.
    further_item = spot.index and spot.part and spot.form == "icon"
    return not numbers and bool(further_item or (spot.form == "number" and spot.shows.optional))
