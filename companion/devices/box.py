"""The GPIO parts and the table unit as one box, which shows the game, the start-up or a test."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Literal

from typing_extensions import TypedDict

from companion.devices.hardware import BUZZER, Hardware, lit_count
from companion.devices.status import DeviceStatus
from companion.devices.unit.driver import TableUnit
from companion.devices.unit.link import SEATS, Panel, Press
from companion.engine import sounds
from companion.engine.signals import Signals, Thermometer
from companion.engine.sounds import Cue
from companion.words import NO_WORDS, Message

TEST_SECONDS = 5.0  # a test page that has gone quiet for this long gives the box back to the game
GREETING_SECONDS = 2.0
FLASH_SECONDS = 1.5
_FLASHES_A_SECOND = 2  # more than three can bring on a seizure

COLOURS = {"green": "00ff00", "yellow": "ffa000", "red": "ff0000"}


def colour(place: int, leds: int) -> str:
    """The name of an LED's colour, counting from the coldest."""
    height = (place + 1) / leds
    return "green" if height <= 0.4 else "yellow" if height <= 0.75 else "red"


@dataclass(frozen=True, slots=True)
class Lit:
    leds: Collection[int] = ()
    pixels: Collection[int] = ()
    seats: Collection[int] = ()


class Counts(TypedDict):
    """How many of each there are to test."""

    leds: int
    pixels: int
    seats: int


class Box:
    def __init__(
        self, hardware: Hardware, unit: TableUnit, pixels: int, now: Callable[[], float] = time.monotonic
    ) -> None:
        self.on_press: Callable[[Press], None] = lambda press: None
        self._hardware = hardware
        self._unit = unit
        self._pixels = pixels
        self._now = now
        self._lock = threading.Lock()
        self._signals: Signals | None = None
        self._stage: Literal["starting", "offline", "playing offline", "ready"] = "starting"
        self._had_unit = False
        self._greeted: float | None = None
        self._flashed: float | None = None
        self._test: tuple[Lit, float] | None = None
        self._presses: Counter[int] = Counter()
        self._shown: Lit | None = None
        unit.on_press = self._pressed

    def show(self, signals: Signals | None) -> None:
        self._signals = signals
        if self._stage == "offline":
            self._stage = "playing offline"
        self.tick()

    def sound(self, cue: Cue) -> None:
        self._hardware.sound(cue)
        self._unit.play(cue.tune)
        if cue.flashes:
            self._flashed = self._now()

    def reachable(self, by_phones: bool) -> None:
        """The box greets once, when phones can reach it. Until then it blinks, unless somebody plays."""
        if by_phones and self._stage != "ready":
            self._greeted, self._had_unit, self._stage = self._now(), self._unit.status.working, "ready"
            self.sound(sounds.READY)
        elif self._stage == "starting":
            self._stage = "offline"

    def test(self, lit: Lit) -> list[int]:
        """Takes the lights and buttons from the game for a while. Gives each button's presses so far."""
        with self._lock:
            if not self._testing():
                self._presses.clear()
            self._test = (lit, self._now())
        self.tick()
        return [self._presses[seat] for seat in range(SEATS)]

    def counts(self) -> Counts:
        unit, leds = self._unit.status.working, self._hardware.statuses()[1].working
        return {"leds": self._hardware.leds * leds, "pixels": self._pixels * unit, "seats": SEATS * unit}

    def statuses(self) -> list[DeviceStatus]:
        unit = self._unit.status
        return [*(self._or_the_units(status, unit) for status in self._hardware.statuses()), unit]

    def tick(self) -> None:
        with self._lock:
            has_unit = self._unit.status.working
            if has_unit and not self._had_unit and self._stage == "ready":
                self._greeted, self._had_unit = self._now(), True
                self._unit.play(sounds.READY.tune)
            lit = self._lit()
            if lit != self._shown:
                self._shown = lit
                self._hardware.light(lit.leds)
                pixels = [
                    COLOURS[colour(place, self._pixels)] if place in lit.pixels else "000000"
                    for place in range(self._pixels)
                ]
                self._unit.show(Panel(tuple(pixels), tuple(lit.seats)))

    def _lit(self) -> Lit:
        now = self._now()
        if self._test and self._testing():
            return self._test[0]
        if self._greeted is not None and now - self._greeted < GREETING_SECONDS:
            rising = Thermometer(round(200 * (now - self._greeted) / GREETING_SECONDS), 100, NO_WORDS)
            return self._level(rising, range(lit_count(rising, SEATS)))
        lit = self._level(self._signals.thermometer, self._signals.waiting_for) if self._signals else Lit()
        if self._flashed is not None and now - self._flashed < FLASH_SECONDS:
            on = (now * _FLASHES_A_SECOND) % 1 < 0.5
            return replace(lit, leds=range(self._hardware.leds * on), pixels=range(self._pixels * on))
        if self._stage == "offline":
            blink = range(int(now * 2) % 2)
            return replace(lit, leds=blink, pixels=blink)
        return lit

    def _level(self, heat: Thermometer, seats: Collection[int]) -> Lit:
        return Lit(range(lit_count(heat, self._hardware.leds)), range(lit_count(heat, self._pixels)), seats)

    def _testing(self) -> bool:
        return self._test is not None and self._now() - self._test[1] < TEST_SECONDS

    def _pressed(self, press: Press) -> None:
        if self._testing():
            self._presses[press.seat] += 1
        else:
            self.on_press(press)

    def _or_the_units(self, status: DeviceStatus, unit: DeviceStatus) -> DeviceStatus:
        if status.absent and unit.working and (status.name == BUZZER or self._pixels):
            return DeviceStatus(status.name, True, Message("part-on-unit", part=status.name))
        return status
