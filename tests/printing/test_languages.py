"""Printouts and pictures in every language: the words fit, and the camera reads them as it reads English."""

import re
from collections import Counter
from functools import cache
from itertools import combinations

import pypdfium2
import pytest
from reportlab.graphics.transform import mmult, nullTransform, rotate, scale, transformPoint, translate

from companion.engine.art import fonts
from companion.engine.art.badges import Badge
from companion.engine.art.house_cards import Look, front
from companion.engine.art.leaflets import Section
from companion.engine.drawing import Group, Text, Worded
from companion.games import GAMES
from companion.printing.booklet import booklet
from companion.printing.offset import pattern
from companion.printing.pdf import printout
from companion.printing.sheets import PAPERS
from companion.watch import counting
from companion.words import catalogue, typed
from companion.words.language import LANGUAGES
from tests.vision.areas import GAME, area_photo
from tests.watched import Watched

EVERY_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
EVERY_LANGUAGE = pytest.mark.parametrize(
    "language", [LANGUAGES[it] for it in catalogue.codes()], ids=catalogue.codes()
)
TRANSLATIONS = pytest.mark.parametrize("code", catalogue.codes()[1:])
SMALLEST = 1.5  # millimetres
CAPITALS = 0.72  # their height, as a share of the size


def lines(shapes, language, placing=None):
    """Each line's words, its size, and the box that its capitals fill: left, top, right and bottom."""
    placing = placing or nullTransform()
    for shape in shapes:
        if isinstance(shape, Worded):
            yield from lines(shape.lay_out(language, *shape.given), language, placing)
        elif isinstance(shape, Group):
            own = mmult(mmult(translate(shape.x, shape.y), rotate(shape.degrees)), scale(*[shape.scale] * 2))
            yield from lines(shape.shapes, language, mmult(placing, own))
        elif isinstance(shape, Text) and (words := language.say(shape.text)):
            width = fonts.width(words, shape.size, shape.bold)
            left = shape.x - width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
            corners = (left, shape.y - CAPITALS * shape.size), (left + width, shape.y)
            xs, ys = zip(*(transformPoint(placing, it) for it in corners), strict=True)
            yield words, shape.size * abs(complex(*placing[:2])), (min(xs), min(ys), max(xs), max(ys))


def overlap(one, other):
    return all(one[axis] < other[axis + 2] and other[axis] < one[axis + 2] for axis in (0, 1))


def misfits(drawing, language):
    found = list(lines(drawing.shapes, language))
    markers = [(it.x - 2, it.y - 2, it.x + it.size + 2, it.y + it.size + 2) for it in drawing.markers]
    for words, size, box in found:
        if min(*box[:2], drawing.width - box[2], drawing.height - box[3]) < 1:
            yield f"over the edge: {words}"
        if any(overlap(box, it) for it in markers):
            yield f"on a marker: {words}"
        if size < SMALLEST:
            yield f"too small: {words}"
    yield from (f"{a[0]} runs into {b[0]}" for a, b in combinations(found, 2) if overlap(a[2], b[2]))


@cache
def drawings(game_id):
    """Both editions on the shorter paper, with the longest first page that each can have."""
    game = GAMES[game_id]
    pages = [it for marked in (True, False) for it in booklet(game, "letter", False, True, marked, (-1.5, 2))]
    pieces = (placed.piece.drawing for page in pages for placed in page.pieces)
    return {*(page.sheet for page in pages), *pieces, *game.art.pictures.values(), *pattern(PAPERS["letter"])}


@EVERY_GAME
@EVERY_LANGUAGE
def test_every_word_fits(game, language):
    assert {it for drawing in drawings(game.id) for it in misfits(drawing, language)} == set()


@EVERY_GAME
def test_every_printed_word_comes_from_the_catalogues(game):
    said = {
        it[0] for drawing in drawings(game.id) for it in lines(drawing.shapes, LANGUAGES[catalogue.STRETCHED])
    }
    bare = {it for it in said if catalogue.FILLER not in it and it.casefold() not in game.title.casefold()}
    assert {it for it in bare if re.search(r"[^\W\d_]{3}", it)} == set()


@EVERY_GAME
@EVERY_LANGUAGE
def test_the_rules_are_printed_whole_and_large_enough_to_read_aloud(game, language):
    pages = game.art.kit(False).rules
    printed = [it for page in pages for it in lines(page.shapes, language)]
    text = " ".join(words for words, _, _ in printed)
    sections = [it for it in pages[1].shapes[-1].given[2] if isinstance(it, Section)]
    paragraphs = [it for section in sections for it in language.say(section.words).split("\n")]
    assert len(paragraphs) > 20 and [it for it in paragraphs if it not in text] == []
    assert printed[-1][1] >= 3.5


def test_a_house_card_makes_room_for_long_words_and_much_text():
    long = typed("Wärmedämmverbundsystemwartungsmaßnahmen" + "m" * 6)
    card = front(
        Look(
            long,
            "#335577",
            "sun",
            Badge("sun", typed("1000"), typed("Maailmanmestaruus")),
            (),
            typed(f"{'Wärme ' * 90}"),
        ),
        False,
    )
    assert list(misfits(card, LANGUAGES["de"])) == []


@TRANSLATIONS
@pytest.mark.parametrize("seed", range(3))
def test_columns_of_cards_in_another_language_are_counted(code, seed):
    """Where a marker is covered, the camera goes by the looks of the English card."""
    photo, counts = area_photo(seed, True, LANGUAGES[code])
    assert Counter(card.face for card in counting.count(photo, GAME, None)) == counts


def test_each_viewer_is_sent_a_printout_and_pictures_in_their_own_language():
    with Watched() as box:

        def fetched(path, code):
            with box.open("GET", path, headers={"Accept-Language": code}) as reply:
                return reply.read()

        def first_page(path, code):
            with pypdfium2.PdfDocument(fetched(path, code)) as document:
                return document[0].get_textpage().get_text_range()

        cards = f"/print/{GAME.id}-a4.pdf"
        assert "Tulosta ensin tämä sivu" in first_page(cards, "fi")
        assert fetched(cards, "en") == printout(GAME)
        assert "Thermometerskala" in first_page("/api/box/scale.pdf", "de")
        assert b">Charbon<" in fetched(f"/art/{GAME.id}/coal.svg", "fr")
