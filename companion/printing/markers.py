"""Which marker is printed where. Decks that people have printed depend on these ids never changing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2

from companion.engine.drawing import Art, CardDesign, Drawing, MarkerSquare
from companion.engine.zones import Zone
from companion.printing import strips

# Any two of its markers differ in at least 9 of their 36 cells, however they are turned.
DICTIONARY: int = cv2.aruco.DICT_6X6_1000

# A game's block has a fixed part for each use, so adding a zone or a card moves no other id.
_STRIPS, _BACKS, _CARDS = slice(0, 30), slice(30, 40), slice(40, None)

Point = tuple[float, float]
Corners = tuple[Point, Point, Point, Point]  # clockwise from the top left, as OpenCV reports them


@dataclass(frozen=True, slots=True)
class CardMarker:
    face: str
    copy: int | None  # from 0; None on a back, where all cards that show this face share the marker
    corners: Corners  # millimetres from the card's top left
    card_size: tuple[float, float]


@dataclass(frozen=True, slots=True)
class ZoneMarker:
    """The zone is 0 to `width` in x and 0 to `depth` in y. Its strip lies above it, where y is negative."""

    zone: Zone
    corners: Corners


@dataclass(frozen=True, slots=True)
class Plan:
    dictionary: int  # for cv2.aruco.getPredefinedDictionary
    cards: Mapping[int, CardMarker]
    zones: Mapping[int, ZoneMarker]

    def card_ids(self, face: str, copy: int | None) -> tuple[int, ...]:
        """The marker on one side of a card, or nothing if that side is unmarked."""
        return tuple(id for id, card in self.cards.items() if (card.face, card.copy) == (face, copy))

    def zone_ids(self, zone: Zone) -> tuple[int, ...]:
        return tuple(id for id, marker in self.zones.items() if marker.zone == zone)


def plan(art: Art, zones: Sequence[Zone]) -> Plan:
    """Raises `ValueError` for art that does not fit its block, or that would give a secret away."""
    block = art.marker_ids
    known = len(cv2.aruco.getPredefinedDictionary(DICTIONARY).bytesList)
    if block.start < 0 or block.stop > known:
        raise ValueError(f"Marker ids run from 0 to {known - 1}.")
    designs = art.designs(False)
    fronts = [
        _card_marker(design.face, copy, design.front)
        for design in designs
        if design.front.markers
        for copy in range(design.copies)
    ]
    cards = _numbered(block[_CARDS], fronts, "cards") | _numbered(block[_BACKS], _backs(designs), "backs")
    return Plan(DICTIONARY, cards, _zone_markers(block[_STRIPS], zones))


def _backs(designs: Sequence[CardDesign]) -> list[CardMarker]:
    backs = {}
    for design in designs:
        if design.back and design.back.markers:
            if design.back_face is None:
                raise ValueError(f"The back of {design.face} is secret, so it cannot have a marker.")
            backs[design.back_face] = _card_marker(design.back_face, None, design.back)
    return list(backs.values())


def _numbered(ids: range, markers: Sequence[CardMarker], what: str) -> dict[int, CardMarker]:
    if len(markers) > len(ids):
        raise ValueError(f"This game's block can mark {len(ids)} {what}, not {len(markers)}.")
    return dict(zip(ids, markers, strict=False))


def _zone_markers(ids: range, zones: Sequence[Zone]) -> dict[int, ZoneMarker]:
    firsts = ids[:: strips.MOST_MARKERS]
    if len(zones) > len(firsts):
        raise ValueError(f"This game's block can mark {len(firsts)} zones, not {len(zones)}.")
    return {
        first + index: ZoneMarker(zone, _corners(square, strips.strip_origin(zone)))
        for first, zone in zip(firsts, zones, strict=False)
        for index, square in enumerate(strips.marker_squares(zone))
    }


def _card_marker(face: str, copy: int | None, side: Drawing) -> CardMarker:
    (square,) = side.markers
    return CardMarker(face, copy, _corners(square), (side.width, side.height))


def _corners(square: MarkerSquare, origin: Point = (0, 0)) -> Corners:
    left, top = origin[0] + square.x, origin[1] + square.y
    right, bottom = left + square.size, top + square.size
    return (left, top), (right, top), (right, bottom), (left, bottom)
