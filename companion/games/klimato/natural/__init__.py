"""The score pad under a camera, while people play as the rulebook says."""

from collections import Counter
from dataclasses import dataclass, field, replace

from companion.engine.events import Moved
from companion.engine.tableau import Area, Laid, Layout, Natural, Strange, Tableau
from companion.engine.zones import Agrees, Enter, TableView, Verdict
from companion.games.klimato.constants import MARKET_SIZE
from companion.games.klimato.natural import questions
from companion.games.klimato.natural.cities import City
from companion.games.klimato.natural.look import Look, everything
from companion.games.klimato.natural.middle import Middle
from companion.games.klimato.pad.live import Live
from companion.games.klimato.pad.live_view import LiveShown
from companion.games.klimato.pad.moves import Sighting
from companion.games.klimato.pad.view import PadPublic

_TAP_SECONDS = 20.0  # in which a tap is for the resource that the camera has just counted


@dataclass(slots=True)
class Memory:
    middle: Middle
    cities: list[City]
    began: float
    owners: dict[int, int]  # by serial, for the cards that were built before the first look
    came: dict[int, float] = field(default_factory=dict)
    loss: questions.Loss | None = None


def reconcile(
    view: TableView[PadPublic], table: Tableau, memory: Memory | None
) -> tuple[Verdict | Strange, Memory | None]:
    live = view["public"].get("live")
    if live is None:  # the pad shows the deck only once it is live
        laid = table.row or all(area.cards for area in table.areas)
        return _enter(Live.bare(len(table.areas)).seen) if laid else Agrees(), memory
    memory = memory or _picked_up(live["seen"], table)
    memory.came = {it.serial: memory.came.get(it.serial, table.time) for it in everything(table)}
    _follow(memory, Look(table, live["box"], memory.came), live, bool(view["public"]["ending"]))
    middle = memory.middle
    seen: Sighting = {
        "cities": [city.seen for city in memory.cities],
        "market": middle.market,
        "weather": middle.weather,
        "disaster": middle.disaster,
        "missions": middle.missions,
        "just_tucked": any(table.time - city.tucked_at < _TAP_SECONDS for city in memory.cities),
    }
    if seen != live["seen"]:
        return _enter(seen), memory
    asked = (
        questions.still_there(memory.loss, live, table.time)
        or questions.strange(middle, memory.cities, live)
        or questions.who_built(middle, live, table.time)
        or questions.no_city(memory.cities, live, table.time - memory.began)
        or (None if view["public"]["ending"] else questions.short_market(middle, live, table.time))
    )
    return asked or Agrees(), memory


def _enter(seen: Sighting) -> Enter:
    return Enter((Moved(0, {"type": "seen", **seen}),))


def _picked_up(seen: Sighting, table: Tableau) -> Memory:
    """After a restart, the record knows better than one look whose the ends of two touching rows are."""
    rows = [city["row"] for city in seen["cities"]]
    owners = {
        card.serial: seats[0]
        for card in everything(table)
        if len(seats := [seat for seat, row in enumerate(rows) if card.face in row]) == 1
    }
    middle = Middle(seen, table.time)
    middle.offered |= {face for row in rows for face in row}
    return Memory(middle, [City(it) for it in seen["cities"]], table.time, owners)


def _areas(table: Tableau, owners: dict[int, int]) -> list[Area]:
    def theirs(area: int, seat: int) -> tuple[Laid, ...]:
        return tuple(it for it in table.areas[area].cards if owners.get(it.serial, area) == seat)

    count, areas = len(table.areas), []
    for seat, area in enumerate(table.areas):
        from_left_to_right = dict.fromkeys([(seat + 1) % count, seat, (seat - 1) % count, *range(count)])
        areas.append(
            replace(area, cards=tuple(it for other in from_left_to_right for it in theirs(other, seat)))
        )
    return areas


def _follow(memory: Memory, look: Look, live: LiveShown, ended: bool) -> None:
    middle, cities, areas = memory.middle, memory.cities, _areas(look.table, memory.owners)
    middle.follow(look, live["weathers"], {face for city in cities for face in city.row})
    lying = [Counter(it.face for it in area.cards if it.face and it.sure) for area in areas]
    in_hand = any(city.is_in_hand(area.cards) for city, area in zip(cities, areas, strict=True))
    destroyed = middle.struck(look.time) and live["ending"] != "world_end"
    clearing = len(middle.market) < MARKET_SIZE / 2 or (in_hand and not destroyed)
    for_good = ended or (live["ending"] is not None and clearing)
    for seat, (city, area) in enumerate(zip(cities, areas, strict=True)):
        elsewhere = sum(lying, Counter(middle.market)) - lying[seat]
        row = city.row
        city.follow(area, look, middle, elsewhere, for_good)
        if city.lost:
            memory.loss = questions.Loss(seat, city.lost, row, look.time)


NATURAL = Natural(Layout.ROWS, reconcile, MARKET_SIZE)
