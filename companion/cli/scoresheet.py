"""Prints an itemised score for people."""

from collections.abc import Sequence

import click

from companion.engine.scores import Result
from companion.words import ENGLISH, in_turn


def print_scoresheet(names: Sequence[str], result: Result) -> None:
    for name, score, lines in zip(names, result.scores, result.lines, strict=True):
        click.secho(f"{name}: {score}", bold=True)
        for line in lines:
            click.echo(f"  {line.points:+4}  {ENGLISH.say(line.reason, names)}")
    if result.ending != "unfinished":
        click.echo(ENGLISH.say(in_turn([result.announcement(), result.remark]), names).strip())
