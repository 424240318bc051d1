"""A Raspberry Pi camera module, through picamera2."""

from typing import Any

from companion.devices.frames import Image
from companion.devices.settings import WHOLE_TABLE, CameraSettings
from companion.devices.status import DeviceFault, reason
from companion.words import Message

_FRAMES_PER_SECOND = 15
# A standard lens sees less of the table than a wide one, and half its sensor's width is enough for that.
_STANDARD_LENS = (2304, 1728)


class PiCamera:
    label = Message("camera-pi")

    def __init__(self, settings: CameraSettings) -> None:
        self._settings = settings

    def open(self) -> None:
        camera = self._camera = _connect()
        modes = _whole_sensor(camera.sensor_modes)
        size = self._settings.size
        if size == "auto":
            wide = "wide" in camera.camera_properties.get("Model", "")
            size = _within(modes[-1]["size"], WHOLE_TABLE if wide else _STANDARD_LENS)
        enough = (mode for mode in modes if mode["size"][0] >= size[0] and mode["size"][1] >= size[1])
        mode = next(enough, modes[-1])
        camera.configure(
            camera.create_video_configuration(
                # picamera2's "RGB888" is blue first in memory, which is OpenCV's order.
                main={"format": "RGB888", "size": size},
                sensor={"output_size": mode["size"], "bit_depth": mode["bit_depth"]},
                controls={"FrameRate": _FRAMES_PER_SECOND} | self._controls(camera.camera_controls),
                buffer_count=3,
            )
        )
        camera.start()

    def skip(self) -> None:
        """picamera2 keeps only the newest frame by itself."""

    def take(self) -> Image:
        # No time-out here: the parent kills a child that hangs, which also spares a close that can block.
        image: Image = self._camera.capture_array("main")
        return image

    def _controls(self, offered: dict[str, Any]) -> dict[str, Any]:
        from libcamera import controls

        wanted: dict[str, Any] = {}
        if "AeFlickerMode" in offered:
            wanted["AeFlickerMode"] = controls.AeFlickerModeEnum.Manual
            # In microseconds. Lamps flicker twice in each cycle of the mains.
            wanted["AeFlickerPeriod"] = 1_000_000 // (2 * self._settings.mains_hz)
        if "AfMode" in offered:  # a fixed lens refuses these
            if self._settings.focus == "auto":
                wanted["AfMode"] = controls.AfModeEnum.Continuous
            else:
                wanted["AfMode"] = controls.AfModeEnum.Manual
                wanted["LensPosition"] = 100 / self._settings.focus  # dioptres
        return wanted


def _connect() -> Any:
    try:
        from picamera2 import Picamera2
    except ImportError as error:
        raise DeviceFault(Message("camera-pi-no-library", cause=reason(error))) from error
    except ValueError as error:
        raise DeviceFault(Message("camera-pi-wrong-numpy")) from error
    # libcamera lists webcams too, after the camera modules.
    if all("/usb" in camera["Id"] for camera in Picamera2.global_camera_info()):
        raise DeviceFault(Message("camera-pi-not-found"))
    try:
        return Picamera2()
    except RuntimeError as error:
        raise DeviceFault(Message("camera-pi-not-opened", cause=reason(error))) from error


def _whole_sensor(modes: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Smallest first. Left to itself, libcamera picks a mode that sees only the middle of the table."""
    full_width = max(mode["crop_limits"][2] for mode in modes)
    wide = [mode for mode in modes if mode["crop_limits"][2] >= 0.98 * full_width]
    return sorted(wide, key=lambda mode: mode["size"])


def _within(sensor: tuple[int, int], most: tuple[int, int]) -> tuple[int, int]:
    """In the sensor's own proportions, since any others would crop the table."""
    scale = min(1, most[0] / sensor[0], most[1] / sensor[1])
    return 2 * round(sensor[0] * scale / 2), 2 * round(sensor[1] * scale / 2)
