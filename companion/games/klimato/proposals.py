"""Finds the best payments for a card.

Eight buildings that each burn any fuel can be fed in 390,625 ways, so these are never listed. Two things
are asked apart. The *crew*, which buildings run, decides the energy, and there are at most 256. The *mix*,
what is left under them, decides the points, and there are fewer than a thousand.

A crew is a number with a bit for each building, the first one highest. A set of crews is a number with a
bit for each crew.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import or_, sub

from companion.games.klimato import payments
from companion.games.klimato.constants import FUEL_POINTS, Fuel
from companion.games.klimato.payments import Payment, Source, Stock

SHOWN = 5  # payments for one card, in a seat's view
_FREE = Payment()

_Mix = tuple[int, ...]  # the buyer's points, the neighbours', and the hydrocarbons, uranium and waste
# Less is better: the buyer's loss, the hydrocarbons, the cards, the neighbours' points, the wood, the
# uranium and the waste. Last come the crews that can do it.
_Offer = tuple[int, ...]
_Burner = tuple[bool, int, tuple[Fuel, ...]]  # whether it is the buyer's own, its energy, and its fuels
_Feed = tuple[tuple[int, Fuel], ...]  # the burners that run, by number, and on what


def best(
    reach: Sequence[Source], seat: int, stock: Stock, costs: Sequence[int], most: int = SHOWN
) -> list[list[Payment]]:
    """For each cost, up to `most` payments with no resource to spare, which no other beats in every way.

    The best comes first: by the buyer's points, then fewer hydrocarbons, fewer cards, and the neighbours'
    loss. If the hand is unknown, a payment is beaten only by one that needs no other resources.
    """
    usable = [
        it for it in reach if stock.total and it["burns"] and it["energy"] and any(map(stock.of, it["burns"]))
    ]
    burners = tuple([(it["seat"] == seat, it["energy"], tuple(it["burns"])) for it in usable])
    free, found = payments.free_energy(reach), []
    utmost = free + stock.wood + sum([it["energy"] for it in usable])
    sought = max(most, SHOWN)  # so that a view's listed moves are found in the cache
    for cost in costs:
        ways = [_FREE] if cost <= free else []
        if free < cost <= utmost:
            for feed, wood in _feeds(burners, stock, cost - free, sought)[:most]:
                ways.append(Payment(tuple([(usable[n], fuel) for n, fuel in feed]), wood))
        found.append(ways)
    return found


@lru_cache(4096)
def _feeds(burners: tuple[_Burner, ...], stock: Stock, short: int, most: int) -> list[tuple[_Feed, int]]:
    """Each with the bare wood that makes up the rest."""
    by_cards: dict[int, int] = {}
    for crew, (size, energy, weakest) in enumerate(_crews(burners)):
        if energy - weakest < short and (cards := size + max(0, short - energy)) <= stock.total:
            by_cards[cards] = by_cards.get(cards, 0) | 1 << crew
    if not by_cards:
        return []
    counts = sorted(by_cards)
    within = list(accumulate([by_cards[it] for it in counts], or_))  # the crews that need at most so many
    offers: list[_Offer] = []
    for (own, others, oil, uranium, waste), crews in _mixes(burners, stock)[-1].items():
        if crews & within[-1]:
            fewest = bisect(within, 0, key=crews.__and__)
            if (wood := counts[fewest] - oil - uranium - waste) <= stock.wood:
                offers.append(
                    (-own, oil, counts[fewest], others, wood, uranium, waste, crews & within[fewest])
                )
    feeds: list[tuple[_Feed, int]] = []
    left = iter(sorted(offers))
    while len(feeds) < most and (offer := next(left, None)):
        loss, oil, cards, others, _, uranium, waste, crews = offer
        lowest = (crews & -crews).bit_length() - 1
        feed = _feed(burners, stock, (-loss, others, oil, uranium, waste), lowest)
        feeds.append((feed, cards - len(feed)))
        left = _unbeaten(left, offer, stock.blind)
    return feeds


def _unbeaten(worse: Iterator[_Offer], better: _Offer, blind: bool) -> Iterator[_Offer]:
    _, oil, cards, others, wood, uranium, waste, _ = better
    for it in worse:
        spares_a_resource = blind and (it[4] < wood or it[5] < uranium or it[6] < waste)
        if it[1] < oil or it[2] < cards or it[3] < others or spares_a_resource:
            yield it


@lru_cache(8)
def _crews(burners: tuple[_Burner, ...]) -> list[tuple[int, int, int]]:
    """Each one's size, its energy, and that of its weakest building."""
    crews = [(0, 0, 0)]
    for _, gives, _ in reversed(burners):
        crews += [(size + 1, energy + gives, min(weakest or gives, gives)) for size, energy, weakest in crews]
    return crews


def _adds(own: bool, fuel: Fuel) -> _Mix:
    points = FUEL_POINTS[fuel]
    return points * own, points * (not own), fuel == "hydrocarbon", fuel == "uranium", fuel == "waste"


@lru_cache(8)
def _mixes(burners: tuple[_Burner, ...], stock: Stock) -> list[dict[_Mix, int]]:
    """With no burner, with the first, with the first two and so on: the crews that can make each mix."""
    stages: list[dict[_Mix, int]] = [{(0, 0, 0, 0, 0): 1}]
    for number, (is_own, _, fuels) in enumerate(burners):
        mixes, bit = stages[-1].copy(), 1 << len(burners) - 1 - number
        for a, b, c, d, e in (_adds(is_own, fuel) for fuel in filter(stock.of, fuels)):
            for (own, others, oil, uranium, waste), crews in stages[-1].items():
                if oil + c <= stock.hydrocarbon and uranium + d <= stock.uranium and waste + e <= stock.waste:
                    mix = own + a, others + b, oil + c, uranium + d, waste + e
                    mixes[mix] = mixes.get(mix, 0) | crews << bit  # each crew, with this burner
        stages.append(mixes)
    return [*stages[:-1], _best_placed(stages[-1])]


def _best_placed(mixes: dict[_Mix, int]) -> dict[_Mix, int]:
    """A crew that can spread the same resources in two ways keeps the one that is better for the buyer."""
    kept, placed = {}, defaultdict[_Mix, int](int)
    for mix in sorted(mixes, reverse=True):
        if crews := mixes[mix] & ~placed[resources := mix[2:]]:
            kept[mix] = crews
            placed[resources] |= crews
    return kept


def _feed(burners: tuple[_Burner, ...], stock: Stock, mix: _Mix, crew: int) -> _Feed:
    """The last of the crew gets a fuel that leaves a mix which the rest of it can make."""
    if not crew:
        return ()
    last = len(burners) - (crew & -crew).bit_length()
    (own, _, fuels), rest, earlier = burners[last], crew & crew - 1, _mixes(burners, stock)[last]
    options = ((fuel, tuple(map(sub, mix, _adds(own, fuel)))) for fuel in filter(stock.of, reversed(fuels)))
    fuel, remaining = next(it for it in options if earlier.get(it[1], 0) >> rest & 1)
    return (*_feed(burners, stock, remaining, rest), (last, fuel))
