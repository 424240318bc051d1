"""What a table may choose before it begins."""

from typing import Literal

from companion.engine.options import GameSettings


class PadSettings(GameSettings):
    world_end_all_lose: bool = False


class Settings(PadSettings):
    missions: bool = True
    sixth_ends: Literal["full_round", "immediate"] = "full_round"
    no_needless_resources: bool = False
