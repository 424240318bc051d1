"""What the score pad shows. It has no secrets."""

from typing import NotRequired

from typing_extensions import TypedDict

from companion.games.klimato.constants import Ending
from companion.games.klimato.pad import live_view
from companion.games.klimato.pad.sheet import Player, Sheet
from companion.games.klimato.position import Declared


class PadCity(Declared):
    building_points: list[int]
    co2: int
    counted: bool


class PadPublic(TypedDict):
    co2: int
    ending: Ending | None
    cities: list[PadCity]
    live: NotRequired[live_view.LiveShown]  # once a camera has seen the table


class PadPrivate(TypedDict):
    pass


def _city(it: Player) -> PadCity:
    return {**it.declared, "building_points": it.building_points, "co2": it.co2, "counted": it.counted}


def public(sheet: Sheet) -> PadPublic:
    shown: PadPublic = {
        "co2": sheet.co2,
        "ending": sheet.ending,
        "cities": [_city(it) for it in sheet.players],
    }
    if sheet.live:
        shown["live"] = live_view.shown(sheet, sheet.live)
    return shown
