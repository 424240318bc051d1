"""What a round does to the planet and the fund, and when the conference ends.

The refereed game and the score pad both go by these, so that they cannot come to differ.
"""

from collections.abc import Mapping
from dataclasses import replace

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note, who
from companion.engine.scores import STOPPED, Result
from companion.games.kyoto import sounds
from companion.games.kyoto.conference import ALLOWANCE, CRITICAL
from companion.games.kyoto.deck.cards import DAMAGE_NAMES, Damage

_STRIKES = {"animals": "A species dies out", "warming": "The temperature rises", "air": "A cloud turns black"}


def allowance(fund: int) -> int:
    return min(ALLOWANCE, fund)


def success(round_: int) -> Note:
    return Note("success", f"Round {round_} succeeds.", cue=sounds.SUCCESS, kept=True)


def failure(round_: int, missing: str = "") -> Note:
    return Note("failure", f"Round {round_} fails{f', {missing} short' if missing else ''}.", kept=True)


def strike(
    damage: dict[Damage, int], track: Damage, icon: Damage | None = None
) -> tuple[dict[Damage, int], Note]:
    """One impact, and the icon on the back of the tile that it flips. A full track ignores it."""
    level, name = damage[track] + 1, DAMAGE_NAMES[track].capitalize()
    if level > CRITICAL:
        return damage, Note("impact", f"{name} can get no worse.")
    critical = level == CRITICAL
    chain = f" and sets off {DAMAGE_NAMES[icon]}" if icon else ""
    text = f"{_STRIKES[track]} ({level} of {CRITICAL}){chain}." + (
        f" {name} is critical." if critical else ""
    )
    cue = sounds.DISASTER if critical else sounds.IMPACT
    return damage | {track: level}, Note("impact", text, cue=cue, kept=bool(icon) or critical)


def failed(damage: Mapping[Damage, int]) -> bool:
    return max(damage.values()) >= CRITICAL


def no_more_rounds(damage: Mapping[Damage, int], rounds_left: int, stopped: bool) -> bool:
    return stopped or failed(damage) or rounds_left <= 0


def ending(damage: Mapping[Damage, int], stopped: bool) -> Note:
    verb = "fails" if failed(damage) else "is over" if stopped else "succeeds"
    return Note("ending", f"The conference {verb}.", kept=True)


def resumption() -> Note:
    return Note("resumed", "The conference goes on.", kept=True)


def check_stop(phase: str, stopped: bool) -> None:
    if phase == "over":
        raise IllegalMove("The game is over.")
    if phase == "count":
        raise IllegalMove("The conference has ended already. Finish the count to see who won.")
    if stopped:
        raise IllegalMove("The game is ending already. Settle this round, then finish the count.")


def last_round(round_: int) -> Note:
    """After the buzzer a round is won or lost, and dropping its impacts could change the winner."""
    return Note("stopped", f"The game ends early, once round {round_} is settled.", kept=True)


def calling_off(round_: int, speaker: int, taken: int) -> Note:
    keeps = f", and {who(speaker)} keeps the allowance of {taken} million" if taken else ""
    return Note("stopped", f"The game ends early. Round {round_} is called off{keeps}.", kept=True)


def concluded(result: Result, stopped: bool) -> Result:
    return replace(result, ending=STOPPED) if stopped else result
