"""For the set-up page: what the camera sees, and what to change."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from companion.engine.game import Game
from companion.engine.parsing import Json
from companion.vision.cards import CardReader
from companion.vision.geometry import Image, Points, Shot, area, box, filled, project
from companion.vision.overlay import outlined
from companion.vision.strips import PX_PER_MM, StripFinder, straightened
from companion.vision.tracker import Lying, Tracker
from companion.vision.zones import MARGIN, WatchedZone, Zones
from companion.watch.follower import Follower
from companion.watch.printed import printed
from companion.words import Message

_FEWEST_PX_PER_MM = 1.8  # a card's 20 mm marker then has 36 pixels
_SMALLEST_CARD = 90  # pixels, as the square root of its area: 1.2 to the millimetre for a usual card
_DARKEST_PAPER, _MOST_BURNT_OUT = 110, 0.04
_SOFTEST = 1.8  # millimetres for a marker's edge to go from black to white
_SHOWN_WIDTH = 1152


@dataclass(frozen=True, slots=True)
class Inspection:
    picture: Image
    zones: list[Json]
    advice: list[str]
    masked: bool

    def shown(self) -> Json:
        return {"zones": self.zones, "advice": self.advice, "masked": self.masked}


@dataclass(frozen=True, slots=True)
class _Still:
    image: Image
    small: Image
    time: float


def of_free_table(shot: Shot, games: Iterable[Game], masked: bool = False) -> Inspection:
    """No game is being followed, so it is the game whose strips lie there, if any do."""
    game = max(games, key=lambda it: len(StripFinder(printed(it, it.zones)).find(shot.image)))
    marks, on_request = printed(game, game.watched(game.players[-1])), _found_on_request(shot.image, game)
    zones = Zones(Tracker(CardReader(None, marks)), marks)
    stills = [_Still(shot.image, shot.small, time) for time in (0, 1)]
    for still in stills:
        zones.see(still)
    if masked or zones.placed:
        return _of_zones(shot.image, zones, on_request, masked)
    tracker = Tracker(CardReader(None))
    for still in stills:
        tracker.see(still)
    return _of_whole_table(shot.image, tracker.cards, on_request)


def of_followed(image: Image, follower: Follower) -> Inspection:
    """Masked, since somebody's hand of cards may be in view."""
    on_request = _found_on_request(image, follower.table.game)
    if follower.zones:
        return _of_zones(image, follower.zones, on_request, masked=True)
    tracker = follower.tracker
    busy = tracker.busy()
    clear = [
        card for card in tracker.cards if not card.hidden and not (busy & tracker.mask([card.outline])).any()
    ]
    return _of_whole_table(image, tracker.cards, on_request, only=clear)


def _found_on_request(image: Image, game: Game) -> list[WatchedZone]:
    """The zones in view that are read only when a player asks. No table needs them, so none is missed."""
    wanted, zones = [zone for zone in game.zones if zone.on_request], []
    for zone, at in StripFinder(printed(game, wanted)).find(image).items() if wanted else ():
        zones.append(WatchedZone(zone))
        zones[-1].place(at)
    return zones


def _listed(zone: WatchedZone) -> Json:
    cards = None if zone.zone.on_request else [card.face or "unread" for card in zone.seen.cards]
    return {"label": zone.zone.label, "found": not zone.adrift, "cards": cards}


def _only(image: Image, outlines: list[Points]) -> Image:
    return np.where(filled(image.shape, outlines)[..., None], image, np.uint8(40))


def _of_whole_table(
    image: Image, cards: list[Lying], on_request: list[WatchedZone], only: list[Lying] | None = None
) -> Inspection:
    advice = _light(image)
    if on_request:
        advice += _framing(image, on_request)
    elif not cards:
        advice.append("No card is in view. Lay a few apart, out to where each player’s cards will lie.")
    elif (side := float(np.median([card.side for card in cards]))) < _SMALLEST_CARD:
        advice.append(_too_small(side / _SMALLEST_CARD))
    if only is not None:
        image = _only(image, [card.outline for card in only])
    picture = outlined(image, _SHOWN_WIDTH, cards, on_request)
    return Inspection(picture, list(map(_listed, on_request)), advice, masked=only is not None)


def _of_zones(image: Image, zones: Zones, on_request: list[WatchedZone], masked: bool) -> Inspection:
    found = [it for it in zones.placed if not it.adrift]
    advice = _light(image) + _framing(image, found + on_request)
    open_zones = [it for it in found if not it.zone.secret and it.seen.settled]
    if masked:
        image = _only(image, [it.outline(1) for it in open_zones])
    listed = [_listed(it) for it in (zones.all if found else []) + on_request]
    cards = [card for it in open_zones for card in it.lying]
    return Inspection(outlined(image, _SHOWN_WIDTH, cards, zones.placed + on_request), listed, advice, masked)


def _light(image: Image) -> list[str]:
    grey = cv2.cvtColor(image[::4, ::4], cv2.COLOR_BGR2GRAY)
    advice = []
    if np.percentile(grey, 99) < _DARKEST_PAPER:
        advice.append("It is too dark. Switch on a lamp.")
    if (grey > 252).mean() > _MOST_BURNT_OUT:
        advice.append("There is glare. Move the lamp to one side, or shade it.")
    return advice


def _too_small(share: float) -> str:
    return f"Cards look too small. Lower the camera to {share * 0.95:.0%} of its height."


def _framing(image: Image, zones: list[WatchedZone]) -> list[str]:
    placed = [(it, it.placed) for it in zones if it.placed is not None]
    if not placed:
        return [
            "No zone strip can be read. Lay the strips flat in view, lower the camera, or check its focus."
        ]
    advice = []
    scale = min(area(project(at, box(0, 0, 1, 1) * 100)) ** 0.5 / 100 for _, at in placed)
    strips = (straightened(image, at, box(-MARGIN, -MARGIN, it.zone.width + MARGIN, 0)) for it, at in placed)
    if scale < _FEWEST_PX_PER_MM:
        advice.append(_too_small(scale / _FEWEST_PX_PER_MM))
    elif np.median([_softness(strip) for strip in strips]) > _SOFTEST:
        advice.append("The picture is blurred. Set camera.focus to the camera’s height in companion.toml.")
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
