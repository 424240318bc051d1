"""Chooses a camera without switching one on."""

import sys
from pathlib import Path

from companion.devices.board import is_raspberry_pi
from companion.devices.capture import Source
from companion.devices.pi_camera import PiCamera
from companion.devices.settings import CameraSettings
from companion.devices.status import DeviceStatus
from companion.devices.webcam import Webcam
from companion.words import Message


def find_camera(settings: CameraSettings, root: Path = Path("/")) -> Source | DeviceStatus:
    """A Pi's own camera module, or else the first webcam."""
    if sys.platform != "linux":
        return Webcam(0, settings, guessed=True)  # only opening it can tell
    nodes = root / "sys/class/video4linux"
    # A Pi always has video nodes, for its codecs, but a sub-device only when a sensor answered at boot.
    if is_raspberry_pi(root) and any(nodes.glob("v4l-subdev*")):
        return PiCamera(settings)
    # A webcam's second node carries only metadata, so the lowest number is the picture.
    webcams = [int(node.name.removeprefix("video")) for node in nodes.glob("video*") if _on_usb(node)]
    if webcams:
        return Webcam(min(webcams), settings)
    return DeviceStatus("camera", False, Message("camera-none-found"), absent=True)


def _on_usb(node: Path) -> bool:
    return (node / "device/subsystem").resolve().name == "usb"
