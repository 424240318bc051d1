"""For the set-up page: what the camera sees, and what to change."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2
import numpy as np

from companion.engine.game import Game
from companion.engine.parsing import Json
from companion.vision.cards import CardReader
from companion.vision.geometry import Image, Matrix, Points, Shot, area, box, filled, project
from companion.vision.overlay import outlined
from companion.vision.strips import PX_PER_MM, StripFinder, straightened
from companion.vision.tracker import Lying, Tracker
from companion.vision.zones import MARGIN, WatchedZone, Zones
from companion.watch.follower import Follower
from companion.watch.printed import printed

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
    marks = max(
        (printed(game, game.watched(game.players[-1])) for game in games),
        key=lambda it: len(StripFinder(it).find(shot.image)),
    )
    zones = Zones(Tracker(CardReader(None, marks)), marks)
    stills = [_Still(shot.image, shot.small, time) for time in (0, 1)]
    for still in stills:
        zones.see(still)
    if masked or zones.placed:
        return _of_zones(shot.image, zones, masked)
    tracker = Tracker(CardReader(None))
    for still in stills:
        tracker.see(still)
    return _of_whole_table(shot.image, tracker.cards, masked)


def of_followed(image: Image, follower: Follower) -> Inspection:
    """Masked, since somebody's hand of cards may be in view."""
    if follower.zones:
        return _of_zones(image, follower.zones, masked=True)
    tracker = follower.tracker
    busy = tracker.busy()
    clear = [
        card for card in tracker.cards if not card.hidden and not (busy & tracker.mask([card.outline])).any()
    ]
    return _of_whole_table(_only(image, [card.outline for card in clear]), tracker.cards, True, image)


def _only(image: Image, outlines: list[Points]) -> Image:
    return np.where(filled(image.shape, outlines)[..., None], image, np.uint8(40))


def _of_whole_table(shown: Image, cards: list[Lying], masked: bool, image: Image | None = None) -> Inspection:
    advice = _light(shown if image is None else image)
    if not cards:
        advice.append("No card is in view. Lay a few apart, out to where each player’s cards will lie.")
    elif (side := float(np.median([card.side for card in cards]))) < _SMALLEST_CARD:
        advice.append(_too_small(side / _SMALLEST_CARD))
    return Inspection(outlined(shown, _SHOWN_WIDTH, cards), [], advice, masked)


def _of_zones(image: Image, zones: Zones, masked: bool) -> Inspection:
    placed = [(it, it.placed) for it in zones.all if it.placed is not None and not it.adrift]
    advice = _light(image) + _framing(image, placed)
    open_zones = [it for it, _ in placed if not it.zone.secret and it.seen.settled]
    if masked:
        image = _only(image, [it.outline(1) for it in open_zones])
    listed = [
        {
            "label": it.zone.label,
            "found": not it.adrift,
            "cards": [card.face or "unread" for card in it.seen.cards],
        }
        for it in zones.all
        if placed
    ]
    cards = [card for it in open_zones for card in it.lying]
    return Inspection(outlined(image, _SHOWN_WIDTH, cards, zones.placed), listed, advice, masked)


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


def _framing(image: Image, placed: list[tuple[WatchedZone, Matrix]]) -> list[str]:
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
            advice.append(
                f"The {it.zone.label} zone runs out of the picture. Move its strip, or raise the camera."
            )
    return advice


def _softness(strip: Image) -> float:
    """The width of its sharpest edges."""
    grey = cv2.cvtColor(strip, cv2.COLOR_BGR2GRAY).astype(np.float32)
    low, high = np.percentile(grey, [2, 98])
    steepest = max(1.0, float(np.percentile(np.abs(np.diff(grey, axis=1)), 99.5)))
    return float((high - low) / steepest / PX_PER_MM)
