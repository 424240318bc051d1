"""A box has several backs, and bills and player aids too. To a game they are all the one face `BACK`."""

from collections.abc import Container, Sequence
from dataclasses import replace
from itertools import count

from companion.engine.decks import BACK
from companion.vision.tracker import Lying

_ANOTHER = f"{BACK} "  # no card's id has a space


def another_back(taught: Container[str]) -> str:
    """The face under which one more is taught."""
    return next(face for n in count(2) if (face := f"{_ANOTHER}{n}") not in taught)


def as_backs(cards: Sequence[Lying]) -> list[Lying]:
    return [replace(it, face=BACK) if it.face and it.face.startswith(_ANOTHER) else it for it in cards]
