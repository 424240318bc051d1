"""The score pad beside the real box: the total CO2 during play, and each city at the end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, Field, TypeAdapter

from companion.engine.corrections import Points, check_seat
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Corrected, Event, Move, Moved, Stopped
from companion.engine.notes import Cue, Note, who
from companion.engine.parsing import EXACT, Json, parse
from companion.engine.rules import Rules, Setup
from companion.engine.scores import Line, Result, Standing
from companion.engine.signals import Signals
from companion.games.klimato import endings, scoring
from companion.games.klimato.deck import PILE_SIZES
from companion.games.klimato.endings import Ending, RuleEnding
from companion.games.klimato.position import Declared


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
    """Any seat may enter any city. Entering it again corrects it."""

    type: Literal["city"]
    player: int


_Move = _Emit | _End | _Count
_MOVE: TypeAdapter[_Move] = TypeAdapter(Annotated[_Move, Field(discriminator="type")])
_SETTINGS = TypeAdapter(_Settings)
_POINTS = TypeAdapter(Points)


@dataclass(frozen=True, slots=True)
class Sheet:
    all_lose: bool
    cities: tuple[Declared, ...]
    adjustments: tuple[tuple[Line, ...], ...]
    counted: tuple[int, ...] = ()
    ending: Ending | None = None

    @property
    def co2(self) -> int:
        return sum(city.hydrocarbon for city in self.cities)

    @property
    def missing(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.cities)) if seat not in self.counted)


class ScorePad(Rules[Sheet]):
    version = 1
    stored_as = TypeAdapter(Sheet)

    def setup(self, setup: Setup) -> Sheet:
        settings = parse(_SETTINGS, setup.options, "options")
        return Sheet(settings.world_end_all_lose, (Declared(),) * setup.players, ((),) * setup.players)

    def moves(self, state: Sheet, seat: int) -> Sequence[Move]:
        if state.ending:
            return [{"type": "city", "player": it, **state.cities[it].model_dump()} for it in state.missing]
        emits = [{"type": "emit", "player": it} for it in state.missing if state.co2 < PILE_SIZES["well"]]
        return [*emits, *({"type": "end", "ending": ending} for ending in get_args(RuleEnding))]

    def apply(self, state: Sheet, event: Event) -> tuple[Sheet, list[Note]]:
        if isinstance(event, Moved):
            return _move(state, parse(_MOVE, event.move, "move"))
        if isinstance(event, Stopped):
            endings.check_under_way(state.ending, not state.missing)
            return replace(state, ending="stopped"), [endings.announce("stopped")]
        if not isinstance(event, Corrected):
            raise IllegalMove("The score pad has asked nothing, and needs no cards.")
        points = parse(_POINTS, event.correction, "correction")
        adjustments = points.added_to(state.adjustments, event.reason)
        return replace(state, adjustments=adjustments), [Note("correction", points.text())]

    def public(self, state: Sheet) -> Json:
        return {"co2": state.co2, "ending": state.ending, "cities": [it.model_dump() for it in state.cities]}

    def signals(self, state: Sheet) -> Signals:
        return Signals(scoring.thermometer(state.co2, None), state.missing if state.ending else ())

    def result(self, state: Sheet) -> Result | None:
        return None if state.missing else self.standing(state).result

    def standing(self, state: Sheet) -> Standing:
        towns = [city.town(lines) for city, lines in zip(state.cities, state.adjustments, strict=True)]
        return scoring.standing(towns, state.ending, state.all_lose)


def _move(sheet: Sheet, move: _Move) -> tuple[Sheet, list[Note]]:
    if not sheet.missing:
        raise IllegalMove("The game is over.")
    if isinstance(move, _Count) != bool(sheet.ending):
        raise IllegalMove(
            "The cities are being counted." if sheet.ending else "First say how the game ended."
        )
    if isinstance(move, _End):
        return replace(sheet, ending=move.ending), [endings.announce(move.ending)]
    check_seat(move.player, len(sheet.cities))
    cities = list(sheet.cities)
    if isinstance(move, _Emit):
        cities[move.player] = Declared(hydrocarbon=cities[move.player].hydrocarbon + 1)
        text = f"A hydrocarbon stays in {who(move.player)}’s city. Total CO2 is {sheet.co2 + 1}."
        note = Note("used", text, cue=Cue.IMPACT)
    else:
        cities[move.player] = Declared(**move.model_dump(include=set(Declared.model_fields)))
        sheet = replace(sheet, counted=tuple({*sheet.counted, move.player}))
        note = Note("city", f"{who(move.player)}’s city is counted.")
    try:
        scoring.check_box([city.town().used for city in cities])
    except Malformed as too_many:
        raise IllegalMove(str(too_many)) from None
    return replace(sheet, cities=tuple(cities)), [note]
