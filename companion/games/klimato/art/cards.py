"""The house deck's cards."""

from companion.engine.art.badges import Badge, number, signed
from companion.engine.art.house_cards import Look, back, front
from companion.engine.decks import Definition
from companion.engine.drawing import (
    CardDesign,
    Drawing,
)
from companion.games.klimato.constants import DISASTER, FUEL_POINTS, MISSION_POINTS, PILES
from companion.games.klimato.deck import HOUSE_CARDS, KINDS, says
from companion.games.klimato.deck.cards import Building, Disaster, EndWorld, Mission, Plant, Resource
from companion.words import Message, typed

_SQUARE = (63.0, 63.0)
_CITY = Message("klimato-city")
_ENERGY = "#fff2b8"  # every plate that gives energy
_TAGS = {"nature": "tree", "leisure": "balloons", "civic": "book", "business": "briefcase"}
ICONS = {
    **{"wood": "log", "hydrocarbon": "drop", "uranium": "atom", "waste": "bin"},
    **{"energy": "bolt", "co2": "smog"},
    **{"sun": "sun", "wind": "wind", "rain": "rain", "cloud": "cloud", DISASTER: "tornado"},
    **{"forest": "tree", "well": "derrick", "mine": "pick"},
}
HUES = {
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


def _points(points: int) -> Badge:
    return Badge("star", number(points), Message("badge-points", points=abs(points)))


def _energy(icons: str, energy: int, when: str = "") -> Badge:
    return Badge(icons, number(energy), Message("badge-energy", when=when), _ENERGY)


def _gives(card: Plant) -> list[Badge]:
    match card.power:
        case "resource":
            return [_energy(" ".join(ICONS[it] for it in card.burns), card.energy)]
        case "weather":
            otherwise = [_energy("bolt", card.energy, "otherwise")] * bool(card.energy)
            return [*(_energy(ICONS[it.weather], it.energy) for it in card.weathers), *otherwise]
        case "autonomous":
            return [_energy("bolt", card.energy, "always")]
    return [Badge(_TAGS[tag], caption=says.label(tag)) for tag in card.tags]


def _resource(card: Resource) -> tuple[Badge, ...]:
    if card.type == "wood":
        return (_energy("bolt", 1, "alone"),)
    points = FUEL_POINTS[card.type]
    kept = Badge("star", signed(points), Message("badge-points", points=abs(points)))
    return (kept, Badge(ICONS["co2"], signed(card.emits), Message("badge-co2"))) if card.emits else (kept,)


def _thresholds(card: Disaster) -> tuple[Badge, ...]:
    counted = ICONS[card.reads.removeprefix("worst_")]
    return tuple(
        Badge(counted, typed(f"{it.minimum}+"), Message("badge-disaster", ends=isinstance(it, EndWorld)))
        for it in card.effects
    )


def _look(card: Resource | Plant | Disaster | Mission) -> Look:
    name, picture = card.called, _PICTURE[card.id]
    if isinstance(card, Resource):
        kind = Badge(ICONS[card.type], caption=says.label(card.type))
        return Look(name, HUES[card.pile], picture, kind, (_resource(card),))
    if isinstance(card, Disaster):
        kind = Badge("tornado", caption=says.label(DISASTER))
        return Look(name, HUES[DISASTER], picture, kind, (_thresholds(card),), says.card(card))
    if isinstance(card, Mission):
        return Look(name, HUES["wind"], picture, _points(MISSION_POINTS), text=says.card(card))
    chief = (
        Badge("bolt", number(card.cost), Message("badge-cost"))
        if isinstance(card, Building)
        else Badge("house", caption=_CITY)
    )
    if card.power == "sabotage":
        destroys = Message("klimato-says-power", power=card.power, energy=0)
        return Look(name, HUES[card.power], picture, chief, text=destroys)
    return Look(name, HUES[card.power], picture, chief, ((_points(card.points), *_gives(card)),))


LOOKS = {face: _look(card) for kind in KINDS for face, card in getattr(HOUSE_CARDS, kind.id).items()}


def _weather(name: str, low_ink: bool, marked: bool) -> Drawing:
    """Every card with this weather has the same back, marker and all."""
    look = Look(
        says.label(name), HUES[name], ICONS[name], Badge(ICONS[name], caption=Message("klimato-weather"))
    )
    return front(look, low_ink, marked)


def designs(low_ink: bool, marked: bool = True) -> tuple[CardDesign, ...]:
    def design(card: Definition, behind: Drawing, tells: str | None = None) -> CardDesign:
        face = front(
            LOOKS[card.id], low_ink, marked and not isinstance(card, Mission), (behind.width, behind.height)
        )
        return CardDesign(card.id, card.copies, face, behind, tells)

    cards, city = HOUSE_CARDS, back(_CITY, HUES["none"], "house", low_ink)
    mission = back(Message("klimato-mission"), HUES["wind"], "trophy", low_ink)
    piles = {it: back(says.label(it), HUES[it], ICONS[it], low_ink, _SQUARE) for it in PILES}
    return (
        *(design(it, city) for it in cards.cities.values()),
        *(design(it, _weather(it.back, low_ink, marked), it.back) for it in cards.buildings.values()),
        *(design(it, _weather(DISASTER, low_ink, marked), DISASTER) for it in cards.disasters.values()),
        *(design(it, mission) for it in cards.missions.values()),
        *(design(it, piles[it.pile]) for it in cards.resources.values()),
    )
