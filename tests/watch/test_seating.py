"""Whose each card is, from outlines alone."""

from collections import Counter

import numpy as np

from companion.vision.tracker import Lying
from companion.watch.seating import Seating

SIZE = (1200, 700)  # a millimetre to the pixel
FOUR = [(0.73, 1.0), (0.27, 1.0), (0.27, 0.0), (0.73, 0.0)]


def card(face, x, y, degrees=0, sure=True):
    corners = np.array([-31 - 44j, 31 - 44j, 31 + 44j, -31 + 44j]) * np.exp(1j * np.radians(degrees))
    return Lying(np.float32([corners.real + x, corners.imag + y]).T, face, sure and face is not None)


MIDDLE = [card("back", 520, 350), card("coal", 610, 350), card("oil", 685, 350), card("gas", 760, 350)]


def seen(cards, places=FOUR, seating=None):
    table = (seating or Seating(3)).tableau(cards, places, SIZE)
    return [Counter(it.face for it in area.cards) for area in table.areas], table


def test_the_offer_and_the_decks_are_nobodys():
    areas, table = seen([*MIDDLE, card("back", 1060, 350), card("back", 1140, 360), card("wood", 700, 465)])
    assert areas == [Counter(wood=1), Counter(), Counter(), Counter()]
    assert sorted(it.face for it in table.row) == ["coal", "gas", "oil"] and table.deck


def test_three_single_cards_and_a_back_before_a_player_are_not_the_offer():
    theirs = [card(face, 700 + 75 * n, 465) for n, face in enumerate(["back", "oil", "gas", "wood"])]
    assert seen([*theirs, *MIDDLE])[0][0] == Counter(["back", "oil", "gas", "wood"])


def test_the_last_offer_card_stays_in_the_middle_once_the_deck_has_gone():
    seating = Seating(3)
    seen(MIDDLE, seating=seating)
    areas, table = seen(MIDDLE[-1:], seating=seating)
    assert (len(table.row), table.deck, any(areas)) == (1, False, False)


def test_a_waiting_deck_beside_the_offer_does_not_stand_in_for_the_one_that_has_gone():
    seating, waiting = Seating(3), card("back", 440, 350)
    seen([*MIDDLE, waiting], seating=seating)
    assert not seen([*MIDDLE[1:], waiting], seating=seating)[1].deck


def test_a_column_is_for_the_seat_that_it_is_turned_to_and_not_the_nearest():
    places = [(0.5, 1.0), (0.0, 0.5), (0.5, 0.0)]
    areas, _ = seen([*MIDDLE, card("coal", 300, 480), card("oil", 230, 330, 90)], places)
    assert areas[:2] == [Counter(coal=1), Counter(oil=1)]


def test_an_unsure_end_in_a_column_of_its_likeliest_face_is_no_doubt_but_an_unknown_card_is():
    cards = [*MIDDLE, card("oil", 800, 490), card("oil", 800, 465, sure=False), card(None, 900, 465)]
    assert [it.sure for it in seen(cards)[1].areas[0].cards] == [True, True, False]


def test_a_twin_in_an_offer_cards_place_is_another_card():
    seating = Seating(3)
    before = seen(MIDDLE, seating=seating)[1].row
    after = seen([*MIDDLE[:3], card("gas", 764, 352)], seating=seating)[1].row
    assert len(set(before) & set(after)) == 2


def test_a_back_stays_what_it_was_as_its_neighbours_come_and_go():
    seating, deck, cleansed = Seating(3), card("back", 1050, 465), card("back", 200, 465)
    seen([*MIDDLE, deck, cleansed, card("oil", 275, 465)], seating=seating)
    areas, _ = seen([*MIDDLE, deck, cleansed, card("gas", 975, 465)], seating=seating)
    assert areas[:2] == [Counter(gas=1), Counter(back=1)]
