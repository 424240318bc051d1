"""The tracker, on drawn pictures of one small table."""

from collections import Counter
from functools import cache

import cv2
import numpy as np
import pytest

from companion.devices.frames import Frame
from companion.vision.artwork import Reader
from companion.vision.cards import CardReader
from companion.vision.tracker import Tracker
from tests.vision.artwork_decks import back, illustrated
from tests.vision.artwork_tables import Shot, near, taught

DECK = dict(zip("abcd", illustrated(4).values(), strict=True))
DECK["back"] = back(DECK["a"])
PX_PER_MM = 2
SKIN, WOOD_COLOURED, SLEEVE = (120, 150, 215), (80, 128, 186), (120, 60, 30)


@cache
def reader():
    return CardReader(Reader(taught(DECK)))


def column(face, count, x, y=110):
    return [(face, x, y + 22 * index) for index in range(count)]


def hand(x, y, skin=SKIN):
    """Reaches from the bottom edge to there, in millimetres."""

    def paint(image):
        tip = round(x * PX_PER_MM), round(y * PX_PER_MM)
        cv2.line(
            image, (tip[0] + 6, tip[1] + 50), (tip[0] + 6, image.shape[0]), (50, 85, 125), 96
        )  # its shadow
        cv2.line(image, (tip[0], tip[1] + 44), (tip[0], image.shape[0]), skin, 88)
        cv2.line(image, (tip[0], tip[1] + 260), (tip[0], image.shape[0]), SLEEVE, 110)

    return paint


def mug(x, y):
    return lambda image: cv2.circle(image, (x * PX_PER_MM, y * PX_PER_MM), 125, (225, 228, 230), -1)


class Watched:
    def __init__(self, *cards, table="oak", cards_reader=None):
        self.table, self.time, self.tracker = table, 0.0, Tracker(cards_reader or reader())
        self.show(cards)

    def show(self, cards, *things, seconds=0.8, light=1.0, shift=(0, 0)):
        """A card is a face or a picture, its middle in millimetres, and perhaps its turn."""
        shot = Shot(np.random.default_rng(1), self.table, (720, 405), PX_PER_MM, tilt=0)
        self.corners = [shot.lay(DECK[face] if isinstance(face, str) else face, *at) for face, *at in cards]
        for paint in things:
            paint(shot.image)
        image = np.roll(cv2.convertScaleAbs(shot.image, alpha=light), shift[::-1], (0, 1))
        frame = Frame.of(cv2.GaussianBlur(image, (0, 0), 0.7), 0)
        for _ in range(round(seconds * 5)):
            self.time += 0.2
            self.tracker.see(Frame(frame.image, frame.small, self.time))
        return self.faces

    @property
    def faces(self):
        return Counter(card.face if card.sure else "?" for card in self.tracker.cards)


@pytest.mark.parametrize("table", ["oak", "checks"])
def test_a_first_look_picks_up_columns_that_touch_and_have_backs_among_them(table):
    cards = [("a", 150, 110), ("back", 150, 131), ("a", 150, 152), *column("b", 4, 213), ("c", 500, 200, 70)]
    assert Watched(*cards, table=table).faces == Counter(a=2, back=1, b=4, c=1)


def test_cards_come_and_go_one_patch_at_a_time():
    table = Watched()
    assert table.show(column("a", 2, 150)) == Counter(a=2)
    assert table.show([*column("a", 5, 150), ("b", 400, 200, 30)]) == Counter(a=5, b=1)
    assert table.show([*column("a", 4, 150), ("c", 400, 200, 30)]) == Counter(a=4, c=1)
    assert table.show([]) == Counter()


def test_a_card_that_is_turned_over_in_mid_column_is_a_back():
    cards = column("a", 4, 150)
    assert Watched(*cards).show([cards[0], ("back", *cards[1][1:]), *cards[2:]]) == Counter(a=3, back=1)


def test_a_card_is_not_read_while_it_moves():
    table = Watched()
    for step in range(8):
        assert not table.show([("a", 200 + 6 * step, 200)], seconds=0.2)


