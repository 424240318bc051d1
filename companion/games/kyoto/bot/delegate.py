"""What cards, millions and a round's success are worth to one country, in points."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from random import Random

from companion.engine.rules import SeatView
from companion.games.kyoto.agendas import World, worth
from companion.games.kyoto.constants import CRITICAL, Damage
from companion.games.kyoto.deck.cards import Agenda
from companion.games.kyoto.moves import Accept, Move
from companion.games.kyoto.view.shapes import Card, Drawn, OfferShown, Private, Public, StudyShown

View = SeatView[Move, Public, Private]

CARD = 1.0
MILLION = 0.3
PRIDE = 0.4  # what a second card in one round costs on top
_CONSCIENCE = {3: 0.72, 4: 0.47, 5: 0.27, 6: 0.33}  # in a larger crowd it is easier to leave it to others
_SOFT_HEART = 0.5  # an easy bot's, on top
_MOOD = 0.7
_ALARM = 0.5  # when the study's impacts would end the conference
_AGENDA_WEIGHT = 0.35  # a lead on a track now is far from a lead at the end


class Delegate:
    def __init__(self, view: View, easy: bool) -> None:
        self.seat, self.public, self.private, self.moves = view.seat, view.public, view.private, view.moves
        self.easy = easy
        self.own = view.public["countries"][view.seat]
        self.laid = {card["id"]: card for country in view.public["countries"] for card in country["laid"]}
        self.hand = {card["card"]: card for card in view.private["hand"]}
        self.bribes = [move for move in view.moves if move["type"] == "bribe"]
        self.offer = next(
            (it for it in view.public["offers"] if it["seat"] == view.seat and not it["accepted"]), None
        )
        self._harms: dict[str, float] = {}

    @cached_property
    def agendas(self) -> list[Agenda]:
        return [
            Agenda.model_validate({"id": it["id"], "name": it["id"], "clauses": it["clauses"]})
            for it in (() if self.easy else self.private["agendas"])
        ]

    def value(self, reduced: Iterable[Card] = (), impacts: Sequence[Damage] = (), funding: int = 0) -> float:
        """What its agendas would be worth after these."""
        icons = Counter[str](self.public["reduced"])
        icons.update(icon for card in reduced for icon in ("all", card["damage"], card["lobby"]) if icon)
        damage = {it: min(CRITICAL, hits + impacts.count(it)) for it, hits in self.public["damage"].items()}
        world = World(damage, icons, self.public["fund"] + funding)
        return sum(points + MILLION * money for points, money in (worth(it, world) for it in self.agendas))

    @cached_property
    def now(self) -> float:
        return self.value()

    def harm(self, card: Card) -> float:
        if card["card"] not in self._harms:
            self._harms[card["card"]] = self.now - self.value([card])
        return self._harms[card["card"]]

    def preference(self, study: Drawn | StudyShown, hidden: Sequence[Damage]) -> float:
        """How much better its agendas do if this study is met."""
        assert study["visible"]
        return self.value(funding=study["funding"]) - self.value(impacts=[study["visible"], *hidden])

    @cached_property
    def stake(self) -> float:
        """What it would give for this round to succeed. Its mood holds for the whole round."""
        study, public = self.public["study"], self.public
        assert study and study["visible"]
        goals = study["reduction"], study["funding"], study["visible"]
        mood = Random(f"{self.seat} {public['round']} {goals} {self.private['dealt']}").gauss(0, _MOOD)
        alarm = _ALARM * (public["damage"][study["visible"]] >= CRITICAL - 1)
        interest = _AGENDA_WEIGHT * self.preference(study, self.private["hidden"] or ())
        return _CONSCIENCE[len(public["countries"])] + _SOFT_HEART * self.easy + mood + alarm + interest

    def cost(self, card: Card) -> float:
        """Of giving up one more card."""
        return CARD + 0.5 * self.harm(card) + PRIDE * len(self.own["laid"] + self.own["retracted"])

    def answer(self, gain: Callable[[OfferShown, Accept], float]) -> Move | None:
        """To the oldest offer. `gain` is from doing as it asks, before its money."""
        offer = next(
            (it for it in self.public["offers"] if it["to"] == self.seat and not it["accepted"]), None
        )
        if offer is None:
            return None
        ways = [move for move in self.moves if move["type"] == "accept" and move["offer"] == offer["id"]]
        best = max(ways, key=lambda move: gain(offer, move), default=None)
        if best and gain(offer, best) + MILLION * offer["amount"] > 0:
            return best
        return {"type": "refuse", "offer": offer["id"], "round": self.public["round"]}
