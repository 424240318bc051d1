"""The score pad under a camera, while people play as the rulebook says."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from companion.engine.events import Moved
from companion.engine.piles import UNKNOWN
from companion.engine.tableau import Area, Laid, Layout, Natural, Strange, Tableau
from companion.engine.zones import Agrees, Enter, TableView, Tap, Unsure, Verdict
from companion.games.klimato.constants import FULL_CITY, MARKET_SIZE
from companion.games.klimato.natural.cities import City
from companion.games.klimato.natural.look import Look, everything
from companion.games.klimato.natural.middle import Middle
from companion.games.klimato.pad.live import Live, put_back
from companion.games.klimato.pad.live_view import LiveShown
from companion.games.klimato.pad.moves import Sighting
from companion.games.klimato.pad.view import PadPublic
from companion.words import Message, all_of, who

_TAP_SECONDS = 20.0  # in which a tap is for the resource that the camera has just counted
_ASKING_SECONDS = 30.0


@dataclass(frozen=True, slots=True)
class _Loss:
    """One that nothing in sight accounts for: a disaster that was read in the hand, or the camera's miss."""

    seat: int
    faces: Sequence[str]
    row: Sequence[str]  # as it was
    time: float


@dataclass(slots=True)
class Memory:
    middle: Middle
    cities: list[City]
    owners: dict[int, int]  # by serial, for the cards that were built before the first look
    came: dict[int, float] = field(default_factory=dict)
    loss: _Loss | None = None


def reconcile(
    view: TableView[PadPublic], table: Tableau, memory: Memory | None
) -> tuple[Verdict | Strange, Memory | None]:
    live = view["public"].get("live")
    if live is None:  # the pad shows the deck only once it is live
        return _enter(Live.bare(len(table.areas)).seen) if table.row else Agrees(), memory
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
    return _question(memory.loss, live, table.time) or _strange(memory, live) or Agrees(), memory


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
    return Memory(middle, [City(it) for it in seen["cities"]], owners)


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
            memory.loss = _Loss(seat, city.lost, row, look.time)


def _question(loss: _Loss | None, live: LiveShown, time: float) -> Unsure | None:
    if loss is None or time - loss.time > _ASKING_SECONDS:
        return None
    row = [it["id"] for it in live["cities"][loss.seat]["row"]]
    placed = {it["id"] for city in live["cities"] for it in city["row"]}
    faces = [face for face in loss.faces if face not in placed and face in live["plants"]]
    if not faces or len(row) + len(faces) > FULL_CITY:
        return None
    mend = {"type": "mend", "player": loss.seat, "row": list(put_back(row, loss.row, Counter(faces)))}
    cards = all_of(live["plants"][face] for face in faces)
    text = Message("klimato-camera-lost-sight", who=who(loss.seat), cards=cards)
    return Unsure(text, (Tap(Message("klimato-camera-still-there"), Moved(0, mend)),))


def _strange(memory: Memory, live: LiveShown) -> Strange | None:
    """What bears on the score comes first. Nothing is asked that the table has answered on the pad."""
    for city, shown in zip(memory.cities, live["cities"], strict=True):
        if city.unread and any(it["id"] == UNKNOWN for it in shown["row"]):
            kinds = ("cities", "buildings") if len(city.row) == 1 else ("buildings", "cities")
            return Strange(tuple(city.unread), kinds)
    if memory.middle.unread:
        return Strange(tuple(memory.middle.unread), ("buildings",))
    if memory.middle.unread_piles and not live["weather"]:
        return Strange(tuple(memory.middle.unread_piles), ("buildings", "disasters"))
    return None


NATURAL = Natural(Layout.ROWS, reconcile, MARKET_SIZE)
