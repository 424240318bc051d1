"""`companion export` and `companion replay`."""

import json
from contextlib import closing
from pathlib import Path

import click

from companion.cli.options import data_option, file_argument, json_option, read_text
from companion.cli.scoresheet import print_scoresheet
from companion.engine.errors import Malformed
from companion.games import GAMES
from companion.table import transcript
from companion.table.journal import FILE_NAME, Journal
from companion.words import ENGLISH, typed


@click.command()
@click.argument("code")
@data_option
def export(code: str, data: Path) -> None:
    """Print a table's game as JSON Lines, secrets included."""
    if not (data / FILE_NAME).exists():
        raise Malformed(typed(f"No games are stored in {data}. Give the server's folder with --data."))
    with closing(Journal(data / FILE_NAME)) as journal:
        record = journal.record(code.upper())
        if record is None:
            raise Malformed(typed(f"There is no table {code} in {data}."))
        for line in transcript.lines(record, journal.steps(record.code)):
            click.echo(line, nl=False)


@click.command()
@file_argument
@json_option
def replay(file: Path, as_json: bool) -> None:
    """Play an exported game back, and print its score."""
    try:
        header, result = transcript.replay(read_text(file), GAMES)
    except Malformed as error:
        raise Malformed(typed(f"{file}: {error}")) from None
    if as_json:
        scored = ENGLISH.worded(result, header.names) if result else {}
        click.echo(json.dumps({"game": header.game, "names": header.names, "over": bool(result), **scored}))
    elif result:
        print_scoresheet(header.names, result)
    else:
        click.echo("Every move is legal, but the game had not ended, so it has no score.")
