"""People act out a game's gestures. Their generators stop at each frame."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from companion.engine.decks import BACK
from companion.engine.gestures import Draw, Gesture, Lay, Open, Pick, Reckon, TurnDown
from companion.scene.natural.arms import Arm, Tempo
from companion.scene.natural.table import NaturalTable, Pile
from companion.scene.painting import pose
from companion.scene.players import middle
from companion.scene.tabletop import Piece

_TOUCH = 0.2  # seconds for which fingers stay on a card


@dataclass(frozen=True, slots=True)
class Happening:
    time: float
    what: str
    seat: int | None


class People:
    def __init__(self, table: NaturalTable, tempo: Tempo) -> None:
        self.table, self.tempo = table, tempo
        self.meanwhile: list[Iterator[None]] = []  # what goes on while play does
        self.linger = 0.0  # seconds for which the next card that is carried stays in the fingers
        self.happened: list[Happening] = []
        self.time = 0.0
        self._copies = count()
        self._rounds = 0

    def frames(self, play: Iterator[None]) -> Iterator[None]:
        for frame, _ in enumerate(play, start=1):
            self._go_on()
            yield
            self.time = frame / self.tempo.fps

    def unseen(self, play: Iterator[None]) -> None:
        """Gets it over with before the next frame."""
        for _ in play:
            self._go_on()

    def note(self, what: str, seat: int | None = None) -> None:
        self.happened.append(Happening(self.time, what, seat))

    def arm(self, seat: int) -> Arm:
        return Arm(self.table, seat, self.tempo)

    def wait(self, seconds: float) -> Iterator[None]:
        return (None for _ in self.tempo.frames(seconds))

    def dismiss(self, arm: Arm) -> None:
        """Nobody waits for an arm to be gone."""
        self.meanwhile.append(arm.leave())

    def act(self, gesture: Gesture) -> Iterator[None]:
        match gesture:
            case Open():
                yield from self._open(gesture)
            case Pick():
                yield from self._pick(gesture)
            case Draw(seat):
                yield from self._draw(seat)
            case Lay():
                yield from self._lay(gesture)
            case TurnDown():
                yield from self._turn_down(gesture)
            case Reckon():
                yield from self.wait(self.table.rng.uniform(5, 9) * self.tempo.pause)

    def _go_on(self) -> None:
        self.meanwhile = [it for it in self.meanwhile if next(it, it) is None]

    def _open(self, opening: Open) -> Iterator[None]:
        table = self.table
        if any(table.row):
            arm = self.arm(opening.seat)
            for place, piece in enumerate(table.row):
                if piece:
                    yield from arm.move(piece.at)
                    table.row[place], arm.holding = None, [*arm.holding, piece]
            self.dismiss(arm)
        waited = table.waiting[0] if self._rounds and table.waiting else None
        self._rounds += 1
        arm = self.arm(table.nearest_seat(middle(waited.at)) if waited else opening.seat)
        if waited:
            yield from arm.move(waited.at)
            table.waiting.remove(waited)
        deck = Pile(table.loosely(table.deck_place), opening.decks[0], table.rng)
        arm.holding = deck.pieces
        yield from arm.move(deck.at)
        table.deck, arm.holding = deck, ()
        for place, face in enumerate(opening.row):
            yield from self._turn_up(arm, place, face)
        self.dismiss(arm)
        yield from self.wait(2 * self.tempo.pause)

    def _pick(self, pick: Pick) -> Iterator[None]:
        arm, piece = self.arm(pick.seat), self.table.row[pick.place]
        if piece is None:
            raise ValueError(f"No card lies at place {pick.place} of the row.")
        yield from arm.move(piece.at)
        self.table.row[pick.place], arm.holding = None, [piece]
        yield from self.lingering(arm, pick.seat)
        self.dismiss(arm)
        if pick.refill:
            other = self.arm(pick.seat)
            yield from self._turn_up(other, pick.place, pick.refill)
            self.dismiss(other)

    def _turn_up(self, arm: Arm, place: int, face: str) -> Iterator[None]:
        table = self.table
        yield from arm.move(table.deck.at)
        table.deck.cards.pop()
        upside_down = pose(0, 0, 180 * (table.rng.random() < 0.25))
        piece = Piece((face, next(self._copies)), table.loosely(table.row_places[place]) @ upside_down)
        arm.holding = [piece]
        yield from arm.move(piece.at)
        table.row[place], arm.holding = piece, ()

    def _draw(self, seat: int) -> Iterator[None]:
        arm = self.arm(seat)
        yield from arm.move(self.table.deck.at)
        yield from arm.stay(_TOUCH)
        arm.holding = [self.table.deck.cards.pop()]
        yield from self.lingering(arm, seat)
        self.dismiss(arm)

    def _lay(self, lay: Lay) -> Iterator[None]:
        arm, area = self.arm(lay.seat), self.table.areas[lay.seat]
        arm.holding = pieces = [Piece((lay.face, next(self._copies)), arm.at) for _ in range(lay.count)]
        yield from self.lingering(arm, lay.seat)
        for index, piece in enumerate(pieces):
            column = area.column_for(lay.face)
            at = area.next_place(column)
            if not index:
                yield from arm.move(at)
            column.pieces.append(replace(piece, at=at))
            arm.at, arm.holding = at, pieces[index + 1 :]
            yield from arm.stay(_TOUCH)
        self.dismiss(arm)

    def _turn_down(self, turn: TurnDown) -> Iterator[None]:
        arm, area = self.arm(turn.seat), self.table.areas[turn.seat]
        for face in turn.faces:
            column, index, piece = area.to_turn(face)
            yield from arm.move(piece.at)
            column.pieces[index], arm.holding = None, [piece]
            yield from arm.move(piece.at @ pose(30, 10, 12))
            if area.habits.turns_down == "into a column":
                column.pieces.pop()
                column = area.column_for(BACK)
                at, index = area.next_place(column), len(column.pieces)
                column.pieces.append(None)
            else:
                at = piece.at @ pose(*self.table.rng.uniform(-1, 1, 3) * [1.5, 0.5, 1])
            arm.holding = [turned := replace(piece, at=at, face_up=False)]
            yield from arm.move(at)
            column.pieces[index], arm.holding = turned, ()
        yield from arm.stay(_TOUCH)
        self.dismiss(arm)

    def lingering(self, arm: Arm, seat: int) -> Iterator[None]:
        """Over the seat's own cards, where it might be taken for one of them."""
        if seconds := self.linger:
            self.linger, rng = 0.0, self.table.rng
            self.note("lingering card", seat)
            height = rng.uniform(15, 110)
            yield from arm.move(
                self.table.areas[seat].at @ pose(*rng.uniform(-1, 1, 3) * [90, 90, 20]), height
            )
            yield from arm.hover(seconds, height)
