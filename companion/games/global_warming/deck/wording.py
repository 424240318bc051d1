"""What the referee will do with a card, in plain sentences."""

from companion.engine.notes import counted
from companion.games.global_warming.deck.cards import Card, HandCard, Region, Terms
from companion.games.global_warming.deck.effects import Adjust, Effect, Fetch

COLOUR_WORDS = {
    "industry": "industry",
    "consumer": "consumer",
    "green": "green",
    "action": "red",
    "event": "blue",
}

_SUBJECTS = {
    "self": "You",
    "chosen": "A player you choose",
    "others": "Everyone else",
    "all": "Everyone",
    "worst_polluter": "The worst polluter",
}
_SPACES = {"one": "1 space", "two": "2 spaces", "either": "1 or 2 spaces"}


def amount_of(what: str, amount: int) -> str:
    return f"${amount}" if what == "money" else f"{amount} {what}"


def card_says(card: Card) -> str:
    early, late = card.terms(False), card.terms(True)
    return " ".join(filter(None, (_numbers(early), *small_print(card, early, late))))


def small_print(card: Card, early: Terms, late: Terms) -> list[str]:
    """All but the numbers that a card starts with."""
    lines = [effect_says(effect) for effect in early.effects]
    if early != late:
        lines.append(f"From black train {card.train}: {_changes(early, late)}")
    if isinstance(card, HandCard) and card.after_use == "remove":
        lines.append("Then it leaves the game.")
    return lines


def region_says(region: Region) -> str:
    fewer = "" if region.room(3) == region.fields else f" ({region.room(3)} with three players)"
    return f"{region.oil} oil at ${region.cost} each. {counted(region.fields, 'field')}{fewer}."


def _numbers(terms: Terms) -> str:
    if terms.colour == "industry":
        return f"Burn {terms.oil} oil for ${terms.income}. Warms by {terms.formula}."
    if terms.colour in ("consumer", "green"):
        cools = f" Cools by {terms.cooling}." if terms.cooling else ""
        return f"Pay ${terms.cost} for {terms.happiness} happiness.{cools}"
    return ""


def _changes(early: Terms, late: Terms) -> str:
    phrases = {
        "oil": f"burns {late.oil} oil",
        "income": f"earns ${late.income}",
        "formula": f"warms by {late.formula}",
        "cost": f"costs ${late.cost}",
        "happiness": f"{late.happiness} happiness",
        "cooling": f"cools by {late.cooling}",
    }
    changed = ", ".join(text for name, text in phrases.items() if getattr(early, name) != getattr(late, name))
    sentences = [f"{changed}."] if changed else []
    sentences += [effect_says(effect) for effect in late.effects if effect not in early.effects]
    sentences += [
        f"No longer: {effect_says(effect)}" for effect in early.effects if effect not in late.effects
    ]
    return " ".join(sentences)


def effect_says(effect: Effect) -> str:
    match effect.type:
        case "adjust":
            return _adjust(effect)
        case "warm":
            return f"The black train moves {'forward' if effect.amount > 0 else 'back'} {abs(effect.amount)}."
        case "move_drum":
            return f"Move a drum {effect.direction} {_SPACES[effect.steps]}."
        case "remove_rig":
            area = "the map" if effect.area == "anywhere" else effect.area.title()
            return f"{_does(effect.who, 'take')} one rig out of {area}."
        case "rearrange_rigs":
            return "Place or move all your rigs as you like."
        case "move_oil":
            return f"One region gains up to {effect.amount} oil from another."
        case "buy_down":
            return f"Move your own train back, at ${effect.price} a point."
        case "block":
            return (
                f"A player you choose may not play {COLOUR_WORDS[effect.colour]} cards until this is vetoed."
            )
        case "veto":
            return "Cancel a red card as it is played, or one that stays in play."
        case "draw":
            return f"Draw {counted(effect.cards, 'card')}."
        case "fetch":
            return _fetch(effect)
        case "pull":
            to = " to you" if effect.then == "keep" else ""
            return f"{_does(effect.who, 'lose')} {counted(effect.cards, 'random card')}{to}."
        case "manual":
            return effect.text


def _does(who: str, verb: str) -> str:
    return f"{_SUBJECTS[who]} {verb}{'' if who == 'self' else 's'}"


def _adjust(effect: Adjust) -> str:
    verb = "lose" if effect.amount < 0 else "gain"
    return f"{_does(effect.who, verb)} {amount_of(effect.what, abs(effect.amount))}."


def _fetch(effect: Fetch) -> str:
    colour = f"{COLOUR_WORDS[effect.colour]} card"
    article = "an" if effect.colour == "industry" else "a"
    found = {
        "deck": f"the deck’s first {colour}",
        "discards": f"{article} {colour} from the discards",
        "hand": f"{article} {colour} from your hand",
    }[effect.source]
    return f"Take {found}." if effect.then == "keep" else f"Pay for and play {found}, even if blocked."
