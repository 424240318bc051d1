"""Low ink: the same shapes as outlines on bare paper."""

from dataclasses import replace

from companion.engine.drawing import Group, Shape, Text, Worded
from companion.words import Language

_LINE = 0.3


def outlined(shape: Shape, ink: str, scale: float = 1) -> Shape:
    """Filled shapes turn white rather than clear, so that they still hide what is behind them."""
    if isinstance(shape, Group):
        return replace(shape, shapes=tuple(outlined(s, ink, scale * shape.scale) for s in shape.shapes))
    if isinstance(shape, Worded):
        return Worded(_outlined_in, (shape, ink, scale))
    if isinstance(shape, Text):
        return replace(shape, fill=ink)
    return replace(shape, fill="#ffffff" if shape.fill else None, stroke=ink, line=_LINE / scale)


def inked(shape: Shape, ink: str, low_ink: bool) -> Shape:
    return outlined(shape, ink) if low_ink else shape


def _outlined_in(language: Language, worded: Worded, ink: str, scale: float) -> list[Shape]:
    return [outlined(it, ink, scale) for it in worded.lay_out(language, *worded.given)]
