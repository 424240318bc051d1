"""One look at the table, with what the deck says of its cards."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.engine.tableau import Laid, Tableau
from companion.games.klimato.pad.live_view import Boxed, Sort

_A_MOMENT = 2.5  # seconds; most doubts pass by themselves, and a card is often put down only to be moved


def everything(table: Tableau) -> list[Laid]:
    """The middle first."""
    return [*table.middle, *table.row, *(card for area in table.areas for card in (*area.cards, *area.aside))]


@dataclass(frozen=True, slots=True)
class Look:
    table: Tableau
    box: Mapping[str, Boxed]
    came: Mapping[int, float]  # when each card was first seen where it lies, by its serial

    @property
    def time(self) -> float:
        return self.table.time

    def sort(self, face: str | None) -> Sort | None:
        """None for a back, and for a card that is not named."""
        return self.box[face]["sort"] if face and face in self.box else None

    def named(self, card: Laid, *sorts: Sort) -> str | None:
        """Its face, if it is surely of one of those sorts."""
        return card.face if card.sure and self.sort(card.face) in sorts else None

    def has_lain(self, card: Laid) -> bool:
        return self.time - self.came[card.serial] >= _A_MOMENT


def doubted(card: Laid) -> bool:
    return card.face is None or not card.sure
