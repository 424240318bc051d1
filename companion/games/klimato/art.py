"""Our own art for the house deck."""

from companion.engine.art.house_cards import Look, back, front, icon, scene
from companion.engine.decks import Definition
from companion.engine.drawing import Art, CardDesign, Drawing
from companion.games.klimato.constants import DISASTER, MISSION_POINTS, PILES
from companion.games.klimato.deck import HOUSE_CARDS, KINDS, says
from companion.games.klimato.deck.cards import Building, Disaster, Mission, Plant, Resource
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


def _look(card: Resource | Plant | Disaster | Mission) -> Look:
    name, picture = card.called, _PICTURE[card.id]
    if isinstance(card, Resource):
        return Look(name, _HUES[card.pile], picture, says.label(card.type), [_ICONS[card.type]])
    if isinstance(card, Disaster):
        return Look(name, _HUES[DISASTER], picture, says.label(DISASTER), ["tornado"], says.card(card))
    if isinstance(card, Mission):
        return Look(name, _HUES["wind"], picture, _REWARD, ["trophy"], says.card(card))
    runs_on = [_ICONS[it] for it in (*card.burns, *(it.weather for it in card.weathers))]
    cost = Message("klimato-cost", cost=card.cost) if isinstance(card, Building) else _CITY
    icons = runs_on or ["bolt"] * (card.power == "autonomous")
    return Look(name, _HUES[card.power], picture, cost, icons, says.card(card))


_LOOKS = {face: _look(card) for kind in KINDS for face, card in getattr(HOUSE_CARDS, kind.id).items()}


def _weather(name: str, low_ink: bool) -> Drawing:
    """Every card with this weather has the same back, marker and all."""
    look = Look(says.label(name), _HUES[name], _ICONS[name], Message("klimato-weather"), [_ICONS[name]])
    return front(look, low_ink)


def _designs(low_ink: bool) -> tuple[CardDesign, ...]:
    def design(card: Definition, behind: Drawing, tells: str | None = None) -> CardDesign:
        face = front(_LOOKS[card.id], low_ink, not isinstance(card, Mission), (behind.width, behind.height))
        return CardDesign(card.id, card.copies, face, behind, tells)

    cards, city = HOUSE_CARDS, back(_CITY, _HUES["none"], "house", low_ink)
    mission = back(Message("klimato-mission"), _HUES["wind"], "trophy", low_ink)
    piles = {it: back(says.label(it), _HUES[it], _ICONS[it], low_ink, _SQUARE) for it in PILES}
    return (
        *(design(it, city) for it in cards.cities.values()),
        *(design(it, _weather(it.back, low_ink), it.back) for it in cards.buildings.values()),
        *(design(it, _weather(DISASTER, low_ink), DISASTER) for it in cards.disasters.values()),
        *(design(it, mission) for it in cards.missions.values()),
        *(design(it, piles[it.pile]) for it in cards.resources.values()),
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
