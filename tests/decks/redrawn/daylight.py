"""Dark sans-serif on pale paper inside a white border: the title on top, numbers in badges, colour icons."""

from companion.engine.art.house_cards import tint
from companion.engine.art.pictograms import pictogram
from companion.engine.drawing import Circle

_BOLD, _PLAIN = "fontpkg_fira_sans/FiraSans-Bold", "fontpkg_fira_sans/FiraSans-Regular"
_INK, _WHITE = "#1c1c22", "#ffffff"
_CARD = {"size": (63, 88), "name": (31.5, 9.5, 54, 10), "art": (31.5, 30.5, 53, 29)}
_PLAYED = _CARD | {"art": (31.5, 28, 53, 24), "text": (31.5, 77, 52, 12), "train": (18, 62)}
PLACES = {
    "affluence": _CARD | {"art": (31.5, 37, 53, 42), "co2": (34, 66), "damage": (11, 78), "lobby": (52, 78)},
    "studies": _CARD
    | {"co2": (21, 53), "icon": (14, 53), "funding": (50, 53), "visible": (31.5, 66)}
    | {"hidden.0": (25.5, 78), "hidden.1": (37.5, 78)},
    "resources": _CARD | {"size": (63, 63), "art": (31.5, 30, 53, 28), "type": (12, 52), "co2": (50, 52)},
    "buildings": _CARD
    | {"art": (31.5, 39.5, 53, 22), "cost": (17, 21.5), "points": (51, 21.5), "power": (10.5, 58)}
    | {"burns.0": (21.5, 58), "burns.1": (32, 58), "energy": (52, 58), "tags.0": (31.5, 21.5)}
    | {"weathers.0.weather": (11, 74), "weathers.0.energy": (22, 74)}
    | {"weathers.1.weather": (39, 74), "weathers.1.energy": (50, 74)},
    "industry": _PLAYED
    | {"oil": (14.5, 48), "income": (51.5, 48), "number": (31.5, 48), "late_income": (51.5, 62)},
    "green": _PLAYED
    | {"cost": (17, 48), "happiness": (52, 48), "cooling": (35, 48), "late_happiness": (52, 62)},
    "words": _CARD | {"art": (31.5, 36, 53, 40), "text": (31.5, 70.5, 50, 24)},
}


def ground(sheet, places, hue):
    width, height = sheet.size
    sheet.panel((width / 2, height / 2, width - 6, height - 6), tint(hue, 0.2), hue, 0.9, 2)


def name(sheet, text, box, hue):
    return sheet.words(text, box, (4.8, 3.6), _BOLD, _INK)


def sentence(sheet, text, box, hue):
    x, y, width, height = box
    sheet.panel((x, y, width + 2, height), _WHITE, radius=1.5)
    return sheet.words(text, box, (3, 2.5), _PLAIN, _INK)


def number(sheet, text, symbol, x, y, hue):
    width = max(8.5, 3.6 * len(text) + 2)
    sheet.panel((x, y, width, 8.5), _WHITE, hue, 0.5, 4.2)
    if symbol:
        sheet.add(pictogram(symbol, x - width / 2 - 5.9, y - 2.8, 5.6))
    return sheet.digits(text, x, y, 4.5, _BOLD, _INK)


def icon(sheet, picture, x, y, hue):
    sheet.add(Circle(x, y, 4.7, _WHITE, _INK, 0.25), pictogram(picture, x - 3.4, y - 3.4, 6.8))
    return x, y, 9.4, 9.4


def back(sheet, picture, hue):
    x, y = (side / 2 for side in sheet.size)
    sheet.panel((x, y, 2 * x - 6, 2 * y - 6), hue, radius=2)
    sheet.add(Circle(x, y, 19, tint(hue, 0.2)), pictogram(picture, x - 13, y - 13, 26))
