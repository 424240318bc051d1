"""The ways in which a game ends, for the refereed game and the score pad alike."""

from typing import Literal

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note

RuleEnding = Literal["six_buildings", "no_resources", "world_end"]
Ending = RuleEnding | Literal["stopped"]

REMARKS = {
    "six_buildings": "A city kept six buildings.",
    "no_resources": "The resources ran out.",
    "world_end": "A disaster ended the world.",
    "stopped": "The table ended the game early.",
}
NAMES = {
    "six_buildings": "six buildings",
    "no_resources": "no resources left",
    "world_end": "the end of the world",
    "stopped": "an early end",
}


def announce(ending: Ending) -> Note:
    return Note("ending", f"{REMARKS[ending]} The cities are counted as they stand.", kept=True)


def check_under_way(ending: Ending | None, over: bool) -> None:
    if ending:
        raise IllegalMove("The game is over." if over else "The game has ended already. Finish the count.")
