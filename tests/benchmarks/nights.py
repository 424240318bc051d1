"""Whole games of Kyoto, Klimato and Global Warming with no strips, followed by the real tracker.

COMPANION_PHOTOS=FOLDER python tests/benchmarks/nights.py GAME [--games 20] [--first-seed 0] [--first-night]

Every card, hand and board is drawn. With the photos, the table tops are real. A seed always has the same
number of players and the same box, so any one game can be run again alone.
"""

import os

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # read when numpy loads

from collections import Counter
from importlib import import_module

import click
import cv2

from companion.games import GAMES
from tests.natural import PHOTOS
from tests.nights.boxes import BOXES
from tests.nights.night import Night

FOLLOWED = "kyoto", "klimato", "global-warming"


def one_game(game, seed, exact, first_night):
    boxes = [it for it in BOXES if not (first_night and it == "printed")]
    players, cards = game.players[seed % len(game.players)], None if exact else boxes[seed // 2 % len(boxes)]
    night = Night(game, players, seed, cards, PHOTOS, first_night)
    dealt = import_module(f"tests.nights.{game.id.replace('-', '_')}").play(night)
    result = night.table.record.result
    night.right = result is not None and (result.scores, result.winners) == (dealt.scores, dealt.winners)
    print(
        f"{game.id}, seed {seed}, {players} players, {night.cards.name} on {night.surface}: "
        f"{'right' if night.right else 'WRONG'}, {night.taps} taps in {night.rounds:.1f} rounds, "
        f"{night.naming_taps} to name {night.named} cards, "
        f"{night.cpu:.0f} s of CPU for {night.filmed:.0f} s of play"
        + "".join(f"\n    {slip}" for slip in night.slips + night.misread),
        flush=True,
    )
    return night


@click.command()
@click.argument("games", nargs=-1, type=click.Choice(FOLLOWED))
@click.option("--games", "count", default=2)
@click.option("--first-seed", default=0)
@click.option("--exact", is_flag=True, help="With exact sight in place of the tracker.")
@click.option("--first-night", is_flag=True, help="With nothing taught.")
def main(games, count, first_seed, exact, first_night):
    cv2.setNumThreads(1)
    for game in games or FOLLOWED:
        nights = [
            one_game(GAMES[game], it, exact, first_night) for it in range(first_seed, first_seed + count)
        ]
        print(
            f"{game}: {sum(it.right for it in nights)} of {count} right, "
            f"{sum(not it.slips for it in nights)} with no slip, "
            f"{sum(len(it.slips) for it in nights)} slips, "
            f"{sum(it.taps for it in nights) / sum(it.rounds for it in nights):.1f} taps a round, "
            f"{sum(it.by_hand for it in nights) / sum(it.rounds for it in nights):.1f} with no camera"
        )
        click.echo(f"  Naming: {dict(sum((it.namer.tally for it in nights), Counter()))}")


if __name__ == "__main__":
    main()
