"""Whole boxes entered by a simulated owner: the house decks, redrawn and composed onto photos of tables.

COMPANION_PHOTOS=FOLDER python -m tests.benchmarks.boxes [--layout NAME] [--game ID] [--language de]

A value is a field that a card's front or back shows, or its count of copies. It is right if the review sheet
first shows it so, doubted or not. It is unflagged if it is saved wrongly after every doubt has been settled.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Read when numpy loads.

import random
import time
from collections import Counter
from pathlib import Path

import click

from tests.decks.conftest import OwnDeck
from tests.decks.owner import Owner, plain, truth
from tests.decks.redrawn import LAYOUTS, photograph, redrawn
from tests.watched import Watched

GAMES = "kyoto", "klimato", "global-warming"
BATCH = 20
COLUMNS = "cards", "cut", "values", "right", "share", "unflagged", "doubts", "typing", "taps", "seconds"


def batches(game, layout, language, photos, seed):
    """Each kind shuffled and split evenly. Every other batch touches, and the tables take turns."""
    faces, rng = redrawn(game, layout, language), random.Random(f"{game} {layout} {seed}")
    shot = rng.randrange(1000)
    for kind in dict.fromkeys(it.kind for it in faces):
        cards = [it for it in faces if it.kind == kind for _ in range(it.card["copies"])]
        rng.shuffle(cards)
        count = -(-len(cards) // BATCH)
        for batch in (cards[start::count] for start in range(count)):
            shot += 1
            sides = ("front", "back") if "back" in batch[0].card else ("front",)
            yield batch, *(photograph(batch, photos, shot, shot % 2 == 0, it).jpeg for it in sides)


def compared(owner, entries):
    """For each value of each face: the face, the field, what it is, and what the sheet has for it."""
    for face in owner.faces:
        own = [it for it in entries if owner.sees(it["pictures"][0]["id"])[0] is face]
        own.sort(key=lambda it: -len(it["pictures"]))
        printed = {it.path.partition(".")[0] for it in face.printed} | {"back", "copies"}
        for name, value in (truth(owner.deck.game, face) | {"copies": owner.cards[face]}).items():
            read = [it["card"].get(name) for it in own] or [None]
            shown = name in printed or (value and isinstance(value, list))
            wrong = [it for it in read if plain(it) != plain(value) and (shown or it) and name != "pile"]
            if shown or wrong:
                yield face, name, value, wrong[:1], bool(own)


def enter(game, layout, language, photos, seed, verbose):
    shots = list(batches(game, layout, language, photos, seed))
    with Watched() as box:
        box.owner = {"X-Owner-Pin": box.pin}
        owner, started = Owner(OwnDeck(box, game), seed), time.perf_counter()
        for shot in shots:
            owner.photograph(*shot)
        sheet = owner.answer()
        first = list(compared(owner, sheet))
        cut = sum(bool(owner.sees(it["id"])[0]) for entry in sheet for it in entry["pictures"])
        settled, _ = owner.settle(sheet)
        seconds, last = time.perf_counter() - started, list(compared(owner, settled))
    unflagged = [
        (face.card["id"], name, value, *wrong) for face, name, value, wrong, seen in last if wrong and seen
    ]
    if verbose:
        for entry in sheet:
            doubts = {it["field"]: [one["label"] for one in it["choices"][:3]] for it in entry["doubts"]}
            if doubts or entry["odd"] or entry["fault"]:
                click.echo(f"  doubt: {entry['called']} {'odd' * entry['odd']} {entry['fault'] or doubts}")
        for face, name, value, wrong, _ in (it for it in first if it[3]):
            click.echo(f"  misread: {face.card['id']} {name} {value!r} as {wrong[0]!r}")
        click.echo(f"  taps: {dict(owner.taps)}")
    for wrong in unflagged:
        click.echo(f"  unflagged: {wrong}")
    doubts, typing = owner.taps.pop("doubts", 0), owner.taps.pop("typing", 0)
    return Counter(
        cards=owner.cards.total(),
        cut=cut,
        values=len(first),
        right=sum(not it[3] for it in first),
        unflagged=len(unflagged),
        doubts=doubts,
        typing=typing,
        taps=owner.taps.total(),
        seconds=round(seconds),
    )


def row(title, cells):
    click.echo(f"| {title:<28} | {' | '.join(f'{it:>9}' for it in cells)} |")


def show(title, counts):
    row(
        title,
        [f"{counts['right'] / counts['values']:.1%}" if it == "share" else counts[it] for it in COLUMNS],
    )


@click.command()
@click.option("--photos", envvar="COMPANION_PHOTOS", type=click.Path(exists=True, path_type=Path))
@click.option("--layout", "layouts", multiple=True, default=LAYOUTS)
@click.option("--game", "games", multiple=True, default=GAMES, type=click.Choice(GAMES))
@click.option("--language", default="en")
@click.option("--seed", default=0)
@click.option("--verbose", is_flag=True, help="List each doubt and misreading.")
def main(photos, layouts, games, language, seed, verbose):
    """Taps leave out the one for each doubt, and the typing where no offered value was right."""
    row("On real tables" if photos else "On drawn tables", COLUMNS)
    for layout in layouts:
        total = Counter()
        for game in games:
            counts = enter(game, layout, language, photos, seed, verbose)
            show(f"{layout}, {game}", counts)
            total.update(counts)
        show(f"{layout}, all", total)


if __name__ == "__main__":
    main()
