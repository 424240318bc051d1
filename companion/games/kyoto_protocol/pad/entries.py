"""What entering an area, the camera's counts and the end of a round do to the score pad."""

from dataclasses import replace

from companion.engine.corrections import check_seat
from companion.engine.decks import BACK
from companion.engine.errors import IllegalMove, Malformed
from companion.engine.notes import Note
from companion.games.kyoto_protocol.deck.says import NAMES, amount
from companion.games.kyoto_protocol.endings import last_turns_note, verdict_notes
from companion.games.kyoto_protocol.pad import verdicts
from companion.games.kyoto_protocol.pad.live import Watched, area_of, columns
from companion.games.kyoto_protocol.pad.moves import CorrectCount, EnterArea, PadMove, Seen, SetVerdict
from companion.games.kyoto_protocol.pad.sheet import Sheet
from companion.games.kyoto_protocol.scoring import Area, beyond_box
from companion.words import Message, series, who

_FINDS_CARDS = 3  # since this edition, a corrected count gives way once the camera finds the card itself


def play(sheet: Sheet, move: PadMove, over: bool) -> list[Note]:
    if move["type"] == "end_round" and 1 <= move["round"] <= sheet.rounds_ended:
        return []  # a second tap, or a tap and the camera together
    if over:
        raise IllegalMove(Message("game-is-over"))
    _check_round(sheet, move["round"])
    if move["type"] == "area":
        return _enter(sheet, move)
    if move["type"] == "verdict":
        return _put_verdict(sheet, move["round"], verdicts.given(move, len(sheet.seats)), "verdict")
    if move["type"] == "seen":
        return _see(sheet, move)
    if not sheet.live:
        raise IllegalMove(Message("kyoto-protocol-nothing-counted"))
    if move["type"] == "count":
        return _correct_count(sheet, move)
    return _put_round(sheet, sheet.round, [sheet.area(seat) for seat in sheet.seats])


def stop(sheet: Sheet) -> Message:
    """This round becomes the last, so every area of it is counted in full before anyone wins."""
    if sheet.stopped:
        raise IllegalMove(Message("kyoto-protocol-being-ended"))
    sheet.stopped = True
    if not sheet.missing:
        return Message("kyoto-protocol-stopped-at-tie")
    sheet.cut_short = sheet.round
    for seat in sheet.face_up_only:
        sheet.entered[sheet.cut_short - 1][seat] = None
    return Message("kyoto-protocol-stopped-to-count", round=sheet.cut_short)


def put_area(sheet: Sheet, round_: int, seat: int, area: Area) -> tuple[Message, list[Note]]:
    """Gives what has changed in words, and the round's fines if it has every area."""
    check_seat(seat, len(sheet.seats))
    _check_round(sheet, round_)
    row = list(sheet.entered[round_ - 1])
    before, row[seat] = row[seat], area
    # The camera may have counted too many in several areas, which are put right one at a time.
    grows = before is None or any(count > columns(before)[card] for card, count in columns(area).items())
    if grows and (too_many := beyond_box([it for it in row if it])):
        raise IllegalMove(too_many)
    if sheet.live and (round_ == sheet.round or (before and sheet.live[seat].typed == before)):
        sheet.live[seat] = replace(sheet.live[seat], typed=area)
    if round_ == sheet.round:
        sheet.face_up_only.pop(seat, None)
    return _change(round_, seat, before, area), _put_round(sheet, round_, row)


def correct_verdict(sheet: Sheet, to: SetVerdict) -> list[Note]:
    to.check_seat(len(sheet.seats))
    if to.round not in sheet.verdicts:
        raise IllegalMove(Message("kyoto-protocol-no-verdict", round=to.round))
    return _put_verdict(sheet, to.round, verdicts.corrected(sheet.verdicts[to.round], to), "correction")


def _put_verdict(sheet: Sheet, round_: int, verdict: verdicts.Verdict, kind: str) -> list[Note]:
    """It takes the place of any areas that the round had."""
    if verdict.unchanged and round_ != sheet.cut_short:
        raise IllegalMove(Message("kyoto-protocol-only-stopped-is-spared"))
    if verdict.cards is None and round_ == sheet.last_round:
        raise IllegalMove(Message("kyoto-protocol-count-the-cards"))
    verdict.check(sheet.goal(round_))
    old, ended = sheet.verdicts.get(round_), sheet.rounds_ended
    sheet.verdicts[round_], sheet.entered[round_ - 1] = verdict, [None] * len(sheet.seats)
    changed = [Note(kind, verdicts.changes(round_, old, verdict), kept=True)] if old else []
    return [*changed, *_fine(sheet, round_, verdict.unchanged, ended)]


