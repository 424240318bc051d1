"""Where Kyoto Protocol's cards lie under the camera."""

from companion.engine.zones import Zone
from companion.words import Message

OFFER = Zone("offer", Message("kyoto-protocol-offer"), Message("kyoto-protocol-offer-hint"), 310, 120)
DRAW = Zone(
    "draw", Message("kyoto-protocol-draw"), Message("kyoto-protocol-draw-hint"), 130, 120, secret=True
)
PLAY = Zone("play", Message("kyoto-protocol-play"), Message("kyoto-protocol-play-hint"), 240, 210)
CLEANSE = Zone("cleanse", Message("kyoto-protocol-cleanse"), Message("kyoto-protocol-cleanse-hint"), 240, 120)
AREA = Zone(
    "area", Message("kyoto-protocol-area"), Message("kyoto-protocol-area-hint"), 420, 300, on_request=True
)

WATCHED = (OFFER, DRAW, PLAY, CLEANSE)
ZONES = (*WATCHED, AREA)
