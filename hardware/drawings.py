"""Draws the pictures of the building guide. Run it after changing a pin: python hardware/drawings.py"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import radians, tan
from pathlib import Path as File

from companion.devices.box import colour
from companion.engine.art.pictograms import INKS
from companion.engine.drawing import Circle, Drawing, Path, Rect, Shape, Text
from companion.printing.svg import to_svg
from companion.words import typed

PICTURES = File(__file__).with_name("pictures")

# What each of a board's pins is, from pin 1.
PI_HEADER = (
    "3V3 5V 2 5V 3 GND 4 14 GND 15 17 18 27 GND 22 23 3V3 24 10 GND "
    "9 25 11 8 GND 7 0 1 5 GND 6 12 13 GND 19 16 26 20 GND 21"
).split()
PICO_HEADER = (
    "0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15 "
    "16 17 GND 18 19 20 21 GND 22 RUN 26 27 GND 28 VREF 3V3 EN GND VSYS VBUS"
).split()
LENSES = {"Camera Module 3": (66, 41), "Camera Module 3 Wide": (102, 67)}  # degrees of view
VIEW_WIDTH = 910  # millimetres

_INK, _FAINT = INKS["k"], INKS["s"]
_LED_INKS = {"green": INKS["l"], "yellow": INKS["y"], "red": INKS["r"]}
_ROW = 9.0


@dataclass(frozen=True)
class Branch:
    """From one pin, through a resistor and a part, to ground."""

    pin: int
    ohms: int
    part: str
    label: str
    ink: str = _INK


PI = (
    Branch(32, 330, "buzzer", "Buzzer"),
    *(
        Branch(pin, 470, "led", f"LED {n + 1}", _LED_INKS[colour(n, 8)])
        for n, pin in enumerate((36, 11, 15, 16, 18, 22, 37, 13))
    ),
)
PICO = (
    *(Branch(pin, 0, "button", f"Seat {n + 1} button") for n, pin in enumerate((4, 5, 6, 7, 9, 10, 11))),
    *(
        Branch(pin, 470, "led", f"Seat {n + 1} light", INKS["y"])
        for n, pin in enumerate((12, 14, 15, 16, 17, 19, 20))
    ),
    Branch(21, 330, "buzzer", "Buzzer"),
)
PICO_STRIP_PIN = 34


def _page(width: float, height: float, title: str, shapes: list[Shape]) -> Drawing:
    return Drawing(
        width,
        height,
        (Rect(0, 0, width, height, "#ffffff"), Text(4, 8, typed(title), 5, _INK, True), *shapes),
    )


def _wire(outline: str, ink: str = _INK) -> Path:
    return Path(outline, None, ink, 0.6)


def _board(header: list[str], used: set[int], two_sided: bool) -> Iterator[Shape]:
    """A Pi's pins alternate between its two rows. A Pico's run down one side and up the other."""
    yield Rect(12, 13, 18, 104, INKS["f"], radius=2)
    for pin in range(1, len(header) + 1):
        side, row = (
            (pin > 20, pin - 1 if pin <= 20 else 40 - pin) if two_sided else ((pin - 1) % 2, (pin - 1) // 2)
        )
        x, y, on = 17 + 8 * side, 17.5 + 5 * row, pin in used
        yield Circle(x, y, 1.9, INKS["y"] if on else INKS["g"])
        yield Text(
            10.5 + 21 * side,
            y + 1.1,
            typed(str(pin)),
            3.2,
            _INK if on else _FAINT,
            on,
            "start" if side else "end",
        )
    yield Text(
        21, 122, typed("USB at the top" if two_sided else "USB at the bottom"), 3, _INK, anchor="middle"
    )


def _branch(branch: Branch, name: str, y: float) -> Iterator[Shape]:
    yield Text(42, y + 1.2, typed(f"Pin {branch.pin} ({name})"), 3.6, _INK, True)
    yield _wire(f"M78 {y}H160", INKS["b"])
    if branch.ohms:
        yield Rect(85, y - 2.6, 17, 5.2, INKS["t"], _INK, radius=1)
        yield Text(93.5, y + 1.1, typed(f"{branch.ohms} Ω"), 3.2, _INK, anchor="middle")
    if branch.part == "led":
        yield Circle(116, y, 3, branch.ink, _INK)
        yield Text(112, y - 1.2, typed("long"), 2.4, _INK, anchor="end")
    else:
        yield Rect(112.5, y - 3.5, 7, 7, _INK, radius=3.5 if branch.part == "buzzer" else 0.8)
        yield Circle(116, y, 0.8 if branch.part == "buzzer" else 2.2, _FAINT)
    yield Text(122, y - 1.2, typed(branch.label), 3.4, _INK)


def wiring(title: str, branches: tuple[Branch, ...], pico: bool) -> Drawing:
    header, prefix, ground = (PICO_HEADER, "GP", 38) if pico else (PI_HEADER, "GPIO ", 39)
    shapes = list(_board(header, {ground, *(it.pin for it in branches)}, pico))
    for row, branch in enumerate(branches):
        shapes += _branch(branch, prefix + header[branch.pin - 1], 20 + row * _ROW)
    foot = 20 + len(branches) * _ROW
    shapes += [
        Text(42, foot + 1.2, typed(f"Pin {ground} ({header[ground - 1]})"), 3.6, _INK, True),
        _wire(f"M78 {foot}H160V18"),
        Text(158, foot + 4.5, typed("The breadboard’s – rail"), 3, _INK, anchor="end"),
    ]
    return _page(168, max(126, foot + 8), title, shapes)


def strip() -> Drawing:
    rows = (
        (f"Pin 40 ({PICO_HEADER[39]})", "14", "5 V", INKS["r"]),
        (
            f"Pin {PICO_STRIP_PIN} (GP{PICO_HEADER[PICO_STRIP_PIN - 1]})",
            "in at 2, out at 3",
            "Data in",
            INKS["b"],
        ),
        (f"Pin 38 ({PICO_HEADER[37]})", "1 and 7", "Ground", _INK),
    )
    shapes: list[Shape] = [_wire(f"M38 {24 + 12 * n}H138", ink) for n, (*_, ink) in enumerate(rows)]
    shapes += [
        Rect(52, 17, 34, 38, _INK, radius=1),
        Text(69, 15, typed("74AHCT125’s legs"), 3.4, _INK, anchor="middle"),
    ]
    shapes += [
        Rect(138, 17, 26, 38, _FAINT, radius=1),
        Text(151, 15, typed("LED strip"), 3.4, _INK, anchor="middle"),
    ]
    for n, (pin, legs, lead, _) in enumerate(rows):
        y = 25.2 + 12 * n
        shapes += [
            Text(4, y, typed(pin), 3.6, _INK, True),
            Text(69, y, typed(legs), 3.4, "#ffffff", anchor="middle"),
            Text(140, y, typed(lead), 3.4, _INK),
        ]
    shapes += [
        Rect(92, 33.4, 17, 5.2, INKS["t"], _INK, radius=1),
        Text(100.5, 37.1, typed("330 Ω"), 3.2, _INK, anchor="middle"),
    ]
    shapes += [
        _wire("M124 24v4M124 32v1.5M124 38.5V48M120 28h8M120 32h8"),
        Text(124, 22, typed("1000 µF, long leg up"), 2.8, _INK, anchor="middle"),
    ]
    return _page(168, 60, "Step 3 of the table unit: the LED strip", shapes)


def height_for(lens: str) -> float:
    return VIEW_WIDTH / 2 / tan(radians(LENSES[lens][0] / 2))


def camera() -> Drawing:
    shapes: list[Shape] = [Rect(4, 86, 160, 4, INKS["n"]), Rect(150, 12, 2, 74, INKS["t"])]
    for lens, ink in zip(LENSES, (INKS["b"], INKS["o"]), strict=True):
        top = 86 - round(height_for(lens) / 10)
        shapes += [
            _wire(f"M38.5 86L84 {top}L129.5 86", ink),
            Rect(84, top - 4, 68, 1.5, INKS["t"]),
            Rect(81, top - 3, 6, 3, ink),
        ]
        shapes.append(Text(78, top - 1, typed(f"{lens}: {86 - top} cm"), 3.6, _INK, anchor="end"))
    shapes.append(Text(84, 83, typed(f"{VIEW_WIDTH // 10} cm of table"), 3.6, _INK, anchor="middle"))
    return _page(168, 94, "The camera’s height", shapes)


def pictures() -> dict[str, str]:
    drawings = {
        "pi-1-buzzer": wiring("Step 1 on the Pi: ground and the buzzer", PI[:1], pico=False),
        "pi-2-leds": wiring("Step 2 on the Pi: the LEDs, coldest first", PI, pico=False),
        "unit-1-buttons": wiring("Step 1 of the table unit: ground and the buttons", PICO[:7], pico=True),
        "unit-2-lights": wiring("Step 2 of the table unit: seat lights and the buzzer", PICO[7:], pico=True),
        "unit-3-strip": strip(),
        "camera-height": camera(),
    }
    return {f"{name}.svg": to_svg(drawing) + "\n" for name, drawing in drawings.items()}


if __name__ == "__main__":
    for name, svg in pictures().items():
        (PICTURES / name).write_text(svg, encoding="utf-8")
