"""Whole games of Kyoto Protocol played naturally, followed by the real tracker with no tap but the last.

COMPANION_PHOTOS=FOLDER python tests/benchmarks/natural.py [GAMES] [FIRST SEED]

Every film is composed. With the photos its cards' faces and its table are real, and the rest is drawn.
"""

import os

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # read when numpy loads

import sys

import cv2

from tests.natural import GAME, NO_PHOTOS, PHOTOS, Followed, natural_game


def whole_games(count, first_seed):
    """A seed always has the same number of players, so any one game can be run again alone."""
    games = []
    for seed in range(first_seed, first_seed + count):
        players = GAME.players[seed % len(GAME.players)]
        film = natural_game(players, seed, PHOTOS)
        game = Followed(film).play()
        games.append((game.exact, game.exact_areas, game.areas, len(game.questions), game.cpu, game.seconds))
        print(
            f"seed {seed}, {players} players: {'exact' if game.exact else 'WRONG'}, "
            f"areas {game.exact_areas}/{game.areas}, scores {'right' if game.scores_right else 'wrong'}, "
            f"{len(game.questions)} questions, {game.cpu:.1f} s of CPU for {game.seconds:.0f} s of play "
            f"(and {game.painting:.1f} s to paint it) | {film.described}",
            flush=True,
        )
    exact, right, areas, questions, cpu, seconds = zip(*games, strict=True)
    print(
        f"{sum(exact)} of {count} games exact, {sum(right)} of {sum(areas)} areas, "
        f"{sum(questions)} questions (at most {max(questions)} in a game), "
        f"{sum(cpu):.0f} s of CPU for {sum(seconds):.0f} s of play"
    )


if __name__ == "__main__":
    cv2.setNumThreads(1)
    if not PHOTOS:
        print(f"Real photos skipped: {NO_PHOTOS}. These games have our printed deck and a drawn table.")
    whole_games(int(sys.argv[1]) if sys.argv[1:] else 6, int(sys.argv[2]) if sys.argv[2:] else 0)
