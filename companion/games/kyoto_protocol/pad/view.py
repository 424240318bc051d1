"""What the score pad shows. It has no secrets."""

from typing_extensions import TypedDict

from companion.games.kyoto_protocol.constants import ROUNDS
from companion.games.kyoto_protocol.pad.sheet import Sheet
from companion.games.kyoto_protocol.pad.verdicts import Verdict
from companion.games.kyoto_protocol.scoring import Area, Fines, beyond_box
from companion.games.kyoto_protocol.view import LedgerShown, Paid, ledger_shown
from companion.words import Message


class Entries(Paid):
    areas: list[Area | None]  # by round
    face_up_only: dict[str, int] | None


class Sighting(Area):
    doubts: int


class LiveArea(Sighting):
    """With the table's corrections."""

    corrected: dict[str, int]
    or_else: dict[str, int]
    entered: bool
    due: Fines


class Live(TypedDict):
    seen: list[Sighting]
    areas: list[LiveArea]
    last_turns: bool
    too_many: Message | None


class VerdictShown(TypedDict):
    short: list[int]
    most: dict[str, list[int]]
    cards: list[int] | None
    unchanged: bool


class PadPublic(LedgerShown):
    players: list[Entries]
    last_round: int
    live: Live | None
    verdicts: list[VerdictShown | None]  # by round


def public(state: Sheet) -> PadPublic:
    shown, payments = ledger_shown(state, state.round)
    players: list[Entries] = [
        {
            **payments[seat],
            "areas": [areas[seat] for areas in state.entered],
            "face_up_only": begun["face_up"] if (begun := state.face_up_only.get(seat)) else None,
        }
        for seat in state.seats
    ]
    live = _live(state) if state.live else None
    verdicts = [_verdict(state.verdicts.get(round_)) for round_ in range(1, ROUNDS + 1)]
    return {**shown, "players": players, "last_round": state.last_round, "live": live, "verdicts": verdicts}


def _verdict(verdict: Verdict | None) -> VerdictShown | None:
    if verdict is None:
        return None
    return {
        "short": list(verdict.short),
        "most": {card: list(seats) for card, seats in verdict.most.items()},
        "cards": list(verdict.cards) if verdict.cards else None,
        "unchanged": verdict.unchanged,
    }


def _live(sheet: Sheet) -> Live:
    areas = [sheet.area(seat) for seat in sheet.seats]
    due = sheet.levy(sheet.round, [area["face_up"] for area in areas])
    return {
        "seen": [{**watched.seen, "doubts": watched.doubts} for watched in sheet.live],
        "areas": [
            {
                **areas[seat],
                "doubts": watched.doubts,
                "corrected": watched.offsets,
                "or_else": watched.other_counts() if seat in sheet.missing else {},
                "entered": seat not in sheet.missing,
                "due": due[seat],
            }
            for seat, watched in enumerate(sheet.live)
        ],
        "last_turns": sheet.last_turns,
        "too_many": beyond_box(areas),
    }
