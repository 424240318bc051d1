"""The typeface for a line of print, and how wide it comes out. Latin, Greek and Cyrillic all have one.

ReportLab is imported only once something is drawn: every game imports its art, and most runs print nothing.
"""

import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO


def spelt(text: str) -> str:
    """With each accent joined to its letter, since a PDF would set the two side by side.

    Helvetica lacks the narrow space that French puts into large numbers.
    """
    return unicodedata.normalize("NFC", text).replace("\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")


def font(text: str, bold: bool = False) -> str:
    """Helvetica while it has the letters: the camera knows cards that were printed in it by their looks."""
    try:
        spelt(text).encode("cp1252")
    except UnicodeEncodeError:
        return _registered("FiraSans-Bold" if bold else "FiraSans-Regular")
    return "Helvetica-Bold" if bold else "Helvetica"


@cache
def _registered(name: str) -> str:
    from reportlab.pdfbase.pdfmetrics import registerFont
    from reportlab.pdfbase.ttfonts import TTFont

    outlines = (files("fontpkg_fira_sans") / "files" / f"{name}.ttf").read_bytes()
    registerFont(TTFont(name, BytesIO(outlines)))
    return name


def width(text: str, size: float, bold: bool = False) -> float:
    from reportlab.pdfbase.pdfmetrics import stringWidth

    return float(stringWidth(spelt(text), font(text, bold), size))
