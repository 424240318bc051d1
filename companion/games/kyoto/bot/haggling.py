"""The talks. A bot remembers nothing, so it reads its next step off the clock and what lies on the table.

The floor goes round the table every few seconds, and whoever has it may do one thing: give, pay or bribe.
That spreads the bots over the whole clock, at a rate that a person can follow.
"""

from functools import cached_property
from itertools import combinations

from companion.engine.piles import UNKNOWN
from companion.games.kyoto.bot.delegate import CARD, MILLION, PRIDE, Delegate, View
from companion.games.kyoto.constants import CARD_LIMIT
from companion.games.kyoto.moves import Accept, Bribe, Move, ShowCard
from companion.games.kyoto.view.shapes import Card, Laid, OfferShown

_FLOOR_SECONDS = 4.5
_MOST_FLOORS = 30  # in a round, however long its clock
# Shares of the clock. Self-play looks for the last time at 0.9375.
_BIDS_HIGH = 0.6
_LAST_CALL = 0.8  # from here on it gives all that it means to
_LAST_SECONDS = 0.93  # and from here on it may save the round alone

_RESERVE = 0.3  # the share of its stake that it hides at first
_HOLDING_OUT = 0.25  # what it asks on top of a fair price, at first
_RESCUE = 1.25  # a sure success is worth more than a step towards one
_RIVALS_CARD = 0.5  # what it is worth that another country gives one up
_MOST_BID = 3  # millions
_OFFERS_WITH_NO_CLOCK = 2


