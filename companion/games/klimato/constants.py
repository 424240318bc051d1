"""The rulebook's numbers, and its names for things."""

from typing import Literal, get_args

PileName = Literal["forest", "well", "mine"]
Fuel = Literal["wood", "hydrocarbon", "uranium", "waste"]
Kept = Literal["hydrocarbon", "uranium", "waste"]
Power = Literal["resource", "weather", "autonomous", "none", "sabotage"]
RuleEnding = Literal["six_buildings", "no_resources", "world_end"]
Ending = RuleEnding | Literal["stopped"]

PLAYERS = range(2, 6)
MARKET_SIZE = 6
FULL_CITY = 6
MISSION_POINTS = 8

PILES: tuple[PileName, ...] = get_args(PileName)
PILE_SIZES: dict[PileName, int] = {"forest": 13, "well": 10, "mine": 10}
FUELS: tuple[Fuel, ...] = get_args(Fuel)
KEPT = FUELS[1:]  # these stay in the city that uses them, while wood goes back to the forest
# Waste is found in every pile.
FOUND_IN: dict[Fuel, PileName] = {"wood": "forest", "hydrocarbon": "well", "uranium": "mine"}
FUEL_POINTS: dict[Fuel, int] = {"wood": 0, "hydrocarbon": -2, "uranium": -1, "waste": 1}
DISASTER = "disaster"  # what the back of one shows, in place of a weather
