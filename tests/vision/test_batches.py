"""Cutting out cards that nobody has taught. Every picture is drawn."""

import numpy as np
import pytest

from companion.vision.artwork import cut_out, group_copies
from companion.vision.artwork.edges import snapped
from companion.vision.artwork.geometry import UNIT, overlap, within
from companion.vision.artwork.photo import Photo
from tests.vision.artwork_decks import WORDS, worded
from tests.vision.artwork_tables import in_rows, near


@pytest.mark.long
@pytest.mark.parametrize("table", ["walnut", "white"])
def test_cards_that_touch_are_cut_out_when_a_few_lie_apart(table):
    photo, truth = in_rows(worded(), WORDS[:12], table, gap=0, apart=2)
    cutouts = cut_out(photo)
    assert len(cutouts) == 12
    assert all(any(near(it.corners, corners) for it in cutouts) for _, corners in truth)


def test_copies_are_grouped_and_words_that_differ_in_a_letter_are_not():
    photo, _ = in_rows(worded(), ["BANK", "BARK", "BANK", "TIDE", "TIME", "BARK"], "felt", gap=8, harsh=0.5)
    assert group_copies([it.picture for it in cut_out(photo)]) == [[0, 2], [1, 5], [3], [4]]


def test_no_outline_takes_in_the_table_beside_its_card():
    photo, truth = in_rows(worded(), WORDS[:12], "walnut", gap=0, apart=2)
    found = [np.float32(it.corners) for it in cut_out(photo)]
    assert min(max(overlap(it, np.float32(true)) for it in found) for _, true in truth) > 0.83


def test_a_rough_outline_is_moved_onto_its_own_card_and_not_onto_the_next():
    photo, truth = in_rows(worded(), WORDS[:8], "walnut", gap=7)
    true = np.float32(truth[1][1])
    rough = within(true, UNIT * [1.14, 1] - [0.07, 0])
    assert overlap(snapped(Photo(photo), rough), true) > 0.95
