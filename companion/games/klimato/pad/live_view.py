"""What the score pad shows while a camera follows the table. Its sums are the refereed game's."""

from typing import Literal

from typing_extensions import TypedDict

from companion.engine.piles import UNKNOWN
from companion.games.klimato import disasters, payments, proposals
from companion.games.klimato.constants import DISASTER, FULL_CITY, Fuel, RuleEnding
from companion.games.klimato.deck.cards import Building, EndWorld
from companion.games.klimato.deck.index import Cards
from companion.games.klimato.pad import entries
from companion.games.klimato.pad.live import Live
from companion.games.klimato.pad.moves import Sighting
from companion.games.klimato.pad.sheet import Sheet
from companion.games.klimato.payments import Source
from companion.games.klimato.state import State
from companion.games.klimato.view import DisasterShown, PlantShown, disasters_shown, plant_shown
from companion.words import Message

_HAND = payments.Stock(4, 4, 4, 4, total=4, blind=True)  # nobody's is known, so any small one is supposed
_WAYS_SOUGHT, _WAYS_SHOWN = 30, 4

Sort = Literal["building", "city", "sabotage", "resource", "disaster", "mission"]


class Boxed(TypedDict):
    sort: Sort
    copies: int


class LiveCity(TypedDict):
    row: list[PlantShown]
    points: int
    typed: bool  # its buildings were counted by hand, whatever the row says
    free: int  # energy, with the borders and in this weather
    sources: list[Source]
    ways: dict[str, list[dict[Fuel, int]]]  # the resources that would buy each market card, fewest first


class LiveShown(TypedDict):
    seen: Sighting
    cities: list[LiveCity]
    market: list[PlantShown]
    weather: str | None
    weathers: list[str]
    disasters: list[DisasterShown]
    strike: Message | None  # what the disaster that has just been turned over does
    ending: RuleEnding | None  # the one that is in sight
    trouble: Message | None
    box: dict[str, Boxed]
    plants: dict[str, Message]  # those that can stand in a city


def _box(cards: Cards) -> dict[str, Boxed]:
    box: dict[str, Boxed] = {}
    for face, building in cards.buildings.items():
        box[face] = {
            "sort": "sabotage" if building.power == "sabotage" else "building",
            "copies": building.copies,
        }
    box |= {face: Boxed(sort="city", copies=it.copies) for face, it in cards.cities.items()}
    box |= {face: Boxed(sort="resource", copies=it.copies) for face, it in cards.resources.items()}
    box |= {face: Boxed(sort="disaster", copies=it.copies) for face, it in cards.disasters.items()}
    return box | {face: Boxed(sort="mission", copies=it.copies) for face, it in cards.missions.items()}


def _city(sheet: Sheet, game: State, seat: int, market: list[Building]) -> LiveCity:
    reach, player = payments.sources(game, seat), sheet.players[seat]
    found = proposals.best(reach, seat, _HAND, [it.cost for it in market], _WAYS_SOUGHT)
    ways = {}
    for card, own in zip(market, found, strict=True):
        needs = {frozenset(it.needs.items()): it.needs for it in own}.values()
        ways[card.id] = sorted(needs, key=lambda it: sum(it.values()))[:_WAYS_SHOWN]
    return {
        "row": [plant_shown(game, it) for it in game.plants(seat)],
        "points": player.scored.points,
        "typed": player.lines != sheet.lines_of(game.players[seat].row),
        "free": payments.free_energy(reach),
        "sources": reach,
        "ways": ways,
    }


def _ending(game: State, live: Live) -> RuleEnding | None:
    if face := live.seen["disaster"]:
        _, effects = disasters.reading(game, game.cards.disasters[face])
        if any(isinstance(it, EndWorld) for it in effects):
            return "world_end"
    return "six_buildings" if any(len(city.named) >= FULL_CITY for city in live.cities) else None


def shown(sheet: Sheet, live: Live) -> LiveShown:
    game, cards, struck = sheet.as_refereed(live), sheet.cards, live.seen["disaster"]
    market = [cards.buildings[face] for face in live.seen["market"] if face != UNKNOWN]
    weathers = dict.fromkeys([*cards.weathers, live.weather])
    return {
        "seen": live.seen,
        "cities": [_city(sheet, game, seat, market) for seat in game.seats],
        "market": [plant_shown(game, game.cards.plants[face]) for face in live.seen["market"]],
        "weather": live.weather,
        "weathers": [it for it in weathers if it and it != DISASTER],
        "disasters": disasters_shown(game),
        "strike": disasters.told(game, cards.disasters[struck]) if struck else None,
        "ending": _ending(game, live),
        "trouble": entries.trouble(sheet, live),
        "box": _box(cards),
        "plants": {face: cards.labels[face] for face, it in cards.plants.items() if it.power != "sabotage"},
    }
