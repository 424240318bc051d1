"""A bot that buys energy early and points late, and draws for the buildings within its reach.

The easy one sees only the points on a card, and saves up for them too long. It sabotages only if it must.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

from companion.engine.rules import SeatView
from companion.games.klimato.constants import FOUND_IN, FUEL_POINTS, FULL_CITY, MISSION_POINTS
from companion.games.klimato.moves import Build, Lot, Move
from companion.games.klimato.view import PlantShown, Private, Proposal, Public

_View = SeatView[Move, Public, Private]

_RESOURCE = 0.9  # the worth of a card in hand, in points
_NEVER = -99.0  # unless the rules leave it nothing else


@dataclass(frozen=True, slots=True)
class Mayor:
    conscience: float  # what it would pay, in points, to avoid one CO2
    patience: float  # the least worth for which it fills one of its six places
    easy: bool = False

    def __call__(self, view: _View, rng: Random) -> Move | None:
        kinds = {move["type"] for move in view.moves}
        if not kinds or "keep" in kinds:
            return rng.choice(view.moves) if kinds else None
        own = view.public["cities"][view.seat]
        if losses := [it for it in view.moves if it["type"] == "give_up"]:
            return min(losses, key=lambda move: self._worth(view, own["row"][move["place"]]))
        plain = max(
            (it for it in view.moves if it["type"] != "build"),
            key=lambda it: self._appeal(view, it) + rng.random(),
            default=None,
        )
        buys = [(gain + rng.random(), move) for gain, move in self._purchases(view)]
        gain, best = max(buys, key=lambda pair: pair[0], default=(_NEVER, plain))
        if plain is None:  # it can neither draw nor pass
            return best
        longest = max(len(city["row"]) for city in view.public["cities"])
        hurry = longest >= FULL_CITY or plain["type"] == "pass"
        return best if gain > (0 if hurry else self.patience - 0.6 * own["hand"] - 0.3 * longest) else plain

    def _purchases(self, view: _View) -> list[tuple[float, Move]]:
        """A bot cannot look at a real resource, so it spends none."""
        market = {card["id"]: card for card in view.public["market"] if card}
        found: list[tuple[float, Move]] = []
        for move in (move for move in view.moves if move["type"] == "build"):
            card, target = market[move["card"]], move.get("target")
            worth = self._sabotage(view, target) if target else self._worth(view, card)
            for way in view.private["payments"][card["id"]]:
                if not (way["needs"] and view.private["unknown"]):
                    paid: Build = {**move, "burn": way["burn"], "wood": way["wood"]}
                    pays_off = self._pays_off(view, card, target, way)
                    found.append((worth - self._price(view, way) + (0 if pays_off else _NEVER), paid))
        return found

    def _pays_off(self, view: _View, card: PlantShown, target: Lot | None, way: Proposal) -> bool:
        """A sabotage must gain on its victim. A building must gain points, or energy while that has a use."""
        own = way["points"][view.seat]
        if target:
            lost = view.public["cities"][target["seat"]]["row"][target["place"]]["points"]
            return lost + own - way["points"][target["seat"]] > 0
        return card["points"] + own > 0 or (card["power"] != "none" and _builds_left(view) > 0)

    def _price(self, view: _View, way: Proposal) -> float:
        own = way["points"][view.seat]
        others = (sum(way["points"]) - own) / (len(way["points"]) - 1)
        return float(_RESOURCE * sum(way["needs"].values()) + self.conscience * way["co2"] - own + others)

    def _worth(self, view: _View, card: PlantShown) -> float:
        if self.easy:
            return float(card["points"])
        if card["power"] == "resource":
            dirt = min(
                self.conscience * (fuel == "hydrocarbon") - FUEL_POINTS[fuel] for fuel in card["burns"]
            )
            energy = max(0, card["energy"] - dirt - 2) * 0.4
        else:
            energy = card["energy"] + sum(it["energy"] - card["energy"] for it in card["weathers"]) * 0.3
        labels = {"any", card["power"], *card["burns"], *card["tags"]}
        lines = (line for mission in view.private["missions"] for line in mission["progress"])
        unmet = (line["goal"] for line in lines if line["met"] is False)
        helps = sum(
            (it["type"], it["metric"]) == ("at_least", "buildings") and it["of"] in labels for it in unmet
        )
        return float(card["points"] + 0.7 * energy * _builds_left(view) + 0.3 * MISSION_POINTS * helps)

    def _sabotage(self, view: _View, target: Lot) -> float:
        cities = view.public["cities"]
        victim = cities[target["seat"]]
        if target["seat"] == view.seat:
            return 3 * _NEVER
        if self.easy:
            return _NEVER
        stops_the_end = len(victim["row"]) >= FULL_CITY and victim["points"] > cities[view.seat]["points"]
        return float(victim["row"][target["place"]]["points"] / (len(cities) - 1) + 4 * stops_the_end)

    def _appeal(self, view: _View, move: Move) -> float:
        """Of a draw: the energy that one more card of that pile would add."""
        fuel = next((fuel for fuel, pile in FOUND_IN.items() if pile == move.get("pile")), None)
        if fuel is None:
            return 0.0
        held = Counter(card["type"] for card in view.private["hand"])[fuel]
        gains = [
            it["energy"]
            + FUEL_POINTS[fuel] * (it["seat"] == view.seat)
            - self.conscience * (fuel == "hydrocarbon")
            for it in view.private["sources"]
            if fuel in it["burns"]
        ]
        return float(max([*sorted(gains, reverse=True)[held:], 1.5 * (fuel == "wood")]))


def _builds_left(view: _View) -> int:
    """After this one."""
    return max(0, FULL_CITY - 1 - max(len(city["row"]) for city in view.public["cities"]))


choose = Mayor(conscience=1.0, patience=6.5)
choose_easily = Mayor(conscience=1.0, patience=9.0, easy=True)
