"""A Pi camera, a webcam or a video file behind one interface."""

import threading
from functools import partial
from pathlib import Path
from typing import Protocol

from companion.devices.discovery import find_camera
from companion.devices.frames import Frame
from companion.devices.live import LiveCamera
from companion.devices.pi_camera import PiCamera
from companion.devices.settings import CameraSettings
from companion.devices.status import DeviceStatus
from companion.devices.video import VideoCamera
from companion.devices.webcam import Webcam
from companion.engine.errors import Malformed
from companion.words import Message, typed

__all__ = ["Camera", "CameraSettings", "DeviceStatus", "Frame", "NoCamera", "open_camera"]


class Camera(Protocol):
    def read(self, timeout: float) -> Frame | None:
        """The next frame, or None after `timeout` seconds, so a loop around it never spins."""

    def status(self) -> DeviceStatus:
        """Answers at once, from any thread, and switches nothing on."""

    def close(self) -> None: ...


class NoCamera:
    def __init__(self) -> None:
        self._closed = threading.Event()

    def read(self, timeout: float) -> Frame | None:
        self._closed.wait(timeout)
        return None

    def status(self) -> DeviceStatus:
        return DeviceStatus("camera", False, Message("camera-switched-off"), absent=True)

    def close(self) -> None:
        self._closed.set()


def open_camera(spec: str | int, settings: CameraSettings | None = None, *, realtime: bool = True) -> Camera:
    """`spec` is auto, none, pi, a webcam's number or a video's path. Only a bad `spec` raises.

    Without `realtime`, a video plays as fast as it is read.
    """
    settings = settings or CameraSettings()
    spec = str(spec)
    match spec.lower():
        case "none":
            return NoCamera()
        case "auto":
            return LiveCamera(partial(find_camera, settings), settings.largest)
        case "pi":
            return LiveCamera(partial(PiCamera, settings), settings.largest)
        case number if number.isdecimal():
            if len(number) > 3:
                raise Malformed(typed(f"There is no webcam {number}: they are numbered from 0."))
            return LiveCamera(partial(Webcam, int(number), settings), settings.largest)
        case _:
            return VideoCamera(Path(spec), realtime=realtime)
