"""Whose each row is, from outlines alone."""

import numpy as np
import pytest

from companion.vision.tracker import Lying
from companion.watch.rows import Rows

SIZE = (1200, 800)  # a millimetre to the pixel
TWO = [(0.5, 1.0), (0.5, 0.0)]
FOUR = [(0.72, 1.0), (0.28, 1.0), (0.28, 0.0), (0.72, 0.0)]


def card(face, x, y, degrees=0, size=(63, 88)):
    corners = (np.array([-1, 1, 1, -1]) * size[0] + np.array([-1j, -1j, 1j, 1j]) * size[1]) / 2
    corners *= np.exp(1j * np.radians(degrees))
    return Lying(np.float32([corners.real + x, corners.imag + y]).T, face, face is not None)


def row(faces, x, y, step=68, **how):
    return [card(face, x + n * step, y, **how) for n, face in enumerate(faces)]


MARKET = row("uvwxyz", 400, 400)
MIDDLE = [*MARKET, card("sun", 830, 400), *row(["back"] * 3, 400, 310, size=(63, 63))]


def names(cards):
    return "".join(it.face or "?" for it in cards)


def rows(cards, places=FOUR, seen=None):
    return [names(area.cards) for area in (seen or Rows(6)).tableau(cards, places, SIZE).areas]


def test_each_row_runs_from_its_own_players_left_and_the_piles_are_nobodys():
    table = Rows(6).tableau([*MIDDLE, *row("abc", 500, 690), *row("def", 500, 110)], TWO, SIZE)
    assert [names(area.cards) for area in table.areas] == ["abc", "fed"]
    assert (names(table.row), names(table.middle)) == ("uvwxyz", "sun" + "back" * 3)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_ragged_rows_round_a_round_table(players):
    rng, cards, places = np.random.default_rng(players), row("uvwxyz", 430, 400), []
    for seat in range(players):
        turn = np.exp(2j * np.pi * (seat / players + 0.03))
        places.append((0.5 + (400j * turn).real / 1200, 0.5 + (400j * turn).imag / 800))
        for place in range(4):
            at = 600 + 400j + (complex(-105 + 70 * place, 310) + complex(*rng.uniform(-9, 9, 2))) * turn
            degrees = np.degrees(np.angle(turn)) + rng.uniform(-8, 8)
            cards.append(card(f"{seat}{place} ", at.real, at.imag, degrees))
    assert rows(cards, places) == ["".join(f"{seat}{n} " for n in range(4)) for seat in range(players)]


def test_a_market_in_two_lines_and_cards_that_lie_on_their_long_sides():
    lying = [*row("uvw", 500, 365, 95, degrees=90), *row("xyz", 500, 435, 95, degrees=90)]
    lying += [*row("abcd", 450, 700, 95, degrees=90), *row("ef", 550, 100, 95, degrees=90)]
    table = Rows(6).tableau(lying, TWO, SIZE)
    assert sorted(names(table.row)) == [*"uvwxyz"]
    assert [names(area.cards) for area in table.areas] == ["abcd", "fe"]


def test_a_card_between_two_rows_goes_to_the_one_that_it_was_laid_against():
    for x, expected in ((576, ["ab", "cde"]), (596, ["eab", "cd"])):
        seen, lying = Rows(6), [*MIDDLE, *row("ab", 664, 690), *row("cd", 440, 690)]
        seen.tableau(lying, FOUR, SIZE)
        assert rows([*lying, card("e", x, 690)], seen=seen)[:2] == expected


def test_a_row_that_grows_past_its_neighbours_seat_or_is_slid_up_to_theirs_stays_its_owners():
    seen, theirs = Rows(6), row("xq", 185, 690)
    seen.tableau([*MIDDLE, *theirs, *row("abc", 700, 690)], FOUR, SIZE)
    assert rows([*MIDDLE, *theirs, *row("eabc", 340, 690)], seen=seen)[:2] == ["eabc", "xq"]


@pytest.mark.parametrize(("left", "right"), [("abc", "def"), ("abcde", "fghi"), ("ab", "cdefgh")])
def test_at_a_first_look_in_mid_game_two_rows_that_nearly_touch_are_told_apart(left, right):
    start = 560 if len(right) < 6 else 480
    lying = [*row(left, start - 68 * (len(left) - 1), 690), *row(right, start + 90, 696)]
    lying += [*row("jklmno", 200, 110), card("p", 860, 110), *MIDDLE]
    table = Rows(6).tableau(lying, FOUR, SIZE)
    assert [names(area.cards) for area in table.areas] == [right, left, "onmlkj", "p"]
    assert names(table.row) == "uvwxyz"


def test_gaps_leave_a_row_whole_and_let_no_pile_into_the_market():
    seen, lying = Rows(6), row("abcde", 450, 690)
    seen.tableau([*MIDDLE, *lying], TWO, SIZE)
    table = seen.tableau([*MIDDLE[:2], *MIDDLE[3:], lying[0], *lying[3:]], TWO, SIZE)
    assert (names(table.areas[0].cards), names(table.row)) == ("ade", "uvxyz")


def test_a_market_that_is_laid_elsewhere_is_found_again_but_no_full_row_is_taken_for_it():
    seen, full = Rows(6), row("abcdef", 430, 690)
    seen.tableau([*MIDDLE, *full], TWO, SIZE)
    assert not seen.tableau(full, TWO, SIZE).row
    assert names(seen.tableau([*full, *row("uvwxyz", 380, 320)], TWO, SIZE).row) == "uvwxyz"


def test_what_is_tucked_under_a_card_is_in_its_pile_and_a_hand_that_is_put_down_is_not():
    square = {"size": (63, 63)}
    lying = [*MIDDLE, *row(["a", None], 560, 690), card("oil", 560, 720, **square), card("back", 760, 740)]
    area = Rows(6).tableau(lying, TWO, SIZE).areas[0]
    assert (names(area.cards), names(area.aside)) == ("a?", "oilback")
    assert [it.pile == area.cards[0].pile for it in area.aside] == [True, False]


def test_an_emptied_seat_gets_the_card_that_is_laid_apart_but_not_the_one_that_lengthens_a_row():
    for x, expected in ((704, ["", "abcde"]), (770, ["e", "abcd"])):
        seen, theirs = Rows(6), [*MIDDLE, *row("abcd", 432, 690)]
        seen.tableau([*theirs, card("f", 860, 690)], FOUR, SIZE)
        assert rows([*theirs, card("e", x, 690)], seen=seen)[:2] == expected
