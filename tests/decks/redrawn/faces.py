"""What each house card prints. A layout says where and how.

A layout is a module with `PLACES` (by kind: its `size`, the boxes of its `art`, `name` and `text`, and the
middle of each value), `ground`, `name`, `sentence`, `number`, `icon` and `back`.
"""

from dataclasses import dataclass
from functools import cache
from importlib import import_module

import numpy as np

from companion.games import GAMES
from companion.games.global_warming.deck.says import of_effect
from companion.words import Message, in_turn
from companion.words.language import LANGUAGES
from tests.decks.redrawn.sheet import Printed, Sheet

LAYOUTS = "daylight", "midnight"  # `kept_back` is for the final measurement only
_NOT_CARDS = "tiles", "regions"
_ONLY_WORDS = "agendas", "missions", "disasters", "action", "event"
_PLACED_AS = {"cities": "buildings", "consumer": "green"} | dict.fromkeys(_ONLY_WORDS, "words")
_HUES = {
    **{"affluence": "#8a5f00", "studies": "#0b6e69", "agendas": "#6b3a8c", "resources": "#7a4a22"},
    **{"buildings": "#1d5f8f", "cities": "#55606e", "disasters": "#a3301e", "missions": "#0b6e69"},
    **{"industry": "#26282e", "consumer": "#b98a00", "green": "#24743a", "action": "#b3261e"},
    **{"event": "#1558b0", "cards": "#8c3f1b", "forest": "#24743a", "well": "#3b4252", "mine": "#8a5f00"},
    **{"sun": "#b87400", "wind": "#0b6e69", "rain": "#1566ab", "cloud": "#5a6270"},
}
# The symbol that goes with each number.
_SYMBOLS = {
    **{"co2": "cloud", "funding": "coin", "cost": "coin", "points": "trophy", "energy": "bolt"},
    **{"oil": "drop", "income": "coin", "number": "dice", "happiness": "smile", "cooling": "snow"},
    "train": "train",
}
_ICONS = {
    **{"animals": "paw", "warming": "thermometer", "air": "smog", "agricultural": "wheat", "oil": "drop"},
    **{"automotive": "car", "steel": "beam", "nuclear": "atom", "chemical": "flask"},
    **{"wood": "log", "hydrocarbon": "drop", "uranium": "atom", "waste": "bin"},
    **{"sun": "sun", "wind": "wind", "rain": "rain", "cloud": "cloud"},
    **{"resource": "flame", "weather": "turbine", "autonomous": "sparkle", "sabotage": "hammer"},
    **{"nature": "tree", "leisure": "balloons", "civic": "book", "business": "briefcase"},
}
_BACKS = _ICONS | {
    **{"affluence": "ship", "studies": "book", "agendas": "briefcase", "cards": "thermometer"},
    **{"forest": "tree", "well": "derrick", "mine": "pick", "cities": "house", "disasters": "tornado"},
    "missions": "trophy",
}
_TWIN = 10  # millimetres to the second icon of a study's goal


@dataclass(frozen=True, eq=False)
class Face:
    kind: str
    card: dict
    size: tuple[float, float]
    front: np.ndarray
    back: np.ndarray
    back_shows: str  # its pile, or a building's weather
    printed: tuple[Printed, ...]


@cache
def redrawn(game, layout, language="en"):
    """Every face of the house deck, in its order. Callers share the pictures, so copy one to change it."""
    if layout not in (*LAYOUTS, "kept_back"):
        raise ValueError(f"There is no layout {layout!r}.")
    style, decks = import_module(f"{__package__}.{layout}"), GAMES[game].decks
    kinds = [kind for kind in decks.kinds if kind.id not in _NOT_CARDS]
    return tuple(
        _face(game, kind, card, style, LANGUAGES[language]) for kind in kinds for card in decks.house[kind.id]
    )


def _face(game, kind, card, style, language):
    places, hue = style.PLACES[_PLACED_AS.get(kind.id, kind.id)], _HUES[kind.id]
    sheet, definition = Sheet(places["size"]), kind.definition.model_validate(card)
    style.ground(sheet, places, hue)
    sheet.illustrate(places["art"], f"{style.__name__} {game} {card['id']}")
    name = language.say(definition.called)
    sheet.note("name", name, style.name(sheet, name, places["name"], hue), "words")
    for path, value in _values(card):
        if path != "name" and path in places and value not in (None, 0, "none"):
            if isinstance(value, int):
                _number(game, card, path, value, sheet, style, places[path], hue)
            else:
                x, y = places[path]
                sheet.note(path, value, style.icon(sheet, _ICONS[value], x, y, hue), "icon")
                if path == "icon":
                    style.icon(sheet, _ICONS[value], x + _TWIN, y, hue)
    if sentence := _sentence(kind, definition):
        text = language.say(sentence)
        sheet.note("text", text, style.sentence(sheet, text, places["text"], hue), "words")
    shows = card.get("back") or card.get("pile") or ("cards" if kind.pile == "cards" else kind.id)
    back = _back(style, sheet.size, shows)
    return Face(kind.id, card, sheet.size, sheet.picture(), back, shows, tuple(sheet.printed))


def _values(part, path=()):
    if isinstance(part, dict | list):
        for key, inner in part.items() if isinstance(part, dict) else enumerate(part):
            yield from _values(inner, (*path, str(key)))
    else:
        yield ".".join(path), part


def _number(game, card, path, value, sheet, style, place, hue):
    field = path.removeprefix("late_")
    symbol = "bolt" if (game, field) == ("klimato", "cost") else _SYMBOLS.get(field)
    sign = "$" if symbol == "coin" else ""
    if path == "number":
        sign = "×" if card["operator"] == "multiply" else "+"
    boxes = style.number(sheet, f"{sign}{value}", symbol, *place, hue)
    if path == "number":
        sheet.note("operator", card["operator"], boxes[0], "sign")
    (x, y, first, height), width = boxes[len(sign)], sum(box[2] for box in boxes[len(sign) :])
    sheet.note(path, value, (x + (width - first) / 2, y, width, height), "number")


def _sentence(kind, definition):
    """A card does not say again in words what its numbers show."""
    if kind.id in _ONLY_WORDS:
        return kind.says(definition)
    sentences = [of_effect(effect) for effect in getattr(definition, "effects", ())]
    if getattr(definition, "after_use", None) == "remove":
        sentences.append(Message("global-warming-says-removed"))
    return in_turn(sentences) if sentences else None


@cache
def _back(style, size, shows):
    sheet = Sheet(size)
    style.back(sheet, _BACKS[shows], _HUES[shows])
    return sheet.picture()