@pytest.mark.parametrize("skin", [SKIN, WOOD_COLOURED], ids=["plain", "the colour of the table"])
def test_a_card_in_the_fingers_is_not_read_until_they_have_left(skin):
    table, cards = Watched(("b", 500, 100)), [("b", 500, 100), ("a", 250, 170)]
    assert table.show(cards, hand(250, 206, skin), seconds=10) == Counter(b=1)
    assert table.show(cards) == Counter(a=1, b=1)


def test_an_arm_changes_nothing_until_the_table_shows_where_a_card_lay():
    cards = column("a", 4, 250)
    table = Watched(*cards)
    assert table.show(cards[:1], hand(250, 80), seconds=5) == Counter(a=4)
    assert table.show(cards[:1]) == Counter(a=1)


def test_a_card_is_read_while_an_arm_waves_elsewhere():
    table = Watched(("b", 100, 100))
    for step in range(4):
        table.show([("b", 100, 100), ("a", 200, 100)], hand(500 + 30 * step, 150), seconds=0.2)
    assert table.faces == Counter(a=1, b=1)


def test_a_mug_is_no_card_and_a_card_under_it_stays():
    cards = [("a", 250, 200)]
    table = Watched(*cards)
    assert table.show(cards, mug(500, 200), seconds=5) == Counter(a=1)
    assert table.show(cards, mug(250, 200), seconds=5) == Counter(a=1)
    assert table.show([]) == Counter()


def test_a_dragged_column_is_the_same_cards():
    assert Watched(*column("a", 5, 150)).show(column("a", 5, 185, 135)) == Counter(a=5)


@pytest.mark.parametrize("trouble", [{"light": 0.55}, {"shift": (22, -14)}], ids=["a lamp", "a bump"])
def test_no_card_is_read_again_after(trouble):
    cards = [*column("a", 3, 150), ("b", 400, 200), ("c", 600, 300)]
    table = Watched(*cards)
    serials = {card.serial for card in table.tracker.cards}
    assert table.show(cards, **trouble) == Counter(a=3, b=1, c=1)
    assert {card.serial for card in table.tracker.cards} == serials
    (moved,) = (card for card in table.tracker.cards if card.face == "b")
    assert near(moved.outline, table.corners[3] + trouble.get("shift", 0))


def test_a_card_that_is_like_no_face_is_a_doubt_with_a_picture_to_teach_from():
    stranger, known = illustrated(5)["spell-4"], ("a", 150, 110)
    table = Watched(known)
    assert table.show([known, (stranger, 400, 200, 25)]) == Counter(["a", "?"])
    (doubt,) = (card for card in table.tracker.cards if not card.sure)
    assert doubt.face is None and near(doubt.outline, table.corners[1])
    table.tracker.teach(CardReader(Reader({**DECK, "e": doubt.picture})))
    assert table.show([known, (stranger, 400, 200, 25)]) == Counter("ae")


def test_an_unknown_card_under_a_column_is_a_doubt_and_not_dropped():
    stranger = illustrated(5)["spell-4"]
    assert Watched(("b", 500, 100)).show(
        [("b", 500, 100), (stranger, 150, 85), *column("a", 2, 150)], seconds=5
    ) == Counter("baa?")


def test_where_cards_lie_side_by_side_one_on_the_rim_may_be_in_an_unseen_hand():
    table = Watched(("b", 500, 100), cards_reader=CardReader(Reader(taught(DECK)), strangers=True))
    assert table.show([("b", 500, 100), ("a", 200, 358)], seconds=2) == Counter(b=1)
    assert table.show([("b", 500, 100), ("a", 200, 330)], seconds=2) == Counter(a=1, b=1)


def test_cards_held_over_the_edge_are_not_read_but_a_column_may_run_off_it():
    table = Watched(("b", 500, 100))
    assert table.show([("b", 500, 100), ("a", 200, 395, 12), ("a", 225, 398, 25)], seconds=2) == Counter(b=1)
    assert table.show([("b", 500, 100), *column("c", 5, 350, 290)], seconds=2) == Counter(b=1, c=5)
