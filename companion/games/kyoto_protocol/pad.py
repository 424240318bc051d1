"""The score pad: no turns, only each area, entered at a round's end or counted live by the camera."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from pydantic import TypeAdapter

from companion.engine.corrections import Points, check_seat
from companion.engine.decks import BACK
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.events import Corrected, Event, Move, Moved
from companion.engine.notes import Cue, Note, who
from companion.engine.parsing import Json, parse
from companion.engine.rules import Rules, Setup
from companion.engine.scores import Line, Result, Standing
from companion.engine.signals import Signals
from companion.games.kyoto_protocol import scoring
from companion.games.kyoto_protocol.deck import RESOURCES, ROUNDS
from companion.games.kyoto_protocol.live import Live, Watched, area_of, columns
from companion.games.kyoto_protocol.pad_moves import CorrectCount, EndRound, EnterArea, PadMove, Seen, parsed
from companion.games.kyoto_protocol.scoring import Area, Fines
from companion.games.kyoto_protocol.view import player_aid

_POINTS = TypeAdapter(Points)


@dataclass(frozen=True, slots=True)
class Sheet:
    first: int
    areas: list[list[Area | None]]  # by round, then by seat
    adjustments: tuple[tuple[Line, ...], ...]
    live: Live | None = None  # until the camera has counted

    @property
    def seats(self) -> range:
        return range(len(self.adjustments))

    @property
    def fines(self) -> list[tuple[Fines, ...]]:
        """Worked out afresh, so that a corrected area corrects its round's fines."""
        return [
            scoring.round_fines(round_, [area.face_up for area in areas if area])
            for round_, areas in enumerate(self.areas, start=1)
            if all(areas)
        ]

    @property
    def round(self) -> int:
        return min(ROUNDS, 1 + sum(all(areas) for areas in self.areas))

    @property
    def missing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.areas[self.round - 1][seat] is None)

    def latest(self, seat: int) -> Area:
        if self.live and seat in self.missing:
            return self.live.areas[seat].area
        entered = [area for areas in self.areas if (area := areas[seat])]
        return entered[-1] if entered else area_of({})


class ScorePad(Rules[Sheet]):
    version = 2  # version 1 had no live counts, and loads as it is
    stored_as = TypeAdapter(Sheet)

    def setup(self, setup: Setup) -> Sheet:
        if setup.options:
            raise Malformed(f"options: the score pad has no {', '.join(setup.options)[:80]}.")
        seats = range(setup.players)
        return Sheet(setup.first, [[None for _ in seats] for _ in range(ROUNDS)], ((),) * setup.players)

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

    def apply(self, state: Sheet, event: Event) -> tuple[Sheet, list[Note]]:
        if isinstance(event, Moved):
            return _play(state, parsed(event.move))
        if not isinstance(event, Corrected):
            raise IllegalMove("The score pad has asked nothing.")
        points = parse(_POINTS, event.correction, "correction")
        adjustments = points.added_to(state.adjustments, event.reason)
        return replace(state, adjustments=adjustments), [Note("correction", points.text())]

    def public(self, state: Sheet) -> Json:
        fines = state.fines
        players = [
            {
                "areas": [asdict(area) if (area := areas[seat]) else None for areas in state.areas],
                "penalties": scoring.penalty_total(fines, seat, state.adjustments[seat]),
            }
            for seat in state.seats
        ]
        return {
            **player_aid(state.round, len(players), fines),
            "first": state.first,
            "players": players,
            "live": _shown(state, state.live) if state.live else None,
        }

    def signals(self, state: Sheet) -> Signals:
        warming = scoring.thermometer([state.latest(seat).face_up for seat in state.seats])
        return Signals(warming, () if state.live else state.missing)

    def result(self, state: Sheet) -> Result | None:
        return None if state.missing else self.standing(state).result

    def standing(self, state: Sheet) -> Standing:
        penalties = [
            scoring.penalty_lines(state.fines, seat, state.adjustments[seat]) for seat in state.seats
        ]
        return scoring.standing([state.latest(seat) for seat in state.seats], penalties, state.first)


def _play(sheet: Sheet, move: PadMove) -> tuple[Sheet, list[Note]]:
    if isinstance(move, EndRound) and 1 <= move.round <= len(sheet.fines):
        return sheet, []  # a second tap, or a tap and the camera together
    if not sheet.missing:
        raise IllegalMove("The game is over.")
    if not 1 <= move.round <= sheet.round:
        raise IllegalMove(f"This is round {sheet.round}. Every area is entered before the next round's.")
    if isinstance(move, EnterArea):
        return _enter(sheet, move)
    if isinstance(move, Seen):
        return _see(sheet, move)
    if sheet.live is None:
        raise IllegalMove("The camera has counted nothing yet. Enter each area instead.")
    if isinstance(move, CorrectCount):
        return _correct(sheet, sheet.live, move)
    return _with_areas(sheet, sheet.round, [sheet.latest(seat) for seat in sheet.seats])


