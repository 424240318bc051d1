"""Reads one card by its kind's legend."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from companion.vision.artwork.geometry import Array
from companion.vision.legend import icons, lines, numbers
from companion.vision.legend.shapes import Box, Found, Icon, Legend, Line, Place, Scan, Sighting
from companion.vision.legend.upright import Upright, cut, hue_gap, hues_of, model_of, upright

_BLANK = 0.12  # of the ink of the icon that was pointed at
_UNREAD = 0.35  # of the ink of the words that were pointed at, where no line was made out
_NOISE = 2.0  # the steepest slope on bare paper
_NEARLY = 1.4  # times the difference of the likest icon, within which another is a rival
_ODD = 0.6  # of the likeness that is usual


def likenesses(card: Scan, legends: Sequence[Legend]) -> list[tuple[float, float]]:
    """How like each kind its layout is, and how far off its colours are."""
    laid = [(it, upright(card, model_of(it))) for it in legends]
    return [(it.likeness, hue_gap(hues_of(it.picture), legend.hues)) for legend, it in laid]


def sight(scan: Scan, legend: Legend, known: Mapping[int, Icon]) -> tuple[Sighting, dict[int, Icon]]:
    """With the icons that it is the first to show, under numbers below zero."""
    card, seen = upright(scan, model_of(legend)), dict(known)
    odd = bool(card.likeness < _ODD * min(0.6, legend.usual or 0.4))
    places = _as_listed(card.picture, legend.places)
    found: dict[str, Found] = {}
    taken: list[Box] = []
    for place in (it for it in places if it.form == "number" and (not it.follows or it.follows in found)):
        number, box = numbers.number_at(card.picture, place) or (None, place.box)
        if number := numbers.checked(card.picture, number, box, place, card.lines):
            found[place.path] = number
            taken += [box] * number.sure
    for place in (it for it in places if it.form == "icon" and (not it.follows or it.follows in found)):
        # One place may show a number on some cards and an icon on others.
        rivals = [it.path for it in places if it.form == "number" and _share_a_place(it.box, place.box)]
        numbered = any(found[it].sure and found[it].texts[0] != "0" for it in rivals if it in found)
        if icon := _icon(card, place, seen, may_be_new=not (odd or numbered or place.follows)):
            taken += [place.box] * bool(icon.icons)
            if icon.icons or not numbered:
                found[place.path] = replace(icon, instead_of=[] if numbered else rivals)
    free = [it for it in card.lines if not any(_covers(box, it) for box in taken)]
    worded = [it for it in places if it.form in ("name", "sentence")]
    for place in worded:
        own = [it for it in free if min(worded, key=lambda other: _away(it, other)) is place]
        own = [it for it in own if place.form == "sentence" or it.text not in legend.labels]
        if words := lines.words_at(card.picture, own, place):
            found[place.path] = words[0]
        elif numbers.ink_of(card.picture, place.box) > _UNREAD * place.ink:
            found[place.path] = Found(False)
    return Sighting(card.turns, odd, found), {number: it for number, it in seen.items() if number < 0}


def _share_a_place(number: Box, icon: Box) -> bool:
    return max(number.gaps(icon)) < -0.15 * number.height


def _covers(box: Box, line: Line) -> bool:
    return line.box.holds(box.x, box.y) and sum(map(str.isalpha, line.text)) < 4


def _away(line: Line, place: Place) -> float:
    return place.box.gap(Box(line.box.x, line.box.y, line.box.width, 0)) + abs(lines.tall(line) - place.line)


def _as_listed(picture: Array, places: Sequence[Place]) -> list[Place]:
    """A list that is centred starts half a step further in or out, when it has one item fewer or more."""
    by_path, moved = {it.path: it for it in places}, list(places)
    for first in (it for it in places if it.form == "icon" and ".0" in it.path and not it.line):
        if second := by_path.get(first.path.replace(".0", ".1")):
            half = (np.array(second.box[:2]) - first.box[:2]) / 2
            shift = next(
                (way * half for way in (0, -1, 1) if _is_at(picture, first.box.moved(*way * half))), (0, 0)
            )
            name = first.path.partition(".")[0]
            moved = [
                replace(it, box=it.box.moved(*shift)) if it.path.startswith(f"{name}.") else it
                for it in moved
            ]
    return moved


def _is_at(picture: Array, box: Box) -> bool:
    found = icons.drawing_near(picture, box.x, box.y, box.width / 8, 1.4 * box.width)
    return bool(found and np.hypot(found.x - box.x, found.y - box.y) < box.width / 4 < max(found[2:]) / 2)


def _icon(card: Upright, place: Place, seen: dict[int, Icon], may_be_new: bool) -> Found | None:
    if place.line:
        return _word(card, place, seen, may_be_new)
    ink = icons.icon_ink(card.picture, place.box)
    if ink < max(_NOISE, _BLANK * place.ink):
        return None
    view = icons.view_of(card.picture, place.box)
    likest = icons.likest(view, seen)
    if likest and likest[0][0] < icons.SAME:
        return Found(True, icons=[number for gap, number in likest if gap <= _NEARLY * likest[0][0]])
    drawn = _is_at(card.picture, place.box)
    if ink < place.bare * (1.15 if drawn else 1.5) or (place.follows and not drawn):
        return None  # the paper's texture, or the edge of whatever stands beyond a list
    if not may_be_new or (place.illustrated and not drawn):
        return Found(False)
    return Found(True, icons=[_added(seen, icons.icon_of(view))])


def _word(card: Upright, place: Place, seen: dict[int, Icon], may_be_new: bool) -> Found | None:
    """A choice that is spelt out."""
    level = [
        it for it in card.lines if max(it.box.gaps(place.box)) < -0.3 * place.line and lines.is_worded(it)
    ]
    if not level:
        return None
    line = min(level, key=lambda it: np.hypot(it.box.x - place.box.x, it.box.y - place.box.y))
    number = next((number for number, it in seen.items() if it.word == line.text), None)
    if number is None and may_be_new:
        number = _added(seen, icons.icon_of(np.rot90(cut(card.picture, line.box), line.turns), line.text))
    return Found(False) if number is None else Found(True, icons=[number])


def _added(seen: dict[int, Icon], icon: Icon) -> int:
    number = min([0, *seen]) - 1
    seen[number] = icon
    return number
