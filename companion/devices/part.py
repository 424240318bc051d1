"""One piece of hardware on a thread of its own, so that it can neither hold up nor crash a game."""

import contextlib
import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from companion.devices.status import DeviceName, DeviceStatus, reason
from companion.words import Message, series

Job = Callable[[Any], None]  # is handed the gpiozero device


class Part:
    """Keeps only the newest `backlog` jobs. After a failure, the next job opens the device afresh."""

    def __init__(
        self, name: DeviceName, pins: Iterable[int], open_device: Callable[[], Any], backlog: int
    ) -> None:
        self._name = name
        self._pins = series(pins)
        self._open_device = open_device
        self._device: Any = None
        self._jobs: deque[Job] = deque(maxlen=backlog)
        self._changed = threading.Condition()
        self._busy = False
        self._closing = False
        self.status = self._attempt(lambda device: None)
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def do(self, job: Job) -> None:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify_all()

    def settle(self, timeout: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not (self._jobs or self._busy), timeout)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify_all()
        self._thread.join(2)

    def _work(self) -> None:
        while job := self._next_job():
            self.status = self._attempt(job)
        self._release()

    def _next_job(self) -> Job | None:
        with self._changed:
            self._busy = False
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._jobs or self._closing)
            if self._closing:
                return None
            self._busy = True
            return self._jobs.popleft()

    def _attempt(self, job: Job) -> DeviceStatus:
        try:
            if self._device is None:
                self._device = self._open_device()
            job(self._device)
        except Exception as error:
            self._release()
            message = Message("part-failed", part=self._name, pins=self._pins, cause=reason(error))
            return DeviceStatus(self._name, False, message)
        return DeviceStatus(self._name, True, Message("part-set-up", part=self._name, pins=self._pins))

    def _release(self) -> None:
        device, self._device = self._device, None
        if device is not None:
            # Separately, so that a pin that will not switch off is still given back.
            for action in (device.off, device.close):
                with contextlib.suppress(Exception):
                    action()
