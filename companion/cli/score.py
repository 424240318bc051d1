"""`companion score`."""

import json
from pathlib import Path

import click
from pydantic_core import from_json

from companion import games
from companion.cli.options import file_argument, json_option, read_text
from companion.cli.scoresheet import print_scoresheet
from companion.engine.errors import Malformed
from companion.words import ENGLISH, typed


@click.command()
@click.argument("game")
@file_argument
@json_option
def score(game: str, file: Path, as_json: bool) -> None:
    """Score the position in a JSON file."""
    scorer = games.find(game).score
    try:
        scored = scorer(from_json(read_text(file)))
    except ValueError as error:
        raise Malformed(typed(f"{file}: {error}")) from None
    if as_json:
        click.echo(json.dumps(ENGLISH.worded(scored.reply, scored.names)))
    else:
        print_scoresheet(scored.names, scored.result)
