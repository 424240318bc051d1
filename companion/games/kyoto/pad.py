"""The score pad beside the real box: the goals, the clock, the damage tracks and the final scoring."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from companion.engine.corrections import OfSeat, Points
from companion.engine.errors import IllegalMove
from companion.engine.events import Corrected, Event, Move, Moved, Stopped, TimedOut
from companion.engine.notes import Note
from companion.engine.options import Setup
from companion.engine.parsing import Json, parse
from companion.engine.rules import Rules
from companion.engine.scores import Result, Standing, Tally
from companion.engine.signals import Signals
from companion.games.kyoto import count, effects, sounds
from companion.games.kyoto.conference import ALLOWANCE, BILLS, COUNTRIES, Format, opening_coffers, thermometer
from companion.games.kyoto.corrections import Fund, Misheard, Played, Recount, Speaker, Track
from companion.games.kyoto.deck import Cards, says
from companion.games.kyoto.deck.cards import DAMAGES, Damage
from companion.games.kyoto.moves import Declare, InRound, ReadAloud
from companion.games.kyoto.scoring import Declared, Holdings, final_score
from companion.games.kyoto.sheet import Sheet
from companion.games.kyoto.view import shown_goals

_NO_CARDS = Cards.of({})


class _Open(ReadAloud):
    """The goals, which also start the clock."""

    type: Literal["start"]


class _Tally(InRound):
    """Optional: keeps the meters up to date. A card adds to the total, and bills are counted afresh."""

    type: Literal["tally"]
    add: Annotated[int, Field(ge=-2000, le=2000)] = 0
    money: Annotated[int, Field(ge=0, le=BILLS)] | None = None


class _Succeed(InRound):
    type: Literal["succeed"]


class _Impact(InRound):
    """One flipped tile. The first also says that the round failed."""

    type: Literal["impact"]
    track: Damage


_Move = _Open | _Tally | _Succeed | _Impact | Declare
_MOVE: TypeAdapter[_Move] = TypeAdapter(Annotated[_Move, Field(discriminator="type")])
_Correction = Points | Track | Fund | Played | Speaker | Misheard | Recount
_CORRECTION: TypeAdapter[_Correction] = TypeAdapter(Annotated[_Correction, Field(discriminator="type")])
_FORMAT = TypeAdapter(Format)


class ScorePad(Rules[Sheet]):
    version = 2

    def setup(self, setup: Setup) -> Sheet:
        format_, players = parse(_FORMAT, setup.options, "options"), setup.players
        damage, edition = format_.opening_damage(players), setup.edition or self.version
        return Sheet(format_, setup.first, damage, (None,) * players, ((),) * players, edition=edition)

    def moves(self, state: Sheet, seat: int) -> Sequence[Move]:
        moves: list[Json] = []
        if state.phase == "study":
            moves = [{"type": "start", "icon": icon, "funding": 3} for icon in DAMAGES]
        elif state.goals:
            moves = [{"type": "succeed"}, {"type": "tally", "add": 1 if state.goals.icon else 50}]
        elif state.phase == "count":
            moves = [{"type": "count", "player": it} for it in state.seats if not state.declared[it]]
        impacts = [{"type": "impact", "track": it, "round": _flipping_round(state)} for it in DAMAGES]
        return [*({**move, "round": state.round} for move in moves), *(impacts if state.flipping else ())]

    def apply(self, state: Sheet, event: Event) -> tuple[Sheet, list[Note]]:
        sheet, notes = self._enter(state, event)
        if sheet.adjourned != state.adjourned:
            notes.append(
                effects.ending(sheet.damage, sheet.stopped) if sheet.adjourned else effects.resumption()
            )
        return sheet, notes

    def _enter(self, state: Sheet, event: Event) -> tuple[Sheet, list[Note]]:
        if isinstance(event, Stopped):
            return _stop(state)
        if isinstance(event, Moved):
            return _move(state, parse(_MOVE, event.move, "move"))
        if isinstance(event, Corrected):
            return _correct(state, event)
        timer = self.signals(state).timer
        if isinstance(event, TimedOut) and timer and timer.id == event.timer:
            return replace(state, running=False), [Note("time_up", "Time is up.", cue=sounds.TIME_UP)]
        raise IllegalMove("The score pad has asked nothing, and needs no cards.")

    def public(self, state: Sheet) -> Json:
        goals = state.goals
        short = goals.short(state.reduction, state.money) if goals else (0, 0)
        return {
            "phase": state.phase,
            "round": state.round,
            "rounds": state.rounds,
            "short_game": state.format.short,
            "seconds": state.format.seconds,
            "speaker": state.speaker,
            "allowance": state.allowance,
            "fund": state.in_fund,
            "stopped": state.stopped,
            "damage": state.damage,
            "outcomes": state.outcomes,
            "study": shown_goals(goals) if goals else None,
            "tally": {"reduction": state.reduction, "funding": state.money},
            "short": {"reduction": short[0], "funding": short[1]},
            "hits": state.hits,
            "countries": [
                {"country": COUNTRIES[seat], **count.shown(declared)}
                for seat, declared in enumerate(state.declared)
            ],
        }

    def signals(self, state: Sheet) -> Signals:
        uncounted = tuple(seat for seat in state.seats if not state.declared[seat])
        waiting = uncounted if state.adjourned else (state.speaker,)
        return Signals(
            thermometer(state.damage), waiting, state.format.clock(state.round) if state.running else None
        )

    def result(self, state: Sheet) -> Result | None:
        return self.standing(state).result if state.phase == "over" else None

    def standing(self, state: Sheet) -> Standing:
        countries = _holdings(state)
        return Standing(
            effects.concluded(final_score(countries, state.world), state.stopped),
            Tally("Affluence cards kept", tuple(country.cards for country in countries)),
            _paid(state),
        )


def _holdings(sheet: Sheet) -> list[Holdings]:
    return [
        replace((declared or Declared()).holdings(_NO_CARDS), adjustments=lines)
        for declared, lines in zip(sheet.declared, sheet.adjustments, strict=True)
    ]


def _paid(sheet: Sheet) -> Tally:
    """The pad is never told who pays, but what a country had and did not keep, it paid."""
    players = len(sheet.seats)
    known = len(sheet.allowances) == len(sheet.outcomes) + sheet.called_off  # not in a first-edition snapshot
    paid = []
    for seat, declared in enumerate(sheet.declared):
        taken = sum(sheet.allowances[(seat - sheet.first) % players :: players]) if known else 0
        paid.append(opening_coffers(players) + taken - declared.money if declared else 0)
    label = "Millions paid to the fund and in bribes, less bribes taken"
    return Tally(label if known else f"{label} and allowances", tuple(paid))


def _flipping_round(sheet: Sheet) -> int:
    return sheet.round if sheet.goals else len(sheet.outcomes)


def _move(sheet: Sheet, move: _Move) -> tuple[Sheet, list[Note]]:
    if sheet.phase == "over":
        raise IllegalMove("The game is over.")
    if move.round not in (None, _flipping_round(sheet) if isinstance(move, _Impact) else sheet.round):
        raise IllegalMove(f"That was for another round. This is round {sheet.round}.")
    if isinstance(move, _Impact):
        return _impact(sheet, move.track)
    if isinstance(move, Declare):
        return _declare(sheet, move)
    if isinstance(move, _Open):
        if sheet.phase != "study":
            raise IllegalMove("This is not the time for a new study.")
        text = f"Round {sheet.round} needs {says.goals(move.co2, move.icon, move.funding)}."
        opened = replace(sheet, goals=move.goals, running=sheet.format.seconds is not None, hits=())
        if count.outdated_by_play(sheet.declared, sheet.edition):
            opened = _uncounted(opened)
        return opened, [Note("talks", text, cue=sounds.CLOCK_START)]
    if sheet.goals is None:
        raise IllegalMove("No study is being negotiated.")
    if isinstance(move, _Succeed):
        return _decided(sheet, funding=sheet.goals.funding), [effects.success(sheet.round)]
    money = sheet.money if move.money is None else move.money
    sheet = replace(sheet, reduction=max(0, sheet.reduction + move.add), money=money)
    return sheet, [Note("tally", "The contributions are tallied.")]


def _uncounted(sheet: Sheet) -> Sheet:
    return replace(sheet, declared=(None,) * len(sheet.seats))


def _cleared(sheet: Sheet, funding: int = 0) -> Sheet:
    """The round's allowance and funding are booked, and its study is put away."""
    fund, allowances = sheet.fund - sheet.allowance + funding, (*sheet.allowances, sheet.allowance)
    return replace(sheet, fund=fund, allowances=allowances, goals=None, running=False, reduction=0, money=0)


