"""These read the finished PDF, as a printer would."""

import numpy as np
import pypdfium2
import pytest

from companion.engine.errors import Malformed
from companion.printing.markers import plan
from companion.printing.pdf import printout
from companion.printing.raster import rasterise

PX_PER_MM = 3
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


def ink_box(image):
    """Left, top, right and bottom, in pixels."""
    inked = image.min(axis=2) < 200
    xs, ys = np.flatnonzero(inked.any(axis=0)), np.flatnonzero(inked.any(axis=1))
    return np.array([xs[0], ys[0], xs[-1] + 1, ys[-1] + 1])


def sides(corners):
    return np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)


@pytest.mark.parametrize("low_ink", [False, True])
@pytest.mark.parametrize("paper", PAPERS)
def test_every_marker_is_printed_once_at_true_size_within_the_margins(game, read, paper, low_ink):
    planned = plan(game.art, game.zones)
    expected = {**planned.cards, **planned.zones}
    width, height = PAPERS[paper]
    found = []
    for page in rasterise(printout(game, paper, low_ink), PX_PER_MM):
        assert np.array(page.shape[:2]) / PX_PER_MM == pytest.approx((height, width), abs=0.5)
        left, top, right, bottom = ink_box(page) / PX_PER_MM
        assert min(left, top, width - right, height - bottom) >= 6.3
        found += read(page)
    assert sorted(id for id, _ in found) == sorted(expected)
    for id, corners in found:
        assert sides(corners) / PX_PER_MM == pytest.approx(sides(np.array(expected[id].corners)), abs=0.4)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_back_lands_behind_its_front_the_same_way_up(big_game, read, paper):
    planned = plan(big_game.art, big_game.zones)
    weather = {design.face: design.back_face for design in big_game.art.designs(False)}
    pages = list(rasterise(printout(big_game, paper), 2))

    def middle_and_up(corners):
        across, down = (corners[1] - corners[0]) / 20, (corners[3] - corners[0]) / 20
        return np.array([corners.mean(axis=0) + 17.5 * across + 30 * down, -down])

    checked = 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        # As seen through the paper, once it has been flipped on its long edge.
        behind = {}
        for id, corners in read(back):
            middle, up = middle_and_up(corners / 2)
            behind[PAPERS[paper][0] - middle[0], middle[1]] = planned.cards[id].face, up * (-1, 1)
        for id, corners in read(front):
            if id in planned.cards:
                middle, up = middle_and_up(corners / 2)
                ((face, back_up),) = [v for at, v in behind.items() if np.linalg.norm(middle - at) < 2]
                assert face == weather[planned.cards[id].face]
                assert back_up == pytest.approx(up, abs=0.1)
                checked += 1
    assert checked == 200


@pytest.mark.parametrize("paper", PAPERS)
def test_the_scale_check_is_the_size_of_a_bank_card(game, paper):
    page = next(rasterise(printout(game, paper), 10))
    # The outline is the lowest thing on the page, with clear paper above it.
    rows = np.flatnonzero((page.min(axis=2) < 200).any(axis=1))
    top = rows[np.flatnonzero(np.diff(rows) > 1)[-1] + 1]
    left, top, right, bottom = ink_box(page[top:]) / 10
    assert (right - left, bottom - top) == pytest.approx((85.6, 54), abs=0.5)


def test_every_page_says_whose_art_it_is(game):
    with pypdfium2.PdfDocument(printout(game)) as document:
        texts = [page.get_textpage().get_text_bounded() for page in document]
    assert len(texts) == 21
    assert all("not the publisher" in text for text in texts)


def test_low_ink_uses_under_half_the_ink(game):
    full, low = (
        sum(255 - page.mean() for page in rasterise(printout(game, low_ink=low_ink), 3))
        for low_ink in (False, True)
    )
    assert low < full / 2


def test_the_same_printout_is_the_same_bytes(game):
    assert printout(game) == printout(game)


def test_an_unknown_paper_is_refused(game):
    with pytest.raises(Malformed, match="a4 or letter"):
        printout(game, "a3")
