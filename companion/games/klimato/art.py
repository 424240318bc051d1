"""Our own art for the house deck."""

from dataclasses import replace

from companion.engine.art.house_cards import Look, back, front, icon, scene
from companion.engine.drawing import POKER, Art, CardDesign, Drawing
from companion.games.klimato.constants import DISASTER, MISSION_POINTS
from companion.games.klimato.deck import HOUSE_CARDS, says
from companion.games.klimato.deck.cards import Building, Plant
from companion.words import Message

_SQUARE = (63.0, 63.0)
_CITY = Message("klimato-city")
_REWARD = Message("klimato-points", points=MISSION_POINTS)
_ICONS = {
    **{"wood": "log", "hydrocarbon": "drop", "uranium": "atom", "waste": "bin"},
    **{"energy": "bolt", "co2": "smog"},
    **{"sun": "sun", "wind": "wind", "rain": "rain", "cloud": "cloud", DISASTER: "tornado"},
    **{"forest": "tree", "well": "derrick", "mine": "pick"},
}
_HUES = {
    **{"resource": "#7a4a22", "weather": "#1566ab", "autonomous": "#24743a"},
    **{"none": "#6b3a8c", "sabotage": "#20242e"},
    **{"sun": "#a86400", "wind": "#0b6e69", "rain": "#1566ab", "cloud": "#5a6270", DISASTER: "#b3261e"},
    **{"forest": "#24743a", "well": "#3b4252", "mine": "#8a5f00"},
}

# In the deck's order: resources, buildings, cities, disasters and missions.
_PICTURES = """log, bottle, drop, briefcase drop, atom, briefcase pick,
truck drop, flame bolt, barrel flame, factory smog, reactor, reactor reactor, flame house, log hammer, bin,
factory bin, pan flame, solar house, solar sun, tower sun, turbine house, turbine mountain, turbine wave,
dam house, dam fish, dam mountain, flag wind, bike bolt, cow bolt, wave bolt, cup mountain, strawberry wheat,
bee tree, paw tree, cup, balloons ice-cream, ball trophy, book, train, cross, tower briefcase, rocket,
hammer, news no, log paw, house factory, house reactor, house log, house solar, house turbine, house dam,
sun thermometer, wave house, tornado house, reactor flame, sparkle cloud, derrick coin, atom smile, bin smile,
rain eye, factory beam, smile balloons, dice house, bike smile, tree house, smog eye"""
_FACES = [card["id"] for cards in HOUSE_CARDS.deck().values() for card in cards]
_PICTURE = {face: picture.strip() for face, picture in zip(_FACES, _PICTURES.split(","), strict=True)}


def _plant(card: Plant) -> Look:
    runs_on = [_ICONS[it] for it in (*card.burns, *(it.weather for it in card.weathers))]
    cost = Message("klimato-cost", cost=card.cost) if isinstance(card, Building) else _CITY
    icons = runs_on or ["bolt"] * (card.power == "autonomous")
    return Look(card.called, _HUES[card.power], _PICTURE[card.id], cost, icons, says.card(card))


_LOOKS = {
    **{
        face: Look(it.called, _HUES[it.pile], _PICTURE[face], says.label(it.type), [_ICONS[it.type]])
        for face, it in HOUSE_CARDS.resources.items()
    },
    **{face: _plant(card) for face, card in HOUSE_CARDS.plants.items()},
    **{
        face: Look(
            it.called, _HUES[DISASTER], _PICTURE[face], says.label(DISASTER), ["tornado"], says.card(it)
        )
        for face, it in HOUSE_CARDS.disasters.items()
    },
    **{
        face: Look(it.called, _HUES["wind"], _PICTURE[face], _REWARD, ["trophy"], says.card(it))
        for face, it in HOUSE_CARDS.missions.items()
    },
}


def _weather(name: str, low_ink: bool) -> Drawing:
    """Every card with this weather has the same back, marker and all."""
    return front(
        Look(says.label(name), _HUES[name], _ICONS[name], Message("klimato-weather"), [_ICONS[name]]), low_ink
    )


def _designs(low_ink: bool) -> tuple[CardDesign, ...]:
    def design(face: str, behind: Drawing, tells: str | None = None, marked: bool = True) -> CardDesign:
        return CardDesign(
            face, 1, front(_LOOKS[face], low_ink, marked, (behind.width, behind.height)), behind, tells
        )

    cards = HOUSE_CARDS
    return (
        *(design(face, back(_CITY, _HUES["none"], "house", low_ink, POKER)) for face in cards.cities),
        *(design(face, _weather(it.back, low_ink), it.back) for face, it in cards.buildings.items()),
        *(design(face, _weather(DISASTER, low_ink), DISASTER) for face in cards.disasters),
        *(
            design(face, back(Message("klimato-mission"), _HUES["wind"], "trophy", low_ink), marked=False)
            for face in cards.missions
        ),
        *(
            replace(
                design(face, back(says.label(it.pile), _HUES[it.pile], _ICONS[it.pile], low_ink, _SQUARE)),
                copies=it.copies,
            )
            for face, it in cards.resources.items()
        ),
    )


ART = Art(
    marker_ids=range(340, 540),
    designs=_designs,
    pictures={face: scene(look.picture, look.hue) for face, look in _LOOKS.items()}
    | {f"icon-{name}": icon(picture) for name, picture in _ICONS.items()}
    | {
        f"card-{face}": front(_LOOKS[face], False, False)
        for face in ("old-king-smokestack", "bee-orchard", "offshore-wind")
    },
)
