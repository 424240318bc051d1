"""Each card in a plain sentence."""

from functools import lru_cache

from companion.engine.decks import MOST_CARDS
from companion.games.kyoto.deck import cards
from companion.words import Message, all_of, in_turn


def damage(icon: str | None) -> Message:
    return Message("kyoto-damage", icon=icon or "none")


def country(name: str) -> Message:
    return Message("kyoto-country", country=name.lower())


def goals(it: cards.Goals) -> Message:
    if not it.reduction:
        return Message("kyoto-cards-and-millions", millions=it.funding)
    return Message("kyoto-goals", co2=it.co2 or 0, icon=it.icon or "none", millions=it.funding)


@lru_cache(MOST_CARDS)  # a view of a real hand describes every card that it may hold
def affluence(card: cards.Affluence) -> Message:
    return Message(
        "kyoto-says-affluence", co2=card.co2, damage=damage(card.damage), icon=card.lobby or "none"
    )


def study(card: cards.Study) -> Message:
    hidden = all_of(map(damage, card.hidden)) if card.hidden else damage(None)
    return Message("kyoto-says-study", goals=goals(card.goals), icon=card.visible, hidden=hidden)


def tile(card: cards.Tile) -> Message:
    return Message("kyoto-says-tile", track=card.track, icon=card.icon or "none")


def agenda(card: cards.Agenda) -> Message:
    return in_turn(map(_clause, card.clauses))


def _clause(clause: cards.AgendaClause) -> Message:
    if isinstance(clause, cards.Manual):
        return Message("kyoto-says-manual", text=clause.text)
    if isinstance(clause, cards.MoneyRank):
        return Message("kyoto-says-money-rank", times=clause.multiplier, bonus=clause.tie_bonus)
    return _band(clause) if isinstance(clause, cards.Band) else _linear(clause)


def _linear(clause: cards.Linear) -> Message:
    return Message(
        "kyoto-says-linear",
        award=_award(clause, clause.base or clause.per),
        then="nothing" if not clause.base else "less" if clause.per < 0 else "plus",
        per=abs(clause.per),
        floor=clause.min if clause.min > clause.base or clause.per < 0 else "none",
        ceiling=clause.max if clause.max < cards.UNLIMITED else "none",
        **_counted(clause),
    )


def _band(clause: cards.Band) -> Message:
    award, low, high = _award(clause, clause.value), clause.low, clause.high
    if clause.metric in ("most", "least", "succeeded"):
        when = "always" if (low == 0) != (high == 0) else "if" if low else "unless"
        return Message("kyoto-says-condition", award=award, when=when, **_counted(clause))
    span = "from" if high == cards.UNLIMITED else "exactly" if low == high else "between"
    return Message("kyoto-says-band", award=award, span=span, low=low, high=high, **_counted(clause))


def _award(clause: cards.Measured, amount: int) -> Message:
    return Message(
        "kyoto-millions" if clause.gives == "money" else "kyoto-points", millions=amount, points=amount
    )


def _counted(it: cards.Measured) -> dict[str, str | int]:
    return {"metric": it.metric, "icon": it.of, "fewest": it.fewest_cards, "most": it.most_cards}
