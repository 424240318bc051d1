"""`companion print`: a game's cards and zone strips as a PDF."""

from pathlib import Path

import click

from companion.engine.errors import Malformed
from companion.words import catalogue, typed
from companion.words.language import LANGUAGES


@click.command("print")
@click.argument("game")
@click.option(
    "--out", required=True, type=click.Path(path_type=Path), metavar="FILE.pdf", help="Where to write."
)
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True
)
@click.option("--low-ink", is_flag=True, help="Line art on white instead of full colour.")
@click.option("--backs", is_flag=True, help="Add card backs, to print two-sided and flip on the long edge.")
@click.option(
    "--language",
    type=click.Choice(catalogue.codes(), case_sensitive=False),
    default=catalogue.SOURCE,
    show_default=True,
    help="Of the printed words. The markers are the same in each.",
)
def print_command(game: str, out: Path, paper: str, low_ink: bool, backs: bool, language: str) -> None:
    """Make a PDF of GAME's cards and zone strips."""
    from companion import games
    from companion.printing.pdf import printout

    pdf = printout(games.find(game), paper, low_ink, backs, LANGUAGES[language])
    try:
        out.write_bytes(pdf)
    except OSError as error:
        raise Malformed(typed(f"Cannot write {out}: {error.strerror}.")) from None
    click.echo(f"Wrote {out}. Print its first page at actual size and check the scale before the rest.")
