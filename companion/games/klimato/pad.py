"""The score pad beside the real box: the total CO2 during play, and each city at the end."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.asks import Ask, checked
from companion.engine.corrections import OfSeat, check_seat
from companion.engine.errors import IllegalMove
from companion.engine.events import Answered, Corrected, Event, Move, Moved, Stopped
from companion.engine.notes import Note, counted, who
from companion.engine.options import Setup
from companion.engine.parsing import EXACT, Json, parse
from companion.engine.rules import Rules
from companion.engine.scores import Result, Standing
from companion.engine.signals import Signals
from companion.games.klimato import accounts, endings, scoring, sounds
from companion.games.klimato.accounts import Account, Emissions
from companion.games.klimato.deck import HOUSE_CARDS
from companion.games.klimato.deck.cards import PILE_SIZES, Cards
from companion.games.klimato.endings import Ending, RuleEnding
from companion.games.klimato.position import Declared, building_lines

_ONE_EACH = accounts.emissions_of(HOUSE_CARDS.resources.values())  # version 1 took no notice of the deck


class _Settings(BaseModel):
    model_config = EXACT

    world_end_all_lose: bool = False


class _Emit(BaseModel):
    """A hydrocarbon goes under one of that player's buildings."""

    model_config = EXACT

    type: Literal["emit"]
    player: int


class _End(BaseModel):
    model_config = EXACT

    type: Literal["end"]
    ending: RuleEnding


class _Count(Declared):
    """Any seat may enter any city, and enter it again until the last one is in."""

    type: Literal["city"]
    player: int


class _Recount(Declared, OfSeat):
    type: Literal["city"]


class _OtherEnding(BaseModel):
    model_config = EXACT

    type: Literal["ending"]
    ending: Ending | None  # with None, play goes on


_Move = _Emit | _End | _Count
_Correction = accounts.Correction | _Recount | _OtherEnding
_MOVE: TypeAdapter[_Move] = TypeAdapter(Annotated[_Move, Field(discriminator="type")])
_CORRECTION: TypeAdapter[_Correction] = TypeAdapter(Annotated[_Correction, Field(discriminator="type")])
_SETTINGS = TypeAdapter(_Settings)


@dataclass(slots=True)
class Entry(Account):
    """One city on the pad."""

    buildings: tuple[int | str, ...] = ()
    missions: int = 0
    counted: bool = False

    @property
    def declared(self) -> Json:
        return dict([("buildings", list(self.buildings)), *self.counts.items(), ("missions", self.missions)])

    @property
    def building_points(self) -> list[int]:
        return [line.points for line in building_lines(self.buildings)]

    @property
    def scored(self) -> scoring.Town:
        return self.town(building_lines(self.buildings), ["Mission"] * self.missions)


@dataclass(slots=True)
class Sheet:
    all_lose: bool
    emissions: Emissions
    cities: list[Entry]
    ending: Ending | None = None
    burning: int | None = None  # the city whose new hydrocarbon is being asked about
    emitted: int = 0

    @property
    def co2(self) -> int:
        return sum(city.co2 for city in self.cities)

    @property
    def missing(self) -> tuple[int, ...]:
        return tuple(seat for seat, city in enumerate(self.cities) if not city.counted)


class ScorePad(Rules[Sheet]):
    version = 2

    def setup(self, setup: Setup) -> Sheet:
        settings = parse(_SETTINGS, setup.options, "options")
        resources = Cards.of(setup.deck).resources.values()
        emissions = _ONE_EACH if setup.edition == 1 else accounts.emissions_of(resources)
        return Sheet(settings.world_end_all_lose, emissions, [Entry() for _ in range(setup.players)])

    def asks(self, state: Sheet) -> Sequence[Ask]:
        return (asked,) if (asked := _question(state)) else ()

    def moves(self, state: Sheet, seat: int) -> Sequence[Move]:
        if state.burning is not None:
            return []
        if state.ending:
            return [{"type": "city", "player": it, **state.cities[it].declared} for it in state.missing]
        burnt = sum(city.used.count("hydrocarbon") for city in state.cities)
        emits = [{"type": "emit", "player": it} for it in state.missing if burnt < PILE_SIZES["well"]]
        return [*emits, *({"type": "end", "ending": ending} for ending in get_args(RuleEnding))]

    def apply(self, state: Sheet, event: Event) -> tuple[Sheet, list[Note]]:
        sheet = replace(state, cities=[copy(city) for city in state.cities])
        if isinstance(event, Moved):
            note = _move(sheet, parse(_MOVE, event.move, "move"))
        elif isinstance(event, Answered):
            note = _burn(sheet, checked(self.asks(sheet), event))
        elif isinstance(event, Corrected):
            correction = parse(_CORRECTION, event.correction, "correction")
            note = Note("correction", _correct(sheet, correction, event.reason))
        elif isinstance(event, Stopped):
            note = _end(sheet, "stopped")
        else:
            raise IllegalMove("The score pad has no clock, and needs no cards.")
        return sheet, [note]

    def public(self, state: Sheet) -> Json:
        cities = [
            {**it.declared, "building_points": it.building_points, "co2": it.co2, "counted": it.counted}
            for it in state.cities
        ]
        return {"co2": state.co2, "ending": state.ending, "cities": cities}

    def signals(self, state: Sheet) -> Signals:
        return Signals(scoring.thermometer(state.co2, None), state.missing if state.ending else ())

    def result(self, state: Sheet) -> Result | None:
        return None if state.missing else self.standing(state).result

    def standing(self, state: Sheet) -> Standing:
        return scoring.standing([city.scored for city in state.cities], state.ending, state.all_lose)


