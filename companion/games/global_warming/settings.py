"""The options of a table. The score pad has only those of the drums."""

from typing import Annotated, Literal

from pydantic import Field

from companion.engine.options import GameSettings
from companion.games.global_warming.constants import RIGS_IN_BOX


class DrumSettings(GameSettings):
    drums_rearm: bool = False
    drum_ties: Literal["larger", "smaller"] = "larger"


class Settings(DrumSettings):
    veto_seconds: Annotated[float, Field(ge=0, le=600)] = 5
    drilling_rigs: Annotated[int, Field(ge=RIGS_IN_BOX - 1, le=RIGS_IN_BOX)] = RIGS_IN_BOX - 1
    replace_event: bool = False
