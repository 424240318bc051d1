"""A sure name is a right one, also when the card's own face was never taught. Every picture is drawn."""

import cv2
import numpy as np
import pytest

from companion.vision.artwork import Reader
from tests.vision.artwork_decks import DECKS, WORDS, worded
from tests.vision.artwork_tables import Shot, in_rows, mark, taught

LOOK_ALIKES = {
    "a letter": ("BANK", "BARK"),
    "a digit": ("blue-6", "blue-8"),
    "the ink": ("green-4-2-open", "blue-4-2-open"),
    "the filling": ("red-24-1-open", "red-24-1-full"),
    "more of the same": ("red-3-1-open", "red-3-3-open"),
    "fewer of the same": ("red-4-3-open", "red-4-1-open"),
}


def alone(face, seed=0):
    shot = Shot(np.random.default_rng(seed), "oak", (150, 130), 3, tilt=0)
    return shot, shot.lay(face, 75, 65, 7)


def sure(reader, shot):
    return [card.face for card in reader.read(shot.develop(harsh=0.5)) if card.sure]


@pytest.mark.parametrize(("one", "other"), LOOK_ALIKES.values(), ids=LOOK_ALIKES)
def test_an_untaught_look_alike_is_not_named(one, other):
    deck = {**DECKS["symbols"](), **DECKS["coloured"](), **worded()}
    reader = Reader(taught({one: deck[one]}))
    assert sure(reader, alone(deck[one])[0]) == [one]
    assert sure(reader, alone(deck[other])[0]) == []


def test_cards_that_differ_in_a_word_are_told_apart():
    deck = worded()
    photo, truth = in_rows(deck, WORDS[:12], "pine", gap=0.5)
    marks = mark(Reader(taught(deck)).read(photo), truth)
    assert (marks["right"], marks["wrong"]) == (12, 0)


def test_a_card_that_glare_has_washed_out_is_a_doubt():
    deck = worded()
    deck_in_glare = {**deck, "BARK": cv2.convertScaleAbs(deck["BARK"], alpha=0.01, beta=252)}
    photo, truth = in_rows(deck_in_glare, WORDS[:16], "walnut", gap=6, harsh=0)
    doubts = [card for card in Reader(taught(deck)).read(photo) if not card.sure]
    assert len(doubts) == 1
    assert np.mean(doubts[0].corners, axis=0) == pytest.approx(dict(truth)["BARK"].mean(axis=0), abs=10)


def with_coin(face, x, y):
    shot, corners = alone(face)
    middle = corners[0] + (corners[1] - corners[0]) * x + (corners[3] - corners[0]) * y
    for radius, colour in [(33, (20, 40, 60)), (31, (60, 130, 175)), (25, (70, 150, 200))]:
        cv2.circle(shot.image, middle.astype(int).tolist(), radius, colour, -1, cv2.LINE_AA)
    return shot


def test_a_coin_on_the_artwork_leaves_a_card_sure():
    deck = DECKS["illustrated"]()
    assert sure(Reader(taught(deck)), with_coin(deck["spell-2"], 0.45, 0.35)) == ["spell-2"]


def test_a_coin_on_the_only_difference_does_not():
    deck = DECKS["numbered"]()
    assert sure(Reader(taught(deck)), with_coin(deck["plant-1-5"], 0.85, 0.12)) == []
