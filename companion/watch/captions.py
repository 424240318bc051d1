"""Writes the cards' names on a picture of the table, in its viewer's language."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from io import BytesIO

import numpy as np
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from companion.decks import naming
from companion.engine.decks import BACK, Deck
from companion.engine.game import Game
from companion.engine.zones import WITHHELD
from companion.vision.geometry import Image
from companion.vision.overlay import DOUBT, INK, READ, Outlined
from companion.words import Language, Message, typed


def names_in(game: Game, deck: Deck) -> dict[str, Message]:
    """By face."""
    return {
        **naming.sides(game, deck),
        **naming.names(game, deck),
        BACK: Message("seen-face-down"),
        WITHHELD: Message("seen-withheld"),
    }


def name_of(face: str | None, names: Mapping[str, Message]) -> Message:
    """A face that is no card of the deck is a word that the owner taught."""
    return names.get(face, typed(face)) if face else Message("seen-unread")


def captioned(outlined: Outlined, names: Mapping[str, Message], language: Language) -> Image:
    picture = Pillow.fromarray(outlined.picture)  # OpenCV's own letters are only ASCII
    pen = ImageDraw.Draw(picture)
    for face, foot in outlined.tags:
        text = language.say(name_of(face, names)) if face else "?"
        left, top, right, bottom = pen.textbbox(foot, text, _font(), "ms")
        pen.rectangle((left - 3, top - 2, right + 3, bottom + 2), READ if face else DOUBT)
        pen.text(foot, text, INK, _font(), "ms")
    return np.asarray(picture, np.uint8)


@cache
def _font() -> ImageFont.FreeTypeFont:
    outlines = (files("fontpkg_fira_sans") / "files" / "FiraSans-Regular.ttf").read_bytes()
    return ImageFont.truetype(BytesIO(outlines), 14)
