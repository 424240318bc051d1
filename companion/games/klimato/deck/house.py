"""Our own cards, not the publisher's. Printed markers follow this order, so only ever append."""

from companion.engine.decks import Deck, house_card
from companion.engine.parsing import Json

SUN, WIND, RAIN, CLOUD = "sun", "wind", "rain", "cloud"


def _burns(energy: int, *fuels: str) -> Json:
    return {"power": "resource", "energy": energy, "burns": list(fuels)}


def _weather(otherwise: int, **energy: int) -> Json:
    weathers = [{"weather": weather, "energy": gives} for weather, gives in energy.items()]
    return {"power": "weather", "energy": otherwise, "weathers": weathers}


def _always(energy: int) -> Json:
    return {"power": "autonomous", "energy": energy}


def _tag(tag: str) -> Json:
    return {"tags": [tag]}


_SABOTAGE: Json = {"power": "sabotage"}

# Id, name, cost, points, what it does, and the weather on its back.
_BUILDINGS = (
    ("diesel-generator", "Diesel Generator", 2, 2, _burns(5, "hydrocarbon"), SUN),
    ("gas-turbine", "Gas Turbine", 3, 3, _burns(6, "hydrocarbon"), WIND),
    ("oil-furnace", "Oil Furnace", 4, 4, _burns(7, "hydrocarbon"), RAIN),
    ("old-king-smokestack", "Old King Smokestack", 5, 5, _burns(8, "hydrocarbon"), CLOUD),
    ("pocket-reactor", "Pocket Reactor", 4, 2, _burns(5, "uranium"), SUN),
    ("twin-reactor", "Twin Reactor", 6, 4, _burns(7, "uranium"), WIND),
    ("tiled-stove", "Tiled Stove", 2, 1, _burns(3, "wood"), RAIN),
    ("sawmill", "Sawmill", 4, 3, _burns(4, "wood"), SUN),
    ("recycling-yard", "Recycling Yard", 2, 2, _burns(3, "waste"), WIND),
    ("incinerator", "Incinerator", 4, 3, _burns(4, "waste", "wood"), CLOUD),
    ("anything-boiler", "Anything Boiler", 3, 2, _burns(4, "hydrocarbon", "waste"), RAIN),
    ("solar-balcony", "Solar Balcony", 2, 1, _weather(0, sun=3, cloud=1), WIND),
    ("solar-meadow", "Solar Meadow", 4, 3, _weather(0, sun=4, cloud=2), RAIN),
    ("mirror-tower", "Mirror Tower", 6, 5, _weather(1, sun=5), SUN),
    ("garden-windmill", "Garden Windmill", 2, 1, _weather(0, wind=3, rain=1), SUN),
    ("ridge-turbines", "Ridge Turbines", 4, 3, _weather(0, wind=4, rain=2), CLOUD),
    ("offshore-wind", "Offshore Wind", 6, 5, _weather(1, wind=5), RAIN),
    ("water-wheel", "Water Wheel", 2, 1, _weather(0, rain=3, cloud=1), WIND),
    ("river-weir", "River Weir", 4, 3, _weather(1, rain=4), SUN),
    ("great-dam", "Great Dam", 6, 4, _weather(2, rain=5), WIND),
    ("kite-farm", "Kite Farm", 3, 2, _weather(0, wind=2, sun=2), RAIN),
    ("pedal-gym", "Pedal Gym", 2, 1, _always(1), SUN),
    ("biogas-dairy", "Biogas Dairy", 3, 2, _always(1), CLOUD),
    ("tide-mill", "Tide Mill", 5, 3, _always(2), WIND),
    ("hot-springs", "Hot Springs", 7, 4, _always(3), RAIN),
    ("allotments", "Allotments", 3, 4, _tag("nature"), SUN),
    ("bee-orchard", "Bee Orchard", 5, 6, _tag("nature"), WIND),
    ("wildlife-park", "Wildlife Park", 8, 9, _tag("nature"), RAIN),
    ("corner-cafe", "Corner Café", 4, 5, _tag("leisure"), CLOUD),
    ("funfair", "Funfair", 7, 8, _tag("leisure"), SUN),
    ("stadium", "Stadium", 11, 13, _tag("leisure"), WIND),
    ("library", "Library", 6, 7, _tag("civic"), RAIN),
    ("tramway", "Tramway", 8, 9, _tag("civic"), SUN),
    ("hospital", "Hospital", 10, 12, _tag("civic"), CLOUD),
    ("skyscraper", "Skyscraper", 12, 15, _tag("business"), WIND),
    ("spaceport", "Spaceport", 14, 18, _tag("business"), SUN),
    ("wrecking-crew", "Wrecking Crew", 4, 0, _SABOTAGE, RAIN),
    ("planning-objection", "Planning Objection", 5, 0, _SABOTAGE, SUN),
    ("trained-beavers", "Trained Beavers", 6, 0, _SABOTAGE, WIND),
)
_CITIES = (
    ("sootham", "Sootham", 9, _burns(6, "hydrocarbon")),
    ("atomdale", "Atomdale", 7, _burns(5, "uranium")),
    ("timberton", "Timberton", 2, _burns(4, "wood", "waste")),
    ("brightwell", "Brightwell", 2, _weather(1, sun=3)),
    ("gusterly", "Gusterly", 2, _weather(1, wind=3)),
    ("weirford", "Weirford", 2, _weather(1, rain=3)),
)


