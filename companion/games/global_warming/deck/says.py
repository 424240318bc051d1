"""What the referee will do with a card, in plain sentences."""

from companion.games.global_warming.deck.cards import Card, HandCard, Region, Terms
from companion.games.global_warming.deck.effects import Effect
from companion.words import Message, in_turn, series, typed


def amount_of(what: str, amount: int) -> Message:
    """What somebody gains or loses."""
    return Message("global-warming-amount", what=what, amount=amount)


def formula(terms: Terms) -> Message:
    return Message("global-warming-formula", operator=terms.operator, number=terms.number)


def of_region(region: Region) -> Message:
    fields, three = region.fields, region.room(3)
    room = Message("global-warming-says-fields", fields=fields, three=three, same=fields == three)
    return in_turn((Message("global-warming-says-region", oil=region.oil, cost=region.cost), room))


def of_card(card: Card) -> Message:
    early, late = card.early, card.late
    sentences = [*_numbers(early), *map(of_effect, early.effects)]
    if card.train and early != late:
        changes = _changes(early, late)
        sentences.append(Message("global-warming-says-from-train", train=card.train, changes=changes))
    if isinstance(card, HandCard) and card.after_use == "remove":
        sentences.append(Message("global-warming-says-removed"))
    return in_turn(sentences)


def _numbers(terms: Terms) -> list[Message]:
    if terms.colour == "industry":
        warms = formula(terms)
        return [Message("global-warming-says-industry", oil=terms.oil, income=terms.income, formula=warms)]
    if terms.colour not in ("consumer", "green"):
        return []
    cools = [Message("global-warming-says-cools", cooling=terms.cooling)] if terms.cooling else []
    return [Message("global-warming-says-buy", cost=terms.cost, happiness=terms.happiness), *cools]


def _shown(terms: Terms) -> list[tuple[str, int | Message]]:
    names = "oil", "income", "formula", "cost", "happiness", "cooling"
    return [(name, formula(terms) if name == "formula" else getattr(terms, name)) for name in names]


def _changes(early: Terms, late: Terms) -> Message:
    before = _shown(early)
    changed = [it for it in _shown(late) if it not in before]
    numbers = [Message("global-warming-says-change", what=what, new=new) for what, new in changed]
    sentences = [Message("global-warming-says-changes", changes=series(numbers))] if numbers else []
    sentences += [of_effect(it) for it in late.effects if it not in early.effects]
    gone = [of_effect(it) for it in early.effects if it not in late.effects]
    sentences += [Message("global-warming-says-no-longer", says=it) for it in gone]
    return in_turn(sentences)


def of_effect(effect: Effect) -> Message:
    match effect.type:
        case "adjust":
            amount = amount_of(effect.what, abs(effect.amount))
            return Message(
                "global-warming-says-adjust", whom=effect.who, gains=effect.amount >= 0, amount=amount
            )
        case "warm":
            return Message("global-warming-says-warm", forward=effect.amount > 0, amount=abs(effect.amount))
        case "move_drum":
            return Message("global-warming-says-move-drum", direction=effect.direction, steps=effect.steps)
        case "remove_rig":
            return Message("global-warming-says-remove-rig", whom=effect.who, area=effect.area)
        case "rearrange_rigs":
            return Message("global-warming-says-rearrange")
        case "move_oil":
            return Message("global-warming-says-move-oil", amount=effect.amount)
        case "buy_down":
            return Message("global-warming-says-buy-down", price=effect.price)
        case "block":
            return Message("global-warming-says-block", colour=effect.colour)
        case "veto":
            return Message("global-warming-says-veto")
        case "draw":
            return Message("global-warming-says-draw", cards=effect.cards)
        case "fetch":
            return Message(
                "global-warming-says-fetch", colour=effect.colour, source=effect.source, then=effect.then
            )
        case "pull":
            return Message("global-warming-says-pull", whom=effect.who, cards=effect.cards, then=effect.then)
        case "manual":
            return typed(effect.text)
