"""Draws what the tracker believes on a frame."""

from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from companion.engine.decks import BACK
from companion.vision.geometry import Image, Points
from companion.vision.layout import columns
from companion.vision.tracker import Lying
from companion.vision.zones import WatchedZone

_STILL, _DOUBT, _READ, _INK = (255, 255, 255), (60, 190, 255), (120, 235, 90), (40, 32, 24)


def outlined(image: Image, width: int, cards: Sequence[Lying], zones: Iterable[WatchedZone] = ()) -> Image:
    scale = width / image.shape[1]
    picture = np.asarray(cv2.resize(image, (width, round(image.shape[0] * scale))), np.uint8)
    for zone in zones:
        _outline(picture, zone.outline() * scale, _STILL if zone.seen.settled else _DOUBT)
    for column in columns(cards):
        ours = np.zeros(picture.shape[:2], np.uint8)
        for card in column.cards:  # from the top down, so that each is outlined only where it shows
            left, top, across, down = cv2.boundingRect((card.outline * scale).astype(np.float32))
            window = np.s_[max(0, top - 3) : top + down + 3, max(0, left - 3) : left + across + 3]
            before = picture[window].copy()
            _outline(picture, card.outline * scale, _READ if card.sure else _DOUBT)
            np.copyto(picture[window], before, where=ours[window][..., None] > 0)
            cv2.fillConvexPoly(ours, (card.outline * scale).round().astype(np.int32), (1,))
        if len(column.cards) == 1:
            _label(picture, column.cards[0], column.cards[0].outline * scale)
    return picture


def _outline(picture: Image, corners: Points, colour: tuple[int, int, int]) -> None:
    cv2.polylines(picture, [corners.round().astype(np.int32)], True, colour, 2, cv2.LINE_AA)


def _label(picture: Image, card: Lying, corners: Points) -> None:
    text = "?" if not card.sure or not card.face else "Back" if card.face == BACK else card.face.capitalize()
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 0.45, 1)
    left, bottom = round(corners[:, 0].mean() - width / 2), round(corners[:, 1].max() - 3)
    colour = _READ if card.sure else _DOUBT
    cv2.rectangle(
        picture, (left - 3, bottom - height - 2), (left + width + 3, bottom + 3), colour, cv2.FILLED
    )
    cv2.putText(picture, text, (left, bottom), cv2.FONT_HERSHEY_SIMPLEX, 0.45, _INK, 1, cv2.LINE_AA)
