"""What the score pad shows. It has no secrets."""

from typing_extensions import TypedDict

from companion.games.kyoto import view
from companion.games.kyoto.constants import Damage
from companion.games.kyoto.pad.sheet import PadPhase, Sheet
from companion.games.kyoto.view import shapes


class PadPublic(shapes.ConferenceShown):
    phase: PadPhase
    study: shapes.GoalsShown | None
    tally: shapes.Amounts
    hits: tuple[Damage, ...]
    countries: list[shapes.CountShown]


class PadPrivate(TypedDict):
    """Empty."""


def public(sheet: Sheet) -> PadPublic:
    short = sheet.goals.short(sheet.reduction, sheet.money) if sheet.goals else (0, 0)
    return {
        **view.conference(sheet, sheet.round, sheet.speaker, sheet.allowance, short),
        "fund": sheet.in_fund,
        "phase": sheet.phase,
        "study": view.goals(sheet.goals) if sheet.goals else None,
        "tally": {"reduction": sheet.reduction, "funding": sheet.money},
        "hits": sheet.hits,
        "countries": [view.count(sheet, seat) for seat in sheet.seats],
    }
