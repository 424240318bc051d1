"""The trains, the trucks and the drums."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from companion.engine.notes import who
from companion.engine.parsing import EXACT, Json
from companion.engine.signals import Thermometer
from companion.games.global_warming.constants import DRUM_NAMES, DRUMS, EDITION, TARGETS
from companion.games.global_warming.deck.cards import Terms
from companion.games.global_warming.deck.effects import MoveDrum

BLACK = -1  # stands for the black train among seats


class DrumOptions(BaseModel):
    model_config = EXACT

    drums_rearm: bool = False
    drum_ties: Literal["larger", "smaller"] = "larger"


@dataclass(frozen=True, slots=True)
class Marker:
    """A truck or a train, with what moved it there, for the itemised score."""

    at: int = 0
    causes: dict[str, int] = field(default_factory=dict)

    def moved(self, by: int, cause: str) -> "Marker":
        by = max(by, -self.at)
        return Marker(self.at + by, {**self.causes, cause: self.causes.get(cause, 0) + by}) if by else self


@dataclass(slots=True)
class Tracks:
    options: DrumOptions
    trucks: list[Marker]
    trains: list[Marker]
    owes_green: list[bool]
    cooled: list[int]  # by each seat's green cards
    black: int = 0
    drums: list[int | None] = field(default_factory=lambda: list(DRUMS))  # None once it has left the track
    # By drum: the trains that set it off.
    fired: list[tuple[int, ...]] = field(default_factory=lambda: [(), ()])
    warmed_by: int | None = None  # whose card last moved the black train on
    edition: int = 1

    @classmethod
    def start(cls, players: int, options: DrumOptions, edition: int = EDITION) -> "Tracks":
        markers = [Marker()] * players
        return cls(options, markers, markers.copy(), [False] * players, [0] * players, edition=edition)

    def copy(self) -> "Tracks":
        lists = self.trucks.copy(), self.trains.copy(), self.owes_green.copy(), self.cooled.copy()
        drums = self.drums.copy(), self.fired.copy()
        return Tracks(self.options, *lists, self.black, *drums, self.warmed_by, self.edition)

    @property
    def seats(self) -> range:
        return range(len(self.trains))

    @property
    def target(self) -> int:
        return TARGETS[len(self.trains)]

    @property
    def last_drum(self) -> int:
        return self.drums[-1] or DRUMS[-1]

    @property
    def ending(self) -> str | None:
        """A catastrophe outranks a happiness win on the same card."""
        if self.black >= self.last_drum:
            return "catastrophe"
        return "happiness" if any(truck.at >= self.target for truck in self.trucks) else None

    @property
    def doomed(self) -> bool:
        """Once the black train has reached the third drum, the rest of the card cannot part them."""
        return self.black >= self.last_drum and self.edition > 1

    def places(self) -> dict[str, int | None]:
        """Of every piece, by its name."""
        return {
            "black train": self.black,
            **{f"{who(seat)}’s train": train.at for seat, train in enumerate(self.trains)},
            **{f"{who(seat)}’s truck": truck.at for seat, truck in enumerate(self.trucks)},
            **{f"{name} drum": at for name, at in zip(DRUM_NAMES, self.drums, strict=True)},
        }

    def clockwise(self, first: int) -> list[int]:
        return [(first + step) % len(self.trains) for step in self.seats]

    def affected(self, whom: str, seat: int, chosen: int | None) -> list[int]:
        worst = max(train.at for train in self.trains)
        everyone = self.clockwise(seat)
        return {
            "self": [seat],
            "chosen": [] if chosen is None else [chosen],
            "others": everyone[1:],
            "all": everyone,
            "worst_polluter": [other for other in everyone if worst and self.trains[other].at == worst],
        }[whom]

    # Each of these returns what to move on a real board.

    def warm(self, by: int, seat: int) -> str:
        self.black = max(self.last_drum if self.doomed else 0, self.black + by)
        self.warmed_by = seat if by > 0 else self.warmed_by
        return f"black train to {self.black}"

    def blame(self, seat: int, by: int, cause: str) -> str:
        self.trains[seat] = self.trains[seat].moved(by, cause)
        return f"{who(seat)}’s train to {self.trains[seat].at}"

    def cheer(self, seat: int, by: int, cause: str) -> str:
        self.trucks[seat] = self.trucks[seat].moved(by, cause)
        return f"{who(seat)}’s truck to {self.trucks[seat].at}"

    def burn(self, seat: int, warming: int) -> list[str]:
        return [self.warm(warming, seat), self.blame(seat, warming, "Industry cards")]

    def buy(self, seat: int, terms: Terms) -> list[str]:
        """A consumer card or a green one."""
        moved = (
            [self.cheer(seat, terms.happiness, f"{terms.colour.title()} cards")] if terms.happiness else []
        )
        if terms.colour == "green":
            self.owes_green[seat] = False
            self.cooled[seat] += min(terms.cooling, self.black)
            moved += [self.warm(-terms.cooling, seat)] if terms.cooling else []
        return moved

    def follow_arrow(self, value: str) -> str:
        drum, by = map(int, value.split(":"))
        self.drums[drum] = (self.drums[drum] or 0) + by
        return f"{DRUM_NAMES[drum]} drum to {self.drums[drum]}"

    def can_shift(self, drum: int, by: int) -> bool:
        """The drums keep their order, and stay on the track."""
        if self.drums[drum] is None or self.doomed:
            return False
        places = [0, *(at + by * (index == drum) for index, at in enumerate(self.drums) if at is not None)]
        return places == sorted(set(places))

    def drum_moves(self, arrow: MoveDrum) -> dict[str, str]:
        """Labels, by a value such as `0:-2`: the drum, and how far it goes."""
        sign = 1 if arrow.direction == "up" else -1
        return {
            f"{drum}:{sign * steps}": f"{DRUM_NAMES[drum].title()} drum: {at} to {at + sign * steps}"
            for drum, at in enumerate(self.drums)
            for steps in {"one": (1,), "two": (2,), "either": (1, 2)}[arrow.steps]
            if at is not None and self.can_shift(drum, sign * steps)
        }

    def thermometer(self) -> Thermometer:
        return Thermometer(self.black, self.last_drum, "Global warming")

    def shown(self) -> Json:
        fired = [*self.fired, ()]
        drums = [
            {"at": at, "black": BLACK in trains, "seats": [seat for seat in trains if seat != BLACK]}
            for at, trains in zip(self.drums, fired, strict=True)
        ]
        return {"black": self.black, "drums": drums, "target": self.target}

    def shown_for(self, seat: int) -> Json:
        return {
            "happiness": self.trucks[seat].at,
            "contribution": self.trains[seat].at,
            "owes_green": self.owes_green[seat],
        }


def sentence(parts: list[str]) -> str:
    text = "; ".join(parts)
    return f"{text[:1].upper()}{text[1:]}."
