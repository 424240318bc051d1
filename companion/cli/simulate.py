"""`companion simulate`."""

import json
import time
from collections import Counter

import click

from companion import games
from companion.cli.options import json_option
from companion.engine.options import Options
from companion.table import selfplay


@click.command()
@click.argument("game")
@click.option("--players", type=int, default=4, show_default=True)
@click.option("--games", "count", type=click.IntRange(1, 1_000_000), default=100, show_default=True)
@click.option("--seed", default="0", show_default=True, help="The same seed plays the same games.")
@json_option
def simulate(game: str, players: int, count: int, seed: str, as_json: bool) -> None:
    """Let bots play, and count how the games end."""
    title = games.find(game)
    title.check(players, Options())
    began = time.perf_counter()
    moves, endings, wins = 0, Counter[str](), [0] * players
    for number in range(count):
        played = selfplay.play(title, [title.bot] * players, f"{seed}:{number}")
        moves += played.moves
        if played.result:
            endings[played.result.ending] += 1
            for seat in played.result.winners:
                wins[seat] += 1
    seconds, finished = round(time.perf_counter() - began, 3), endings.total()
    if as_json:
        report = {"games": count, "finished": finished, "moves": moves, "seconds": seconds}
        click.echo(json.dumps({**report, "endings": endings, "wins": wins}))
        return
    click.echo(f"{finished} of {count} games finished: {moves} moves in {seconds:.1f} s.")
    click.echo("Endings: " + ", ".join(f"{name} {times}" for name, times in endings.most_common()))
    click.echo("Wins by seat: " + ", ".join(map(str, wins)))
