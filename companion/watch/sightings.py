"""The open cards as pictures, so that the table can teach the camera one."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.engine.decks import BACK
from companion.engine.zones import Zone
from companion.vision.geometry import Image
from companion.vision.tracker import Lying
from companion.vision.zones import WatchedZone

_LIES_STILL = 1.5  # seconds before a card is asked about: a slip is usually put right by then


@dataclass(frozen=True, slots=True)
class Sighting:
    id: int
    zone: Zone | None  # None where there are no strips
    face: str | None
    strange: bool
    picture: Image


def sighting(card: Lying, zone: Zone | None) -> list[Sighting]:
    """Empty, unless all of the card showed when it was read."""
    if card.picture is None:
        return []
    face = card.face if card.sure and (card.face != BACK or zone is None) else None
    return [Sighting(card.serial, zone, face, not card.sure, card.picture)]


def stranger(zones: Iterable[WatchedZone]) -> Zone | None:
    """A zone with a card that is like no face and no back that the camera knows."""
    for zone in zones:
        waited = zone.seen.settled and zone.seen.seconds >= _LIES_STILL and not zone.zone.secret
        if waited and any(card.picture is not None and not card.sure for card in zone.lying):
            return zone.zone
    return None
