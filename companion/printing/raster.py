"""Prints and cuts out in software: the pieces of the real PDF as pictures, for the simulated camera."""

import threading
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import cv2
import numpy as np
import pypdfium2
from numpy.typing import NDArray
from reportlab.lib.units import mm

from companion.engine.game import Game
from companion.printing.booklet import deck_pages
from companion.printing.pdf import to_pdf
from companion.printing.sheets import Place, Size
from companion.words import ENGLISH, Language, typed

Image = NDArray[np.uint8]  # BGR
Card = tuple[str, int]  # face and copy

_PDFIUM = threading.Lock()


@dataclass(frozen=True, slots=True)
class Cutouts:
    """Every picture is upright. A strip's top left lies at `strips.strip_origin(zone)` in its zone."""

    px_per_mm: float
    fronts: Mapping[Card, Image]
    backs: Mapping[Card, Image]  # bare paper where no back was printed
    strips: Mapping[str, Image]  # by zone id


def cut_out(
    game: Game,
    px_per_mm: float,
    paper: str = "a4",
    low_ink: bool = False,
    backs: bool = False,
    language: Language = ENGLISH,
    marked: bool = True,
) -> Cutouts:
    pages = deck_pages(game, paper, low_ink, backs, marked)
    cut: dict[str, dict[Card, Image]] = {"front": {}, "back": {}, "strip": {}}
    with _PDFIUM:
        for page, image in zip(
            pages, rasterise(to_pdf(pages, typed(game.title), language), px_per_mm), strict=True
        ):
            size = page.sheet.width, page.sheet.height
            for placed in page.pieces:
                cut[placed.kind][placed.name, placed.copy] = _cut(image, size, placed.place, px_per_mm)
    bare = {card: np.full_like(front, 255) for card, front in cut["front"].items() if card not in cut["back"]}
    strips = {zone: image for (zone, _), image in cut["strip"].items()}
    return Cutouts(px_per_mm, cut["front"], bare | cut["back"], strips)


def rasterise(pdf: bytes, px_per_mm: float) -> Iterator[Image]:
    """Whole pages, one at a time. PDFium is not thread-safe: use it from one thread at a time."""
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            yield page.render(scale=px_per_mm / mm).to_numpy().copy()


def _cut(page: Image, paper: Size, place: Place, px_per_mm: float) -> Image:
    # A page is stretched to whole pixels and a piece starts between them, so slicing would shift markers.
    across, down = page.shape[1] / paper[0], page.shape[0] / paper[1]
    width, height = round(place.width * px_per_mm), round(place.height * px_per_mm)
    step_x, step_y = place.width * across / width, place.height * down / height
    source = np.array(
        [
            [step_x, 0, place.x * across + (step_x - 1) / 2],
            [0, step_y, place.y * down + (step_y - 1) / 2],
        ]
    )
    piece = cv2.warpAffine(page, source, (width, height), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    return np.ascontiguousarray(np.rot90(piece, place.turns), dtype=np.uint8)
