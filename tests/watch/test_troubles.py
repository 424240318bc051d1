"""Simulated tables through the real reader, with what goes on at real ones. Every picture is synthetic."""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np
import pytest

from companion.devices.frames import Frame
from companion.engine.zones import Carry, Outside
from companion.games import GAMES
from companion.games.kyoto.zones import SEATS
from companion.games.kyoto_protocol.zones.layout import DRAW, OFFER, PLAY
from companion.vision.artwork import Reader
from companion.watch import counting, inspection
from companion.words import ENGLISH
from tests.filming import Film, stock
from tests.troubles import Troubled
from tests.vision.areas import area_photo, batch_photo, printed

KP = GAMES["kyoto-protocol"]
BOTH = pytest.mark.parametrize("marked", [True, False], ids=["marked", "unmarked"])


def opened(marked=True):
    film = Troubled(KP, 3, 2, marked=marked)
    film.do(*film.twin.turns[0])
    return film


def turn(film):
    return film.table.view(None)["public"]["turn"]


@pytest.mark.parametrize(
    "marked", [True, pytest.param(False, marks=pytest.mark.long)], ids=["marked", "unmarked"]
)
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_whole_game_with_troubles_ends_right(game, marked):
    film = Troubled(game, game.players[0], 3, marked=marked).play()
    assert film.right and len(film.questions) <= 1 and film.happened


@pytest.mark.long
def test_a_column_at_the_edge_of_the_frame_does_not_hide_a_quick_draw_beside_it():
    assert Troubled(KP, 2, 102, marked=False).play().right


@BOTH
def test_no_trouble_enters_a_move_or_names_a_card_that_is_held_up(marked):
    film = opened(marked)
    before, offer = film.table.record.seq, film.table.view(None)["public"]["offer"]
    for trouble in film.TROUBLES:
        for zone in (OFFER, PLAY):
            film.trouble(trouble, zone)
            assert film.table.record.seq == before, (trouble.__name__, zone.id)
    assert len(film.questions) == (not marked)  # an unmarked card that is put back may be its twin
    assert not any("playing" in notice["text"] for notice in film.notices)
    film.do(*film.twin.turns[1])
    assert film.table.view(None)["public"]["turns"] == 1 and None not in offer


def test_an_illegal_play_says_why_and_taking_it_back_enters_nothing():
    film = opened()
    seat = turn(film)
    film.do(Carry(seat, Outside.HAND, PLAY, ("coal", "oil")))
    assert "only one type" in film.notice["text"]
    film.do(Carry(seat, PLAY, Outside.HAND, ("coal", "oil")))
    assert (turn(film), film.table.view(None)["camera"]) == (seat, None)


def test_a_face_on_the_draw_spot_is_told_to_nobody():
    film = opened()
    film.do(Carry(turn(film), Outside.DECK, DRAW, ("uranium",)))
    assert "uranium" not in str((film.table.view(None)["camera"], film.notice)).lower()
    assert "face up on the draw spot" in film.notice["text"]


def test_two_moves_seen_in_one_still_frame_are_both_entered():
    film = opened()
    seat, taken = turn(film), film.table.view(None)["public"]["offer"][0]
    hurried = (
        Carry(seat, OFFER, Outside.HAND, (taken,), face_up=False),
        Carry(seat, Outside.DECK, OFFER, ("wood",)),
        Carry((seat + 1) % 3, Outside.DECK, DRAW, (None,), face_up=False),
    )
    film.do(*(replace(carry, rests=False) for carry in hurried))
    film.rest(1)
    assert film.table.view(None)["public"]["turns"] == 2


@BOTH
def test_a_card_that_is_replaced_by_its_twin_is_a_take(marked):
    film = opened(marked)
    seat, offer = turn(film), film.table.view(None)["public"]["offer"]
    film.do(
        Carry(seat, OFFER, Outside.HAND, (offer[0],), face_up=False, rests=False),
        Carry(seat, Outside.DECK, OFFER, (offer[0],)),
    )
    assert [getattr(it, "move", None) for it in film.entered[3:]] == [
        {"type": "take", "card": offer[0]},
        None,
    ]


def test_a_table_that_disagrees_with_the_referee_is_told_where():
    film = opened()
    film.do(Carry(0, Outside.DECK, OFFER, ("uranium",)))
    assert film.notice["text"].startswith("The Offer shows")


@pytest.mark.parametrize(("late", "counts"), [(False, 1), (True, 0)])
def test_a_card_down_before_the_buzzer_counts_though_it_is_read_after(late, counts):
    film = Film(GAMES["kyoto"], 3, 1, pixels=True)
    acts = iter(film.twin.acts)
    while not film.table.record.clock_runs:
        film.do(next(acts))
    card = next(act for act in acts if isinstance(act, Carry))
    if not late:
        film.do(replace(card, rests=False))
    assert not film.entered and card.target in SEATS
    film.tabletop.hands.append(film.players.hand(0, np.array([60.0, 480.0]), []))
    film.run_out()
    film.table.tick()
    film.rest(0.2)
    film.tabletop.hands.clear()
    if late:
        film.do(card)
    film.rest(1)
    assert [event.move["type"] for event in film.entered] == ["contribute"] * counts + ["close"]


@BOTH
@pytest.mark.parametrize("seed", range(3))
def test_columns_are_counted(seed, marked):
    photo, counts = area_photo(seed, marked)
    taught = None if marked else Reader({face: copies[0] for face, copies in printed(False).items()})
    assert Counter(card.face for card in counting.count(photo, KP, taught)) == counts


@BOTH
def test_a_klimato_city_is_named(marked):
    game, city = GAMES["klimato"], ["sootham", "library", "great-dam", "sawmill"]
    faces = stock(game, marked=marked).faces()
    found = counting.count(
        batch_photo([faces[face] for face in city]), game, None if marked else Reader(faces)
    )
    assert sorted(card.face for card in found) == sorted(city)


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda image: image, None),
        (lambda image: image // 3, "too dark"),
        (
            lambda image: cv2.resize(image, None, fx=0.6, fy=0.6, interpolation=cv2.INTER_AREA),
            "Lower the camera",
        ),
        (lambda image: cv2.GaussianBlur(image, (0, 0), 2.2), "blurred"),
        (lambda image: np.full_like(image, 150), "No card is in view"),
    ],
)
def test_the_set_up_page_says_what_to_change(spoil, advice):
    look = inspection.of_free_table(Frame.of(spoil(opened().studio.take(0).image), 0), GAMES.values())
    if advice:
        assert advice in " ".join(map(ENGLISH.say, look.advice))
    else:
        assert (look.advice, len(look.zones[0]["cards"])) == ([], 3)


def test_during_play_the_picture_shows_only_the_open_zones():
    film = opened()
    picture = inspection.of_followed(film.studio.take(0).image, film.follower).outlined.picture
    draw = next(it for it in film.follower.zones.all if it.zone is DRAW)
    x, y = cv2.perspectiveTransform(np.array([[[60.0, 60.0]]]), draw.placed)[0, 0] / 2
    assert (picture[round(y), round(x)] == 40).all() and 0.1 < (picture != 40).any(axis=2).mean() < 0.5