def _move(sheet: Sheet, move: _Move) -> Note:
    if sheet.burning is not None:
        raise IllegalMove("First say how much CO2 the last hydrocarbon made.")
    if isinstance(move, _End):
        return _end(sheet, move.ending)
    check_seat(move.player, len(sheet.cities))
    if isinstance(move, _Emit):
        return _emit(sheet, move.player)
    if not sheet.ending:
        raise IllegalMove("First say how the game ended.")
    if not sheet.missing:
        raise IllegalMove("The game is over. The host can still correct a city.")
    _declare(sheet, move.player, move)
    city = sheet.cities[move.player]
    city.counted = True
    return Note("city", f"{who(move.player)}’s city is counted: {counted(city.scored.points, 'point')}.")


def _end(sheet: Sheet, ending: Ending) -> Note:
    endings.check_under_way(sheet.ending, not sheet.missing)
    sheet.ending = ending
    return endings.announce(ending)


def _emit(sheet: Sheet, seat: int) -> Note:
    endings.check_under_way(sheet.ending, not sheet.missing)
    counts = sheet.cities[seat].counts
    accounts.check_room(sheet.cities, seat, {**counts, "hydrocarbon": counts["hydrocarbon"] + 1})
    sheet.burning = seat
    if _question(sheet):
        return Note("burning", f"A hydrocarbon is burnt in {who(seat)}’s city.")
    return _burn(sheet, sheet.emissions["hydrocarbon"][0])


def _question(sheet: Sheet) -> Ask | None:
    if sheet.burning is None:
        return None
    return accounts.ask_co2(f"co2:{sheet.emitted}", sheet.burning, "hydrocarbon", sheet.emissions)


def _burn(sheet: Sheet, co2: int) -> Note:
    assert sheet.burning is not None
    note = accounts.use(sheet.cities, sheet.burning, "hydrocarbon", co2, "in the city")
    sheet.burning, sheet.emitted = None, sheet.emitted + 1
    return replace(note, cue=sounds.IMPACT)


def _declare(sheet: Sheet, seat: int, declared: Declared) -> None:
    accounts.check_room(sheet.cities, seat, declared.used)
    city = sheet.cities[seat]
    accounts.recount(city, declared.used, sheet.emissions)
    city.buildings, city.missions = tuple(declared.buildings), declared.missions


def _correct(sheet: Sheet, correction: _Correction, reason: str) -> str:
    if isinstance(correction, _OtherEnding):
        return _correct_ending(sheet, correction.ending)
    correction.check_seat(len(sheet.cities))
    if not isinstance(correction, _Recount):
        return accounts.correct(sheet.cities, correction, reason, sheet.emissions)
    city = sheet.cities[correction.seat]
    if not city.counted:
        raise IllegalMove(f"{who(correction.seat)}’s city has not been counted yet.")
    before, given = _numbers(city), correction.model_dump(exclude_unset=True, exclude={"type", "seat"})
    _declare(sheet, correction.seat, Declared(**city.declared | given))
    return accounts.changes(f"{who(correction.seat)}’s", before, _numbers(city))


def _numbers(city: Entry) -> dict[str, object]:
    row = " + ".join(map(str, city.building_points)) or "nothing"
    return {"row of buildings": row, **accounts.numbers(city), "count of missions": city.missions}


def _correct_ending(sheet: Sheet, ending: Ending | None) -> str:
    if not sheet.ending:
        raise IllegalMove("The game has not ended.")
    before, sheet.ending = sheet.ending, ending
    if ending:
        return accounts.changes("the", {"ending": endings.NAMES[before]}, {"ending": endings.NAMES[ending]})
    for city in sheet.cities:
        city.counted = False
    return "the game has not ended, and play goes on"
