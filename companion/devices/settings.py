"""What the owner can set for each device. A description finishes the sentence "It must be ..."."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, Strict, model_validator

# BCM numbers on the 40-pin header. 0 and 1 belong to the HAT's identity chip.
Pin = Annotated[int, Strict(), Field(ge=2, le=27)]
Side = Annotated[int, Strict(), Field(ge=240, le=4608, multiple_of=2)]

# Artwork is read at about 2 pixels to the millimetre, and the widest view is some 150 cm of table.
WHOLE_TABLE = (3072, 1728)


class Section(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class CameraSettings(Section):
    source: Annotated[str, Field(min_length=1)] | Annotated[int, Field(ge=0, le=999)] = Field(
        default="auto", description='"auto", "none", "pi", a webcam\'s number or the path of a video'
    )
    size: Literal["auto"] | Annotated[tuple[Side, Side], Strict(False)] = Field(
        default="auto",
        description='an even width and height from 240 to 4608, such as [2304, 1296], or "auto"',
    )
    focus: Literal["auto"] | Annotated[float, Field(ge=10, le=500)] = Field(
        default="auto", description='"auto" or the centimetres from lens to table, from 10 to 500'
    )
    mains_hz: Literal[50, 60] = Field(default=50, description="50 or 60")

    @property
    def largest(self) -> tuple[int, int]:
        return WHOLE_TABLE if self.size == "auto" else self.size


class BuzzerSettings(Section):
    kind: Literal["passive", "active", "none"] = Field(
        default="passive", description='"passive", "active" or "none"'
    )
    pin: Pin = Field(default=12, description="a GPIO (BCM) number from 2 to 27")


class ThermometerSettings(Section):
    pins: tuple[Pin, ...] = Field(
        default=(16, 17, 22, 23, 24, 25, 26, 27),
        strict=False,
        description="a list of GPIO (BCM) numbers from 2 to 27, such as [16, 17, 22]",
    )
    leds: Annotated[int, Field(ge=0)] | None = Field(
        default=None, description="how many LEDs are fitted, or 0 for no thermometer"
    )

    @property
    def fitted(self) -> tuple[int, ...]:
        """The pins that have an LED, coldest first."""
        return self.pins[: self.leds]


class GpioSettings(Section):
    chip: Literal["auto"] | Annotated[int, Field(ge=0, le=999)] = Field(
        default="auto", description='"auto" or the N of /dev/gpiochipN'
    )


class UnitSettings(Section):
    port: Annotated[str, Field(min_length=1)] = Field(
        default="auto", description='"auto", "none" or a serial port, such as "/dev/ttyACM0" or "COM3"'
    )
    pixels: Annotated[int, Field(ge=0, le=60)] = Field(
        default=8, description="how many pixels the table unit's thermometer has, from 0 to 60"
    )


class HardwareSettings(Section):
    buzzer: BuzzerSettings = BuzzerSettings()
    thermometer: ThermometerSettings = ThermometerSettings()
    gpio: GpioSettings = GpioSettings()
    unit: UnitSettings = UnitSettings()

    @model_validator(mode="after")
    def _wiring_is_possible(self) -> Self:
        leds, pins = self.thermometer.leds, self.thermometer.pins
        if leds is not None and leds > len(pins):
            raise ValueError(
                f"thermometer.leds is {leds} but thermometer.pins lists {len(pins)}. Give each LED a pin."
            )
        for pin in pins:
            if pins.count(pin) > 1:
                raise ValueError(f"thermometer.pins lists {pin} twice. Give each LED its own pin.")
        if self.buzzer.kind != "none" and self.buzzer.pin in self.thermometer.fitted:
            raise ValueError(
                f"buzzer.pin is {self.buzzer.pin}, which is also in thermometer.pins. Move one of them."
            )
        return self
