"""The simulated table with no strips: its game, its geometry and its pictures."""

import json
from itertools import combinations, islice, pairwise

import cv2
import numpy as np
import pytest

from companion.devices.frames import Frame
from companion.engine.decks import BACK
from companion.scene.natural import framing
from companion.scene.natural.camera import Camera
from companion.scene.natural.film import NaturalFilm
from companion.scene.natural.props import Cards, Top
from companion.vision.geometry import box, project
from tests.natural import GAME, NO_PHOTOS, PHOTOS, Followed, write
from tests.scene.real_props import DECKS, TOPS, real_top

COLOURS = {
    "coal": (20, 20, 230),
    "oil": (20, 230, 20),
    "gas": (230, 20, 20),
    "wood": (20, 230, 230),
    "uranium": (230, 20, 230),
    BACK: (230, 230, 20),
}
PLAIN = Cards("plain cards", {face: np.full((88, 63, 3), it, np.uint8) for face, it in COLOURS.items()}, {})
GREY = Top("grey", np.full((50, 50, 3), 110, np.uint8), 1.0)


def plain_game(players, seed, **how):
    return NaturalFilm(GAME, players, seed, PLAIN, GREY, **how)


def outline(piece):
    return project(piece.at, box(-31.5, -44, 31.5, 44))


def pixels(table, points):
    return table.lens.seen(table.width, project(table.knock, points))


@pytest.fixture(scope="module", params=GAME.players)
def played(request):
    """A film at its end, and its areas and deck as each round ended."""
    film, ends = plain_game(request.param, request.param), {}
    for _ in film.takes():
        ends.setdefault(film.reckoned, (film.areas, len(film.table.deck.cards)))
    return film, [ends[number] for number in (1, 2, 3)]


def test_each_round_ends_with_no_deck_and_the_areas_that_the_rules_have(played):
    film, ends = played
    assert ends == [(areas, 0) for areas in film.rounds]


def test_a_pad_that_is_told_the_true_areas_gives_the_true_scores():
    film = plain_game(5, 1)
    pad = Followed(film)
    assert (pad.exact_areas, pad.scores_right) == (0, False)
    for number, areas in enumerate(film.rounds, start=1):
        for seat, area in enumerate(areas):
            pad.table.move(0, {"type": "area", "round": number, "player": seat, **area}, f"{number}:{seat}")
    assert pad.exact


def test_every_card_is_in_view_and_apart_from_other_players_cards(played):
    film, _ = played
    table = film.table
    corners = np.vstack([outline(piece) for piece in table.pieces])
    assert ((pixels(table, corners) > 0) & (pixels(table, corners) < film.size)).all()
    assert framing.px_per_mm(table.lens, table.width, corners) >= 1.5
    areas = [np.vstack([outline(piece) for piece in area.pieces]).astype(np.float32) for area in table.areas]
    for one, other in combinations(map(cv2.convexHull, areas), 2):
        assert cv2.intersectConvexConvex(one, other)[0] == 0


def test_columns_show_20_to_30_mm_of_each_card(played):
    film, _ = played
    steps = [
        abs((np.linalg.inv(column.at) @ (upper.at - lower.at))[1, 2])
        for area in film.table.areas
        for column in area.columns
        for lower, upper in pairwise(column.pieces)
    ]
    assert 19.5 <= min(steps) < max(steps) <= 30.5  # a card that is turned in place slips a little


def test_places_go_clockwise_round_the_edge_of_the_picture(played):
    film, _ = played
    assert all({x, y} & {0, 1} for x, y in film.places)
    angles = [np.arctan2(y - 0.5, x - 0.5) for x, y in film.places]
    turned = [(angle - angles[0]) % (2 * np.pi) for angle in angles]
    assert turned == sorted(turned)


