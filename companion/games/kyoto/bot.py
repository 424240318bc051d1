"""A bot that weighs each card, million and bribe against its agendas."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random

from companion.engine.piles import UNKNOWN
from companion.engine.rules import SeatView
from companion.games.kyoto.agendas import World, worth
from companion.games.kyoto.constants import CRITICAL, Damage
from companion.games.kyoto.deck.cards import Agenda
from companion.games.kyoto.moves import Accept, Bribe, Choose, Move, ShowCard
from companion.games.kyoto.view.shapes import Card, Drawn, OfferShown, Private, Public, StudyShown

# Everything is weighed in points.
_CARD = 1.0
_MILLION = 0.3
_CONSCIENCE = {3: 1.05, 4: 0.76, 5: 0.58, 6: 0.55}  # in a larger crowd it is easier to leave it to others
_MOOD = 0.7
_ALARM = 0.5  # when the study's impacts would end the conference
_AGENDA_WEIGHT = 0.35  # a lead on a track now is far from a lead at the end
_MOST_OFFERS = 2


def choose(view: SeatView[Move, Public, Private], rng: Random) -> Move | None:
    if not view.moves:
        return None
    delegate, public = _Delegate(view), view.public
    if public["phase"] == "agendas":
        return rng.choice(view.moves)
    if public["phase"] == "talks":
        return delegate.answer() or delegate.give() or delegate.bribe() or delegate.stop()
    if public["phase"] == "choice":
        return delegate.answer() or delegate.lobby_speaker() or delegate.pick_cards()
    if public["phase"] == "study":
        return delegate.pick_study()
    if public["phase"] == "funding":
        return min(
            (it for it in view.moves if it["type"] == "collect"), key=lambda it: it["shares"][view.seat]
        )
    # What only people can see, such as real cards at the buzzer, is left to them.
    return view.moves[0] if public["phase"] == "ready" and not public["waiting"] else None


class _Delegate:
    def __init__(self, view: SeatView[Move, Public, Private]) -> None:
        self.seat, self.public, self.private, self.moves = view.seat, view.public, view.private, view.moves
        self.own = view.public["countries"][view.seat]
        self.laid = {card["id"]: card for country in view.public["countries"] for card in country["laid"]}
        self.hand = {card["card"]: card for card in view.private["hand"]}
        self.bribes = [move for move in view.moves if move["type"] == "bribe"]
        self.sets = [move for move in view.moves if move["type"] == "choose"]

    def first(self, kind: str) -> Move | None:
        return next((move for move in self.moves if move["type"] == kind), None)

    @cached_property
    def agendas(self) -> list[Agenda]:
        return [
            Agenda.model_validate({"id": it["id"], "name": it["id"], "clauses": it["clauses"]})
            for it in self.private["agendas"]
        ]

    def value(self, reduced: Iterable[Card] = (), impacts: Sequence[Damage] = (), funding: int = 0) -> float:
        """What its agendas would be worth after these."""
        icons = Counter[str](self.public["reduced"])
        icons.update(icon for card in reduced for icon in ("all", card["damage"], card["lobby"]) if icon)
        damage = {it: min(CRITICAL, hits + impacts.count(it)) for it, hits in self.public["damage"].items()}
        world = World(damage, icons, self.public["fund"] + funding)
        return sum(points + _MILLION * money for points, money in (worth(it, world) for it in self.agendas))

    @cached_property
    def now(self) -> float:
        return self.value()

    def harm(self, card: Card) -> float:
        return self.now - self.value([card])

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
        return _CONSCIENCE[len(public["countries"])] + mood + alarm + interest

    def cost(self, card: Card) -> float:
        """Of giving up one more card. A second one in a round hurts its pride as well."""
        return _CARD + 0.5 * self.harm(card) + 0.4 * len(self.own["laid"] + self.own["retracted"])

    def give(self) -> Move | None:
        short, study = self.public["short"], self.public["study"]

        def regret(move: ShowCard) -> float:
            card = self.hand[move["card"]]
            gap = 0 if study and study["icon"] else short["reduction"] - (card["co2"] or 0)
            return self.cost(card) + (gap / 300 if gap > 0 else -gap / 2000)

        cards = [move for move in self.moves if move["type"] == "contribute" and move["card"] != UNKNOWN]
        if short["reduction"] and cards and regret(best := min(cards, key=regret)) < self.stake:
            return best
        coffers = self.private["to_spend"]
        if short["funding"] and coffers and self.stake > 0.6 + 0.35 * self.own["paid"] + 2 / coffers:
            return self.first("pay")
        return None

    def answer(self) -> Move | None:
        offers = self.public["offers"]
        offer = next((it for it in offers if it["to"] == self.seat and not it["accepted"]), None)
        if offer is None:
            return None
        ways = [move for move in self.moves if move["type"] == "accept" and move["offer"] == offer["id"]]
        best = max(ways, key=lambda move: self.gain(offer, move), default=None)
        if best and self.gain(offer, best) + _MILLION * offer["amount"] > 0:
            return best
        return {"type": "refuse", "offer": offer["id"], "round": self.public["round"]}

    def gain(self, offer: OfferShown, move: Accept) -> float:
        """From doing as the offer asks, before its money."""
        if offer["want"] == "contribute":
            if "cards" not in move:  # it cannot pick up a real card
                return -float("inf")
            return min(self.stake, _CARD) * 0.7 - sum(self.cost(self.hand[card]) for card in move["cards"])
        if offer["want"] == "retract":
            return _CARD * len(offer["cards"]) - self.stake
        wanted = offer["want"] == "choose"
        bound = [it for it in self.sets if all((card in it["cards"]) == wanted for card in offer["cards"])]
        return max(map(self.set_value, bound)) - max(map(self.set_value, self.sets))

    def offer(self, terms: Bribe | None, benefit: float) -> Move | None:
        """Opens at 1 million and raises once, while the deal is worth that to it."""
        made, coffers = self.private["offers_made"], self.private["to_spend"] or 0
        pending = any(it["seat"] == self.seat for it in self.public["offers"])
        if not terms or pending or made >= min(_MOST_OFFERS, coffers) or benefit < _MILLION * (made + 2):
            return None
        return {**terms, "amount": made + 1}

    def bribe(self) -> Move | None:
        offers, short = self.bribes, self.public["short"]
        if short["reduction"]:
            asks = [move for move in offers if move["want"] == "contribute"]
            richest = max(asks, key=lambda move: self.public["countries"][move["to"]]["hand"], default=None)
            return None if short["funding"] else self.offer(richest, self.stake - 0.5)
        cards = [(self.laid[move["cards"][0]], move) for move in offers if move["want"] == "retract"]
        if not cards:
            return None
        card, worst = max(cards, key=lambda pair: self.harm(pair[0]))
        return self.offer(worst, self.harm(card) * 1.5 - self.stake)

    def stop(self) -> Move | None:
        pending = any(self.seat in (offer["seat"], offer["to"]) for offer in self.public["offers"])
        return None if pending or self.own["stop"] else self.first("stop")

    def set_value(self, move: Choose) -> float:
        cards = [self.laid[card] for card in move["cards"]]
        own = len([card for card in cards if card["seat"] == self.seat])
        return self.value(cards) - _CARD * own + 0.2 * (len(cards) - own)

    def lobby_speaker(self) -> Move | None:
        def benefit(move: Bribe) -> float:
            card = self.laid[move["cards"][0]]
            loss = self.harm(card) + _CARD * (card["seat"] == self.seat)
            return loss if move["want"] == "spare" else -loss

        best = max(self.bribes, key=benefit, default=None)
        return self.offer(best, benefit(best)) if best else None

    def pick_cards(self) -> Move | None:
        return None if self.public["waiting"] else max(self.sets, key=self.set_value, default=None)

    def pick_study(self) -> Move | None:
        """The one whose failure would suit it best."""
        harm = {it["id"]: self.preference(it, it["hidden"]) for it in self.private["studies"]}
        studies = [move for move in self.moves if move["type"] == "study"]
        return min(studies, key=lambda move: harm[move["card"]], default=None)
