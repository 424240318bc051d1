"""The house deck's cards."""

from companion.engine.art.badges import Badge, number, signed
from companion.engine.art.house_cards import Look, back, front
from companion.engine.drawing import (
    CardDesign,
)
from companion.games.global_warming.deck import says
from companion.games.global_warming.deck.cards import Card, HandCard, Terms
from companion.games.global_warming.deck.catalogue import Catalogue
from companion.games.global_warming.deck.effects import Effect
from companion.games.global_warming.deck.house import HOUSE
from companion.words import Message, in_turn, typed

RUST = "#8c2f1b"
_LATER = "#dfe3ea"
CATALOGUE = Catalogue(HOUSE)
_HUES_AND_SIGNS = {
    "industry": ("#2b303b", "factory"),
    "consumer": ("#946200", "smile"),
    "green": ("#24743a", "tree"),
    "action": ("#b3261e", "megaphone"),
    "event": ("#1566ab", "tornado"),
}
ICONS = {
    **{"oil": "drop", "money": "coin", "happiness": "smile", "warming": "thermometer"},
    **{"rig": "derrick", "drum": "barrel", "die": "dice", "cards": "news"},
}

# In the deck's order.
_PICTURES = """tractor wheat, bottle factory, tower bolt, ship ice, ship hammer, car factory, beam flame,
factory smog, plane box, barrel flask, reactor bolt, ice-cream, balloons, television, mountain snow,
snow house, house sparkle, ship palm, trophy ball, bike road, tree tree, wave dam, train sparkle, solar house,
turbine wind, no, person yawn, briefcase smog, derrick drop, derrick coin, flask coin, person megaphone,
coin sparkle, eye, news person, smog coin, flag thermometer, tornado cactus, tornado palm, ice sun,
sun thermometer"""


def _gives(terms: Terms) -> list[Badge]:
    if terms.colour == "industry":
        roll = typed(f"{'+' if terms.operator == 'add' else '×'}{terms.number}")
        return [
            Badge("coin", signed(terms.income), Message("badge-money")),
            Badge("dice", roll, Message("badge-warming"), "#fbe3df"),
        ]
    happiness = Badge("smile", signed(terms.happiness), Message("badge-happiness"))
    cooling = Badge("thermometer", signed(-terms.cooling), Message("badge-black-train"), "#dff1fb")
    return [happiness] * bool(terms.happiness) + [cooling] * bool(terms.cooling)


def _does(effect: Effect) -> Badge | None:
    """For a card that has no numbers of its own."""
    match effect.type:
        case "adjust" if effect.what == "money":
            return Badge("coin", signed(effect.amount), Message("badge-money"))
        case "adjust" if effect.what == "happiness":
            return Badge("smile", signed(effect.amount), Message("badge-happiness"))
        case "warm":
            return Badge("thermometer", signed(effect.amount), Message("badge-black-train"), "#fbe3df")
        case "move_drum" if effect.steps == "either":
            steps = "+1/+2" if effect.direction == "up" else "–1/–2"
            return Badge("barrel", typed(steps), Message("badge-drum"))
        case "move_oil":
            return Badge("drop", number(effect.amount), Message("badge-oil"))
        case "buy_down":
            return Badge("coin", number(effect.price), Message("badge-each"))
    return None


def _look(card: Card, picture: str) -> Look:
    terms, (hue, sign) = card.early, _HUES_AND_SIGNS[card.colour]
    if card.colour == "industry":
        chief = Badge("drop", number(terms.oil), Message("badge-oil"))
    elif card.numbers:
        chief = Badge("coin", number(terms.cost), Message("badge-cost"))
    else:
        chief = Badge(sign, caption=Message("global-warming-headline", colour=card.colour))
    gives = _gives(terms) or [badge for it in terms.effects if (badge := _does(it))]
    later = []
    if card.train:
        changed = (it for it in _gives(card.late) if it not in gives)
        later = [
            Badge("train", number(card.train), Message("badge-from-train"), _LATER),
            *(Badge(it.icons, it.value, Message("badge-instead"), _LATER) for it in changed),
        ]
    removed = isinstance(card, HandCard) and card.after_use == "remove"
    text = in_turn([*map(says.of_effect, terms.effects), *[Message("global-warming-says-removed")] * removed])
    return Look(
        card.called, hue, picture.strip(), chief, tuple(tuple(it) for it in (gives, later) if it), text
    )


LOOKS = {
    face: _look(card, picture)
    for (face, card), picture in zip(CATALOGUE.cards.items(), _PICTURES.split(","), strict=True)
}


def designs(low_ink: bool, marked: bool = True) -> tuple[CardDesign, ...]:
    behind = back(typed("Global Warming"), RUST, "thermometer", low_ink)
    return tuple(
        CardDesign(face, CATALOGUE.cards[face].copies, front(look, low_ink, marked), behind)
        for face, look in LOOKS.items()
    )
