"""The areas as the camera counts them while people play, and what people have put right."""

from dataclasses import asdict, dataclass, replace

from companion.engine.decks import BACK
from companion.games.kyoto_protocol.deck import RESOURCES
from companion.games.kyoto_protocol.scoring import Area

COLUMNS = (*RESOURCES, BACK)


def columns(area: Area) -> dict[str, int]:
    return {**area.face_up, BACK: area.face_down}


def area_of(counts: dict[str, int]) -> Area:
    return Area({card: counts.get(card, 0) for card in RESOURCES}, counts.get(BACK, 0))


@dataclass(frozen=True, slots=True)
class Watched:
    """One player's area."""

    seen: Area
    doubts: int
    offsets: dict[str, int]  # by column. A correction is kept so, because later plays must still add
    # Entered on the keypad since the camera last spoke. It may have gone for good, so this is the newer word.
    typed: Area | None = None

    @property
    def area(self) -> Area:
        counts = {card: max(0, seen + self.offsets.get(card, 0)) for card, seen in columns(self.seen).items()}
        return self.typed or area_of(counts)

    def corrected(self, card: str, count: int | None) -> "Watched":
        """With no count, the camera's stands again."""
        seen = columns(self.seen)[card]
        count = seen if count is None else count
        offsets = {it: by for it, by in {**self.offsets, card: count - seen}.items() if by}
        typed = self.typed and area_of({**columns(self.typed), card: count})
        return replace(self, offsets=offsets, typed=typed)

    def as_seen(self) -> dict[str, object]:
        return {**asdict(self.seen), "doubts": self.doubts}


@dataclass(frozen=True, slots=True)
class Live:
    areas: tuple[Watched, ...]
    last_turns: bool

    def with_area(self, seat: int, area: Watched) -> "Live":
        return replace(self, areas=(*self.areas[:seat], area, *self.areas[seat + 1 :]))
