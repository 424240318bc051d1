"""Bytes that reach the disk for a step and for a second of Kyoto's clock, over whole games. Linux only."""

import re
import statistics
import tempfile
from pathlib import Path

from companion.games import GAMES
from tests.benchmarks._balance import table
from tests.playing import Evening


def written():
    """All that this process has handed to the kernel, so SQLite's checkpoints count too."""
    return int(re.search(r"wchar: (\d+)", Path("/proc/self/io").read_text())[1])


def each_step(evening):
    while not evening.table.record.result:
        before, seq = written(), evening.table.record.seq
        evening.play(1, seed=seq)
        yield (written() - before) / max(1, evening.table.record.seq - seq)


def each_second(evening):
    """Half a minute of each negotiation, with no move in it."""
    while not evening.table.record.result:
        while evening.table.record.clock_runs and evening.table.record.time_left > 60:
            before = written()
            evening.wait(1)
            yield written() - before
        evening.play(1, seed=evening.table.record.seq)


def main(folder):
    row = table("For", "Mean", "Median", "95th percentile", "Most")

    def report(name, sizes):
        figures = statistics.mean(sizes), statistics.median(sizes), statistics.quantiles(sizes, n=20)[-1]
        figures += (max(sizes),)
        row(name, *(f"{it / 1000:.1f} KB" for it in figures))

    for game in GAMES.values():
        evenings = (
            Evening(game.id, game.players[-1], path=folder / "tables", seed=seed) for seed in range(3)
        )
        report(f"A step of {game.title}", [size for it in evenings for size in each_step(it)])
    report("A second of clock", list(each_second(Evening("kyoto", 6, path=folder / "tables"))))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
