"""Every European alphabet prints."""

import unicodedata

import cv2
import pypdfium2
import pytest
from reportlab.pdfbase import pdfmetrics

from companion.engine.art import fonts
from companion.engine.art.badges import Badge
from companion.engine.art.house_cards import Look, front
from companion.engine.drawing import Drawing
from companion.printing import extras
from companion.printing.booklet import Page
from companion.printing.pdf import to_pdf
from companion.printing.raster import rasterise
from companion.words import typed

NAMES = ["Домашняя сеть", "Ґанок їжака", "Σπίτι μας", "Łódź țară őrség", "Café", "Zoe\u0308 ż"]


def words(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].get_textpage().get_text_range()


@pytest.mark.parametrize("name", NAMES)
def test_the_tent_shows_a_networks_name_and_its_code_holds_it_as_utf_8(name):
    pdf = extras.tent("http://10.0.0.2/", "http://box.local/", (name, "secret"))
    assert unicodedata.normalize("NFC", name) in words(pdf)
    code = next(rasterise(pdf, 5))[950:1230, 70:360]
    held = cv2.QRCodeDetector().detectAndDecodeBytes(code)[0]
    assert f"S:{name};".encode() in held


@pytest.mark.parametrize("name", NAMES)
def test_a_card_shows_its_name_and_text(name):
    card = front(Look(typed(name), "#335577", "sun", Badge("sun"), text=typed(name)), low_ink=False)
    pdf = to_pdf([Page(Drawing(card.width, card.height, card.shapes))], typed("A card"))
    assert words(pdf).count(unicodedata.normalize("NFC", name)) == 2


@pytest.mark.parametrize("bold", [False, True])
def test_the_font_has_every_european_letter(bold):
    blocks = [(0xC0, 0x17F), (0x218, 0x21B), (0x386, 0x3CE), (0x400, 0x45F), (0x490, 0x491), (0x1E80, 0x1E85)]
    letters = {code for low, high in blocks for code in range(low, high + 1) if chr(code).isalpha()}
    assert letters <= pdfmetrics.getFont(fonts.font("ж", bold)).face.charToGlyph.keys()


def test_the_longest_and_widest_name_stays_on_the_tent():
    page = next(rasterise(extras.tent("http://10.0.0.2/", "http://box.local/", ("Ш" * 32, "")), 2))
    assert page[480:520, :26].min() == 255 and page[480:520, 26:60].min() < 128
