"""The score pad: no turns, only each area, entered at a round's end or counted live by the camera."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from companion.engine.asks import Ask, Choice, Question, checked
from companion.engine.decks import BACK
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Answered, Corrected, Event, Move, Moved, Stopped
from companion.engine.notes import Note, who
from companion.engine.options import Setup
from companion.engine.parsing import Json, parse
from companion.engine.rules import Rules
from companion.engine.scores import Result, Standing
from companion.engine.signals import Signals
from companion.games.kyoto_protocol import scoring
from companion.games.kyoto_protocol.deck import ROUNDS
from companion.games.kyoto_protocol.overruling import Starter, overrule
from companion.games.kyoto_protocol.pad import entries
from companion.games.kyoto_protocol.pad.entries import Outcome
from companion.games.kyoto_protocol.pad.live import Live, area_of
from companion.games.kyoto_protocol.pad.moves import CORRECTION, CorrectArea, parsed
from companion.games.kyoto_protocol.pad.sheet import Sheet

_ASKS_WHO_STARTED = 3  # the edition since which no random draw breaks a tie unasked
_BY_LOT = "lot"


class ScorePad(Rules[Sheet]):
    version = 3  # the earlier ones load as they are

    def setup(self, setup: Setup) -> Sheet:
        if setup.options:
            raise Malformed(f"options: the score pad has no {', '.join(setup.options)[:80]}.")
        edition = setup.edition or self.version
        return Sheet(
            setup.first,
            [[None] * setup.players for _ in range(ROUNDS)],
            ((),) * setup.players,
            edition=edition,
            first_known=setup.first_chosen or edition < _ASKS_WHO_STARTED,
        )

    def asks(self, state: Sheet) -> Sequence[Ask]:
        """The first player matters only to a tie, so nobody is troubled before there is one."""
        if state.first_known or state.missing:
            return ()
        scores = self.standing(state).result.scores
        if scores.count(max(scores)) == 1:
            return ()
        choices = (*(Choice(seat, who(seat)) for seat in state.seats), Choice(_BY_LOT, "Nobody knows"))
        return (Question("starter:0", "It is a tie. Who took the game’s first turn?", choices),)

    def moves(self, state: Sheet, seat: int) -> Sequence[Move]:
        areas: list[Move] = [
            {"type": "area", "round": state.round, "player": player, **asdict(state.latest(player))}
            for player in state.missing
        ]
        if state.live is None or not areas:
            return areas
        count = {"player": seat, "card": BACK, "count": state.latest(seat).face_down}
        return [
            *areas,
            {"type": "end_round", "round": state.round},
            {"type": "count", "round": state.round, **count},
        ]

    def apply(self, state: Sheet, event: Event) -> Outcome:
        match event:
            case Moved():
                return entries.play(state, parsed(event.move), self._over(state))
            case Corrected():
                return _correct(state, event)
            case Answered():
                return _name_starter(state, checked(self.asks(state), event))
            case Stopped():
                if self._over(state):
                    raise IllegalMove("The game is over.")
                return entries.stop(state)
        raise IllegalMove("The score pad has no clock, and no cards but the rulebook’s.")

    def public(self, state: Sheet) -> Json:
        players = [
            {
                "areas": [asdict(area) if (area := areas[seat]) else None for areas in state.areas],
                "face_up_only": begun.face_up if (begun := state.face_up_only.get(seat)) else None,
            }
            for seat in state.seats
        ]
        return {
            **state.ledger.shown(state.round, players),
            "last_round": state.last_round,
            "live": _shown(state, state.live) if state.live else None,
        }

    def signals(self, state: Sheet) -> Signals:
        warming = scoring.thermometer([state.latest(seat).face_up for seat in state.seats])
        return Signals(warming, () if state.live else state.missing)

    def result(self, state: Sheet) -> Result | None:
        return self.standing(state).result if self._over(state) else None

    def standing(self, state: Sheet) -> Standing:
        return state.ledger.standing()

    def _over(self, state: Sheet) -> bool:
        return not state.missing and not self.asks(state)


def _name_starter(sheet: Sheet, answer: int | str) -> Outcome:
    if isinstance(answer, int):
        sheet, text = replace(sheet, first=answer), f"{who(answer)} took the first turn."
    else:
        text = f"Nobody knows who started, so the referee’s draw stands: {who(sheet.first)}."
    return replace(sheet, first_known=True), [Note("starter", text, kept=True)]


def _correct(sheet: Sheet, event: Corrected) -> Outcome:
    correction = parse(CORRECTION, event.correction, "correction")
    if isinstance(correction, CorrectArea):
        area = area_of({**correction.face_up, BACK: correction.face_down})
        sheet, text, fined = entries.put_area(sheet, correction.round, correction.seat, area)
        return sheet, [Note("correction", text), *fined]
    ledger, text = overrule(sheet.ledger, correction, event.reason)
    sheet = replace(
        sheet,
        first=ledger.first,
        first_known=sheet.first_known or isinstance(correction, Starter),
        overruled=ledger.overruled,
        adjustments=ledger.adjustments,
    )
    return sheet, [Note("correction", text)]


def _shown(sheet: Sheet, live: Live) -> Json:
    areas = [sheet.latest(seat) for seat in sheet.seats]
    due = sheet.levy(sheet.round, [area.face_up for area in areas])
    return {
        "seen": [watched.as_seen() for watched in live.areas],
        "areas": [
            {
                **asdict(areas[seat]),
                "doubts": watched.doubts,
                "corrected": dict(watched.offsets),
                "or_else": watched.other_counts() if seat in sheet.missing else {},
                "entered": seat not in sheet.missing,
                "due": due[seat].shown(),
            }
            for seat, watched in enumerate(live.areas)
        ],
        "last_turns": live.last_turns,
        "too_many": scoring.beyond_box(areas),
    }
