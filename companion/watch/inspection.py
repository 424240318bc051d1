"""For the set-up page: what the camera sees, and what to change."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import cv2
import numpy as np
from typing_extensions import TypedDict

from companion.decks import photos
from companion.engine.game import Game
from companion.vision.cards import CardReader
from companion.vision.geometry import Image, Points, Shot, area, box, filled, project
from companion.vision.overlay import Outlined, outlined
from companion.vision.strips import PX_PER_MM, StripFinder, straightened
from companion.vision.tracker import Lying, Tracker
from companion.vision.zones import MARGIN, WatchedZone, Zones
from companion.watch.captions import captioned, name_of, names_in
from companion.watch.follower import Follower
from companion.watch.printed import printed
from companion.words import Language, Message

_FEWEST_PX_PER_MM = 1.8  # a card's 20 mm marker then has 36 pixels
_SMALLEST_CARD = 90  # pixels, as the square root of its area: 1.2 to the millimetre for a usual card
_DARKEST_PAPER, _MOST_BURNT_OUT = 110, 0.04
_SOFTEST = 1.8  # millimetres for a marker's edge to go from black to white
_SHOWN_WIDTH = 1152


_Names = Mapping[str, Message]  # by face


class ZoneShown(TypedDict):
    label: Message
    found: bool
    cards: list[str] | None  # their faces; None for a zone that is read only on request
    names: list[Message]  # of the same cards


class InspectionShown(TypedDict):
    picture: str  # a JPEG, in base 64
    zones: list[ZoneShown]
    advice: list[Message]
    masked: bool


@dataclass(frozen=True, slots=True)
class Inspection:
    outlined: Outlined
    names: _Names
    zones: list[ZoneShown]
    advice: list[Message]
    masked: bool

    def shown(self, language: Language) -> InspectionShown:
        jpeg = photos.jpeg(captioned(self.outlined, self.names, language), _SHOWN_WIDTH)
        picture = b64encode(jpeg).decode()
        return {"picture": picture, "zones": self.zones, "advice": self.advice, "masked": self.masked}


@dataclass(frozen=True, slots=True)
class _Still:
    image: Image
    small: Image
    time: float


def of_free_table(shot: Shot, games: Iterable[Game], masked: bool = False) -> Inspection:
    """No game is being followed, so it is the game whose strips lie there, if any do."""
    stills = [_Still(shot.image, shot.small, time) for time in (0, 1)]
    on_request: list[WatchedZone] = []
    if with_strips := [game for game in games if game.zones]:
        game = max(with_strips, key=lambda it: len(StripFinder(printed(it, it.zones)).find(shot.image)))
        marks, on_request = printed(game, game.watched(game.players[-1])), _found_on_request(shot.image, game)
        zones = Zones(Tracker(CardReader(None, marks)), marks)
        for still in stills:
            zones.see(still)
        if masked or zones.placed:
            return _of_zones(shot.image, zones, on_request, names_in(game, game.decks.house), masked)
    tracker = Tracker(CardReader(None))
    for still in stills:
        tracker.see(still)
    return _of_whole_table(shot.image, tracker.cards, on_request, {}, only=[] if masked else None)


def of_followed(image: Image, follower: Follower) -> Inspection:
    """Masked, since somebody's hand of cards may be in view."""
    game = follower.table.game
    on_request, names = _found_on_request(image, game), names_in(game, follower.table.deck())
    if follower.zones:
        return _of_zones(image, follower.zones, on_request, names, masked=True)
    tracker = follower.tracker
    busy = tracker.busy()
    clear = [
        card for card in tracker.cards if not card.hidden and not (busy & tracker.mask([card.outline])).any()
    ]
    return _of_whole_table(image, tracker.cards, on_request, names, only=clear)


def _found_on_request(image: Image, game: Game) -> list[WatchedZone]:
    """The zones in view that are read only when a player asks. No table needs them, so none is missed."""
    wanted, zones = [zone for zone in game.zones if zone.on_request], []
    for zone, at in StripFinder(printed(game, wanted)).find(image).items() if wanted else ():
        zones.append(WatchedZone(zone))
        zones[-1].place(at)
    return zones


