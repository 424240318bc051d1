"""Copies the firmware to a Pico that has MicroPython."""

import contextlib
import subprocess
import sys
import time
from pathlib import Path

import companion
from companion.devices.status import DeviceStatus
from companion.devices.unit import ports
from companion.devices.unit.driver import TableUnit
from companion.devices.unit.lines import line
from companion.engine.errors import Malformed
from companion.words import typed

_PACKAGE = Path(companion.__file__).parent
# A wheel carries the firmware inside the package; a checkout has it beside it.
FIRMWARE = _PACKAGE / "firmware" if (_PACKAGE / "firmware").is_dir() else _PACKAGE.parent / "firmware"

WAIT_SECONDS = 15.0
_RESET = ("exec", "--no-follow", "import time, machine; time.sleep_ms(100); machine.reset()")


def install(setting: str) -> DeviceStatus:
    """Gives the unit's status once it has started again."""
    _check_one_pico(setting)
    name = _prompt(setting)
    # main.py goes last, so that a first copy that is cut short starts nothing.
    files = sorted(FIRMWARE.glob("*.py"), key=lambda file: file.name == "main.py")
    copies = [word for file in files for word in ("fs", "cp", str(file), f":{file.name}", "+")]
    try:
        subprocess.run(
            [sys.executable, "-m", "mpremote", "connect", name, "resume", *copies, *_RESET],
            check=True,
            capture_output=True,
            text=True,
            timeout=60,
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
        said = str(error.stderr or "no answer").strip().splitlines()[-1]
        raise Malformed(typed(f"Copying to {name} failed ({said}). Plug it in again and repeat.")) from None
    time.sleep(0.5)  # for the reset
    with TableUnit(setting) as unit:
        give_up = time.monotonic() + WAIT_SECONDS
        while not unit.status.working and time.monotonic() < give_up:
            time.sleep(0.05)
        return unit.status


def _check_one_pico(setting: str) -> None:
    found = ports.candidates(setting)
    if not found:
        raise Malformed(
            typed(
                "No Pico with MicroPython is plugged in. For a new one, hold BOOTSEL while plugging it in,"
                " and copy its .uf2 file from micropython.org/download to the drive that appears."
                " Some USB cables only charge."
            )
        )
    if len(found) > 1:
        raise Malformed(typed(f"There are several Picos: {', '.join(found)}. Choose one with --port."))
    try:
        ports.open_port(found[0]).close()
    except OSError as error:
        raise Malformed(ports.refusal(found[0], error)) from None


def _prompt(setting: str) -> str:
    """Stops whatever the Pico runs. Ours may reset first, and come back under another name."""
    give_up = time.monotonic() + WAIT_SECONDS
    while time.monotonic() < give_up:
        for name in ports.candidates(setting):
            with contextlib.suppress(Exception), ports.open_port(name) as port:
                port.write(line("QUIT") + b"\x03\r\x02")  # Ctrl-C, and Ctrl-B out of a broken-off upload
                port.timeout = 0.5
                if port.read_until(b">>> ").endswith(b">>> "):
                    return name
        time.sleep(0.2)
    raise Malformed(typed("The Pico does not stop. Hold seat 1’s button while plugging it in, and repeat."))