def _decided(sheet: Sheet, funding: int) -> Sheet:
    return replace(_cleared(sheet, funding), outcomes=(*sheet.outcomes, funding > 0))


def _impact(sheet: Sheet, track: Damage) -> tuple[Sheet, list[Note]]:
    if not sheet.flipping:
        raise IllegalMove("Tiles are flipped only when a round fails.")
    notes = []
    if sheet.goals:
        notes.append(effects.failure(sheet.round))
        sheet = _decided(sheet, funding=0)
    damage, note = effects.strike(sheet.damage, track)
    return replace(sheet, damage=damage, hits=(*sheet.hits, track)), [*notes, note]


def _declare(sheet: Sheet, move: Declare) -> tuple[Sheet, list[Note]]:
    if sheet.phase != "count":
        raise IllegalMove("Countries are counted once the conference has ended.")
    declared = count.entered(sheet.declared, move.player, move.declared, _NO_CARDS)
    return replace(sheet, declared=declared), [count.counted_note(move.player)]


def _stop(sheet: Sheet) -> tuple[Sheet, list[Note]]:
    effects.check_stop(sheet.phase, sheet.stopped)
    if sheet.phase == "closing" and sheet.format.seconds is not None:  # with no clock there is no buzzer
        return replace(sheet, stopped=True), [effects.last_round(sheet.round)]
    note = effects.calling_off(sheet.round, sheet.speaker, sheet.allowance)
    return replace(_uncounted(_cleared(sheet)), stopped=True, called_off=True), [note]


