"""The areas as the camera counts them while people play, and what people have put right."""

from dataclasses import dataclass, field, replace

from companion.engine.decks import BACK
from companion.games.kyoto_protocol.constants import RESOURCES
from companion.games.kyoto_protocol.scoring import Area


def columns(area: Area) -> dict[str, int]:
    return {**area["face_up"], BACK: area["face_down"]}


def area_of(counts: dict[str, int]) -> Area:
    return {"face_up": {card: counts.get(card, 0) for card in RESOURCES}, "face_down": counts.get(BACK, 0)}


@dataclass(frozen=True, slots=True)
class Watched:
    """One player's area."""

    seen: Area
    doubts: int
    offsets: dict[str, int]  # by column, what people added to the camera's count, so later plays still add
    # Entered on the keypad since the camera last counted. It stands until the camera counts again.
    typed: Area | None = None
    # By column, the offset that is right instead, if a found card was taken as played or the reverse.
    or_else: dict[str, int] = field(default_factory=dict)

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
        or_else = {it: by for it, by in self.or_else.items() if it != card}
        return replace(self, offsets=offsets, typed=typed, or_else=or_else)

    def after(self, old: "Watched") -> "Watched":
        """Carries the corrections over to a new count, less the cards that the camera has now found itself.

        A card that is found looks just like one that is played. With nothing to tell them apart, it is taken
        as found if the camera has come to the very number that people gave, and the table is asked.
        """
        moved = {card: count - columns(old.seen)[card] for card, count in columns(self.seen).items()}
        offsets, or_else = dict(old.offsets), dict(old.or_else)
        for card, offset in old.offsets.items():
            if moved[card] * offset <= 0:
                continue
            rest = offset - moved[card] if abs(moved[card]) < abs(offset) else 0
            # Only a cleanse makes a column shorter, and it leaves a card face down.
            sure = self.doubts < old.doubts if offset > 0 else moved[BACK] <= 0
            if sure or moved[card] == offset:
                offsets[card] = rest
            if not sure:
                or_else[card] = rest if offsets[card] == offset else offset
        return replace(
            self,
            offsets={card: by for card, by in offsets.items() if by},
            or_else={card: by for card, by in or_else.items() if by != offsets.get(card, 0)},
        )

    def other_counts(self) -> dict[str, int]:
        return {card: max(0, columns(self.seen)[card] + by) for card, by in self.or_else.items()}
