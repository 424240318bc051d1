"""What the score pad shows. It has no secrets."""

from typing import NotRequired

from typing_extensions import TypedDict

from companion.games.klimato.constants import Ending
from companion.games.klimato.deck import HOUSE_CARDS
from companion.games.klimato.pad import live_view
from companion.games.klimato.pad.live import Live
from companion.games.klimato.pad.sheet import Player, Sheet
from companion.games.klimato.position import Declared
from companion.games.klimato.view import DisasterShown, disasters_shown


class PadCity(Declared):
    building_points: list[int]
    co2: int
    counted: bool


class PadPublic(TypedDict):
    co2: int
    ending: Ending | None
    cities: list[PadCity]
    disasters: list[DisasterShown]  # those of the box, where only taps are known of the table
    live: NotRequired[live_view.LiveShown]  # once a camera has seen the table


class PadPrivate(TypedDict):
    pass


def _city(it: Player) -> PadCity:
    return {**it.declared, "building_points": it.building_points, "co2": it.co2, "counted": it.counted}


def _disasters(sheet: Sheet) -> list[DisasterShown]:
    """Ours are not the publisher's, so it takes an entered deck. Taps tell nothing but the CO2."""
    if sheet.live or sheet.cards is HOUSE_CARDS:
        return []
    shown = disasters_shown(sheet.as_refereed(Live.bare(len(sheet.players))))
    return [it for it in shown if it["reads"] in ("co2", "worst_co2")]


def public(sheet: Sheet) -> PadPublic:
    shown: PadPublic = {
        "co2": sheet.co2,
        "ending": sheet.ending,
        "cities": [_city(it) for it in sheet.players],
        "disasters": _disasters(sheet),
    }
    if sheet.live:
        shown["live"] = live_view.shown(sheet, sheet.live)
    return shown
