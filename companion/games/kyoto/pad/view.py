"""What the score pad shows. Of its deck's studies it gives only the goals, since their impacts are secret."""

from typing import Literal

from typing_extensions import TypedDict

from companion.engine.piles import UNKNOWN
from companion.games.kyoto import view
from companion.games.kyoto.constants import IN_BOX, Damage
from companion.games.kyoto.pad.floor import AsOf, Fate, Judged, Ruling, unread
from companion.games.kyoto.pad.sheet import PadPhase, Sheet
from companion.games.kyoto.view import shapes
from companion.words import Message


class FloorCard(TypedDict):
    """An unread one has no values."""

    card: str
    seat: int | None
    copy: int
    fate: Fate
    ruling: Ruling
    overruled: bool
    name: Message | None
    co2: int | None
    damage: Damage | None


class PastCard(TypedDict):
    card: str
    seat: int | None
    weight: int


class PastShown(TypedDict):
    round: int
    cards: list[PastCard]
    goal: int
    whole: bool
    given_up: tuple[int, ...]


class Live(TypedDict):
    cards: list[FloorCard]
    as_of: AsOf | None  # None until the camera has reported in this round
    unread: int
    by_hand: int
    verdict: Literal["met", "short"] | None  # on the cards alone, once it is certain
    studies: list[shapes.GoalsShown]  # that the next round may have, if the deck has them all
    kept: list[int] | None
    copies: dict[str, int]  # of each affluence card
    past: list[PastShown]


class PadPublic(shapes.ConferenceShown):
    phase: PadPhase
    study: shapes.GoalsShown | None
    tally: shapes.Amounts
    hits: tuple[Damage, ...]
    countries: list[shapes.CountShown]
    live: Live | None


class PadPrivate(TypedDict):
    """Empty."""


def public(sheet: Sheet) -> PadPublic:
    short = sheet.goals.short(sheet.contributed, sheet.money) if sheet.goals else (0, 0)
    return {
        **view.conference(sheet, sheet.round, sheet.speaker, sheet.allowance, short),
        "fund": sheet.in_fund,
        "phase": sheet.phase,
        "study": view.goals(sheet.goals) if sheet.goals else None,
        "tally": {"reduction": sheet.contributed, "funding": sheet.money},
        "hits": sheet.hits,
        "countries": [view.count(sheet, seat) for seat in sheet.seats],
        "live": _live(sheet, short[0]) if sheet.watched else None,
    }


def _live(sheet: Sheet, short: int) -> Live:
    judged, as_of = sheet.judged, sheet.floor.as_of if sheet.floor else None
    certain = as_of == "buzzer" and not (short and unread(judged))
    return {
        "cards": [_card(sheet, it) for it in judged],
        "as_of": as_of,
        "unread": unread(judged),
        "by_hand": sheet.reduction,
        "verdict": None if not certain else "short" if short else "met",
        "studies": _studies(sheet) if sheet.phase == "study" else [],
        "kept": sheet.kept if sheet.adjourned else None,
        "copies": {face: it.copies for face, it in sheet.cards.affluence.items()},
        "past": [
            {
                "round": round_,
                "cards": [
                    {"card": it.sighted.card, "seat": it.sighted.seat, "weight": it.weight}
                    for it in past.cards
                ],
                "goal": past.goal,
                "whole": past.whole,
                "given_up": past.given_up,
            }
            for round_, past in sorted(sheet.past.items())
        ],
    }


def _card(sheet: Sheet, it: Judged) -> FloorCard:
    card = None if it.sighted.card == UNKNOWN else sheet.cards.affluence[it.sighted.card]
    return {
        "card": it.sighted.card,
        "seat": it.sighted.seat,
        "copy": it.sighted.copy,
        "fate": it.fate,
        "ruling": it.ruling,
        "overruled": sheet.floor is not None and it.sighted in sheet.floor.overruled,
        "name": card.called if card else None,
        "co2": card.co2 if card else None,
        "damage": card.damage if card else None,
    }


def _studies(sheet: Sheet) -> list[shapes.GoalsShown]:
    if len(sheet.cards.piles["studies"]) < IN_BOX["studies"]:
        return []
    goals = {it.goals for it in sheet.cards.studies.values()}
    return [view.goals(it) for it in sorted(goals, key=lambda it: (it.icon or "", it.reduction, it.funding))]
