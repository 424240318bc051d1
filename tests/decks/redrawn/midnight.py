"""A pale serif on dark colour with no border: bare numbers, icons in line, and studies on their side."""

from dataclasses import replace

from companion.engine.art.pictograms import INKS, pictogram

_BOLD, _PLAIN = "fontpkg_pt_serif/PT_Serif-Web-Bold", "fontpkg_pt_serif/PT_Serif-Web-Regular"
_INK, _GOLD = "#f6f0e0", "#f0d080"
_CARD = {"size": (59, 91), "art": (29.5, 25, 59, 50), "name": (29.5, 57, 53, 11)}
_COLUMN = _CARD | {"art": (41.5, 23, 35, 46), "name": (29.5, 53, 53, 11)}
_PLAYED = _COLUMN | {"text": (29.5, 66.5, 51, 14), "train": (13, 82)}
PLACES = {
    "affluence": _CARD
    | {
        "art": (29.5, 42, 59, 50),
        "name": (29.5, 79, 53, 14),
        "co2": (10, 9),
        "damage": (50, 9),
        "lobby": (38, 9),
    },
    "studies": {"size": (91, 59), "art": (18, 29.5, 36, 59), "name": (63.5, 9, 51, 12)}
    | {"co2": (48, 24), "icon": (46, 24), "funding": (74, 24), "visible": (46, 46)}
    | {"hidden.0": (70, 49), "hidden.1": (82, 49)},
    "resources": {"size": (59, 59), "art": (38.5, 22, 41, 44), "name": (29.5, 51, 53, 10)}
    | {"type": (9, 9), "co2": (6, 27)},
    "buildings": _COLUMN
    | {"cost": (8, 9), "points": (8, 23), "tags.0": (11, 38), "energy": (22, 66), "power": (8, 66)}
    | {"burns.0": (40, 66), "burns.1": (51, 66), "weathers.0.energy": (8, 81), "weathers.0.weather": (17, 81)}
    | {"weathers.1.energy": (38, 81), "weathers.1.weather": (47, 81)},
    "industry": _PLAYED | {"oil": (9, 9), "income": (9, 23), "number": (9, 37), "late_income": (41, 82)},
    "green": _PLAYED | {"cost": (9, 9), "happiness": (9, 23), "cooling": (9, 37), "late_happiness": (41, 82)},
    "words": _CARD | {"text": (29.5, 75, 50, 24)},
}


def ground(sheet, places, hue):
    width, height = sheet.size
    sheet.panel((width / 2, height / 2, width + 2, height + 2), _dark(hue))


def name(sheet, text, box, hue):
    return sheet.words(text, box, (5, 3.8), _BOLD, _GOLD)


def sentence(sheet, text, box, hue):
    return sheet.words(text, box, (3, 2.5), _PLAIN, _INK)


def number(sheet, text, symbol, x, y, hue):
    boxes = sheet.digits(text, x, y, 5.4, _BOLD, _INK)
    if symbol:
        right = boxes[-1][0] + boxes[-1][2] / 2
        sheet.add(_in_line(pictogram(symbol, right + 1, y - 3, 6), _GOLD, hue))
    return boxes


def icon(sheet, picture, x, y, hue):
    sheet.add(_in_line(pictogram(picture, x - 4.25, y - 4.25, 8.5), _INK, hue))
    return x, y, 8.5, 8.5


def back(sheet, picture, hue):
    x, y = (side / 2 for side in sheet.size)
    ground(sheet, None, hue)
    sheet.panel((x, y, 2 * x - 12, 2 * y - 12), None, _GOLD, 0.5)
    sheet.add(_in_line(pictogram(picture, x - 15, y - 15, 30), _GOLD, hue))


def _dark(hue):
    return "#" + bytes(round(part * 0.55) for part in bytes.fromhex(hue[1:])).hex()


def _in_line(picture, ink, hue):
    shapes = (
        replace(it, fill=_dark(hue), stroke=ink, line=1.1)
        if it.fill
        else replace(it, stroke=_dark(hue) if it.stroke == INKS["w"] else ink)
        for it in picture.shapes
    )
    return replace(picture, shapes=tuple(shapes))
