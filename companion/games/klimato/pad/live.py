"""The table as the camera has it while people play, and what people have put right."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from companion.engine.piles import UNKNOWN
from companion.games.klimato.constants import Fuel
from companion.games.klimato.pad.moves import Sighting

Row = tuple[str, ...]


def put_back(row: Sequence[str], old: Sequence[str], faces: Counter[str]) -> Row:
    """The row with those of an older one, each beside the neighbour that it had there."""
    new, left, place = list(row), Counter(faces), 0
    for face in old:
        if left[face] > 0:
            left[face] -= 1
            new.insert(place, face)
            place += 1
        elif face in new[place:]:
            place = new.index(face, place) + 1
    return tuple(new)


def _less(row: Sequence[str], faces: Counter[str]) -> Row:
    new = list(row)
    for face in (faces & Counter(row)).elements():
        new.remove(face)
    return tuple(new)


@dataclass(frozen=True, slots=True)
class Watched:
    """One city."""

    row: Row = ()  # with the table's corrections
    untapped: tuple[str, ...] = ()  # just counted by the camera, so a tap for one of these adds nothing
    mistaken: tuple[Fuel, ...] = ()  # the camera sees these, and the table has said that they do not count

    @property
    def named(self) -> Row:
        return tuple(face for face in self.row if face != UNKNOWN)

    def after(self, old: Sequence[str], new: Sequence[str], gone: Counter[str]) -> "Watched":
        """Carries the corrections over to the camera's new row, less what it has now put right itself."""
        ours, came = Counter(self.row), Counter(new) - Counter(old)
        struck, added = Counter(old) - ours, ours - Counter(old)
        if old == new and not added & gone:
            return self
        return replace(self, row=put_back(_less(new, struck), self.row, added - came - gone))


@dataclass(frozen=True, slots=True)
class Live:
    seen: Sighting
    cities: tuple[Watched, ...]
    weather: str | None = None  # the camera's, or the table's word for it until that changes

    @classmethod
    def bare(cls, players: int) -> "Live":
        seen: Sighting = {
            "cities": [{"row": [], "away": [], "tucked": []} for _ in range(players)],
            "market": [],
            "weather": None,
            "disaster": None,
            "missions": False,
            "just_tucked": False,
        }
        return cls(seen, (Watched(),) * players)

    def with_city(self, seat: int, city: Watched) -> "Live":
        return replace(self, cities=(*self.cities[:seat], city, *self.cities[seat + 1 :]))
