"""Finds and opens the serial ports that might be a table unit."""

import errno

import serial
from serial.tools.list_ports import comports

from companion.devices.status import reason
from companion.words import Message

_MICROPYTHON_ON_A_PICO = (0x2E8A, 0x0005)  # whatever program it runs, so only a handshake tells


def candidates(setting: str) -> list[str]:
    if setting != "auto":
        return [setting]
    return sorted(port.device for port in comports() if (port.vid, port.pid) == _MICROPYTHON_ON_A_PICO)


def open_port(name: str) -> serial.Serial:
    return serial.Serial(name, 115200, timeout=0, write_timeout=1, exclusive=True)


def refusal(name: str, error: Exception) -> Message:
    """Why a port would not open, and the fix."""
    match getattr(error, "errno", None):
        case errno.EACCES:
            return Message("unit-port-forbidden", port=name)
        case errno.ENOENT:
            return Message("unit-port-missing", port=name)
        case errno.EAGAIN | errno.EBUSY:
            return Message("unit-port-busy", port=name)
    return Message("unit-port-failed", port=name, cause=reason(error))
