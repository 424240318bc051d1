"""Finds what a person could not read or reach on a page."""

from pathlib import Path

from companion.games import GAMES
from companion.words.catalogue import FILLER
from companion.words.language import LANGUAGES

_LOOK = Path(__file__).with_name("sight.js").read_text("utf-8")

# As long as a name may be: in words, with no break, in wide letters and in other scripts.
LONGEST_NAMES = [
    (start * 60)[:59] + "x"
    for start in (
        "Maximiliane Wolkenstein-",
        "Wendelin",
        "Александра Владимировна ",
        "Bartholomew de la Motte ",
        "Ελευθερία Παπαδοπούλου ",
        "Hyvämäki-Öhrnberg ",
        "Gwendolyn ",
    )
]

_NEVER_TRANSLATED = [
    *LONGEST_NAMES,
    *sorted((game.title for game in GAMES.values()), key=len, reverse=True),
    *(language.name for language in LANGUAGES.values()),
    "Tabletop Companion",
    "Light rain",  # a weather that a player of Klimato types in
]


def out_of_sight(page):
    """Each finding in words. With a sheet open, it is the sheet that is looked at."""
    page.locator("#page main:not(:has([aria-busy]))").wait_for()
    return page.evaluate(_LOOK, [FILLER, _NEVER_TRANSLATED])
