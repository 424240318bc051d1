"""The moments that a table looks up for, refereed and on the score pad alike."""

from collections.abc import Iterable

from companion.engine.notes import Spotlight
from companion.games.global_warming.deck.effects import Effect
from companion.games.global_warming.tracks import Tracks
from companion.words import Message, who

_HOT = 10  # spaces of warming, from which a roll is bad news for everyone


def of_roll(seat: int, die: int, warming: int) -> Spotlight:
    headline = Message("global-warming-headline-roll", who=who(seat), warming=warming)
    return Spotlight(headline, "bad" if warming >= _HOT else "plain", die=die)


def harms(effect: Effect) -> bool:
    """Whether it is bad for the players whom it names."""
    if effect.type == "adjust":
        return effect.amount > 0 if effect.what == "contribution" else effect.amount < 0
    return effect.type in ("remove_rig", "pull", "block")


def victims(tracks: Tracks, effects: Iterable[Effect], seat: int, target: int | None) -> tuple[int, ...]:
    named = (tracks.affected(getattr(it, "who", "chosen"), seat, target) for it in effects if harms(it))
    return tuple(sorted({victim for seats in named for victim in seats}))
