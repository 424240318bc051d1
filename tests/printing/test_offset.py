"""A printer that misaligns its two sides is measured, and then made up for."""

from urllib.error import HTTPError

import cv2
import numpy as np
import pypdfium2
import pytest
from reportlab.lib.units import mm

from companion.engine.errors import Malformed
from companion.games import GAMES
from companion.printing.booklet import booklet
from companion.printing.offset import LIMIT, parsed
from companion.printing.pdf import offset_sheet, printout
from companion.printing.raster import rasterise
from companion.printing.sheets import PAPERS
from tests.printing.test_pdf import ink_box
from tests.watched import Watched

PX_PER_MM = 6


def as_read(paper, slip):
    """What an owner reads against the light, off a printer that puts its backs `slip` mm out."""
    pdf = offset_sheet(paper)
    front, back = (255 - page[..., 0] for page in rasterise(pdf, PX_PER_MM))
    moved = np.float32([[1, 0, slip[0] * PX_PER_MM], [0, 1, slip[1] * PX_PER_MM]])
    front, back = front[:, ::-1], cv2.warpAffine(back, moved, back.shape[::-1])

    def lines(strip):
        edges = np.flatnonzero(np.diff(strip > 127))
        return (edges[::2] + edges[1::2]) / 2 / PX_PER_MM

    def meeting(behind, before):
        assert len(behind) == len(before) == 4 * LIMIT + 1
        return before[np.abs(before[:, None] - behind).min(axis=1).argmin()]

    def at(length):
        return round(length * PX_PER_MM)

    middle, height = PAPERS[paper][0] / 2, PAPERS[paper][1]
    x = meeting(lines(front[at(86)]), lines(back[at(74)])) - slip[0]
    y = meeting(lines(front[at(94) :, at(middle + 7)]), lines(back[at(94) :, at(middle - 7)])) + 94 - slip[1]
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[1].get_textpage()
        boxes = (x - 4, 62, x + 4, 67), (middle - 30, y - 2, middle - 15, y + 2)
        return [
            text.get_text_bounded(left * mm, (height - low) * mm, right * mm, (height - top) * mm)
            for left, top, right, low in boxes
        ]


@pytest.mark.parametrize(("paper", "slip"), [("a4", (1.5, -3)), ("letter", (-4, 4)), ("a4", (0.1, 0.9))])
def test_the_numbers_on_the_test_sheet_put_each_back_behind_its_front(game, paper, slip):
    offset = parsed(",".join(as_read(paper, slip)))
    with pypdfium2.PdfDocument(printout(game, paper, backs=True, marked=False, back_offset=offset)) as pdf:
        fronts, backs = (
            ink_box(pdf[it].render(scale=PX_PER_MM / mm).to_numpy()) / PX_PER_MM for it in (4, 5)
        )
    width, height = PAPERS[paper]
    assert (backs[:2] + backs[2:]) / 2 + slip == pytest.approx((width / 2, height / 2), abs=0.35)
    assert fronts[0] + fronts[2] == pytest.approx(width, abs=0.5)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("paper", PAPERS)
def test_every_back_is_on_its_fronts_sheet_and_moved_by_the_offset(game, paper):
    pages, (width, height) = booklet(game, paper, backs=True, back_offset=(-LIMIT, LIMIT)), PAPERS[paper]
    assert {it.kind for page in pages[1::2] for it in page.pieces} == {"back"}
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        places = {(it.name, it.copy): it.place for it in front.pieces}
        for it in back.pieces:
            own, (x, y) = places[it.name, it.copy], (it.place.x, it.place.y)
            assert (x, y) == pytest.approx((width - own.x - own.width - LIMIT, own.y + LIMIT))
            assert min(x, height - y - own.height) >= 6.3


@pytest.mark.parametrize("text", ["", "1", "1,2,3", "1,5,2,5", "a,b", "4.1,0", "0,-5", "nan,0", "inf,0"])
def test_a_wrong_offset_is_told_the_limits(text):
    with pytest.raises(Malformed, match="each from -4 to 4"):
        parsed(text)


def test_an_offset_needs_backs(game):
    with pytest.raises(Malformed, match="no backs to move"):
        booklet(game, back_offset=(1, 0))


def test_the_pages_choices_reach_the_pdf(game):
    with Watched() as box:

        def fetched(path):
            with box.open("GET", path) as reply:
                return reply.read()

        made = printout(game, "letter", True, True, marked=False, back_offset=(-1.5, 2))
        assert fetched(f"/print/{game.id}-letter.pdf?low-ink&no-markers&backs&back-offset=-1.5,2") == made
        assert fetched("/print/offset-test/letter.pdf") == offset_sheet("letter")
        with pytest.raises(HTTPError, match="400"):
            fetched(f"/print/{game.id}-a4.pdf?backs&back-offset=9,0")