def _destroy(minimum: int, who: str, **which: str) -> Json:
    return {"type": "destroy", "minimum": minimum, "who": who, **which}


def _end_world(minimum: int) -> Json:
    return {"type": "end_world", "minimum": minimum}


def _goal(bound: str, metric: str, number: int = 1, of: str = "any", where: str = "own_city") -> Json:
    return {"type": bound, "metric": metric, "of": of, "number": number, "where": where}


def _builds(number: int, of: str) -> Json:
    return _goal("at_least", "buildings", number, of)


_CLEANEST = _goal("fewest", "co2")

# Id, name, the total that it reads, and its effects.
_DISASTERS = (
    ("heatwave", "Heatwave", "worst_co2", [_destroy(1, "most_co2"), _end_world(2)]),
    ("flood", "Flood", "co2", [_destroy(2, "all", pick="border"), _end_world(8)]),
    ("hurricane", "Hurricane", "co2", [{"type": "discard"}, _destroy(3, "all", of="weather")]),
    ("meltdown", "Meltdown", "uranium", [_destroy(2, "most_uranium", pick="highest_points")]),
)
_MISSIONS = (
    ("clean-sheet", "Clean Sheet", _goal("at_most", "co2", 0), _goal("at_most", "buildings", 1, "resource")),
    ("oil-baron", "Oil Baron", _goal("at_least", "used", 2, "hydrocarbon")),
    ("atomic-age", "Atomic Age", _goal("at_least", "used", 2, "uranium")),
    ("nothing-wasted", "Nothing Wasted", _goal("at_least", "used", 1, "waste")),
    ("weather-watcher", "Weather Watcher", _builds(3, "weather")),
    ("heavy-industry", "Heavy Industry", _builds(3, "resource")),
    ("good-life", "Good Life", _goal("at_least", "tags", 3)),
    ("a-bit-of-everything", "A Bit of Everything", _goal("at_least", "kinds", 4)),
    ("off-the-grid", "Off the Grid", _builds(1, "autonomous"), _CLEANEST),
    ("garden-city", "Garden City", _builds(1, "nature"), _goal("most", "buildings", of="nature")),
    ("smoke-signals", "Smoke Signals", _goal("at_least", "co2", 4, where="all_cities"), _CLEANEST),
)

HOUSE: Deck = {
    "resources": [
        house_card("wood", "Wood", 10, pile="forest", type="wood"),
        house_card("plastic-waste", "Plastic Waste", 3, pile="forest", type="waste"),
        house_card("hydrocarbon", "Hydrocarbon", 8, pile="well", type="hydrocarbon", co2=1),
        house_card("oil-lobbyist", "Oil Lobbyist", 2, pile="well", type="waste"),
        house_card("uranium", "Uranium", 7, pile="mine", type="uranium"),
        house_card("mining-lobbyist", "Mining Lobbyist", 3, pile="mine", type="waste"),
    ],
    "buildings": [
        house_card(face, name, cost=cost, points=points, back=back, **does)
        for face, name, cost, points, does, back in _BUILDINGS
    ],
    "cities": [house_card(face, name, points=points, **does) for face, name, points, does in _CITIES],
    "disasters": [
        house_card(face, name, reads=reads, effects=does) for face, name, reads, does in _DISASTERS
    ],
    "missions": [house_card(face, name, conditions=goals) for face, name, *goals in _MISSIONS],
}