def _listed(zone: WatchedZone, names: _Names) -> ZoneShown:
    faces = [card.face for card in zone.seen.cards]
    return {
        "label": zone.zone.label,
        "found": not zone.adrift,
        "cards": None if zone.zone.on_request else [face or "unread" for face in faces],
        "names": [name_of(face, names) for face in faces],
    }


def _only(image: Image, outlines: list[Points]) -> Image:
    return np.where(filled(image.shape, outlines)[..., None], image, np.uint8(40))


def _of_whole_table(
    image: Image, cards: list[Lying], on_request: list[WatchedZone], names: _Names, only: list[Lying] | None
) -> Inspection:
    advice = _light(image)
    if on_request:
        advice += _framing(image, on_request)
    elif not cards:
        advice.append(Message("setup-no-cards"))
    elif (side := float(np.median([card.side for card in cards]))) < _SMALLEST_CARD:
        advice.append(_too_small(side / _SMALLEST_CARD))
    if only is not None:
        image = _only(image, [card.outline for card in only])
    picture = outlined(image, _SHOWN_WIDTH, cards, on_request)
    return Inspection(
        picture, names, [_listed(it, names) for it in on_request], advice, masked=only is not None
    )


def _of_zones(
    image: Image, zones: Zones, on_request: list[WatchedZone], names: _Names, masked: bool
) -> Inspection:
    found = [it for it in zones.placed if not it.adrift]
    advice = _light(image) + _framing(image, found + on_request)
    open_zones = [it for it in found if not it.zone.secret and it.seen.settled]
    if masked:
        image = _only(image, [it.outline(1) for it in open_zones])
    listed = [_listed(it, names) for it in (zones.all if found else []) + on_request]
    cards = [card for it in open_zones for card in it.lying]
    picture = outlined(image, _SHOWN_WIDTH, cards, zones.placed + on_request)
    return Inspection(picture, names, listed, advice, masked)


def _light(image: Image) -> list[Message]:
    grey = cv2.cvtColor(image[::4, ::4], cv2.COLOR_BGR2GRAY)
    advice = []
    if np.percentile(grey, 99) < _DARKEST_PAPER:
        advice.append(Message("setup-dark"))
    if (grey > 252).mean() > _MOST_BURNT_OUT:
        advice.append(Message("setup-glare"))
    return advice


def _too_small(share: float) -> Message:
    return Message("setup-too-small", percent=round(share * 95))


def _framing(image: Image, zones: list[WatchedZone]) -> list[Message]:
    placed = [(it, it.placed) for it in zones if it.placed is not None]
    if not placed:
        return [Message("setup-no-strips")]
    advice = []
    scale = min(area(project(at, box(0, 0, 1, 1) * 100)) ** 0.5 / 100 for _, at in placed)
    strips = (straightened(image, at, box(-MARGIN, -MARGIN, it.zone.width + MARGIN, 0)) for it, at in placed)
    if scale < _FEWEST_PX_PER_MM:
        advice.append(_too_small(scale / _FEWEST_PX_PER_MM))
    elif np.median([_softness(strip) for strip in strips]) > _SOFTEST:
        advice.append(Message("setup-blurred"))
    for it, _ in placed:
        corners = it.outline()
        if (corners < 0).any() or (corners > image.shape[1::-1]).any():
            advice.append(Message("setup-zone-cut-off", zone=it.zone.label))
    return advice


def _softness(strip: Image) -> float:
    """The width of its sharpest edges."""
    grey = cv2.cvtColor(strip, cv2.COLOR_BGR2GRAY).astype(np.float32)
    low, high = np.percentile(grey, [2, 98])
    steepest = max(1.0, float(np.percentile(np.abs(np.diff(grey, axis=1)), 99.5)))
    return float((high - low) / steepest / PX_PER_MM)