def _fine(sheet: Sheet, round_: int, spared: bool, ended_before: int) -> list[Note]:
    # One phone may keep the pad for everybody, so it is told everybody's reasons.
    notes = [replace(note, seat=None) for note in verdict_notes(sheet, round_, spared)]
    if round_ <= ended_before:
        return notes
    sheet.face_up_only, sheet.last_turns = {}, False
    if round_ == sheet.last_round:
        return notes
    text = Message("kyoto-protocol-on-with", round=sheet.round, goal=sheet.goal(sheet.round))
    return [*notes, Note("round", text, aloud=True)]


def _check_round(sheet: Sheet, round_: int) -> None:
    if not 1 <= round_ <= sheet.round:
        raise IllegalMove(Message("kyoto-protocol-other-round", round=sheet.round))


def _change(round_: int, seat: int, before: Area | None, area: Area) -> Message:
    if before is None:
        count = sum(area["face_up"].values())
        return Message("kyoto-protocol-area-entered", who=who(seat), round=round_, count=count)
    changes = [
        Message("kyoto-protocol-change", name=NAMES[card], old=old, new=new)
        for card, new in columns(area).items()
        if new != (old := columns(before)[card])
    ]
    if not changes:
        return Message("kyoto-protocol-area-unchanged", who=who(seat), round=round_)
    return Message("kyoto-protocol-area-corrected", who=who(seat), round=round_, changes=series(changes))


def _put_round(sheet: Sheet, round_: int, row: list[Area | None]) -> list[Note]:
    """A round is fined once it has every area, and again whenever one of them is corrected."""
    ended, sheet.entered[round_ - 1] = sheet.rounds_ended, row
    if not all(row):
        return []
    sheet.verdicts.pop(round_, None)
    return _fine(sheet, round_, sheet.spares(round_, sheet.face_up(round_)), ended)


def _enter(sheet: Sheet, move: EnterArea) -> list[Note]:
    round_, seat, face_down = move["round"], move["player"], move.get("face_down", 0)
    check_seat(seat, len(sheet.seats))
    before, uncounted = sheet.entered[round_ - 1][seat], False
    if face_down is None:
        if round_ == sheet.last_round:
            raise IllegalMove(Message("kyoto-protocol-count-face-down"))
        face_down = (before or sheet.area(seat))["face_down"]
        uncounted = not sheet.live and (before is None or seat in sheet.face_up_only)
        uncounted &= round_ not in sheet.verdicts
    area = area_of({**move.get("face_up", {}), BACK: face_down})
    text, fined = put_area(sheet, round_, seat, area)
    if uncounted and not fined:
        sheet.face_up_only[seat] = area
    return [Note("area", text, kept=before is not None), *fined]


def _see(sheet: Sheet, move: Seen) -> list[Note]:
    if len(move["areas"]) != len(sheet.seats):
        raise Malformed(Message("kyoto-protocol-area-for-each", seats=len(sheet.seats)))
    old, sheet.live = sheet.live, []
    for seat, told in enumerate(move["areas"]):
        area = area_of({**told.get("face_up", {}), BACK: told.get("face_down", 0)})
        watched = Watched(area, told.get("doubts", 0), old[seat].offsets if old else {})
        sheet.live.append(watched.after(old[seat]) if old and sheet.edition >= _FINDS_CARDS else watched)
    # What was seen of a round that has ended meanwhile says nothing of this round's deck.
    if move["round"] != sheet.round or move.get("last_turns", False) == sheet.last_turns:
        return []
    sheet.last_turns = not sheet.last_turns
    if sheet.stopped:
        return []
    if sheet.last_turns:
        return [last_turns_note(Message("kyoto-protocol-deck-has-gone"))]
    return [Note("play_on", Message("kyoto-protocol-deck-is-back"))]


def _correct_count(sheet: Sheet, move: CorrectCount) -> list[Note]:
    round_, seat, card = move["round"], move["player"], move["card"]
    check_seat(seat, len(sheet.seats))
    if round_ <= sheet.rounds_ended:
        raise IllegalMove(Message("kyoto-protocol-fined-already", round=round_))
    row, before = sheet.entered[round_ - 1], sheet.copy()
    sheet.live[seat] = sheet.live[seat].corrected(card, move["count"])
    count = columns(sheet.live[seat].area)[card]
    if entered := row[seat]:
        row[seat] = area_of({**columns(entered), card: count})
    text = Message("kyoto-protocol-count-corrected", who=who(seat), cards=amount(card, count))
    return [] if sheet == before else [Note("count", text, kept=True)]
