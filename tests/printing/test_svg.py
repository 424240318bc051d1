from xml.etree import ElementTree

import pytest

from companion.engine.drawing import Drawing, Group, MarkerSquare, Path, Text
from companion.games import GAMES
from companion.printing.svg import to_svg
from companion.words import typed


def test_text_and_attributes_cannot_break_out():
    words, colour = '<script>"R&D"</script>', '" onload="x'
    (text,) = ElementTree.fromstring(to_svg(Drawing(10, 10, (Text(0, 0, typed(words), 3, colour),))))
    assert (text.text, text.get("fill"), text.get("onload"), len(text)) == (words, colour, None, 0)


def test_markers_are_left_out():
    assert len(ElementTree.fromstring(to_svg(Drawing(30, 30, (), (MarkerSquare(4, 4, 20),))))) == 0


def test_a_line_in_a_group_is_placed_and_not_filled():
    line = Path("M0 0h5v5", stroke="#102030", line=0.5)
    (group,) = ElementTree.fromstring(to_svg(Drawing(20, 10, (Group((line,), 1, 2, 0.5, 90),))))
    assert group.get("transform") == "translate(1 2) rotate(90) scale(0.5)"
    assert group[0].attrib == {"d": "M0 0h5v5", "fill": "none", "stroke": "#102030", "stroke-width": "0.5"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_picture_is_a_small_svg(game):
    for picture in game.art.pictures.values():
        svg = to_svg(picture)
        assert ElementTree.fromstring(svg).tag == "{http://www.w3.org/2000/svg}svg"
        assert len(svg.encode()) < 5000


@pytest.mark.parametrize(
    ("face", "words"),
    [
        ("coal", "Coal R2 –2 R3 –4"),
        ("oil", "Oil R2 –2 R3 –3"),
        ("gas", "Gas R2 –1 R3 –3"),
        ("wood", "Wood R2 –2 R3 –2"),
        ("uranium", "Uranium R2 –1 R3 –2"),
    ],
)
def test_a_card_shows_its_name_and_fines_and_has_a_square_icon(game, face, words):
    assert " ".join(ElementTree.fromstring(to_svg(game.art.pictures[face])).itertext()) == words
    icon = game.art.pictures[f"{face}-icon"]
    assert icon.width == icon.height
