"""The typeface for a line of print. Latin, Greek and Cyrillic all have one."""

import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont


def spelt(text: str) -> str:
    """With each accent joined to its letter, since a PDF would set the two side by side."""
    return unicodedata.normalize("NFC", text)


def font(text: str, bold: bool = False) -> str:
    """Helvetica while it has the letters: the camera knows cards that were printed in it by their looks."""
    try:
        spelt(text).encode("cp1252")
    except UnicodeEncodeError:
        return _registered("FiraSans-Bold" if bold else "FiraSans-Regular")
    return "Helvetica-Bold" if bold else "Helvetica"


@cache
def _registered(name: str) -> str:
    outlines = (files("fontpkg_fira_sans") / "files" / f"{name}.ttf").read_bytes()
    pdfmetrics.registerFont(TTFont(name, BytesIO(outlines)))
    return name


def width(text: str, size: float, bold: bool = False) -> float:
    return float(pdfmetrics.stringWidth(spelt(text), font(text, bold), size))
