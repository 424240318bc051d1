"""The public photo sets, which are not part of this repository: see docs/reading-photos.md."""

import os
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from companion.vision.artwork import Reader
from tests.vision.artwork_photos import load_set, tally

PHOTOS = os.environ.get("COMPANION_PHOTOS")


@pytest.mark.skipif(not PHOTOS, reason="COMPANION_PHOTOS is not set, so there are no real photos to read")
@pytest.mark.parametrize(("name", "share"), [("SET", 0.95), ("Edje clear", 0.95), ("Edje covered", 0.8)])
def test_real_photos_are_read_with_no_wrong_name(name, share):
    faces, scenes = load_set(Path(PHOTOS), name)
    reader, marks = Reader(faces), Counter()
    for image, truth in scenes:
        marks.update(tally(reader.read(image), truth, faces))
    assert marks["right"] >= share * marks["taught"] > 0
    assert marks["wrong"] == 0


@pytest.mark.long
@pytest.mark.skipif(not PHOTOS, reason="COMPANION_PHOTOS is not set, so there are no real photos to read")
def test_with_half_of_a_deck_taught_the_other_half_is_hardly_ever_named():
    faces, scenes = load_set(Path(PHOTOS), "Edje clear")
    half = {face: faces[face] for face in np.random.default_rng(0).permutation(list(faces))[::2]}
    reader, marks = Reader(half), Counter()
    for image, truth in scenes:
        marks.update(tally(reader.read(image), truth, half))
    assert marks["right"] >= 0.95 * marks["taught"]
    assert marks["wrong"] <= 0.03 * marks["untaught"] > 0
