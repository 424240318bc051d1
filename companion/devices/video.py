"""A video file played as if it were a camera."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from companion.devices.frames import Frame
from companion.devices.status import DeviceStatus
from companion.engine.errors import Malformed
from companion.words import Message, typed

HELD_FRAME_SECONDS = 0.1
_FILM_STEP = 0.09


class VideoCamera:
    """Starts at the first read and drops nothing: a slow reader only makes it play slower."""

    def __init__(
        self,
        path: Path,
        *,
        realtime: bool = True,
        clock: Callable[[], float] = time.monotonic,
        wait: Callable[[float], object] | None = None,
    ) -> None:
        self.finished = False  # the last frame has been read
        self._name = path.name
        self._realtime = realtime
        self._clock = clock
        self._closed = threading.Event()
        self._wait = wait or self._closed.wait
        self._lock = threading.Lock()
        self._due = float("-inf")
        self._capture = _open(path)
        first = self._decode()
        if first is None:
            raise Malformed(typed(f"{path} is not a video that can be played. Try an MP4 or AVI file."))
        self._next = first

    def read(self, timeout: float) -> Frame | None:
        with self._lock:
            early = self._due - self._clock()
            if early > 0:
                self._wait(min(early, timeout))
            if early > timeout or self._closed.is_set():
                return None
            frame, now = self._next, self._clock()
            following = None if self.finished else self._decode()
            self.finished = following is None
            # Time runs on over the held frame, so that the last move is seen to lie still.
            self._next = following or replace(frame, time=frame.time + HELD_FRAME_SECONDS)
            if self._realtime or self.finished:
                self._due = now + self._next.time - frame.time
            return frame

    def status(self) -> DeviceStatus:
        if self.finished:
            return DeviceStatus("camera", True, Message("video-ended", file=self._name))
        return DeviceStatus("camera", True, Message("video-playing", file=self._name))

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            self._capture.release()

    def _decode(self) -> Frame | None:
        return _decoded(self._capture)


def film(path: Path) -> Iterator[Frame]:
    """A video's frames, as fast as they are asked for. Over ten a second would tell a tracker no more."""
    if not os.path.isfile(path):  # noqa: PTH113 (as below)
        raise Malformed(typed(f"There is no video at {path}."))
    capture = _open(path)
    try:
        frame = _decoded(capture)
        if frame is None:
            raise Malformed(typed(f"{path} is not a video that can be played. Try an MP4 or AVI file."))
        while frame:
            yield frame
            frame = _decoded(capture, frame.time + _FILM_STEP)
    finally:
        capture.release()


def _decoded(capture: cv2.VideoCapture, due: float = 0) -> Frame | None:
    while capture.grab():
        time = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
        if time >= due or not time:
            decoded, image = capture.retrieve()
            return Frame.of(np.asarray(image, np.uint8), time) if decoded else None
    return None


def _open(path: Path) -> cv2.VideoCapture:
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a folder that is not ours)
        raise Malformed(
            typed(f"There is no video at {path}. A camera is auto, none, pi, a number or a video file.")
        )
    # Both libraries would print their own complaints about a bad file beside ours.
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    return cv2.VideoCapture(str(path.absolute()))
