"""A phone's browser as the camera. It sends a picture when something moves, or else says that nothing has."""

import io
import threading
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np
from PIL import Image as Pillow

from companion.devices.camera import Camera
from companion.devices.frames import Frame, fitted
from companion.devices.settings import WHOLE_TABLE
from companion.devices.status import DeviceStatus
from companion.engine.errors import IllegalMove, Malformed
from companion.words import Message

MOST_PIXELS = 4096 * 2160
MISSING_SECONDS = 3.0
# Until then no other camera stands in for it: a laptop's own would show the table's game somebody's face.
GIVEN_UP_SECONDS = 1800.0
RESTART_SECONDS = 20.0

_SHORTEST_SIDE = 240
_REPEAT = 0.15  # seconds between repeats of a picture
_CATCH_UP = 1.0  # seconds of repeats for a reader that has fallen behind


@dataclass(slots=True)
class _Picture:
    jpeg: bytes
    size: tuple[int, int]
    at: float  # when it was taken, on the phone's clock
    until: float  # the phone has seen nothing move before then
    frame: Frame | None = None  # decoded only if somebody reads it


class PhoneCamera:
    """Stands in front of `other`, which is the camera while no phone is.

    Frames are timed by the phone's clock, so that a delay on the Wi-Fi never passes for a card at rest.
    """

    def __init__(self, other: Camera, clock: Callable[[], float] = time.monotonic) -> None:
        self._other = other
        self._clock = clock
        self._news = threading.Condition()
        self._reading = threading.Lock()
        self._closed = False
        self._page: str | None = None  # the one that feeds; a reload makes another
        self._picture: _Picture | None = None
        self._heard = self._given_up = self._given = float("-inf")
        self._offset = 0.0  # from the phone's clock to that of the frames

    @property
    def feeding(self) -> bool:
        return self._clock() - self._heard < MISSING_SECONDS

    @property
    def in_use(self) -> bool:
        return self._clock() < self._given_up

    def expect(self) -> None:
        """After a restart, a phone gets a moment to call in before the other camera is tried."""
        self._given_up = self._clock() + RESTART_SECONDS

    def release(self, page: str | None = None) -> None:
        """Hands back to the other camera. Given a page, only if that is the one that feeds."""
        with self._news:
            if page in (None, self._page):
                self._page = self._picture = None
                self._heard = self._given_up = float("-inf")

    def take(self, page: str, at: float, jpeg: bytes) -> None:
        size = _size_of(jpeg)
        with self._news:
            if page != self._page and self.feeding:
                raise IllegalMove(Message("phone-another"))
            if page != self._page or not self.feeding:
                self._offset = max(self._clock(), self._given + _REPEAT) - at
            elif at + self._offset <= self._given or (self._picture and at <= self._picture.at):
                return  # overtaken on the way
            self._page, self._picture = page, _Picture(jpeg, size, at, at)
            self._hear()

    def vouch(self, page: str, at: float, until: float) -> bool:
        """Nothing has moved since the picture taken `at`. False asks for a new picture."""
        with self._news:
            picture = self._picture
            if page != self._page or not self.feeding or picture is None or picture.at != at:
                return False
            picture.until = max(picture.until, until)
            self._hear()
            return True

    def read(self, timeout: float) -> Frame | None:
        if not self.in_use:
            return self._other.read(timeout)
        with self._reading:
            with self._news:
                self._news.wait_for(lambda: self._closed or self._due(), timeout)
                picture = self._picture
                if picture is None or not self._due():
                    return None
                since, until = picture.at + self._offset, picture.until + self._offset
                now = self._given = min(until, max(since, self._given + _REPEAT, until - _CATCH_UP))
            picture.frame = picture.frame or _decoded(picture.jpeg)
            if picture.frame is None:
                with self._news:  # the phone's next word is answered with a request for another
                    self._picture = None if self._picture is picture else self._picture
                return None
            return replace(picture.frame, time=now)

    def status(self) -> DeviceStatus:
        if not self.in_use:
            return self._other.status()
        if not self.feeding:
            return DeviceStatus("camera", False, Message("phone-missing"))
        if (picture := self._picture) is None:
            return DeviceStatus("camera", True, Message("phone-is-camera"))
        width, height = picture.size
        return DeviceStatus("camera", True, Message("phone-is-camera-at", size=f"{width} × {height}"))

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify_all()
        self._other.close()

    def _hear(self) -> None:
        self._heard = self._clock()
        self._given_up = self._heard + GIVEN_UP_SECONDS
        self._news.notify_all()

    def _due(self) -> bool:
        picture = self._picture
        return self.feeding and picture is not None and picture.until + self._offset > self._given


def _size_of(jpeg: bytes) -> tuple[int, int]:
    """From its header alone."""
    too_large = Malformed(Message("frame-too-large", megapixels=round(MOST_PIXELS / 10**6, 1)))
    try:
        with warnings.catch_warnings(action="ignore"):  # about its size, which is checked here
            width, height = Pillow.open(io.BytesIO(jpeg), formats=["JPEG"]).size
    except Pillow.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise Malformed(Message("frame-not-jpeg")) from None
    if width * height > MOST_PIXELS:
        raise too_large
    if min(width, height) < _SHORTEST_SIDE or max(width, height) > 3 * min(width, height):
        raise Malformed(Message("frame-too-small", size=f"{width} × {height}"))
    return width, height


def _decoded(jpeg: bytes) -> Frame | None:
    """Always on its side, like the other cameras' frames."""
    image = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)
    if image is None:
        return None
    if image.shape[0] > image.shape[1]:
        image = cv2.rotate(image, cv2.ROTATE_90_COUNTERCLOCKWISE)
    return Frame.of(fitted(np.asarray(image, np.uint8), WHOLE_TABLE), 0)
