"""The layout that is kept out of development. Whoever works on the reader should not read on."""

from dataclasses import replace

from companion.engine.art.pictograms import pictogram
from companion.engine.drawing import Path

_BOLD = "fontpkg_barlow_condensed/BarlowCondensed-SemiBold"
_PLAIN = "fontpkg_barlow_condensed/BarlowCondensed-Medium"
_BLACK, _PAPER = "#15151a", "#fbf3dc"
_CARD = {"size": (61, 92), "name": (30.5, 83, 52, 10), "art": (30.5, 55, 55, 44)}
_COLUMN = _CARD | {"art": (21.5, 47, 37, 30)}
_PLAYED = _COLUMN | {"text": (30.5, 70, 50, 12), "train": (49, 38)}
PLACES = {
    "affluence": _CARD
    | {"art": (22, 40, 38, 74), "co2": (49.5, 67), "damage": (49.5, 12), "lobby": (49.5, 25)},
    "studies": _CARD
    | {
        "art": (30.5, 45, 55, 30),
        "funding": (13, 19),
        "co2": (42, 19),
        "icon": (37, 19),
        "visible": (49, 68.5),
    }
    | {"hidden.0": (11, 68.5), "hidden.1": (22, 68.5)},
    "resources": {"size": (65, 65), "name": (32.5, 56, 56, 10), "art": (23, 26.5, 40, 47)}
    | {"type": (52.5, 41), "co2": (52.5, 19)},
    "buildings": _COLUMN
    | {
        "art": (22.5, 43.5, 39, 38),
        "points": (11, 17),
        "cost": (50, 17),
        "energy": (30.5, 17),
        "power": (50, 29),
    }
    | {"burns.0": (50, 39), "burns.1": (50, 49), "tags.0": (50, 59), "weathers.0.weather": (10, 70)}
    | {"weathers.0.energy": (21, 70), "weathers.1.weather": (39, 70), "weathers.1.energy": (50, 70)},
    "industry": _PLAYED
    | {"income": (12, 17), "oil": (30.5, 17), "number": (49, 17), "late_income": (49, 57)},
    "green": _PLAYED
    | {"happiness": (12, 17), "cooling": (30.5, 17), "cost": (49, 17), "late_happiness": (49, 57)},
    "words": _CARD | {"text": (30.5, 18, 48, 24)},
}


def ground(sheet, places, hue):
    width, height = sheet.size
    sheet.panel((width / 2, height / 2, width + 2, height + 2), _BLACK)
    sheet.panel((width / 2, height / 2, width - 6, height - 6), _mixed(hue, _PAPER, 0.15))


def name(sheet, text, box, hue):
    x, y, width, height = box
    sheet.panel((x, y + 0.5, width + 3, height + 1), _PAPER)
    return sheet.words(text, box, (5.6, 4), _BOLD, _mixed(hue, _BLACK, 0.5))


def sentence(sheet, text, box, hue):
    x, y, width, height = box
    sheet.panel((x, y, width + 2, height), _mixed(hue, _PAPER, 0.8))
    return sheet.words(text, box, (3, 2.7), _PLAIN, _BLACK)


def number(sheet, text, symbol, x, y, hue):
    shield = f"M{x - 5.5} {y - 4.5}h11v8l-5.5 2l-5.5-2z"
    sheet.add(Path(shield, _mixed(hue, _BLACK, 0.55), _PAPER, 0.3))
    if symbol:
        sheet.add(
            _in_two_inks(pictogram(symbol, x - 2.7, y - 10.6, 5.4), _mixed(hue, _PAPER, 0.6), "#ffffff")
        )
    return sheet.digits(text, x, y, 5, _BOLD, "#ffffff")


def icon(sheet, picture, x, y, hue):
    sheet.panel((x, y, 9, 9), "#f2c879", radius=1.2)
    sheet.add(_in_two_inks(pictogram(picture, x - 3.7, y - 3.7, 7.4), _BLACK, "#c08a48"))
    return x, y, 9, 9


def back(sheet, picture, hue):
    x, y = (side / 2 for side in sheet.size)
    ground(sheet, None, hue)
    sheet.add(Path(f"M{x} {y - 25}l25 25l-25 25l-25-25z", "#f2c879"))
    sheet.add(_in_two_inks(pictogram(picture, x - 12, y - 12, 24), _BLACK, "#c08a48"))


def _mixed(one, other, share):
    parts = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in parts).hex()


def _in_two_inks(picture, dark, light):
    def inked(colour):
        return colour and _mixed(dark, light, (sum(bytes.fromhex(colour[1:])) / 765) ** 2)

    shapes = (replace(it, fill=inked(it.fill), stroke=inked(it.stroke)) for it in picture.shapes)
    return replace(picture, shapes=tuple(shapes))
