"""The rulebook's numbers, and the options that the refereed game and the score pad share."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from companion.engine.parsing import EXACT
from companion.engine.signals import Thermometer, Timer
from companion.games.kyoto import sounds
from companion.games.kyoto.deck.cards import DAMAGES, Damage

PLAYERS = range(3, 7)
COUNTRIES = ("USA", "China", "EU", "Russia", "Canada", "Australia")  # by seat
BILLS = 63
OPENING_FUND = 3
ALLOWANCE = 2
CARD_LIMIT = 2  # for each country in a round
ICONS_NEEDED = 2
CRITICAL = 5
SECONDS = 90

# The rulebook deals no hands, so these are our division of the 48 cards.
HAND_SIZES = {3: 15, 4: 12, 5: 9, 6: 8}
# Our short game opens on a planet that is already damaged: this many tiles on each track.
_SHORT_DAMAGE = {3: 3, 4: 3, 5: 2, 6: 2}

_MARKS = ((30.0, sounds.HURRY), *((float(left), sounds.TICK) for left in range(10, 0, -1)))


class Format(BaseModel):
    model_config = EXACT

    seconds: Annotated[float, Field(gt=0, le=3600)] | None = SECONDS  # None is untimed
    short: bool = False

    def rounds(self, players: int) -> int:
        return players if self.short else 10 if players == 5 else 12

    def opening_damage(self, players: int) -> dict[Damage, int]:
        return dict.fromkeys(DAMAGES, _SHORT_DAMAGE[players] if self.short else 0)

    def clock(self, round_: int) -> Timer | None:
        if self.seconds is None:
            return None
        return Timer(f"talks:{round_}", self.seconds, tuple(m for m in _MARKS if m[0] < self.seconds))

    def beat(self, name: str, seconds: float) -> Timer:
        """A wait for people to follow what happens. It shrinks with a clock too short for people."""
        return Timer(name, seconds * min(1.0, (self.seconds or SECONDS) / 30), brief=True)


@dataclass(frozen=True, slots=True)
class Goals:
    """What the speaker reads aloud."""

    co2: int | None
    icon: Damage | None
    funding: int

    @property
    def reduction(self) -> int:
        """In CO2, or in cards."""
        return self.co2 or ICONS_NEEDED

    def short(self, reduction: int, money: int) -> tuple[int, int]:
        """How far these contributions are from the reduction goal and the funding goal."""
        return max(0, self.reduction - reduction), max(0, self.funding - money)


def opening_coffers(players: int) -> int:
    return (BILLS - OPENING_FUND) // players


def thermometer(damage: dict[Damage, int]) -> Thermometer:
    return Thermometer(damage["warming"], CRITICAL, "Global warming")
