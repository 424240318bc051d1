"""Words are made last: everything else holds a `Message`, and a viewer's `Language` makes it a sentence."""

from companion.words.language import ENGLISH, Language
from companion.words.message import (
    NO_WORDS,
    Message,
    all_of,
    in_turn,
    one_of,
    ours,
    series,
    typed,
    who,
    with_names,
)

__all__ = [
    "ENGLISH",
    "NO_WORDS",
    "Language",
    "Message",
    "all_of",
    "in_turn",
    "one_of",
    "ours",
    "series",
    "typed",
    "who",
    "with_names",
]
