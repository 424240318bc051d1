"""Our own art for the house deck."""

from companion.engine.art.house_cards import Look, back, front, icon, scene
from companion.engine.drawing import Art, CardDesign
from companion.games.global_warming.deck.cards import Card
from companion.games.global_warming.deck.catalogue import Catalogue
from companion.games.global_warming.deck.house import HOUSE
from companion.words import Message, typed

_HOUSE = Catalogue(HOUSE)
_HUES_AND_SIGNS = {
    "industry": ("#2b303b", "factory"),
    "consumer": ("#946200", "smile"),
    "green": ("#24743a", "tree"),
    "action": ("#b3261e", "megaphone"),
    "event": ("#1566ab", "tornado"),
}
_ICONS = {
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


def _look(card: Card, picture: str) -> Look:
    terms = card.early
    headline = Message("global-warming-headline", colour=card.colour, oil=terms.oil, cost=terms.cost)
    arrow = ["barrel"] * any(effect.type == "move_drum" for effect in card.effects)
    hue, sign = _HUES_AND_SIGNS[card.colour]
    icons = [sign, *arrow, *["train"] * bool(card.train)]
    return Look(card.called, hue, picture.strip(), headline, icons, _HOUSE.says(card.id))


_LOOKS = {
    face: _look(card, picture)
    for (face, card), picture in zip(_HOUSE.cards.items(), _PICTURES.split(","), strict=True)
}


def _designs(low_ink: bool) -> tuple[CardDesign, ...]:
    behind = back(typed("Global Warming"), "#8c2f1b", "thermometer", low_ink)
    return tuple(
        CardDesign(face, _HOUSE.cards[face].copies, front(look, low_ink), behind)
        for face, look in _LOOKS.items()
    )


ART = Art(
    # Lower blocks hold markers that read the same in a mirror, and so through the back of thin paper.
    marker_ids=range(810, 1000),
    designs=_designs,
    pictures={face: scene(look.picture, look.hue) for face, look in _LOOKS.items()}
    | {f"icon-{name}": icon(picture) for name, picture in _ICONS.items()}
    | {
        f"card-{face}": front(_LOOKS[face], False, False)
        for face in ("wind-farm", "ocean-cruise", "steelworks")
    },
)
