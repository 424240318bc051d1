"""What people enter while a camera follows the cities, and the count that needs nobody."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.engine.piles import UNKNOWN, without
from companion.games.klimato import accounts, news
from companion.games.klimato.constants import FULL_CITY, Fuel, RuleEnding
from companion.games.klimato.pad.live import Live
from companion.games.klimato.pad.moves import Mended, Move
from companion.games.klimato.pad.sheet import Sheet
from companion.words import Message, in_turn, series, who


def _live(sheet: Sheet) -> Live:
    if sheet.live is None:
        raise IllegalMove(Message("klimato-pad-no-camera"))
    return sheet.live


def check_row(sheet: Sheet, row: Sequence[str]) -> None:
    for face in row:
        plant = sheet.cards.plants.get(face)
        if face != UNKNOWN and (plant is None or plant.power == "sabotage"):
            raise IllegalMove(Message("klimato-no-such-building"))


def copy_row(sheet: Sheet, seat: int, row: Sequence[str]) -> None:
    """So that the count by hand, too, starts from what the camera has."""
    player = sheet.players[seat]
    player.lines = sheet.lines_of(row)
    player.buildings = tuple(line.points for line in player.lines[:FULL_CITY])


def mend(sheet: Sheet, seat: int, given: Mended) -> Message:
    player, said = sheet.players[seat], []
    if "row" in given:
        said = _mend_row(sheet, seat, given["row"])
    before, had, live = player.figures, player.counts, _live(sheet)
    counts: dict[Fuel, int] = {
        "hydrocarbon": given.get("hydrocarbon", had["hydrocarbon"]),
        "uranium": given.get("uranium", had["uranium"]),
        "waste": given.get("waste", had["waste"]),
    }
    if counts != had:
        sheet.check_room(seat, counts)
        sheet.recount(seat, counts)
        showing = Counter(sheet.cards.resources[face].type for face in live.seen["cities"][seat]["tucked"])
        mistaken = tuple((showing - Counter(counts)).elements())
        sheet.live = live.with_city(seat, replace(live.cities[seat], untapped=(), mistaken=mistaken))
    player.missions = given.get("missions", player.missions)
    if player.figures != before or not said:
        said.append(accounts.changes(seat, before, player.figures))
    return in_turn(said)


def _mend_row(sheet: Sheet, seat: int, row: Sequence[str]) -> list[Message]:
    """A building that the box has no more of comes from the city that was thought to have it."""
    check_row(sheet, row)
    added = Counter(row) - Counter(_live(sheet).cities[seat].row)
    if added and len(row) > FULL_CITY:
        raise IllegalMove(Message("klimato-city-is-full"))
    said = _put_row(sheet, seat, row)
    for face in added.keys() - {UNKNOWN}:
        rows = [city.row for city in _live(sheet).cities]
        if sum(it.count(face) for it in rows) > sheet.cards.plants[face].copies:
            other = next((other for other, it in enumerate(rows) if face in it and other != seat), None)
            if other is None:
                raise IllegalMove(Message("klimato-pad-no-more", card=sheet.cards.plants[face].called))
            said += _put_row(sheet, other, without(rows[other], face))
    return said


def _put_row(sheet: Sheet, seat: int, row: Sequence[str]) -> list[Message]:
    live, plants = _live(sheet), sheet.cards.with_unread.plants
    before, after = (
        series(plants[face].called for face in it) if it else Message("klimato-no-buildings")
        for it in (live.cities[seat].row, row)
    )
    sheet.live = live.with_city(seat, replace(live.cities[seat], row=tuple(row)))
    copy_row(sheet, seat, row)
    return [accounts.changes(seat, {"row": before}, {"row": after})]


def name_weather(sheet: Sheet, weather: str) -> Note:
    if not sheet.uncounted:
        raise IllegalMove(Message("klimato-pad-is-over"))
    sheet.live = replace(_live(sheet), weather=weather)
    return Note("weather", Message("klimato-weather-is", word=weather))


def call_sixth(before: Sheet, sheet: Sheet) -> list[Note]:
    def full(it: Sheet) -> set[int]:
        cities = it.live.cities if it.live else ()
        return {seat for seat, city in enumerate(cities) if len(city.named) >= FULL_CITY}

    seats = () if sheet.ending else sorted(full(sheet) - full(before))
    return [news.sixth(seat, _newest(before, sheet, seat), "full_round") for seat in seats]


def _newest(before: Sheet, sheet: Sheet, seat: int) -> str:
    old = before.live.cities[seat].named if before.live else ()
    return next(iter(Counter(_live(sheet).cities[seat].named) - Counter(old)))


def trouble(sheet: Sheet, live: Live) -> Message | None:
    """Why the cities cannot be counted as the camera has them."""
    for seat in sheet.uncounted:
        if UNKNOWN in (row := live.cities[seat].row):
            return Message("klimato-pad-unread", who=who(seat))
        if len(row) > FULL_CITY:
            return Message("klimato-pad-too-many", who=who(seat), count=len(row))
    return None


def score(sheet: Sheet) -> list[Note]:
    if not sheet.ending:
        raise IllegalMove(Message("klimato-pad-ending-first"))
    if not sheet.uncounted:
        raise IllegalMove(Message("klimato-pad-is-over"))
    if why := trouble(sheet, _live(sheet)):
        raise IllegalMove(why)
    for player in sheet.players:
        player.counted = True
    return [Note("city", Message("klimato-pad-scored"))]


def listed(sheet: Sheet, seat: int) -> list[Move]:
    if not sheet.live or not sheet.uncounted:
        return []
    moves: list[Move] = [{"type": "mend", "player": seat, "row": [*sheet.live.cities[seat].row]}]
    for weather in sheet.cards.weathers:
        moves.append({"type": "weather", "weather": weather})
    if trouble(sheet, sheet.live):
        return moves
    if sheet.ending:
        return [*moves, {"type": "score"}]
    scores: list[Move] = [{"type": "score", "ending": ending} for ending in get_args(RuleEnding)]
    return moves + scores
