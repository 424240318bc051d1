"""`companion deck`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click

from companion import games
from companion.cli.options import data_option
from companion.decks import checks, store
from companion.engine.errors import Malformed
from companion.words import ENGLISH, typed


@click.group()
def deck() -> None:
    """Move decks in and out as spreadsheets."""


@contextmanager
def _store(data: Path) -> Iterator[store.DeckStore]:
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(store.DeckStore(data / store.FILE_NAME)) as opened:
        yield opened


@deck.command("export")
@click.argument("game")
@click.option("--deck", "name", help="A stored deck. Default: the house deck.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), metavar="FOLDER")
@click.option("--xlsx", is_flag=True, help="Write one workbook instead.")
@data_option
def export(game: str, name: str | None, out: Path, xlsx: bool, data: Path) -> None:
    """Write one CSV file for each kind of card."""
    from companion.decks import spreadsheets

    title = games.find(game)
    cards = title.decks.house
    if name is not None:
        with _store(data) as decks:
            cards = decks.find(game, name).cards
    cards = checks.whole_deck(title, cards)
    files = (
        {f"{game}.xlsx": spreadsheets.to_xlsx(title, cards)} if xlsx else spreadsheets.to_csv(title, cards)
    )
    out.mkdir(parents=True, exist_ok=True)
    for file, content in files.items():
        (out / file).write_bytes(content)
    click.echo(f"Wrote {', '.join(files)} in {out}.")


@deck.command("import")
@click.argument("game")
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option("--deck", "name", required=True, help="The name to store it under. Its old cards are replaced.")
@data_option
def import_(game: str, folder: Path, name: str, data: Path) -> None:
    """Check and store a folder of CSV files, or an xlsx workbook."""
    from companion.decks import editing, spreadsheets

    title, files = games.find(game), {}
    for path in sorted(folder.iterdir()) if folder.is_dir() else [folder]:
        if path.suffix.lower() in spreadsheets.SUFFIXES and not path.name.startswith((".", "~$")):
            with path.open("rb") as file:
                files[path.name] = file.read(spreadsheets.LARGEST_FILE + 1)
    if not files:
        expected = ", ".join(f"{kind.id}.csv" for kind in checks.kinds(title))
        raise Malformed(typed(f"{folder} holds no CSV or xlsx file. {title.title} takes {expected}."))
    with _store(data) as decks:
        stored, remarks = editing.import_sheets(decks, title, name, files)
    cards = stored.cards
    click.echo(
        f"Stored “{stored.name}” with {sum(checks.count(cards, it) for it in title.decks.kinds)} cards."
    )
    for warning in (*remarks, *checks.warnings(title, cards)):
        click.echo(f"Warning: {ENGLISH.say(warning)}")
