"""What the buzzer and its twin on screen play. A game adds cues of its own."""

from typing import Self

from pydantic_core import CoreSchema, core_schema

from companion.words import Message

Tune = tuple[tuple[int, float], ...]  # hertz and seconds

REST = 0


class Cue(str):
    """A sound. Only its name is stored and sent, and one that is read back from the journal is silent."""

    call: Message | None  # shown while it sounds, for those who cannot hear it
    tune: Tune  # An active buzzer has only one pitch, so each tune also needs a rhythm of its own.
    flashes: bool  # the thermometer's LEDs do, for a moment

    def __new__(
        cls, name: str, call: Message | None = None, *tune: tuple[int, float], flashes: bool = False
    ) -> Self:
        cue = super().__new__(cls, name)
        cue.call, cue.tune, cue.flashes = call, tune, flashes
        return cue

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())


READ = Cue("read", Message("call-read"), (1760, 0.04), (2349, 0.05))
ILLEGAL = Cue("illegal", Message("call-illegal"), (196, 0.6))
READY = Cue(
    "ready",
    Message("call-ready"),
    *((523, 0.12), (REST, 0.04), (784, 0.12), (REST, 0.04), (1047, 0.12), (REST, 0.2), (1047, 0.12)),
)
GAME_OVER = Cue(
    "game_over",
    Message("call-game-over"),
    *((523, 0.1), (REST, 0.04), (659, 0.1), (REST, 0.04), (784, 0.1), (REST, 0.04)),
    *((1047, 0.2), (REST, 0.1), (1047, 0.5)),
    flashes=True,
)
AT_EVERY_TABLE = (READ, ILLEGAL, GAME_OVER)
