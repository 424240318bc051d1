"""A game's verdict on what the camera sees, as the table is shown it."""

from typing import Literal

from companion.engine.tableau import Strange
from companion.engine.zones import Illegal, Mismatch, Pending, Tap, Unsure, Verdict
from companion.table.notice import CameraNotice, Suggestion
from companion.words import Message


def notice_of(verdict: Verdict | Strange) -> CameraNotice | None:
    match verdict:
        case Strange(cards):
            text = Message("camera-strange-cards", count=len(cards))
            return CameraNotice("learn", text, strange=tuple(it.serial for it in cards))
        case Pending(text, taps) | Unsure(text, taps):
            kind: Literal["pending", "ask"] = "pending" if isinstance(verdict, Pending) else "ask"
            return CameraNotice(kind, text, tuple(map(_offered, taps)))
        case Illegal(text):
            return CameraNotice("illegal", text)
        case Mismatch(text):
            return CameraNotice("mismatch", text)
    return None


def _offered(tap: Tap) -> Suggestion:
    return Suggestion(tap.label, tap.moved.move, tap.moved.seat)
