from functools import cache

import cv2
import numpy as np
import pytest

from companion.engine.errors import Malformed
from companion.vision.artwork import Reader
from tests.vision.artwork_decks import DECKS
from tests.vision.artwork_tables import Shot, mark, scattered, surface, taught


@cache
def reader(deck):
    return Reader(taught(DECKS[deck]()))


def zone(seed=0, table="oak"):
    return Shot(np.random.default_rng(seed), table, (260, 130), 2.5, tilt=0)


def sure(cards):
    return sorted(card.face for card in cards if card.sure)


@pytest.mark.parametrize("deck", ["illustrated", "numbered"])
@pytest.mark.parametrize("seed", [0, 5], ids=["askew on oak", "touching on walnut"])
def test_it_names_each_card_and_not_the_back(deck, seed):
    photo, truth = scattered(DECKS[deck](), seed)
    marks = mark(reader(deck).read(photo), truth)
    assert (marks["right"], marks["wrong"]) == (6, 0)


@pytest.mark.parametrize("degrees", [10, 100, 190, 280])
def test_corners_start_at_the_top_left_of_the_face(degrees):
    shot = zone()
    corners = shot.lay(DECKS["illustrated"]()["spell-3"], 130, 65, degrees)
    (card,) = reader("illustrated").read(shot.develop())
    assert np.array(card.corners) == pytest.approx(corners, abs=8)


def test_a_half_covered_card_and_one_cut_by_the_frame_are_named():
    shot, deck = zone(), DECKS["illustrated"]()
    for name, x, degrees in [("spell-1", 60, -8), ("spell-2", 95, 12), ("spell-3", 250, 5)]:
        shot.lay(deck[name], x, 65, degrees)
    assert sure(reader("illustrated").read(shot.develop())) == ["spell-1", "spell-2", "spell-3"]


def test_two_faces_with_one_picture_are_never_guessed():
    shot, face = zone(), DECKS["illustrated"]()["spell-1"]
    shot.lay(face, 130, 65)
    (card,) = Reader(taught({"one": face, "other": face})).read(shot.develop())
    assert (card.sure, {card.face, *card.runners_up}) == (False, {"one", "other"})


def test_a_card_whose_only_difference_is_covered_is_never_guessed():
    shot, deck = zone(), DECKS["numbered"]()
    shot.lay(deck["plant-1-5"], 100, 75)
    shot.lay(deck["plant-2-3"], 142, 52)
    assert sure(reader("numbered").read(shot.develop(harsh=0.3))) == ["plant-2-3"]


def test_a_number_that_was_never_taught_is_not_taken_for_its_twins():
    shot, deck = zone(), DECKS["numbered"]()
    shot.lay(deck["plant-1-2"], 130, 65)
    others = taught({name: deck[name] for name in ("plant-1-5", "plant-1-6", "plant-1-8")})
    (card,) = Reader(others).read(shot.develop())
    assert not card.sure


def test_cards_of_another_game_are_not_named():
    assert sure(reader("illustrated").read(scattered(DECKS["coloured"](), 1)[0])) == []


@pytest.mark.parametrize("size", [(1, 1), (2000, 3), (500, 400)])
def test_a_bare_table_has_no_cards(size):
    table = cv2.resize(surface(np.random.default_rng(0), "checks", (500, 400)), size)
    assert reader("symbols").read(table) == []


def test_a_blank_face_can_be_taught_and_matches_nothing():
    blank = Reader({"blank": np.full((88, 63, 3), 255, np.uint8)})
    assert sure(blank.read(scattered(DECKS["symbols"](), 0)[0])) == []


def test_it_needs_a_face():
    with pytest.raises(Malformed, match="no faces"):
        Reader({})
