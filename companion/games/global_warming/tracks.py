"""The trains, the trucks and the drums."""

from dataclasses import dataclass, field
from typing import Self

from companion.engine.signals import Thermometer
from companion.engine.state import Part
from companion.games.global_warming.constants import DRUMS, EDITION, TARGETS
from companion.games.global_warming.deck.cards import Terms
from companion.games.global_warming.deck.effects import MoveDrum
from companion.games.global_warming.settings import DrumSettings
from companion.words import Message, who

BLACK = -1  # stands for the black train among seats
_WARMING = Message("global-warming-thermometer")

Piece = tuple[str, int]  # a train or a truck with its seat, or a drum with its index


@dataclass(frozen=True, slots=True)
class Marker:
    """A truck or a train, with what moved it there, for the itemised score."""

    at: int = 0
    causes: dict[Message, int] = field(default_factory=dict)

    def moved(self, by: int, cause: Message) -> "Marker":
        by = max(by, -self.at)
        return Marker(self.at + by, {**self.causes, cause: self.causes.get(cause, 0) + by}) if by else self


@dataclass
class Tracks(Part):
    settings: DrumSettings
    edition: int
    trucks: list[Marker]
    trains: list[Marker]
    owes_green: list[bool]
    cooled: list[int]  # by each seat's green cards
    black: int = 0
    drums: list[int | None] = field(default_factory=lambda: list(DRUMS))  # None once it has left the track
    fired: list[tuple[int, ...]] = field(
        default_factory=lambda: [(), ()]
    )  # the trains that set each drum off
    warmed_by: int | None = None  # whose card last moved the black train on

    @classmethod
    def start(cls, players: int, settings: DrumSettings, edition: int = EDITION) -> Self:
        markers = [Marker()] * players
        return cls(settings, edition, markers, markers.copy(), [False] * players, [0] * players)

    def copy(self) -> Self:
        twin = super().copy()
        twin.trucks, twin.trains, twin.owes_green = self.trucks[:], self.trains[:], self.owes_green[:]
        twin.cooled, twin.drums, twin.fired = self.cooled[:], self.drums[:], self.fired[:]
        return twin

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
        return "happiness" if max(truck.at for truck in self.trucks) >= self.target else None

    @property
    def doomed(self) -> bool:
        """Once the black train has reached the third drum, the rest of the card cannot part them."""
        return self.black >= self.last_drum and self.edition > 1

    def places(self) -> dict[Piece, int]:
        return {
            ("train", BLACK): self.black,
            **{("train", seat): train.at for seat, train in enumerate(self.trains)},
            **{("truck", seat): truck.at for seat, truck in enumerate(self.trucks)},
            **{("drum", drum): at for drum, at in enumerate(self.drums) if at is not None},
        }

    def clockwise(self, first: int) -> list[int]:
        return [*self.seats[first:], *self.seats[:first]]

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

    # Each of these moves pieces, and says where they go.

    def warm(self, by: int, seat: int) -> Message:
        self.black = max(self.last_drum if self.doomed else 0, self.black + by)
        self.warmed_by = seat if by > 0 else self.warmed_by
        return goes_to(("train", BLACK), self.black)

    def blame(self, seat: int, by: int, cause: Message) -> Message:
        self.trains[seat] = self.trains[seat].moved(by, cause)
        return goes_to(("train", seat), self.trains[seat].at)

    def cheer(self, seat: int, by: int, cause: Message) -> Message:
        self.trucks[seat] = self.trucks[seat].moved(by, cause)
        return goes_to(("truck", seat), self.trucks[seat].at)

    def burn(self, seat: int, warming: int) -> list[Message]:
        cause = Message("global-warming-line-cards", colour="industry")
        return [self.warm(warming, seat), self.blame(seat, warming, cause)]

    def buy(self, seat: int, terms: Terms) -> list[Message]:
        """The happiness of a consumer card or a green one, and a green one's cooling."""
        cause = Message("global-warming-line-cards", colour=terms.colour)
        moved = [self.cheer(seat, terms.happiness, cause)] if terms.happiness else []
        if terms.colour == "green":
            self.owes_green[seat] = False
            self.cooled[seat] += min(terms.cooling, self.black)
            moved += [self.warm(-terms.cooling, seat)] if terms.cooling else []
        return moved

    def follow_arrow(self, value: str) -> Message:
        """The value is one of `drum_moves`."""
        drum, by = map(int, value.split(":"))
        self.drums[drum] = at = (self.drums[drum] or 0) + by
        return goes_to(("drum", drum), at)

    def between(self, drum: int) -> tuple[int, int | None]:
        """The first and the last space that a drum can stand on, since the drums keep their order."""
        behind, ahead = ([at for at in side if at] for side in (self.drums[:drum], self.drums[drum + 1 :]))
        return max(behind, default=0) + 1, min(ahead) - 1 if ahead else None

    def fits(self, drum: int, at: int) -> bool:
        first, last = self.between(drum)
        return first <= at and (last is None or at <= last)

    def drum_moves(self, arrow: MoveDrum) -> dict[str, Message]:
        """Labels, by a value such as `0:-2`: the drum, and how far it goes."""
        sign = 1 if arrow.direction == "up" else -1
        return {
            f"{drum}:{by}": Message("global-warming-drum-move", drum=drum, old=at, new=at + by)
            for drum, at in enumerate(self.drums)
            for by in {"one": (sign,), "two": (2 * sign,), "either": (sign, 2 * sign)}[arrow.steps]
            if at is not None and not self.doomed and self.fits(drum, at + by)
        }

    def thermometer(self) -> Thermometer:
        return Thermometer(self.black, self.last_drum, _WARMING)


def goes_to(piece: Piece, at: int) -> Message:
    kind, number = piece
    if kind == "drum":
        return Message("global-warming-drum-to", drum=number, at=at)
    if number == BLACK:
        return Message("global-warming-black-to", at=at)
    return Message(
        "global-warming-train-to" if kind == "train" else "global-warming-truck-to", who=who(number), at=at
    )
