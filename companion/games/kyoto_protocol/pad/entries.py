"""What entering an area, the camera's counts and the end of a round do to the score pad."""

from dataclasses import replace

from companion.engine.corrections import check_seat
from companion.engine.decks import BACK
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.notes import Note, who
from companion.games.kyoto_protocol import scoring, sounds
from companion.games.kyoto_protocol.pad.live import COLUMNS, Live, Watched, area_of, columns
from companion.games.kyoto_protocol.pad.moves import CorrectCount, EndRound, EnterArea, PadMove, Seen
from companion.games.kyoto_protocol.pad.sheet import Sheet
from companion.games.kyoto_protocol.scoring import Area

Outcome = tuple[Sheet, list[Note]]

_FINDS_CARDS = 3  # the edition since which a correction gives way once the camera finds its card


def play(sheet: Sheet, move: PadMove, over: bool) -> Outcome:
    if isinstance(move, EndRound) and 1 <= move.round <= sheet.rounds_ended:
        return sheet, []  # a second tap, or a tap and the camera together
    if over:
        raise IllegalMove("The game is over.")
    _check_round(sheet, move.round)
    if isinstance(move, EnterArea):
        return _enter(sheet, move)
    if isinstance(move, Seen):
        return _see(sheet, move)
    if sheet.live is None:
        raise IllegalMove("The camera has counted nothing yet. Enter each area instead.")
    if isinstance(move, CorrectCount):
        return _correct_count(sheet, sheet.live, move)
    return _with_areas(sheet, sheet.round, [sheet.latest(seat) for seat in sheet.seats])


def stop(sheet: Sheet) -> Outcome:
    """This round becomes the last, so every area of it is counted in full before anyone wins."""
    if sheet.stopped:
        raise IllegalMove("The game is being ended already. Finish the count.")
    sheet = replace(sheet, stopped=True)
    if not sheet.missing:
        return sheet, [Note("stopped", "The game is ended. Only the tie is left to settle.", kept=True)]
    round_ = sheet.round
    row = [None if seat in sheet.face_up_only else area for seat, area in enumerate(sheet.areas[round_ - 1])]
    text = f"The game is ended in round {round_}. Count every area as it lies, for the fines and the score."
    return replace(_with_row(sheet, round_, row), cut_short=round_), [Note("stopped", text, kept=True)]


def put_area(sheet: Sheet, round_: int, seat: int, area: Area) -> tuple[Sheet, str, list[Note]]:
    """Gives what has changed in words, and the round's fines if it has every area."""
    check_seat(seat, len(sheet.seats))
    _check_round(sheet, round_)
    row = list(sheet.areas[round_ - 1])
    before, row[seat] = row[seat], area
    # The camera may have counted too many in several areas, which are put right one at a time.
    grows = before is None or any(count > columns(before)[card] for card, count in columns(area).items())
    if grows and (too_many := scoring.beyond_box([it for it in row if it])):
        raise IllegalMove(too_many)
    if sheet.live:
        watched = sheet.live.areas[seat]
        if round_ == sheet.round or (watched.typed and watched.typed == before):
            sheet = replace(sheet, live=sheet.live.with_area(seat, replace(watched, typed=area)))
    if round_ == sheet.round:
        sheet = replace(sheet, face_up_only={it: a for it, a in sheet.face_up_only.items() if it != seat})
    sheet, fined = _with_areas(sheet, round_, row)
    return sheet, f"{who(seat)}’s round {round_} area is {_change(before, area)}", fined


def _check_round(sheet: Sheet, round_: int) -> None:
    if not 1 <= round_ <= sheet.round:
        raise IllegalMove(f"This is round {sheet.round}. Every area is entered before the next round's.")


def _change(before: Area | None, area: Area) -> str:
    if before is None:
        return f"entered: {sum(area.face_up.values())} face up"
    old, new = columns(before), columns(area)
    changes = [f"{name} from {old[it]} to {new[it]}" for it, name in COLUMNS.items() if old[it] != new[it]]
    return f"corrected: {', '.join(changes)}" if changes else "as it was"


def _with_row(sheet: Sheet, round_: int, row: list[Area | None]) -> Sheet:
    return replace(sheet, areas=[*sheet.areas[: round_ - 1], row, *sheet.areas[round_:]])


def _with_areas(sheet: Sheet, round_: int, row: list[Area | None]) -> Outcome:
    """A round is fined once it has every area, and again whenever one of them is corrected."""
    mended = round_ <= sheet.rounds_ended
    sheet = _with_row(sheet, round_, row)
    if not all(row):
        return sheet, []
    if not mended:
        sheet = replace(sheet, face_up_only={}, live=sheet.live and replace(sheet.live, last_turns=False))
    unplayed = sheet.unplayed(round_, [area.face_up for area in row if area])
    return sheet, [scoring.fines_note(round_, sheet.ledger.fines[round_ - 1], unplayed)]


def _enter(sheet: Sheet, move: EnterArea) -> Outcome:
    round_, seat, face_down = move.round, move.player, move.face_down
    check_seat(seat, len(sheet.seats))
    before, uncounted = sheet.areas[round_ - 1][seat], False
    if face_down is None:
        if round_ == sheet.last_round:
            raise IllegalMove("This is the last round, so count the face-down cards too.")
        face_down = (before or sheet.latest(seat)).face_down
        uncounted = sheet.live is None and (before is None or seat in sheet.face_up_only)
    area = area_of({**move.face_up, BACK: face_down})
    sheet, text, fined = put_area(sheet, round_, seat, area)
    if uncounted and not fined:
        sheet = replace(sheet, face_up_only={**sheet.face_up_only, seat: area})
    return sheet, [Note("area", f"{text}.", kept=before is not None), *fined]


def _see(sheet: Sheet, move: Seen) -> Outcome:
    if len(move.areas) != len(sheet.seats):
        raise Malformed(f"Give an area for each of the {len(sheet.seats)} seats.")
    old, areas = sheet.live, []
    for seat, told in enumerate(move.areas):
        watched = Watched(area_of({**told.face_up, BACK: told.face_down}), told.doubts, {})
        if old and sheet.edition >= _FINDS_CARDS:
            watched = watched.after(old.areas[seat])
        elif old:
            watched = replace(watched, offsets=old.areas[seat].offsets)
        areas.append(watched)
    called = old is not None and old.last_turns
    last_turns = move.last_turns if move.round == sheet.round else called  # that round ended meanwhile
    call = (
        Note("last_turns", "The deck has gone. Everyone has one last turn.", cue=sounds.LAST_TURNS)
        if last_turns
        else Note("play_on", "The deck is back. Play on.")
    )
    tells = last_turns != called and not sheet.stopped
    return replace(sheet, live=Live(tuple(areas), last_turns)), [call] if tells else []


def _correct_count(sheet: Sheet, live: Live, move: CorrectCount) -> Outcome:
    check_seat(move.player, len(sheet.seats))
    if move.round <= sheet.rounds_ended:
        raise IllegalMove(f"Round {move.round} has been fined. Correct its area instead.")
    watched = live.areas[move.player].corrected(move.card, move.count)
    count, row = columns(watched.area)[move.card], list(sheet.areas[move.round - 1])
    if entered := row[move.player]:
        row[move.player] = area_of({**columns(entered), move.card: count})
    after = _with_row(replace(sheet, live=live.with_area(move.player, watched)), move.round, row)
    if after == sheet:
        return sheet, []
    text = f"{who(move.player)}’s count is corrected: {count} {COLUMNS[move.card]}."
    return after, [Note("count", text, kept=True)]
