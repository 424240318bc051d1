"""A bot that turns oil into money and happiness, and races for the catastrophe when it would win it.

The easy one keeps the cheap pleasures, and drills more than it needs. It attacks only the next player.
"""

from dataclasses import dataclass
from functools import partial
from random import Random

from companion.engine.rules import SeatView
from companion.games.global_warming.bot.effects import Reading
from companion.games.global_warming.constants import CULPRIT_PENALTY, DRUMS
from companion.games.global_warming.moves import Move, Place, Veto
from companion.games.global_warming.view import CardShown, Private, Public

_DOLLARS_A_POINT = 2.0
_RESERVE = 4  # dollars kept back for drilling
_NEAR = 22  # spaces from the last drum at which the catastrophe starts to count
_EASY_JOY = 0.2  # how much an easy bot makes of a card's happiness, beside its price
_SEND_BACK = 5  # dollars, for one space of an Emissions trade


def choose(view: SeatView[Move, Public, Private], rng: Random, easy: bool = False) -> Move | None:
    if not view.moves:
        return None
    leader = _Leader(view, easy)
    worths = [(leader.worth(move) + 0.2 * rng.random(), move) for move in view.moves]
    worth, best = max(worths, key=lambda pair: pair[0])
    return best if worth > -50 else None


choose_easily = partial(choose, easy=True)


@dataclass
class _Leader:
    """Weighs each move in dollars. What it cannot or need not do is below -50."""

    view: SeatView[Move, Public, Private]
    easy: bool

    def __post_init__(self) -> None:
        public, seat = self.view.public, self.view.seat
        self.own = public["players"][seat]
        self.rivals = [it for other, it in enumerate(public["players"]) if other != seat]
        self.hand = {card["id"]: card for card in self.view.private["hand"]}
        self.regions = {region["id"]: region for region in public["regions"]}
        self.room = (public["drums"][-1]["at"] or DRUMS[-1]) - public["black"]
        self.margin = min(it["contribution"] for it in self.rivals) - self.own["contribution"]
        behind = self.own["happiness"] < max(it["happiness"] for it in self.rivals)
        self.wary = self.room < _NEAR and not self.easy
        self.races = self.wary and self.margin > CULPRIT_PENALTY and (behind or self.room < 10)
        self.oil_wanted = sum(sorted((it["oil"] for it in self.view.private["hand"]), reverse=True)[:2])
        self.reading = Reading(public, seat)

    def worth(self, move: Move) -> float:
        match move["type"]:
            case "play":
                card = self.hand.get(move["card"])
                return self._card(card, move.get("target")) if card else -99
            case "produce":
                useful = min(len(move["regions"]), max(0, self.oil_wanted + 1 + self.easy - self.own["oil"]))
                cost = sum(self.regions[it]["cost"] for it in move["regions"])
                return 4.6 * useful - cost if self.oil_wanted else -1
            case "place":
                return self._place(move)
            case "discard":
                return -sum(self._keep(self.hand[face]) for face in move["cards"])
            case "choose":
                return self._choice(move["value"])
            case "veto":
                return self._veto(move)
            case "draw":
                return -99 if self.view.private["unknown"] else 1.6
        return -99 if move["type"] == "event" else 0

    def _place(self, move: Place) -> float:
        region = self.regions[move["region"]]
        wet = sum(self.regions[it]["oil"] > 0 for it in self.own["rigs"])
        leaving = move.get("leaving")
        if not region["oil"] or (leaving and self.regions[leaving]["oil"]):
            return -5.0
        return 8.5 - 2.2 * wet - region["cost"] + 0.1 * region["oil"] / (1 + len(region["rigs"]))

    def _card(self, card: CardShown, target: int | None) -> float:
        public, own = self.view.public, self.own
        if own["happiness"] + card["happiness"] >= public["target"]:
            return 99.0
        if card["range"]:
            low, high = card["range"]
            wins_it = self.margin > high + CULPRIT_PENALTY and not self.easy
            if high >= self.room:
                return 40.0 if wins_it else -20.0 if low >= self.room else -2.0
            heat = (low + high) / 2 * (0.4 if self.races and wins_it else -0.05)
            return 1 + 0.36 * card["income"] + heat - 0.2 * max(0, own["money"] - 14)
        if card["colour"] == "action":
            return self._red(card, target)
        broke = own["money"] - card["cost"] < _RESERVE and not 0 < self.oil_wanted <= own["oil"]
        cooling = card["cooling"] * (-1.0 if self.races else 0.3 if self.wary else 0.0)
        bargain = 2 + 1.6 * _DOLLARS_A_POINT * card["happiness"] - 1.3 * card["cost"]
        return bargain + cooling + 9 * own["owes_green"] - 9 * broke

    def _red(self, card: CardShown, target: int | None) -> float:
        seat, own = self.view.seat, self.own
        if self.easy and target not in (None, (seat + 1) % len(self.view.public["players"])):
            return -99.0
        if "buy_down" in card["effects"]:
            within_reach = 0 <= -self.margin < min(own["money"] // _SEND_BACK, own["contribution"])
            return 9.0 if self.wary and within_reach else -99.0
        worth = self.reading.worth(card, seat, target)
        needed = target is None and "adjust" in card["effects"] and own["money"] < _RESERVE
        return worth + 3.8 * needed if worth > 0 else -99.0

    def _keep(self, card: CardShown) -> float:
        alike = sum(it["colour"] == card["colour"] for it in self.view.private["hand"])
        if card["colour"] == "industry":
            return float(3 + card["income"] / card["oil"] / 3 - alike) if card["oil"] else 9.0
        if card["colour"] == "action":
            needed = "adjust" in card["effects"] and self.own["money"] < _RESERVE
            return 1.0 + ("veto" in card["effects"]) + 6.0 * needed
        owed = self.own["owes_green"] and card["cooling"] > 0
        joy = card["happiness"] * (_EASY_JOY if self.easy else 1)
        return 3 + joy - card["cost"] / 3 - 0.7 * alike + 5 * owed

    def _choice(self, value: str) -> float:
        chore = self.view.public["step"]
        kind = chore["kind"] if chore else None
        if kind == "move_drum":
            drum, by = map(int, value.split(":"))
            return (-by if self.margin > 0 else by) * (drum + 1.0)
        if kind == "buy_down":
            return -abs(int(value) + self.margin - 1.0)
        if kind == "move_oil":
            source, target = (self.regions[it]["rigs"] for it in value.split(">"))
            own = target.count(self.view.seat) - source.count(self.view.seat)
            return 3.0 * own + 0.5 * (len(source) - len(target))
        if kind == "fetch":
            return 0.0 if value.startswith("(") else self.reading.fetched(value)
        return -float(self.regions[value]["oil"]) if value in self.regions else -0.5

    def _veto(self, move: Veto) -> float:
        if not any("veto" in card["effects"] for card in self.hand.values()):
            return -99.0
        if "frees" in move:
            return 20.0 if move["frees"] == self.view.seat and self.own["owes_green"] else -99.0
        red = self.view.public["red"]
        assert red is not None
        if self.easy:
            return -99.0
        if len(red["vetoes"]) % 2:  # this Veto would let the card stand
            return 5.0 if red["seat"] == self.view.seat else -99.0
        hostile = red["seat"] != self.view.seat and "veto" not in red["card"]["effects"]
        return 5.0 if hostile and self.reading.hurts(red["card"], red["seat"], red["target"]) else -99.0