class Haggler(Delegate):
    def __init__(self, view: View, easy: bool) -> None:
        super().__init__(view, easy)
        self.countries, self.short = view.public["countries"], view.public["short"]
        self.met = not self.short["reduction"] and not self.short["funding"]
        self.untimed = view.public["seconds"] is None
        self.asked = any(it["stop"] for it in self.countries)
        # Under a clock no bot is the first to give a round up, so there it is a person who has asked.
        self.paced = view.time_left > 0 and not self.asked and not self.met
        self.late = 1 - view.time_left if self.paced else 1.0
        self.cards = [it for it in view.moves if it["type"] == "contribute" and it["card"] != UNKNOWN]
        self.coffers = view.private["to_spend"] or 0

    def move(self) -> Move | None:
        if move := self.answer(self._gain) or self._take_back():
            return move
        if self.late >= _LAST_SECONDS and (move := self._rescue()):
            return move
        has_floor = self._has_floor()
        if (has_floor or self.late >= _LAST_CALL) and (move := self._give() or self._pay()):
            return move
        return (self._bribe() or self._chip_in() if has_floor else None) or self._stop()

    def _has_floor(self) -> bool:
        made, players = self.private["offers_made"], len(self.countries)
        if not self.paced:
            most = int(self.met) if self.asked else _OFFERS_WITH_NO_CLOCK  # a spoiler gets one try
            return made < most and not self.own["stop"] and not self.offer
        floors = max(players, min(_MOST_FLOORS, round((self.public["seconds"] or 0) / _FLOOR_SECONDS)))
        passed = min(floors, 1 + int(floors * self.late / _LAST_SECONDS))
        turns = len(range((self.seat - self.public["speaker"]) % players, passed, players))
        # Whoever gives is answered at once, by the next country.
        before = self.countries[self.seat - 1]
        replies = len(before["laid"]) + bool(before["paid"])
        done = made + len(self.own["laid"] + self.own["retracted"]) + self.own["paid"]
        return done < turns + replies + (self.late >= _LAST_SECONDS)  # everyone has a last word

    # Giving

    @cached_property
    def _willing(self) -> float:
        return self.stake * (1 - _RESERVE * max(0.0, 1 - self.late / _LAST_CALL))

    def _weight(self, card: Card) -> int:
        study = self.public["study"]
        return 1 if study and study["icon"] else card["co2"] or 0

    def _give(self) -> Move | None:
        def regret(move: ShowCard) -> float:
            card = self.hand[move["card"]]
            gap = self.short["reduction"] - self._weight(card)
            return self.cost(card) + (gap / 300 if gap > 0 else -gap / 2000)

        best = min(self.cards, key=regret, default=None) if self.short["reduction"] else None
        return best if best and regret(best) < self._willing else None

    def _payment(self, amount: int) -> Move | None:
        return next((it for it in self.moves if it["type"] == "pay" and it["amount"] == amount), None)

    def _pay(self) -> Move | None:
        """A million at a time, until the last call."""
        most = min(self.short["funding"], self.coffers, 1 if self.late < _LAST_CALL else self.coffers)
        prices = (0.6 + 0.35 * (self.own["paid"] + n) + 2 / (self.coffers - n) for n in range(most))
        return self._payment(sum(price < self._willing for price in prices))

    def _chip_in(self) -> Move | None:
        """When only money is missing, nobody can be bribed for it. It can only set an example."""
        wanted = self.short["funding"] and not self.short["reduction"]
        return self._payment(1) if wanted and self.stake > MILLION * (1 + self.own["paid"]) else None

    def _rescue(self) -> Move | None:
        """The first step of the cheapest way to meet both goals alone, if that is worth it."""
        reduction, funding = self.short["reduction"], self.short["funding"]
        if self.met or funding > self.coffers or self.stake <= 0:
            return None
        slots = CARD_LIMIT - len(self.own["laid"] + self.own["retracted"]) if reduction else 0
        held = [(move, self.hand[move["card"]]) for move in self.cards]
        ways = [
            (sum(self.cost(card) + PRIDE * n for n, (_, card) in enumerate(way)), way)
            for count in range(slots + 1)
            for way in combinations(held, count)
            if sum(self._weight(card) for _, card in way) >= reduction
        ]
        if not ways:
            return None
        cost, way = min(ways, key=lambda pair: pair[0])
        if cost + MILLION * (funding + self.own["paid"] * bool(funding)) >= _RESCUE * self.stake:
            return None
        return way[0][0] if way else self._payment(funding)

    # Deals

    def _gain(self, offer: OfferShown, move: Accept) -> float:
        margin = 0.0 if self.easy else _HOLDING_OUT * (1 - self.late)
        if offer["want"] == "retract":
            return CARD * len(offer["cards"]) - self.stake - margin
        if "cards" not in move:  # it cannot pick up a real card
            return -float("inf")
        cost = sum(self.cost(self.hand[card]) for card in move["cards"])
        return min(self.stake, CARD) * 0.7 - cost - margin if self.short["reduction"] else -max(cost, CARD)

    def _worth_of_a_card(self) -> float:
        return self.stake + _RIVALS_CARD if self.short["reduction"] else 0.0

    def _worth_of_removing(self, card: Laid) -> float:
        study = self.public["study"]
        assert study
        spare = sum(map(self._weight, self.laid.values())) - self._weight(card) >= study["reduction"]
        return 1.5 * self.harm(card) - (0.0 if spare else self.stake)

    def _worth(self, terms: Bribe | OfferShown) -> float:
        if terms["want"] == "contribute":
            return self._worth_of_a_card()
        return sum(self._worth_of_removing(self.laid[card]) for card in terms["cards"])

    def _withdrawal(self) -> Move | None:
        return next((it for it in self.moves if it["type"] == "withdraw"), None)

    def _take_back(self) -> Move | None:
        """An offer that would now buy nothing."""
        if not self.offer:
            return None
        return self._withdrawal() if self._worth(self.offer) <= 0 or self._too_late() else None

    def _too_late(self) -> bool:
        """The money will not come together now, so no card can change the outcome."""
        return (
            self.paced and self.late >= _LAST_SECONDS and self.short["funding"] > max(0, self.stake / MILLION)
        )

    def _bribe(self) -> Move | None:
        """It opens low, raises once, and then tries another country. Late in the round it opens higher."""
        made, offer = self.private["offers_made"], self.offer
        courted = {it["to"] for it in self.public["offers"] if it["seat"] != self.seat}
        worths = [(self._worth(move), move) for move in self.bribes if move["to"] not in courted]
        best = max((worth for worth, _ in worths), default=0.0)
        most = min(_MOST_BID, int(best / MILLION), self.coffers)
        if most < 1 or self._too_late():
            return None
        deals = [move for worth, move in worths if worth == best]
        bids = 2 if most > 1 else 1  # to each country
        if offer:
            same = (it for it in deals if (it["to"], it["want"]) == (offer["to"], offer["want"]))
            deal = next(same, None)
            if deal and offer["amount"] < most and (made % bids or len(deals) == 1):
                return {**deal, "amount": offer["amount"] + 1}
            return None if deal and len(deals) == 1 else self._withdrawal()
        if len(deals) == 1:
            return {**deals[0], "amount": min(most, 1 + made)}
        opening = most - bids + 1 if self.paced and self.late > _BIDS_HIGH else 1
        deal = deals[(self.seat + self.public["round"] + made // bids) % len(deals)]
        return {**deal, "amount": opening + made % bids}

    def _stop(self) -> Move | None:
        """An open offer of its own never holds the table up."""
        if self.own["stop"] or not (self.met or self.untimed or self.asked):
            return None
        return next((it for it in self.moves if it["type"] == "stop"), None)
