"""A drawing as SVG for the pages. Markers are left out, since no camera reads a screen."""

from collections.abc import Sequence
from html import escape

from companion.engine.drawing import Circle, Drawing, Group, Path, Rect, Shape, Text, Worded
from companion.words import ENGLISH, Language


def to_svg(drawing: Drawing, language: Language = ENGLISH) -> str:
    root = _attributes(
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {drawing.width:g} {drawing.height:g}",
        font_family="Helvetica,Arial,sans-serif",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return f"<svg{root}>{_elements(drawing.shapes, language)}</svg>"


def _elements(shapes: Sequence[Shape], language: Language) -> str:
    return "".join(_element(shape, language) for shape in shapes)


def _element(shape: Shape, language: Language) -> str:
    match shape:
        case Worded(lay_out, given):
            return _elements(lay_out(language, *given), language)
        case Rect(x, y, width, height):
            box = _attributes(x=x, y=y, width=width, height=height, rx=shape.radius or None)
            return f"<rect{box}{_paint(shape)}/>"
        case Circle(x, y, radius):
            return f"<circle{_attributes(cx=x, cy=y, r=radius)}{_paint(shape)}/>"
        case Path(outline):
            return f"<path{_attributes(d=outline)}{_paint(shape)}/>"
        case Text(x, y, text, size, fill, bold, anchor):
            weight = "bold" if bold else None
            style = _attributes(x=x, y=y, font_size=size, fill=fill, font_weight=weight, text_anchor=anchor)
            return f"<text{style}>{escape(language.say(text))}</text>"
        case Group(shapes, x, y, scale, degrees):
            transform = f"translate({x:g} {y:g}) rotate({degrees:g}) scale({scale:g})"
            return f'<g transform="{transform}">{_elements(shapes, language)}</g>'


def _paint(shape: Rect | Circle | Path) -> str:
    line = shape.line if shape.stroke else None
    return _attributes(fill=shape.fill or "none", stroke=shape.stroke, stroke_width=line)


def _attributes(**values: str | float | None) -> str:
    return "".join(
        f' {name.replace("_", "-")}="{escape(value) if isinstance(value, str) else format(value, "g")}"'
        for name, value in values.items()
        if value is not None
    )
