"""Which parts of a photo are cards and which are table, judged by the table that shows round its rim."""

import cv2
import numpy as np

from .geometry import Array
from .photo import Photo

SIDE = 800  # pixels along the map
_RIM = 0.05  # of the photo's short side
_BINS = 12, 14, 14, 8  # lightness, two hues, and grain


def spread(photo: Photo) -> Array:
    """From 0 for table to 1 for card, on a map that is `SIDE` pixels long."""
    looks = _looks(photo)
    rim = round(_RIM * min(looks.shape))
    table = np.ones(looks.shape, bool)
    table[rim:-rim, rim:-rim] = False
    cards = ~table
    for least in (0.8, 0.6, 0.5):
        on_table, on_cards = _how_usual(looks, table), _how_usual(looks, cards)
        belief = cv2.GaussianBlur(on_cards / (on_cards + on_table + 1e-9), (0, 0), 1.5)
        cards = _solid(belief > least)
        table = cv2.dilate(cards.view(np.uint8), np.ones((7, 7), np.uint8)) == 0
    return np.asarray(np.where(cards, np.maximum(belief, 0.6), np.minimum(belief, 0.4)))


def is_plain(belief: Array) -> bool:
    """Whether to trust the map. Cards that reach the rim are partly learnt as table, and look unsure."""
    cards = belief > 0.5
    around = cv2.dilate(cards.view(np.uint8), np.ones((25, 25), np.uint8)) > cv2.dilate(
        cards.view(np.uint8), np.ones((7, 7), np.uint8)
    )
    return bool(around.any() and belief[cards].mean() > 0.92 and belief[around].mean() < 0.06)


def _looks(photo: Photo) -> Array:
    """Each pixel's bin. Hues are ratios, which a shadow leaves alone."""
    fine = photo.reduced(2 * SIDE / max(photo.width, photo.height))
    size = fine.shape[1] // 2, fine.shape[0] // 2
    grey = cv2.log(cv2.cvtColor(fine, cv2.COLOR_BGR2GRAY).astype(np.float32) + 20)
    detail = cv2.resize(np.abs(grey - cv2.blur(grey, (7, 7))), size, interpolation=cv2.INTER_AREA)
    grain = cv2.log(cv2.medianBlur(detail, 5) + 0.002)
    colour = cv2.resize(fine, size, interpolation=cv2.INTER_AREA)
    blue, green, red = cv2.split(cv2.log(colour.astype(np.float32) + 12))
    shares = (
        (green - 2.5) / 3.1,
        np.tanh(2 * (red - green)) / 2 + 0.5,
        np.tanh(1.5 * (blue - green)) / 2 + 0.5,
        (grain + 6) / 4,
    )
    bins = [np.clip(it * count, 0, count - 1).astype(int) for it, count in zip(shares, _BINS, strict=True)]
    return np.asarray(np.ravel_multi_index(bins, _BINS))


def _how_usual(looks: Array, among: Array) -> Array:
    counts = np.bincount(looks[among], minlength=np.prod(_BINS)).reshape(_BINS) / max(1, among.sum())
    for axis, leak in enumerate((0.3, 0.03, 0.03, 0.1)):
        counts = counts + leak * (np.roll(counts, 1, axis) + np.roll(counts, -1, axis))
    return np.asarray(counts.ravel()[looks], np.float32)


def _solid(mask: Array) -> Array:
    """With no specks, and with no small holes, where a card's picture looks like the table."""
    solid = mask.astype(np.uint8)
    for contour in cv2.findContours(solid, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if 0 < cv2.contourArea(contour, True) < (SIDE / 20) ** 2:
            cv2.drawContours(solid, [contour], 0, 1, cv2.FILLED)
    return np.asarray(cv2.morphologyEx(solid, cv2.MORPH_OPEN, np.ones((9, 9), np.uint8)) > 0)
