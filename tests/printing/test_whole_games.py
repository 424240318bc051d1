"""A printout holds all that play needs, with or without markers."""

import zlib
from collections import Counter

import pytest

from companion.engine.art.house_cards import LAST_ROW
from companion.engine.drawing import POKER
from companion.games import GAMES
from companion.games.global_warming.art.cards import CATALOGUE
from companion.games.klimato.deck import HOUSE_CARDS as KLIMATO
from companion.games.kyoto.deck import HOUSE_CARDS as KYOTO
from companion.printing.booklet import booklet
from companion.printing.raster import cut_out
from companion.printing.svg import to_svg
from companion.vision.artwork import Reader
from companion.watch import counting
from companion.words import ENGLISH
from tests.printing.test_languages import EVERY_GAME, lines
from tests.vision import areas
from tests.vision.artwork_tables import DETAIL

BIG = 6.5  # millimetres


def pieces(game, marked=True):
    return [it for page in booklet(game, backs=True, marked=marked) for it in page.pieces]


def big_numbers(drawing):
    said = (words for words, size, _ in lines(drawing.shapes, ENGLISH) if size >= BIG)
    return Counter(int(words.strip("+–×")) for words in said if words.strip("+–×").isdigit())


def fronts(game_id, marked):
    art = GAMES[game_id].art
    return {it.face: it.front for it in (art.designs if marked else art.unmarked)(False)}


@EVERY_GAME
def test_there_is_an_aid_for_each_player(game):
    assert sum(it.name == "aid" for it in pieces(game)) == max(game.players)


@EVERY_GAME
def test_without_markers_there_are_the_same_pieces_and_no_strips(game):
    marked, unmarked = pieces(game), pieces(game, marked=False)
    assert [(it.kind, it.name) for it in unmarked] == [
        (it.kind, it.name) for it in marked if it.kind != "strip"
    ]
    sides = [side for it in game.art.unmarked(False) for side in (it.front, it.back) if side]
    assert not any(side.markers for side in sides) and not any(it.piece.ids for it in unmarked)


def test_global_warming_has_every_piece_and_region():
    found = pieces(GAMES["global-warming"])
    kinds = Counter(it.name.rsplit("-", 1)[0] for it in found if it.kind == "front")
    assert [kinds[it] for it in ("rig", "train", "truck", "black", "drum")] == [20, 4, 4, 1, 3]
    assert sum(it.name == "oil" for it in found) == sum(it.oil for it in CATALOGUE.regions.values())
    (board,) = (it.piece.drawing for it in found if it.name == "map")
    assert big_numbers(board) == Counter(n for it in CATALOGUE.regions.values() for n in (it.oil, it.cost))


@pytest.mark.parametrize("marked", [True, False])
def test_every_number_that_a_card_plays_by_is_big(marked):
    needed = {
        "kyoto": {face: [it.co2] for face, it in KYOTO.affluence.items()}
        | {face: [it.goals.reduction, it.funding] for face, it in KYOTO.studies.items()},
        "klimato": {
            face: [it.cost, it.points, it.energy, *(own.energy for own in it.weathers)]
            for face, it in KLIMATO.buildings.items()
        },
        "global-warming": {
            face: [
                it.train,
                *(getattr(it, name) for name in it.numbers if name != "operator"),
                *(getattr(it, f"late_{name}") for name in it.numbers),
            ]
            for face, it in CATALOGUE.cards.items()
        },
    }
    for game_id, cards in needed.items():
        drawn = fronts(game_id, marked)
        small = {face: Counter(filter(None, own)) - big_numbers(drawn[face]) for face, own in cards.items()}
        assert {face: it for face, it in small.items() if it} == {}


def test_the_lecterns_pocket_hides_the_hidden_impacts_and_nothing_else():
    drawn = fronts("kyoto", True)
    for face in KYOTO.studies:
        covered = [it[0] for it in lines(drawn[face].shapes, ENGLISH) if it[2][3] > POKER[1] - LAST_ROW]
        assert [it for it in covered if it != "0" and "publisher" not in it] == ["Hidden impacts"]


def test_the_looks_that_the_camera_goes_by_are_those_that_people_have_printed():
    designs = [it for game in GAMES.values() for it in game.art.designs(False)]
    sides = [it.front for it in GAMES["kyoto-protocol"].art.designs(False)]
    sides += [it.back for it in designs if it.back and not it.back.markers]
    assert zlib.crc32("".join(map(to_svg, sides)).encode()) == 84832057


def test_columns_without_markers_are_counted_once_they_are_taught(game, monkeypatch):
    cut = cut_out(game, DETAIL, backs=True, marked=False)
    faces = {face: it for (face, copy), it in cut.fronts.items() if not copy} | {"back": cut.backs["coal", 0]}
    monkeypatch.setattr(areas, "printed", lambda *_: {face: [it] for face, it in faces.items()})
    taught = Reader(faces)
    for seed in range(2):
        photo, counts = areas.area_photo(seed, False)
        assert Counter(card.face for card in counting.count(photo, game, taught)) == counts
