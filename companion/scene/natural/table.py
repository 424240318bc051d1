"""What lies on a table with no strips, in millimetres."""

from collections.abc import Iterator, Sequence

import numpy as np

from companion.engine.decks import BACK
from companion.engine.gestures import Gesture, Lay, Open, TurnDown
from companion.scene.natural import framing, seating
from companion.scene.natural.areas import Area, Habits
from companion.scene.painting import pose
from companion.scene.players import middle
from companion.scene.tabletop import Mug, Piece, Room
from companion.vision.geometry import Matrix, Points

_THICKNESS = 0.32  # of a card
_LAYERS = 5  # of a deck that are painted
_ELBOW_ROOM = 85.0  # from the middle of a mug or a waiting deck to anything else
_LAP = 170.0  # beyond the picture's edge


class Pile:
    """A deck, face down and never quite squared."""

    def __init__(self, at: Matrix, cards: int, rng: np.random.Generator) -> None:
        self.at = at
        slips = rng.uniform(-1, 1, (cards, 3)) * [1.2, 1.2, 1.5]
        self.cards = [
            Piece((BACK, index), at @ pose(*slip), False, height=index * _THICKNESS)
            for index, slip in enumerate(slips)
        ]

    @property
    def pieces(self) -> list[Piece]:
        return self.cards[: -1 : max(1, len(self.cards) // _LAYERS)] + self.cards[-1:]


class NaturalTable(Room):
    def __init__(self, players: int, script: Sequence[Gesture], card: tuple[float, float], seed: int) -> None:
        super().__init__()
        self.rng = rng = np.random.default_rng([seed, 5])
        opening = next(it for it in script if isinstance(it, Open))
        own = [
            [it for it in script if isinstance(it, Lay | TurnDown) and it.seat == n] for n in range(players)
        ]
        self.areas = [Area(Habits.of(rng), card, it, int(rng.integers(2**32))) for it in own]

        pitch, apart = card[0] + rng.uniform(5, 22), rng.uniform(0, 25)
        length = len(opening.row) * pitch + apart
        self.seating = seating.seat([it.size for it in self.areas], (length + card[0], card[1] + 10), rng)
        for area, at in zip(self.areas, self.seating.seats, strict=True):
            area.at = at
        side = rng.choice([-1, 1])
        xs = [side * (length / 2 - n * pitch - apart * bool(n)) for n in range(len(opening.row) + 1)]
        self.deck_place, *self.row_places = (self.seating.middle @ pose(x, 0) for x in xs)
        self.deck = Pile(self.deck_place, 0, rng)
        self.row: list[Piece | None] = [None] * len(opening.row)

        self.hang_camera(framing.LEAST_PX_PER_MM)
        self.waiting: list[Pile] = []  # later rounds' decks, if they are in view
        for cards in opening.decks[1:] if rng.random() < 0.6 else ():
            near = middle(self.waiting[-1].at) if self.waiting else None
            if (place := self.free_place(near)) is not None:
                self.waiting.append(Pile(pose(place[0], place[1], rng.uniform(0, 180)), cards, rng))
        self.put_mugs()

    def hang_camera(self, px_per_mm: float) -> None:
        self.lens, self.width = framing.framed(np.vstack(self.seating.taken), px_per_mm, self.rng)
        ways_out = [framing.way_out(self.lens, at) for at in self.seating.seats]
        self.places = [place for _, place in ways_out]
        self.laps = [
            it.at @ pose(0, reach + _LAP) for it, (reach, _) in zip(self.areas, ways_out, strict=True)
        ]

    def put_mugs(self) -> None:
        for _ in range(self.rng.integers(4)):
            if (place := self.free_place()) is not None:
                self.mugs.append(Mug(place))

    @property
    def pieces(self) -> Iterator[Piece]:
        """From the bottom up."""
        for area in self.areas:
            yield from area.pieces
        yield from filter(None, self.row)
        for pile in (self.deck, *self.waiting):
            yield from pile.pieces

    def free_place(self, near: Points | None = None) -> Points | None:
        """Somewhere in view for a mug or a deck, if the table is not full."""
        cards = np.vstack(self.seating.taken)
        tries = self.rng.uniform(cards.min(axis=0) + 40, cards.max(axis=0) - 40, (200, 2))
        if near is not None:
            tries = tries[np.argsort(np.linalg.norm(tries - near, axis=1))]
        pixels = self.lens.seen(self.width, tries) / self.lens.size(self.width)
        others = [middle(pile.at) for pile in self.waiting] + [mug.middle for mug in self.mugs]
        free = (
            place
            for place in tries[np.abs(pixels - 0.5).max(axis=1) < 0.42]
            if self.seating.is_free(place, _ELBOW_ROOM - 15)
            and all(np.linalg.norm(place - other) > 1.5 * _ELBOW_ROOM for other in others)
        )
        return next(free, None)

    def nearest_seat(self, point: Points) -> int:
        return int(np.argmin([np.linalg.norm(middle(lap) - point) for lap in self.laps]))

    def loosely(self, at: Matrix) -> Matrix:
        """Nobody puts a card down quite straight."""
        return at @ pose(*self.rng.uniform(-1, 1, 3) * [2, 4, 4])
