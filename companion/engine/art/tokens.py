"""Small square pieces, which take only straight cuts."""

from dataclasses import replace

from companion.engine.art.lettering import fitted
from companion.engine.art.pictograms import INKS, pictogram
from companion.engine.drawing import Circle, Drawing, Group, Path, Rect, Shape, Text
from companion.words import NO_WORDS, Message

_WHITE = INKS["w"]
_PALE = {INKS[it] for it in "wcys"}


def silhouette(name: str, x: float, y: float, side: float, ink: str, ground: str = _WHITE) -> Group:
    """A pictogram in one colour, with its pale details cut out."""

    def paint(colour: str | None) -> str | None:
        return colour and (ground if colour in _PALE else ink)

    drawn = pictogram(name, x, y, side)
    parts = (it for it in drawn.shapes if isinstance(it, Rect | Circle | Path))
    return replace(
        drawn, shapes=tuple(replace(it, fill=paint(it.fill), stroke=paint(it.stroke)) for it in parts)
    )


def token(side: float, hue: str, low_ink: bool, icon: str = "", label: Message = NO_WORDS) -> Drawing:
    """An icon, a label, or an icon over its label."""
    ink, ground = (hue, _WHITE) if low_ink else (_WHITE, hue)
    shapes: list[Shape] = [Rect(0.9, 0.9, side - 1.8, side - 1.8, ground, hue, 0.4, side / 7)]
    if icon:
        wide = side * (0.66 if label == NO_WORDS else 0.52)
        top = (side - wide) / 2 if label == NO_WORDS else side * 0.11
        shapes.append(silhouette(icon, (side - wide) / 2, top, wide, ink, ground))
    y, size = (side * 0.86, side * 0.28) if icon else (side * 0.7, side * 0.56)
    shapes.append(fitted(Text(side / 2, y, label, size, ink, True, "middle"), side - 4))
    return Drawing(side, side, tuple(shapes))
