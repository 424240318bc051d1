"""The house deck and map. They are our own: the rulebook names seven cards and lists none.

Printed decks take their marker ids from this order and these copies, so only ever append.
Arctic Shipping and Heatwave share their ids, and so their translations, with cards of other games.
"""

from companion.engine.decks import Deck, house_card
from companion.engine.parsing import Json

_DRUM_UP = {"type": "move_drum", "direction": "up"}
_DRUM_DOWN = {"type": "move_drum", "direction": "down"}


def _card(face: str, name: str, copies: int, *effects: Json, **fields: object) -> Json:
    return house_card(face, name, copies, effects=list(effects), **fields)


def _adjust(who: str, what: str, amount: int) -> Json:
    return {"type": "adjust", "who": who, "what": what, "amount": amount}


def _region(face: str, name: str, area: str, oil: int, cost: int, fields: int) -> Json:
    return house_card(face, name, area=area, oil=oil, cost=cost, fields=fields)


_INDUSTRY = [
    _card("tractor-farm", "Tractor farm", 3, oil=1, income=8, number=2),
    _card("plastics-plant", "Plastics plant", 3, oil=1, income=11, number=5),
    _card("data-centre", "Data centre", 2, {"type": "draw"}, oil=1, income=8, number=3),
    _card("arctic-shipping", "Arctic Shipping", 2, oil=1, income=8, number=4, train=50, late_income=14),
    _card("shipyard", "Shipyard", 3, oil=2, income=15, number=4),
    _card("car-factory", "Car factory", 3, _adjust("self", "happiness", 1), oil=2, income=15, number=6),
    _card("steelworks", "Steelworks", 3, oil=2, income=19, number=7),
    _card("cement-kiln", "Cement kiln", 3, oil=2, income=18, operator="multiply", number=2),
    _card("air-freight", "Air freight", 2, oil=3, income=24, number=8, train=60, late_income=20),
    _card("refinery", "Refinery", 2, _DRUM_DOWN, oil=3, income=23, operator="multiply", number=2),
    _card("power-station", "Power station", 2, oil=3, income=28, operator="multiply", number=3),
]
_CONSUMER = [
    _card("ice-cream", "Ice cream", 3, cost=2, happiness=1, train=30, late_happiness=2),
    _card("street-party", "Street party", 3, cost=4, happiness=2),
    _card("big-television", "Big television", 4, cost=6, happiness=3),
    _card("ski-holiday", "Ski holiday", 3, cost=7, happiness=4, train=40, late_happiness=2),
    _card("air-conditioning", "Air conditioning", 3, cost=7, happiness=2, train=60, late_happiness=4),
    _card("dream-house", "Dream house", 3, cost=10, happiness=5),
    _card("ocean-cruise", "Ocean cruise", 2, _DRUM_DOWN, cost=11, happiness=6),
    _card("world-cup", "World Cup", 1, cost=15, happiness=8, after_use="remove"),
]
_GREEN = [
    _card("cycle-lanes", "Cycle lanes", 3, cost=3, happiness=1, cooling=2),
    _card("new-forest", "New forest", 3, cost=5, happiness=2, cooling=3),
    _card("sea-wall", "Sea wall", 2, _DRUM_UP, cost=5, happiness=2, cooling=1),
    _card("night-trains", "Night trains", 2, cost=7, happiness=3, cooling=2),
    _card("solar-roofs", "Solar roofs", 2, cost=7, happiness=2, cooling=4, train=60, late_happiness=4),
    _card("wind-farm", "Wind farm", 2, cost=9, happiness=3, cooling=6),
]
_ACTION = [
    _card("veto", "Veto", 4, {"type": "veto"}),
    _card("public-apathy", "Public apathy", 2, {"type": "block"}),
    _card("emissions-trade", "Emissions trade", 2, {"type": "buy_down", "price": 5}),
    _card("oil-strike", "Oil strike", 1, {"type": "move_oil", "amount": 4}),
    _card("subsidies", "Subsidies", 2, {"type": "rearrange_rigs"}),
    _card(
        "research-grant",
        "Research grant",
        1,
        {"type": "fetch", "source": "deck"},
        _adjust("self", "money", 2),
    ),
    _card("town-meeting", "Town meeting", 2, {"type": "fetch", "source": "discards", "then": "play"}),
    _card("tax-windfall", "Tax windfall", 4, _adjust("self", "money", 4)),
    _card("spy", "Spy", 1, {"type": "pull"}),
    _card("scandal", "Scandal", 1, _adjust("chosen", "happiness", -3), after_use="remove"),
    _card("carbon-tax", "Carbon tax", 1, _adjust("worst_polluter", "money", -6), after_use="remove"),
    _card(
        "climate-summit", "Climate summit", 1, _DRUM_UP, _adjust("self", "happiness", 1), after_use="remove"
    ),
]
_EVENT = [
    _card("tornado-america", "Tornado: America", 1, {"type": "remove_rig", "area": "america"}),
    _card("tornado-arabia", "Tornado: Arabia", 1, {"type": "remove_rig", "area": "arabia"}),
    _card("ice-caps-melt", "Ice caps melt", 1, {"type": "warm", "amount": 5}),
    _card("heatwave", "Heatwave", 1, _adjust("worst_polluter", "happiness", -2), _DRUM_DOWN),
]
_REGIONS = [
    _region("canada", "Canada", "north_america", 6, 3, 2),
    _region("texas", "Texas", "north_america", 8, 2, 2),
    _region("venezuela", "Venezuela", "south_america", 7, 2, 2),
    _region("north-sea", "North Sea", "europe", 5, 3, 2),
    _region("nigeria", "Nigeria", "africa", 6, 2, 2),
    _region("saudi-arabia", "Saudi Arabia", "arabia", 14, 2, 4) | {"fields_with_three": 3},
    _region("kuwait", "Kuwait", "arabia", 5, 2, 1),
    _region("siberia", "Siberia", "asia", 9, 3, 3),
]

HOUSE: Deck = {
    "industry": _INDUSTRY,
    "consumer": _CONSUMER,
    "green": _GREEN,
    "action": _ACTION,
    "event": _EVENT,
    "regions": _REGIONS,
}
