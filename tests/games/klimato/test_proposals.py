"""The payments that are proposed, against a search through every way of feeding the buildings."""

from collections import Counter
from itertools import product
from operator import ge
from random import Random

import pytest

from companion.games.klimato import proposals
from companion.games.klimato.constants import FUELS
from companion.games.klimato.payments import Payment, Stock


def merits(way):
    return way.points(0), -way.needs.get("hydrocarbon", 0), -sum(way.needs.values()), -way.points(1)


def beats(one, other, blind):
    fits = not blind or Counter(one.needs) <= Counter(other.needs)
    return fits and all(map(ge, merits(one), merits(other)))


def every_payment(reach, cost, stock):
    for chosen in product(*([None, *((it, fuel) for fuel in it["burns"])] for it in reach)):
        fed = tuple(filter(None, chosen))
        way = Payment(fed, max(0, cost - Payment(fed).energy))
        if stock.covers(way.needs) and not way.has_needless(cost):
            yield way


@pytest.mark.parametrize("blind", [False, True], ids=["dealt", "real"])
def test_the_proposals_are_just_the_unbeaten_payments_with_the_best_first(blind):
    rng, with_a_choice = Random(3), 0
    for _ in range(150):
        reach = [
            {
                "seat": seat,
                "place": place,
                "energy": rng.randrange(7),
                "burns": rng.sample(FUELS, rng.randint(1, 4)),
            }
            for seat, most in enumerate((4, 2))
            for place in range(rng.randint(0, most))
        ]
        stock = Stock(*(rng.randrange(5) for _ in FUELS), rng.randint(2, 12), blind)
        for cost in rng.sample(range(1, 16), 3):
            legal, [ways] = (
                list(every_payment(reach, cost, stock)),
                proposals.best(reach, 0, stock, [cost], 1000),
            )
            assert all(way in legal for way in ways)
            assert all(any(beats(way, other, blind) for way in ways) for other in legal)
            assert not any(beats(one, other, blind) for one in ways for other in ways if one is not other)
            assert ways == sorted(ways, key=merits, reverse=True)
            with_a_choice += len(ways) > 1
    assert with_a_choice > 50
