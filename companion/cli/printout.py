"""`companion print`: a whole game as a PDF."""

from pathlib import Path

import click

from companion.engine.errors import Malformed
from companion.words import catalogue, typed
from companion.words.language import LANGUAGES


@click.command("print")
@click.argument("game", required=False)
@click.option(
    "--out", required=True, type=click.Path(path_type=Path), metavar="FILE.pdf", help="Where to write."
)
@click.option(
    "--paper", type=click.Choice(["a4", "letter"], case_sensitive=False), default="a4", show_default=True
)
@click.option("--low-ink", is_flag=True, help="Line art on white instead of full colour.")
@click.option("--backs", is_flag=True, help="Add card backs, to print two-sided and flip on the long edge.")
@click.option("--no-markers", is_flag=True, help="Art in place of the camera's markers, and no zone strips.")
@click.option(
    "--back-offset",
    default="0,0",
    metavar="X,Y",
    help="Move the backs right and down by so many millimetres, each from -4 to 4.",
)
@click.option("--offset-test", is_flag=True, help="In place of a game, one sheet that measures X and Y.")
@click.option(
    "--language",
    type=click.Choice(catalogue.codes(), case_sensitive=False),
    default=catalogue.SOURCE,
    show_default=True,
    help="Of the printed words. The markers are the same in each.",
)
def print_command(
    game: str | None,
    out: Path,
    paper: str,
    low_ink: bool,
    backs: bool,
    no_markers: bool,
    back_offset: str,
    offset_test: bool,
    language: str,
) -> None:
    """Make a PDF of GAME: its rules, cards, player aids and other pieces."""
    from companion import games
    from companion.printing.offset import NO_OFFSET, parsed
    from companion.printing.pdf import offset_sheet, printout

    offset = parsed(back_offset)
    if offset_test:
        if offset != NO_OFFSET:
            raise click.UsageError(
                "--offset-test measures the printer as it is, so it takes no --back-offset."
            )
        pdf, then = (
            offset_sheet(paper, LANGUAGES[language]),
            "Print it on both sides, flipping on the long edge.",
        )
    elif game is None:
        raise click.UsageError("Missing argument 'GAME'.")
    else:
        pdf = printout(games.find(game), paper, low_ink, backs, LANGUAGES[language], not no_markers, offset)
        then = "Print its first page at actual size and check the scale before the rest."
    try:
        out.write_bytes(pdf)
    except OSError as error:
        raise Malformed(typed(f"Cannot write {out}: {error.strerror}.")) from None
    click.echo(f"Wrote {out}. {then}")
