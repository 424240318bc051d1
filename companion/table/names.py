"""Players' names, in any script: tidied so that they show, and numbered where they would look alike."""

import unicodedata
from collections.abc import Iterable
from itertools import count

# Unseen too, but they shape the letters round them, in Persian or an emoji.
_JOINERS = "\u200c\u200d"
# Letters and signs that leave no ink.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\u034f"


def _unseen(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or letter in _FILLERS or "\ufe00" <= letter <= "\ufe0f"


def look_of(name: str) -> str:
    """The same for two names that a reader would take for one."""
    seen = "".join(letter for letter in name if not _unseen(letter))
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().split())


def apart(name: str, seat: int, others: Iterable[str]) -> str:
    """What to call somebody who sits down in that seat, beside those others."""
    kept = "".join(it for it in name if not _unseen(it) or it in _JOINERS or unicodedata.category(it) == "Mn")
    tidy = " ".join(unicodedata.normalize("NFC", kept).split()) if look_of(name) else f"Player {seat + 1}"
    taken = set(map(look_of, others))
    spellings = (tidy if number == 1 else f"{tidy} {number}" for number in count(1))
    return next(it for it in spellings if look_of(it) not in taken)
