"""A move may cite what its sender saw, and is then refused if the table has changed it meanwhile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from companion.engine.errors import IllegalMove
from companion.engine.parsing import Json
from companion.words import Message

STALE = Message("changed-meanwhile")


@dataclass(frozen=True, slots=True)
class Cited:
    path: Sequence[str | int]  # into the public view alone, or refusals could be used to guess a secret
    value: Any


def check(public: Json, saw: Iterable[Cited]) -> None:
    """The public view is as its sender was sent it, in their language."""
    if any(_at(public, it.path) != it.value for it in saw):
        raise IllegalMove(STALE)


def _at(part: Any, path: Sequence[str | int]) -> Any:
    for step in path:
        if isinstance(part, list):
            part = part[step] if isinstance(step, int) and step in range(len(part)) else None
        else:
            part = part.get(str(step)) if isinstance(part, dict) else None
    return part
