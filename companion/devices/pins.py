"""Gets at the GPIO pins, or says why not."""

import os
from typing import Any, Literal

from companion.devices.board import is_raspberry_pi
from companion.devices.status import DeviceFault, reason
from companion.words import Message


class NoPins(Exception):
    """This computer has none, which is no fault."""


def open_pins(chip: int | Literal["auto"]) -> Any:
    """A gpiozero pin factory.

    Left to choose, gpiozero warns once for each library it lacks, then settles on one that cannot
    play a tone or drive a Pi 5. So it is lgpio or nothing, unless the owner names another.
    """
    if name := os.environ.get("GPIOZERO_PIN_FACTORY"):
        return _named_factory(name)
    if not is_raspberry_pi():
        raise NoPins
    try:
        from gpiozero.pins.lgpio import LGPIOFactory

        return LGPIOFactory(chip=None if chip == "auto" else chip)
    except ImportError as error:
        raise DeviceFault(Message("gpio-no-library")) from error
    except FileNotFoundError as error:
        raise DeviceFault(Message("gpio-no-pipe")) from error
    except Exception as error:
        raise DeviceFault(Message("gpio-not-opened", cause=reason(error))) from error


def _named_factory(name: str) -> Any:
    from gpiozero import Device

    try:
        Device.ensure_pin_factory()
    except Exception as error:
        raise DeviceFault(Message("gpio-factory-failed", factory=name, cause=reason(error))) from error
    return Device.pin_factory
