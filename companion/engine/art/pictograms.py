"""Small flat pictures on a 24 × 24 square.

Shapes are separated by `;`. Each is a colour's letter, a line width if it is stroked rather than filled,
and then `o x y radius`, `r x y width height` or an SVG path.
"""

from companion.engine.drawing import Circle, Group, Path, Rect, Shape

SIDE = 24.0
INKS = {
    "k": "#20242e",
    "g": "#6b7482",
    "s": "#c3cad4",
    "w": "#ffffff",
    "r": "#d6392c",
    "o": "#f08a24",
    "y": "#ffd23f",
    "l": "#74c043",
    "f": "#24743a",
    "b": "#1673c4",
    "c": "#8fd8f2",
    "n": "#8a5a33",
    "t": "#e8bf8a",
    "p": "#f58fb0",
    "v": "#7b3fa0",
}

_CLOUD = "M6 16a4.2 4.2 0 0 1-.4-8.4a6 6 0 0 1 11.4-1a4.8 4.8 0 0 1 1 9.4z"
_SEA = "b M0 19q3-2 6 0t6 0t6 0t6 0v4H0z"
_WHEELS = "k o 6.5 18.5 2.7;k o 17.5 18.5 2.7;s o 6.5 18.5 1;s o 17.5 18.5 1"

