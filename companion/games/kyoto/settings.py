"""The options of a table."""

from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from companion.engine.options import GameSettings
from companion.engine.signals import Timer
from companion.games.kyoto import sounds
from companion.games.kyoto.constants import DAMAGES, ROUNDS, SECONDS, SHORT_DAMAGE, Damage

_MARKS = ((30.0, sounds.HURRY), *((float(left), sounds.TICK) for left in range(10, 0, -1)))


@lru_cache
def _clock(round_: int, seconds: float) -> Timer:
    return Timer(f"talks:{round_}", seconds, tuple(mark for mark in _MARKS if mark[0] < seconds))


class Format(GameSettings):
    """All that the score pad has."""

    short: bool = False
    seconds: Annotated[float, Field(gt=0, le=3600)] | None = Field(
        default=SECONDS, examples=[45, 60, 90, 120, 180, None]
    )

    def rounds(self, players: int) -> int:
        return players if self.short else ROUNDS[players]

    def opening_damage(self, players: int) -> dict[Damage, int]:
        return dict.fromkeys(DAMAGES, SHORT_DAMAGE[players] if self.short else 0)

    def clock(self, round_: int) -> Timer | None:
        return None if self.seconds is None else _clock(round_, self.seconds)


class Settings(Format):
    hand_size: Annotated[int, Field(ge=1, le=40)] | None = None
    overfunding: Literal["speaker", "earliest"] = "speaker"
    pauses: bool = True  # between impacts, and before a bot starts the clock or chooses

    def pause(self, name: str, seconds: float) -> Timer:
        """A wait for people to follow what happens. It shrinks with a clock too short for people."""
        return Timer(name, seconds * min(1.0, (self.seconds or SECONDS) / 30), brief=True)
