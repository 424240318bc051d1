"""Simulated hands that carry cards about. Their generators stop at each frame."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from companion.engine.zones import Carry, Outside, Zone
from companion.printing.raster import Card
from companion.scene import places
from companion.scene.painting import pose
from companion.scene.tabletop import Hand, Piece, Tabletop
from companion.vision.geometry import Matrix, Points

_ONE_BY_ONE = 3  # more cards than this are laid in one reach
_AREA_WIDTH = 250.0
_CARRIED_AT = 30.0  # millimetres above the table


@dataclass(frozen=True, slots=True)
class Pace:
    fps: int
    reach: int  # frames for a hand to get from one place to the next
    rest: int  # frames for which hands stay away
    press: int = 1  # frames that a tap on a phone takes


class Players:
    def __init__(self, tabletop: Tabletop, pace: Pace) -> None:
        self.tabletop, self.pace = tabletop, pace
        self.seats = [places.seat_pose(seat, tabletop.players) for seat in range(tabletop.players)]
        designs = tabletop.designs.values()
        self._backs = {design.back_face for design in designs} - {None}
        self.unseen: list[Card] = [(it.face, copy) for it in designs for copy in range(it.copies)]
        tabletop.rng.shuffle(self.unseen)
        self._held: dict[tuple[Outside, int], list[Piece]] = defaultdict(list)
        self._vacated: dict[Zone | Outside, Points] = {}
        x, y = tabletop.deck
        plain = next((None for design in designs if not design.back_face), next(iter(designs)).back_face)
        self._deck = [Piece(None, pose(x - layer, y - layer, layer - 2), False, plain) for layer in range(3)]
        self._tidy()

    def rest(self, frames: int) -> Iterator[None]:
        return (None for _ in range(frames))

    def act(self, carry: Carry) -> Iterator[None]:
        one_by_one = isinstance(carry.target, Zone) and len(carry.faces) <= _ONE_BY_ONE
        for faces in [(face,) for face in carry.faces] if one_by_one else [carry.faces]:
            yield from self._reach(replace(carry, faces=faces))
            yield from self.rest(self.pace.rest if carry.rests else 0)

    def lap(self, seat: int) -> Matrix:
        return self.seats[seat] @ pose(0, 150)

    def _reach(self, carry: Carry) -> Iterator[None]:
        lap, source = self.lap(carry.seat), self._pile(carry.source, carry.seat)
        left = list(source)
        lifted = [self._lift(left, face, carry.source) for face in carry.faces]
        start = lap if carry.source is Outside.HAND else lifted[0].at
        self._vacated[carry.source] = middle(start)
        yield from self.move(carry.seat, lap, start, [])
        source[:] = left + ([Piece(None, start, False, carry.uncovers)] if carry.uncovers else [])
        laid = self._laid([replace(piece, face_up=carry.face_up) for piece in lifted], carry)
        yield from self.move(carry.seat, start, laid[0].at, laid)
        if carry.target in (Outside.DECK, Outside.BOX):
            self.unseen += [piece.card for piece in laid if piece.card]
        else:
            self._pile(carry.target, carry.seat).extend(laid)
        self._tidy()
        yield from self.move(carry.seat, laid[0].at, lap, [])

    def _pile(self, place: Zone | Outside, seat: int) -> list[Piece]:
        return self.tabletop.lying[place] if isinstance(place, Zone) else self._held[place, seat]

    def _lift(self, pile: list[Piece], face: str | None, place: Zone | Outside) -> Piece:
        """A card that nobody has seen becomes a particular one only when it is shown."""
        known = [it for it in pile if face and face in (it.card and it.card[0], it.back)]
        known.sort(key=lambda piece: not piece.face_up)
        unknown = [piece for piece in pile if piece.card is None]
        if isinstance(place, Zone) and not (known or unknown):
            raise ValueError(f"No {face or 'face-down card'} lies in the {place.id} zone.")
        piece = next(iter(known or unknown), self._deck[-1])
        if piece in pile:
            pile.remove(piece)
        if face is None or known:
            return piece
        return replace(piece, back=face) if face in self._backs else replace(piece, card=self._copy_of(face))

    def _copy_of(self, face: str) -> Card:
        for card in self.unseen:
            if card[0] == face:
                self.unseen.remove(card)
                return card
        for pile in self._held.values():  # it was discarded or passed on where nobody saw
            for piece in pile:
                if piece.card and piece.card[0] == face:
                    pile.remove(piece)
                    return piece.card
        raise ValueError(f"The printed deck has no {face} to spare.")

    def _laid(self, pieces: list[Piece], carry: Carry) -> list[Piece]:
        if isinstance(carry.target, Zone):
            poses = self.free_slots(carry.target, pieces)
        else:
            elsewhere = {Outside.AREA: self.seats[carry.seat], Outside.DECK: self._deck[-1].at}
            poses = [elsewhere.get(carry.target, self.lap(carry.seat))] * len(pieces)
        return [replace(piece, at=poses[index]) for index, piece in enumerate(pieces)]

    def free_slots(self, zone: Zone, pieces: list[Piece]) -> list[Matrix]:
        lying = self.tabletop.lying[zone]
        slots = places.slots(zone, self.tabletop.size_of(pieces[0]), len(lying) + len(pieces))
        poses = [self.tabletop.in_zone(zone, x, y) for x, y in slots]
        free = [at for at in poses if all(np.linalg.norm(middle(at - piece.at)) > 20 for piece in lying)]
        if len(free) < len(pieces):
            raise ValueError(f"The {zone.id} zone has no room for {len(lying) + len(pieces)} cards.")
        vacated = self._vacated.get(zone)
        return sorted(
            free, key=lambda at: vacated is not None and bool(np.linalg.norm(middle(at) - vacated) < 20)
        )

    def _tidy(self) -> None:
        """Spreads each player's area out, and keeps what lies about clear of the zones."""
        pieces = list(self._deck)
        for seat, at in enumerate(self.seats):
            area = self._held[Outside.AREA, seat]
            area.sort(key=lambda piece: (piece.face_up, piece.card or ("", 0)))
            step = min(24.0, _AREA_WIDTH / max(1, len(area)))
            for index, piece in enumerate(area):
                place = at @ pose((index - (len(area) - 1) / 2) * step, 0)
                if not np.array_equal(place, piece.at):
                    area[index] = replace(piece, at=place)
            pieces += area
        self.tabletop.around = [it for it in pieces if places.clear_of(self.tabletop.strips, middle(it.at))]

    def move(self, seat: int, start: Matrix, end: Matrix, holding: Sequence[Piece]) -> Iterator[None]:
        if np.array_equal(start, end):
            return
        for frame in range(self.pace.reach):
            eased = (1 - np.cos(np.pi * (frame + 0.7) / self.pace.reach)) / 2
            hand = self.hand(seat, middle(start + (end - start) * eased), holding)
            self.tabletop.hands.append(hand)
            yield
            self.tabletop.hands.remove(hand)

    def hand(self, seat: int, at: Points, holding: Sequence[Piece], height: float = _CARRIED_AT) -> Hand:
        shoulder = middle(self.seats[seat] @ pose(0, 330))
        fan = tuple(
            replace(piece, at=pose(at[0], at[1], 9 * index - 6), height=height)
            for index, piece in enumerate(holding)
        )
        return Hand(seat, (shoulder - at) / np.linalg.norm(shoulder - at) * 40 + at, shoulder, fan)


def middle(at: Matrix) -> Points:
    return at[:2, 2]
