"""Corrections on the score pad: those of the pieces, and the numbers that broke a tie."""

from typing import Literal

from companion.engine.corrections import OfSeat
from companion.engine.errors import IllegalMove
from companion.engine.notes import Note
from companion.games.global_warming import endings, scoring
from companion.games.global_warming.corrections import pieces
from companion.games.global_warming.pad.chores import BeatDrums
from companion.games.global_warming.pad.moves import Held
from companion.games.global_warming.pad.sheet import Sheet
from companion.words import Message, who


class Recount(OfSeat):
    type: Literal["tie_break"]
    what: scoring.TieBreak
    amount: Held

    def make(self, sheet: Sheet) -> list[Message]:
        counted = sheet.holdings[self.seat]
        if self.what not in counted:
            raise IllegalMove(Message("global-warming-no-tie-needed-it"))
        old, new = (scoring.held(self.what, amount) for amount in (counted[self.what], self.amount))
        counted[self.what] = self.amount
        text = Message("global-warming-set-tie-break", who=who(self.seat), old=old, new=new)
        return [text] if old != new else []


Correction = pieces.Correction | Recount


def make(sheet: Sheet, correction: Correction, reason: str) -> list[Note]:
    cause = Message("correction-line", reason=reason)
    if isinstance(correction, OfSeat):
        correction.check_seat(len(sheet.seats))
    # The last card's errands, such as a payment, followed from numbers that may no longer hold.
    sheet.red, sheet.errands = None, ()
    if isinstance(correction, Recount):
        return [pieces.said(correction.make(sheet))]
    if sheet.edition == 1 and isinstance(correction, pieces.AddHappiness):
        return [correction.make_in_first_edition(sheet, cause)]
    said, warmed_by = pieces.said(correction.make(sheet, cause)), sheet.tracks.warmed_by
    active = sheet.seat if warmed_by is None or sheet.edition == 1 else warmed_by
    resumed = endings.review(sheet, BeatDrums(active))
    if resumed:  # the money and oil that broke a tie will have changed by the real ending
        sheet.holdings = [{} for _ in sheet.seats]
    return [said, *resumed]