def test_both_streams_show_each_card_where_it_lies_through_a_wide_lens_and_after_a_bump():
    film = plain_game(4, 3)
    table = film.table
    take = next(it for it in film.takes() if film.reckoned == 3 and not table.hands)
    assert table.lens.barrel and not np.array_equal(table.knock, np.eye(3))
    for area in table.areas:
        for column in area.columns:
            for piece in column.pieces:
                [(x, y)] = pixels(table, project(piece.at, (0, 36 if area.habits.away else -36))).astype(int)
                colour = np.array(COLOURS[piece.card[0] if piece.face_up else BACK])
                assert list(take.image[y, x] > 70) == list(colour > 70)
    assert cv2.absdiff(Frame.of(take.image, 0).small, take.small).mean() < 2


def test_a_table_top_bends_with_the_cards_on_it():
    table = plain_game(4, 3).table
    picture = Camera(table, PLAIN, Top("white", np.full((9, 9, 3), 255, np.uint8), 1.0), 1).take(0).image
    for grown, white in ((0.99, True), (1.01, False)):
        edge = pixels(table, table.seating.edge * grown).astype(int)
        x, y = edge[((edge > 0) & (edge < picture.shape[1::-1])).all(axis=1)].T
        assert len(x) and ((picture[y, x].min(axis=1) > 140) == white).all()


def test_a_frame_is_the_same_whether_or_not_earlier_ones_were_looked_at():
    watched, unwatched = (plain_game(2, 1).takes() for _ in range(2))
    for take, late in islice(zip(watched, unwatched, strict=True), 200):
        seen, last = take.small, late
    assert cv2.absdiff(seen, last.small).max() < 12  # the noise differs


def test_troubles_happen_and_leave_the_game_alone():
    troubled, calm = plain_game(2, 3), plain_game(2, 3, troubled=False)
    for film in (troubled, calm):
        times = [take.time for take in film.takes()]
        assert np.allclose(np.diff(times), 0.2)
    assert calm.happened == [] and calm.areas == troubled.areas
    assert {it.what for it in troubled.happened} >= {
        *("resting hand", "lingering card", "faces held over the table", "backs held over the table"),
        *("moved mug", "tidied column", "dragged column", "counted deck", "shadow", "bump", "changed lamp"),
    }


def test_a_film_is_written_with_its_faces_and_truth(tmp_path):
    film = plain_game(2, 1)
    write(film, tmp_path / "game.avi", islice(film.takes(), 3))
    video = cv2.VideoCapture(str(tmp_path / "game.avi"))
    assert (video.get(cv2.CAP_PROP_FRAME_COUNT), video.read()[1].shape[1::-1]) == (3, film.size)
    assert {path.stem for path in (tmp_path / "faces").iterdir()} == set(COLOURS)
    assert json.loads((tmp_path / "truth.json").read_text())["scores"] == list(film.scores)


@pytest.mark.skipif(not PHOTOS, reason=NO_PHOTOS)
@pytest.mark.parametrize("deck", DECKS)
def test_a_laid_card_is_another_photo_of_the_taught_one(deck):
    def likeness(*pictures):
        small = [cv2.resize(it, (40, 56), interpolation=cv2.INTER_AREA) for it in pictures]
        ink, other = (np.float32(1 - it / np.percentile(it, 90, axis=(0, 1))) for it in small)
        return cv2.matchTemplate(ink, other[3:-3, 3:-3], cv2.TM_CCORR_NORMED).max()

    for seed in range(3):
        cards = deck(PHOTOS, np.random.default_rng(seed))
        assert cards.taught.keys() == COLOURS.keys() == {*cards.laid, BACK}
        for face, laid in cards.laid.items():
            assert 0.75 < likeness(laid, cards.taught[face]) < 0.999, (cards.name, face)


@pytest.mark.skipif(not PHOTOS, reason=NO_PHOTOS)
def test_no_table_top_has_a_piece_of_a_card_on_it():
    for name in TOPS:
        white = real_top(PHOTOS, name).picture.min(axis=2) > 205
        assert not cv2.erode(white.astype(np.uint8), np.ones((9, 9))).any(), name
