"""Tells the terminal where phones find the referee."""

from pathlib import Path

import segno
from rich.console import Console

from companion.devices.network.addresses import Addresses, in_url
from companion.server import owner


class Announcer:
    def __init__(self, addresses: Addresses, port: int) -> None:
        self._addresses = addresses
        self._port = port
        self._console = Console(highlight=False, soft_wrap=True, markup=False)
        self._told = addresses.best()

    def greet(self, data: Path, new_pin: str | None) -> None:
        self._show("is at")
        say = self._console.print
        say(f"Scan it from a phone on the same Wi-Fi. Games are kept in {data}. Ctrl-C stops.")
        if new_pin:
            say(f"The owner’s PIN is {new_pin}. It is kept in {data / owner.FILE_NAME}.", style="bold")
        else:
            say(f"The owner’s PIN is kept in {data / owner.FILE_NAME}.")

    def follow(self) -> None:
        if (now := self._addresses.best()) == self._told:
            return
        self._told = now
        if now:
            self._show("is now at")
        else:
            self._console.print("The network has gone, so phones cannot reach the referee until it is back.")

    def _show(self, verb: str) -> None:
        host = self._told or (self._addresses.host if self._addresses.local else "localhost")
        url = f"http://{in_url(host)}:{self._port}/"
        self._console.print(f"Tabletop Companion {verb} {url}", style="bold")
        segno.make_qr(url).terminal(compact=self._console.encoding.startswith("utf"), border=2)
