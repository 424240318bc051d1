"""Judges cards, payments and deals by what they did for the goals and the agendas."""

from collections import Counter
from dataclasses import replace

from companion.games.kyoto.agendas import icons, worth


def _agendas(state, seat, cards):
    reduced = Counter(state.world.reduced) + icons(state.cards.affluence[it] for it in cards)
    world = replace(state.world, reduced=reduced)
    return sum(sum(worth(state.cards.agendas[it], world)) for it in state.players[seat].agendas)


def _deal(step):
    state = step.before
    offer = next(it for it in state.round.offers if it.id == step.event.move["offer"])
    if offer.want == "contribute":
        return None if state.short[0] else "a bribe buys a card that is not needed"
    if offer.want != "retract" or step.after.short[0]:
        return None
    cards = [it.card for it in state.round.laid if it.id in offer.cards]
    hurts = _agendas(state, offer.seat, cards) < _agendas(state, offer.seat, [])
    return None if hurts else "a bribe removes a spare card that does no harm"


def judge(steps):
    for step in steps:
        if step.moves("contribute"):
            yield None if step.before.short[0] else "a card is not needed"
        elif step.moves("pay"):
            yield None if step.event.move["amount"] <= step.before.short[1] else "a payment is not needed"
        elif step.moves("accept"):
            yield _deal(step)