def _with_areas(sheet: Sheet, round_: int, row: list[Area | None]) -> tuple[Sheet, list[Note]]:
    """A round is fined once it has every area."""
    ends = all(row) and round_ == sheet.round
    live = replace(sheet.live, last_turns=False) if sheet.live and ends else sheet.live
    sheet = replace(sheet, areas=[*sheet.areas[: round_ - 1], row, *sheet.areas[round_:]], live=live)
    return sheet, [scoring.fines_note(round_, sheet.fines[round_ - 1])] if all(row) else []


def _enter(sheet: Sheet, move: EnterArea) -> tuple[Sheet, list[Note]]:
    check_seat(move.player, len(sheet.seats))
    row, area = list(sheet.areas[move.round - 1]), area_of({**move.face_up, BACK: move.face_down})
    before, row[move.player] = row[move.player], area
    # The camera may have counted too many in several areas, which are put right one at a time.
    if before is None or any(count > columns(before)[card] for card, count in columns(area).items()):
        try:
            scoring.check_box([it for it in row if it])
        except Malformed as too_many:
            raise IllegalMove(str(too_many)) from None
    if sheet.live:
        watched = sheet.live.areas[move.player]
        if move.round == sheet.round or (watched.typed and watched.typed == before):
            sheet = replace(sheet, live=sheet.live.with_area(move.player, replace(watched, typed=area)))
    text = f"{who(move.player)}’s round {move.round} area is {'corrected' if before else 'entered'}"
    note = Note("area", f"{text}: {sum(move.face_up.values())} face up.", kept=before is not None)
    sheet, fined = _with_areas(sheet, move.round, row)
    return sheet, [note, *fined]


def _see(sheet: Sheet, move: Seen) -> tuple[Sheet, list[Note]]:
    if len(move.areas) != len(sheet.seats):
        raise Malformed(f"move.areas: give one for each of the {len(sheet.seats)} seats.")
    old = sheet.live
    areas = tuple(
        Watched(
            area_of({**it.face_up, BACK: it.face_down}), it.doubts, old.areas[seat].offsets if old else {}
        )
        for seat, it in enumerate(move.areas)
    )
    called = old is not None and old.last_turns
    last_turns = move.last_turns if move.round == sheet.round else called  # that round ended meanwhile
    call = (
        Note("last_turns", "The deck has gone. Everyone has one last turn.", cue=Cue.LAST_TURNS)
        if last_turns
        else Note("play_on", "The deck is back. Play on.")
    )
    return replace(sheet, live=Live(areas, last_turns)), [call] if last_turns != called else []


def _correct(sheet: Sheet, live: Live, move: CorrectCount) -> tuple[Sheet, list[Note]]:
    check_seat(move.player, len(sheet.seats))
    if move.round < sheet.round:
        raise IllegalMove(f"Round {move.round} has been fined. Correct its area instead.")
    watched = live.areas[move.player].corrected(move.card, move.count)
    count, row = columns(watched.area)[move.card], list(sheet.areas[move.round - 1])
    if entered := row[move.player]:
        row[move.player] = area_of({**columns(entered), move.card: count})
    after, _ = _with_areas(replace(sheet, live=live.with_area(move.player, watched)), move.round, row)
    if after == sheet:
        return sheet, []
    name = "face down" if move.card == BACK else RESOURCES[move.card].name
    return after, [Note("count", f"{who(move.player)}’s count is corrected: {count} {name}.", kept=True)]


def _shown(sheet: Sheet, live: Live) -> Json:
    areas = [sheet.latest(seat) for seat in sheet.seats]
    due = scoring.round_fines(sheet.round, [area.face_up for area in areas])
    return {
        "seen": [watched.as_seen() for watched in live.areas],
        "areas": [
            {
                **asdict(areas[seat]),
                "doubts": watched.doubts,
                "corrected": dict(watched.offsets),
                "entered": seat not in sheet.missing,
                "due": due[seat].shown(),
            }
            for seat, watched in enumerate(live.areas)
        ],
        "last_turns": live.last_turns,
        "too_many": scoring.beyond_box(areas),
    }
