"""Finds the table unit, keeps it showing the right thing, and finds it again after any trouble."""

import contextlib
import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Final, Self

from serial import Serial

from companion.devices.status import DeviceStatus
from companion.devices.tunes import WAITING_TUNES
from companion.devices.unit import ports
from companion.devices.unit.link import VERSION, Link, Panel, Press
from companion.engine.sounds import Tune
from companion.words import Message

NAME: Final = "table unit"
_SEARCH_SECONDS = 1.0
_STEP_SECONDS = 0.02

_log = logging.getLogger(__name__)


class TableUnit:
    """Runs in its own thread as a context manager. `show` and `play` never block or raise."""

    def __init__(self, port: str, now: Callable[[], float] = time.monotonic) -> None:
        self.on_press: Callable[[Press], None] = lambda press: None
        self.status = _absent(Message("unit-switched-off"))
        self.searched = threading.Event()  # a unit has answered, or every port has been tried
        self._setting = port
        self._now = now
        self._panel = Panel()
        self._tunes: deque[Tune] = deque(maxlen=WAITING_TUNES)
        self._port: Serial | None = None
        self._name = ""
        self._link = Link(now())
        self._untried: list[str] = []
        self._next_search = now()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name=NAME, daemon=True)
        if port == "none":
            self.searched.set()
        else:
            self.status = _absent(Message("unit-searching"))

    def __enter__(self) -> Self:
        if self._setting != "none":
            self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        if self._thread.is_alive():
            self._thread.join(3)

    def show(self, panel: Panel) -> None:
        self._panel = panel

    def play(self, tune: Tune) -> None:
        if self.status.working:
            self._tunes.append(tune)

    def step(self) -> None:
        try:
            presses = self._exchange(self._port) if self._port else self._search()
        except Exception as error:  # pyserial lets termios.error through, which is no OSError
            self._give_up(ports.refusal(self._name or "USB", error))
            return
        for press in presses:
            try:
                self.on_press(press)
            except Exception as error:  # its text may hold a secret
                _log.warning("A seat button’s move failed: %s", type(error).__name__)

    def _run(self) -> None:
        while not self._stop.wait(_STEP_SECONDS if self._port else 10 * _STEP_SECONDS):
            self.step()
        if self._port:
            with contextlib.suppress(Exception), self._port as port:
                port.write(self._link.outgoing(Panel(), self._now()))

    def _search(self) -> list[Press]:
        if not self._untried and self._now() >= self._next_search:
            self._next_search = self._now() + _SEARCH_SECONDS
            self._untried = ports.candidates(self._setting)
            if not self._untried:
                self.status = _absent(Message("unit-none"))
                self.searched.set()
        if self._untried:
            self._name = self._untried.pop(0)
            self._port, self._link = ports.open_port(self._name), Link(self._now())
        return []

    def _exchange(self, port: Serial) -> list[Press]:
        link, now = self._link, self._now()
        presses = link.receive(port.read(4096), now)
        if link.lost(now) and link.joined:
            self._link = Link(now)
            self.status = DeviceStatus(NAME, False, Message("unit-lost"))
            self._tunes.clear()
        elif link.lost(now):
            self._give_up(Message("unit-no-firmware", port=self._name))
        elif link.version is not None and not link.joined:
            self._give_up(Message("unit-other-version", theirs=link.version, ours=VERSION))
        else:
            if link.joined and not self.status.working:
                self.status = DeviceStatus(NAME, True, Message("unit-answers", port=self._name))
                self.searched.set()
            while self._tunes:
                link.play(self._tunes.popleft())
            if out := link.outgoing(self._panel, now):
                port.write(out)
        return presses

    def _give_up(self, why: Message) -> None:
        port, self._port = self._port, None
        if port:
            with contextlib.suppress(Exception):
                port.close()
        self.status = DeviceStatus(NAME, False, why)
        self._tunes.clear()
        self._next_search = self._now() + _SEARCH_SECONDS
        if not self._untried:
            self.searched.set()


def _absent(message: Message) -> DeviceStatus:
    return DeviceStatus(NAME, False, message, absent=True)
