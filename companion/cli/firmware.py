"""`companion firmware`."""

import click

from companion.words import ENGLISH


@click.command()
@click.option("--port", default="auto", help="The Pico's serial port. Default: the only one plugged in.")
def firmware(port: str) -> None:
    """Install the table unit's firmware on a Pico.

    It replaces any main.py there. Stop the referee first.
    """
    from companion.devices.unit.flashing import install

    status = install(port)
    click.echo(f"The firmware is copied. {ENGLISH.say(status.message)}")
    raise SystemExit(0 if status.working else 1)
