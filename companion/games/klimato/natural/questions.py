"""What the table is asked where the rules say that the camera has missed something."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from companion.engine.events import Moved
from companion.engine.piles import UNKNOWN
from companion.engine.tableau import Strange
from companion.engine.zones import Tap, Unsure
from companion.games.klimato.constants import FULL_CITY, MARKET_SIZE
from companion.games.klimato.natural.cities import City
from companion.games.klimato.natural.middle import Middle
from companion.games.klimato.pad.live import put_back
from companion.games.klimato.pad.live_view import LiveShown
from companion.words import Message, all_of, who

# In seconds.
_ASKING = 30.0
_LAYING = 8.0  # for a card to reach its city
_REFILLING = 20.0


@dataclass(frozen=True, slots=True)
class Loss:
    """One that nothing in sight accounts for: a disaster that was read in the hand, or the camera's miss."""

    seat: int
    faces: Sequence[str]
    row: Sequence[str]  # as it was
    time: float


def _rows(live: LiveShown) -> list[list[str]]:
    """With the table's corrections, so that nothing is asked which has been answered on the pad."""
    return [[it["id"] for it in city["row"]] for city in live["cities"]]


def _unbuilt(face: str, live: LiveShown) -> bool:
    return face in live["plants"] and not any(face in row for row in _rows(live))


def _mend(seat: int, row: Sequence[str]) -> Moved:
    return Moved(0, {"type": "mend", "player": seat, "row": list(row)})


def still_there(loss: Loss | None, live: LiveShown, time: float) -> Unsure | None:
    if loss is None or time - loss.time > _ASKING:
        return None
    row, faces = _rows(live)[loss.seat], [face for face in loss.faces if _unbuilt(face, live)]
    if not faces or len(row) + len(faces) > FULL_CITY:
        return None
    cards = all_of(live["plants"][face] for face in faces)
    tap = Tap(
        Message("klimato-camera-still-there"), _mend(loss.seat, put_back(row, loss.row, Counter(faces)))
    )
    return Unsure(Message("klimato-camera-lost-sight", who=who(loss.seat), cards=cards), (tap,))


def strange(middle: Middle, cities: Sequence[City], live: LiveShown) -> Strange | None:
    """What bears on the score comes first."""
    for city, row in zip(cities, _rows(live), strict=True):
        if city.unread and UNKNOWN in row:
            kinds = ("cities", "buildings") if len(city.row) == 1 else ("buildings", "cities")
            return Strange(tuple(city.unread), kinds)
    if middle.unread:
        return Strange(tuple(middle.unread), ("buildings",))
    if middle.unread_piles and live["weather"] == middle.weather:
        return Strange(tuple(middle.unread_piles), ("buildings", "disasters"))
    return None


def who_built(middle: Middle, live: LiveShown, time: float) -> Unsure | None:
    """One building has left the market, another has taken its place, and no city shows it."""
    faces = [
        face for face, since in middle.bought.items() if time - since >= _LAYING and _unbuilt(face, live)
    ]
    if len(faces) != 1 or len(middle.market) < MARKET_SIZE:
        return None
    rows = ((seat, row) for seat, row in enumerate(_rows(live)) if len(row) < FULL_CITY)
    taps = tuple(Tap(who(seat), _mend(seat, [*row, *faces])) for seat, row in rows)
    return Unsure(Message("klimato-camera-who-built", card=live["plants"][faces[0]]), taps)


def no_city(cities: Sequence[City], live: LiveShown, seconds: float) -> Unsure | None:
    """Everyone begins with a building."""
    seats = [seat for seat, row in enumerate(_rows(live)) if not (row or cities[seat].founded)]
    if not seats or seconds < _LAYING:
        return None
    return Unsure(Message("klimato-camera-no-city", names=all_of(map(who, seats))))


def short_market(middle: Middle, live: LiveShown, time: float) -> Unsure | None:
    if live["ending"] or time - middle.last_whole < _REFILLING:
        return None
    return Unsure(Message("klimato-camera-short-market", count=len(middle.market)))