PICTOGRAMS = {
    "atom": "y o 12 12 11;k M12 12l-4.5-7.8a9 9 0 0 1 9 0zM12 12h9a9 9 0 0 1-4.5 7.8z"
    "M12 12l-4.5 7.8A9 9 0 0 1 3 12z;y o 12 12 3;k o 12 12 1.8",
    "ball": "w o 12 12 10;k1 o 12 12 10;k M12 8l4 3l-1.5 4.5h-5L8 11z;"
    "k1 M12 8V2M16 11l5.5-2M14.5 15.5l3.3 4.5M9.5 15.5L6.2 20M8 11L2.5 9",
    "balloons": "g.6 M8 13l4 10l5-11;r o 8 8 5.5;b o 17 7.5 5;w1 M5 7q.5-2 2.5-2.5",
    "banana": "y M3 9q7 9 17-4q3 14-9 15Q4 19 3 9z;n1.5 M20 5l.5-2;o.7 M5 13q9 7 14.5-4",
    "barrel": "v r 6 3 12 18;k1.5 M5.5 3h13M5.5 9h13M5.5 15h13M5.5 21h13;y o 12 12 2",
    "beam": "g M3 3h18v4h-7v10h7v4H3v-4h7V7H3z;s o 6 5 .9;s o 18 5 .9;s o 6 19 .9;s o 18 19 .9",
    "bee": "c o 9 7 4;c o 15 6 3.5;y M3 15a9 6 0 0 1 18 0a9 6 0 0 1-18 0z;k2 M8 10.5v9M13 10v10;"
    "k o 18 14 1;k M3.5 13.5L0 15l3.5 1.5z",
    "bike": "k1.3 o 5.5 16 4.5;k1.3 o 18.5 16 4.5;"
    "r1.4 M5.5 16L9 9h7l-4 7zM18.5 16L15 6h3M12 16L8.5 7M7 7h3.5",
    "bin": "f M5 7h14l-1.5 15h-11z;l r 4 4 16 3;w1.3 M9 17l3-6l3 6zM10.5 15.5L9 17l1.5 1.5",
    "bolt": "y M14 1L4 14h6l-1 9l11-14h-7z;o.8 M14 1L4 14h6l-1 9l11-14h-7z",
    "book": "b M1 6h22v15H1z;w M12 6Q7 3 3 4v14q5-1 9 2q4-3 9-2V4q-4-1-9 2z;"
    "g.7 M12 6v13M5 8l5 1M5 12l5 1M14 9l5-1M14 13l5-1",
    "bottle": "c M10 4h4v3l3 3v12H7V10l3-3z;b r 9.5 1.5 5 3;b r 7 13 10 5",
    "box": "t M3 8l9 4v10l-9-4z;n M21 8l-9 4v10l9-4z;o M12 3l9 5l-9 4l-9-4z;w1.3 M7.5 5.7l9 4.3v3",
    "bridge": f"{_SEA};r1.5 M0 14h17M6 19V4M0 12q4-2 6-8q3 8 11 9;r.7 M3 10v4M9 9v5M13 12v2",
    "briefcase": "k1.5 M9 7V4h6v3;n r 2 7 20 14;k.8 M2 13h20;y r 10.5 11.5 3 3.5",
    "cactus": "t M0 23q12-6 24 0z;f4 M12 20V4;f2.6 M5.5 8v4q0 2 6 2M18.5 6v4q0 2-6 2",
    "car": f"r M1 18v-5l4-1l3-6h8l4 6l3 1v5z;c M7.3 12l2-4.5h2.2V12zM13 7.5h2.2l3 4.5H13z;{_WHEELS}",
    "cloud": f"w {_CLOUD};g.8 {_CLOUD}",
    "coin": "o o 12 12 10;y o 12 12 8;n1.5 M15 9q-6-3-6 .5q0 2 3 2.5t3 2.5q0 3.5-6 .5M12 6v12",
    "cow": "t M5 7L4 2l4 4zM19 7l1-5l-4 4z;n M0 8h24l-5 4H5z;w M6 5h12l-1 12H7z;k M6 5h5l-1 6l-3.5 1z;"
    "p M8 14h8a4 4 0 0 1 0 8H8a4 4 0 0 1 0-8z;k o 15 10 1;k o 9 18 1;k o 15 18 1",
    "cross": "w r 3 5 18 17;g.7 r 3 5 18 17;r M10 7h4v3h3v4h-3v3h-4v-3H7v-4h3z;b r 10 18 4 4",
    "cup": "n1.7 M17 11q6 0 4 4q-1 2-5 2;w M4 9h14l-2 12H6z;n1 M4 9h14l-2 12H6z;"
    "g1 M9 6q-2-2 0-4M13 6q-2-2 0-4",
    "dam": "c r 0 8 10 14;g M8 4h5l5 18H8z;b M13 11q7 0 8 8h3v3h-6q0-8-4-8z;s r 7 3 7 2",
    "derrick": "k1.2 M6 22L11 6h2l5 16M8 16h8M9.5 11h5L8 16l10 6M3 22h18;"
    "k M12 6Q4 4 7 1q3 0 5 4q2-4 5-4q3 3-5 5z",
    "dice": "w r 3 3 18 18;k1 r 3 3 18 18;r o 8 8 1.7;r o 16 8 1.7;r o 12 12 1.7;r o 8 16 1.7;r o 16 16 1.7",
    "drop": "k M12 1c3 6 8 10 8 14a8 8 0 0 1-16 0c0-4 5-8 8-14z;w1.2 M8 15q0 3 3 4",
    "eye": "w M1 12q11-13 22 0q-11 13-22 0z;k1 M1 12q11-13 22 0q-11 13-22 0z;b o 12 12 4.5;k o 12 12 2",
    "factory": "s o 19 3 2.7;s o 15 2.5 1.8;r r 17 6 4 10;g M2 22V10l5 3v-3l5 3v-3l5 3h5v9z;"
    "y M4 16h3v3H4zM10 16h3v3h-3zM16 16h3v3h-3z",
    "fish": "o M2 12q7-10 15-2l5-4v12l-5-4q-8 8-15-2z;w o 7 11 1.5;k o 7 11 .7;w1 M11 8q2 4 0 8",
    "flag": "l M0 23q12-7 24 0z;k1.2 M9 20V2;r M9.5 2L20 6L9.5 10z;w o 16 19 1.5",
    "flame": "r M12 1q8 7 8 14a8 8 0 0 1-16 0q0-4 3-7l2 3q0-6 3-10z;"
    "y M12 12q4 4 4 7a4 3.5 0 0 1-8 0q0-3 4-7z",
    "flask": "w M9 2h6v7l6 12H3L9 9z;l M6.5 14h11l3.5 7H3z;k1 M8 2h8M9 2v7L3 21h18L15 9V2;l o 12 10.5 1.2",
    "fridge": "w r 6 1 12 21;g1 M6 1h12v21H6zM6 9h12M8.5 4v3M8.5 11v5;r o 14.5 13 1.2",
    "gnome": "b M6 23l2-9h8l2 9z;t o 12 11 3.7;w M8 12h8l-4 8z;r M7 10l6-10l4 10z;p o 12 12 1.2",
    "hammer": "n2.8 M4 21L15 9;g M9 5l5-4l9 9l-4 4z;o1 M20 17l2 2M17 18v3",
    "house": "t r 4 11 16 11;r M1 12L12 2l11 10z;n r 7 15 4 7;c r 13.5 14 4 4",
    "ice": f"w M3 19L8 8l3 3l3-8l7 16z;c M14 3l7 16h-8l2-8z;{_SEA}",
    "ice-cream": "t M7 12h10l-5 11z;p o 9.5 9.5 3.7;n o 14.5 9.5 3.7;w o 12 5 3.7;r o 12 1.7 1.2",
    "log": "n M6 7h13a4 5.5 0 0 1 0 11H6z;t o 6 12.5 5.5;n.8 o 6 12.5 2.7;l M15 7q0-5 5-5q0 5-5 5z",
    "megaphone": "k r 6 14 3 7;r M2 9h5l11-6v18L7 15H2z;o1.3 M20.5 8l2.5-1M20.5 12h3M20.5 16l2.5 1",
    "mountain": "g M0 22L9 4l5 9l3-4l7 13z;w M9 4l3.7 6.7L10 10l-2 2l-2-2z",
    "news": "w r 3 3 18 18;g.8 M3 3h18v18H3zM13 12h6M13 15h6M13 18h6;k r 5 5.5 14 3.5;r r 5 11.5 6 7",
    "no": "w o 12 12 10;r3 o 12 12 9.5;r3 M5.5 5.5l13 13",
    "palm": "n2.2 M13 22q2-8-1-14;f "
    "M12 8Q5 5 1 12q1-10 11-5Q7 2 5 2q6-2 7 4q3-6 9-4q-5 1-8 5q9-2 10 6q-4-6-11-5z",
    "pan": "n2.7 M16 9l6-6;k o 10 14 9;w M5 13q1-5 6-4t4 5t-6 5t-4-6z;y o 10 14 2.2",
    "paw": "n M12 11q4 0 7 7q0 4-4 3t-6 0t-4-3q3-7 7-7z;n o 4 11 2.5;n o 9 5.5 2.7;n o 15 5.5 2.7;"
    "n o 20 11 2.5",
    "person": "b M3 23q0-10 9-10t9 10z;t o 12 7 5;r M12 13l1.5 2l-.5 6h-2l-.5-6z",
    "pick": "n2 M4 22L16 7;g M5 4q13-4 18 12Q17 6 5 4z",
    "plane": "b M10 11L6 3h3l8 8zM10 14l-4 8h3l8-8z;w M1 7h2l2 3.5h14q5 2 0 4H3z;"
    "g.7 M1 7h2l2 3.5h14q5 2 0 4H3z",
    "rain": f"g {_CLOUD};b1.6 M7 18.5l-1.5 4M12.5 18.5l-1.5 4M18 18.5l-1.5 4",
    "reactor": "w o 10 4 3.2;w o 15 3 2.7;s M6 6h12q-2 8 3 16H3q5-8 3-16z;y o 12 16 3.5;k o 12 16 1.2;"
    "r r 6.3 8 11.4 1.7",
    "road": "g M9 2h6l8 20H1z;y1.3 M12 3v3M12 9v4M12 16v5",
    "rocket": "o M9.5 18h5L12 24z;r M8 12l-4 7h16l-4-7z;w M12 0q6 6 4 18H8Q6 6 12 0z;b o 12 9 2.2",
    "ship": f"r r 13 3 3 5;w r 6 7 12 7;k M1 13h22l-4 7H4z;b M8 9h2v2H8zM11 9h2v2h-2zM14 9h2v2h-2z;{_SEA}",
    "shirt": "p M8 3q4 4 8 0l7 5l-3 4l-2-1v11H6V11l-2 1l-3-4z;w1.3 M6.5 14h11M6.5 18h11",
    "smile": "y o 12 12 10.5;k o 8.5 9.5 1.4;k o 15.5 9.5 1.4;k1.4 M7 14q5 6 10 0",
    "smog": f"k {_CLOUD};g1.5 M4 19h12M9 22h11",
    "snow": "b1.6 M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 3.5l3 3l3-3M9 20.5l3-3l3 3",
    "solar": "y o 19 4.5 3.7;g r 11 17 2 5;b M5 8h15l3 10H1z;c.7 M3 13h18.5M10 8l-1.5 10M15 8l.7 10",
    "sparkle": "v M10 4l2.5 7l7 2.5l-7 2.5L10 23l-2.5-7l-7-2.5l7-2.5z;"
    "o M19 0l1.3 3.7L24 5l-3.7 1.3L19 10l-1.3-3.7L14 5l3.7-1.3z",
    "speedboat": f"c M9 13l3-4h3l3 4z;r M2 13h21l-6 6H3z;{_SEA}",
    "statue": "g r 6 17 12 6;o M9 17V8h6v9z;o o 12 4.5 2.7;o1.8 M15 9l4-5M9 9l-2 5",
    "steak": "w M2 12q0-9 12-8t8 8q-2 3-7 4t-8 3t-5-7z;"
    "r M3.7 12q0-7.5 10-6.5t6.5 6q-1.5 2-6 3t-7 3t-3.5-5.5z;w o 9 11 2",
    "strawberry": "r M12 23Q2 15 4 8q8-4 16 0q2 7-8 15z;f M12 9L5 7l5-1l2-5l2 5l5 1z;"
    "y1.2 M8 12v.5M16 12v.5M12 13v.5M10 17v.5M14 17v.5",
    "sun": "o1.7 M12 1v22M1 12h22M4.2 4.2l15.6 15.6M4.2 19.8L19.8 4.2;y o 12 12 7",
    "television": "k1 M8 1l4 5l4-5;k r 1 6 22 15;c r 3 8 18 11;l M3 19l6-6l4 4l3-2l5 4z",
    "thermometer": "k7 M12 4v12;k o 12 18 5.7;w4.6 M12 4v12;r o 12 18 4.4;r2.6 M12 8v9",
    "tornado": "g2.4 M2 4h20M4 8.5h14M8 13h10M11 17.5h5M10 22h2",
    "tower": "g1 M12 0v4;b M9 4h6v5h2v14H7V9h2z;c1 M11 6.5h2M9.5 11.5h5M9.5 15h5M9.5 18.5h5",
    "tractor": "f M3 4h9l1 7h9v7H3z;c r 5 6 5.5 5;k r 18 6 1.5 5;k o 7 17 5.5;y o 7 17 2.3;k o 19 19.5 3;"
    "y o 19 19.5 1.2",
    "train": "k1.3 M7 19l-3 4M17 19l3 4;r M8 2h8q4 0 4 4v13H4V6q0-4 4-4z;c r 6.5 5.5 11 6;y o 8 15.5 1.4;"
    "y o 16 15.5 1.4",
    "tree": "n r 10.5 14 3 9;f o 7 12 5;f o 17 12 5;l o 12 7.5 6.5",
    "trophy": "o1.5 M6 5H2q0 7 6 7M18 5h4q0 7-6 7;y M5 2h14q0 12-6 13v4h-2v-4Q5 14 5 2z;n r 7 19 10 3.5",
    "truck": f"o r 1 5 14 13;b M15 9h5l3 4v5h-8z;c M16.5 10.5h3l2 3h-5z;{_WHEELS}",
    "turbine": "g M11.3 9h1.4l1 14h-3.4z;"
    "w M12 9l-1.7-2L12 0l1.3 7zM12 9l2.7-.5l6 6l-7.7-3.7zM12 9l-.8 2.5l-8.2 3l6.5-5.7z;"
    "g.5 M12 9l-1.7-2L12 0l1.3 7zM12 9l2.7-.5l6 6l-7.7-3.7zM12 9l-.8 2.5l-8.2 3l6.5-5.7z;r o 12 9 1.4",
    "wave": "b M0 22V16Q6 14 8 7t12-3q-7 1-5 7t9 5v6z;w1.2 M10.5 8q2-4 6-4M3 19h6M14 19h6",
    "wheat": "n1.2 M12 23V6;o M12 8q-3-4 0-8q3 4 0 8zM12 13q-6 0-7-6q6 0 7 6q1-6 7-6q-1 6-7 6z"
    "M12 19q-6 0-7-6q6 0 7 6q1-6 7-6q-1 6-7 6z",
    "wind": "b1.9 M1 9h13a3.2 3.2 0 1 0-3-4M1 13h18a3.2 3.2 0 1 1-3 4M3 17h7",
    "yawn": "v2 M3 13h7l-7 8h7M13 3h8l-8 9h8",
}

# What badges and tokens say. They illustrate no card.
_SIGNS = {
    "star": "o M12 1l3.3 7.2l7.7.9l-5.7 5.3l1.5 7.7L12 18.3l-6.8 3.8l1.5-7.7L1 9.1l7.7-.9z",
    "clock": "w o 12 13 9.5;k1.6 o 12 13 9.5;r1.8 M12 7v6l4 2;k2 M9.5 1.5h5",
}


def pictogram(name: str, x: float = 0, y: float = 0, side: float = SIDE) -> Group:
    return Group(
        tuple(map(_shape, (PICTOGRAMS.get(name) or _SIGNS[name]).split(";"))), x, y, round(side / SIDE, 3)
    )


def _shape(text: str) -> Shape:
    pen, outline = text.split(" ", 1)
    ink, line = INKS[pen[0]], float(pen[1:] or 0)
    fill, stroke = (None, ink) if line else (ink, None)
    if outline[0] == "M":
        return Path(outline, fill, stroke, line)
    x, y, *size = map(float, outline.split()[1:])
    if outline[0] == "o":
        return Circle(x, y, size[0], fill, stroke, line)
    return Rect(x, y, size[0], size[1], fill, stroke, line)