def _correct(sheet: Sheet, event: Corrected) -> tuple[Sheet, list[Note]]:
    correction = parse(_CORRECTION, event.correction, "correction")
    if isinstance(correction, OfSeat):
        correction.check_seat(len(sheet.seats))
    match correction:
        case Points():
            text = correction.text()
            sheet = replace(sheet, adjustments=correction.added_to(sheet.adjustments, event.reason))
        case Track():
            damage, text = correction.applied(sheet.damage)
            sheet = replace(sheet, damage=damage)
        case Fund():
            text = correction.text(sheet.in_fund)
            # While anything is left in the fund, the speaker had a whole allowance.
            taken = 0 if sheet.adjourned else ALLOWANCE if correction.millions else sheet.allowance
            sheet = replace(sheet, fund=correction.millions + taken)
        case Played():
            outcomes, text = correction.applied(sheet.outcomes, sheet.rounds)
            if sheet.goals and len(outcomes) == sheet.rounds:
                raise IllegalMove("The round under way has not been played yet.")
            allowances = (*sheet.allowances, *[ALLOWANCE] * sheet.rounds)[: len(outcomes) + sheet.called_off]
            sheet = replace(sheet, outcomes=outcomes, allowances=allowances, hits=())
        case Speaker():
            text = correction.text(sheet.speaker)
            sheet = replace(sheet, first=(correction.seat - sheet.round + 1) % len(sheet.seats))
        case Misheard():
            goals, text = correction.applied(sheet.goals)
            sheet = replace(sheet, goals=goals)
        case Recount():
            declared, text = correction.applied(sheet.declared)
            sheet = replace(
                sheet, declared=count.entered(sheet.declared, correction.seat, declared, _NO_CARDS)
            )
    return sheet, [Note("correction", text)]
