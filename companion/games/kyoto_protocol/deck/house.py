"""The house deck."""

from companion.engine.decks import house_card
from companion.games.kyoto_protocol.constants import RESOURCES

_NAMES = {"coal": "Coal", "oil": "Oil", "gas": "Gas", "wood": "Wood", "uranium": "Uranium"}
HOUSE = {"resources": [house_card(card, name, RESOURCES[card].count) for card, name in _NAMES.items()]}
