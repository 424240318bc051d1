"""Synthetic phone photos of our own cards: an area's columns, and a batch to teach."""

from collections import Counter
from functools import cache

import cv2
import numpy as np

from companion.games import GAMES
from companion.printing.raster import cut_out
from companion.words import ENGLISH
from tests.vision.artwork_tables import DETAIL, TABLES, Shot

GAME = GAMES["kyoto-protocol"]


@cache
def printed(marked, language=ENGLISH):
    """Each face's copies, and the back."""
    cutouts = cut_out(GAME, DETAIL, backs=True, language=language)
    copies = {"back": [cutouts.backs["coal", 0]]}
    for (face, _), picture in cutouts.fronts.items():
        if not marked:
            picture[
                round(3.5 * DETAIL) : round(25.5 * DETAIL), round(3.5 * DETAIL) : round(25.5 * DETAIL)
            ] = 255
        copies.setdefault(face, []).append(picture)
    return copies


def area_photo(seed, marked, language=ENGLISH):
    """Three to five columns of one to seven cards, some face down. Gives the photo and the counts."""
    rng, cards, counts = np.random.default_rng(seed), printed(marked, language), Counter()
    faces = rng.permutation([face for face in cards if face != "back"])[: rng.integers(3, 6)]
    shot = Shot(rng, TABLES[seed % len(TABLES)], (len(faces) * 78 + 90, 370), rng.uniform(3, 4.5), tilt=12)
    for column, face in enumerate(faces):
        x, y, step = 84 + 78 * column, rng.uniform(80, 95), rng.uniform(16, 29)
        for copy in range(rng.integers(1, 8)):
            shown = "back" if rng.random() < 0.12 else str(face)
            shot.lay(cards[shown][copy % len(cards[shown])], x + rng.normal(0, 1), y, rng.normal(0, 1.2))
            counts[shown] += 1
            y += step + rng.uniform(-2, 2)
    return shot.develop(harsh=0.7), counts


def batch_photo(pictures, seed=0):
    """In rows of four, apart."""
    rng, across = np.random.default_rng(seed), min(4, len(pictures))
    shot = Shot(rng, "walnut", (across * 82 + 80, -(-len(pictures) // 4) * 108 + 70), 4, tilt=8)
    for index, picture in enumerate(pictures):
        scale = DETAIL * 63 / picture.shape[1]
        shot.lay(
            cv2.resize(picture, None, fx=scale, fy=scale),
            81 + 82 * (index % 4),
            89 + 108 * (index // 4),
            rng.normal(0, 2),
        )
    return shot.develop(harsh=0.4)
