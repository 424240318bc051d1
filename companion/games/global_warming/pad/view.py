"""What the score pad shows."""

from typing_extensions import TypedDict

from companion.games.global_warming import view
from companion.games.global_warming.deck import says
from companion.games.global_warming.pad.chores import Roll
from companion.games.global_warming.pad.sheet import Sheet
from companion.games.global_warming.scoring import TieBreak
from companion.words import Message


class TieShown(TypedDict):
    what: TieBreak
    players: tuple[int, ...]


class PadPublic(view.TracksShown):
    players: list[view.PiecesShown]
    orders: tuple[Message, ...]
    rolling: Message | None  # what the die that is awaited will be worked into
    die: int | None
    player: int
    entries: int
    tie: TieShown | None
    holdings: list[dict[str, int]]
    cards: list[view.CardShown]


class NoSecrets(TypedDict):
    """Every seat is shown the same."""


def public(sheet: Sheet) -> PadPublic:
    chore, tie = sheet.chore, sheet.tie
    return {
        **view.of_tracks(sheet.tracks),
        "players": [view.pieces(sheet.tracks, seat) for seat in sheet.seats],
        "orders": sheet.orders,
        "rolling": says.formula(chore.terms) if isinstance(chore, Roll) else None,
        "die": sheet.die,
        "player": sheet.seat,
        "entries": sheet.entries,
        "tie": {"what": tie.what, "players": tie.seats} if tie else None,
        "holdings": sheet.holdings,
        "cards": [view.card(sheet, face) for face in sheet.catalogue.cards],
    }
