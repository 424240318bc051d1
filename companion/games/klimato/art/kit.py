"""The rules, player aids and score sheets."""

from companion.engine.art import leaflets, tables
from companion.engine.art.badges import signed
from companion.engine.art.house_cards import front, icon
from companion.engine.art.leaflets import Section, Style
from companion.engine.drawing import (
    CardDesign,
    Drawing,
    Kit,
)
from companion.games.klimato.art.cards import HUES, ICONS, LOOKS
from companion.games.klimato.constants import FUEL_POINTS, KEPT, MISSION_POINTS, PILES, PLAYERS
from companion.games.klimato.deck import HOUSE_CARDS, says
from companion.words import Message, in_turn, typed

_SAMPLES = "old-king-smokestack", "offshore-wind", "bee-orchard"


def _piles(style: Style) -> Drawing:
    resources = HOUSE_CARDS.resources.values()

    def held(pile: str, fuel: str) -> int | Message:
        return sum(it.copies for it in resources if (it.pile, it.type) == (pile, fuel)) or typed("–")

    return tables.table(
        style,
        (Message("kit-klimato-piles"), [says.label(it) for it in PILES]),
        *((says.label(fuel), [held(pile, fuel) for pile in PILES]) for fuel in FUEL_POINTS),
    )


def _rules(style: Style) -> tuple[Drawing, ...]:
    reward = Message("klimato-points", points=MISSION_POINTS)
    return leaflets.rules(
        style,
        Message("rules-klimato-credit"),
        [front(LOOKS[face], style.low_ink, False) for face in _SAMPLES],
        Section("smile", Message("rules-klimato-idea")),
        Section("box", Message("rules-klimato-setup")),
        Section("person", Message("rules-klimato-turn")),
        Section("bolt", Message("rules-klimato-energy")),
        Section("log", Message("rules-klimato-resources")),
        _piles(style),
        Section("tornado", Message("rules-klimato-disasters")),
        Section("trophy", Message("rules-klimato-end")),
        Section("star", Message("rules-klimato-missions", reward=reward)),
    )


def kit(low_ink: bool) -> Kit:
    style = Style(typed("Klimato"), HUES["autonomous"], "turbine", low_ink)
    used = tables.table(
        style,
        (Message("kit-klimato-used"), [icon(ICONS[it]) for it in KEPT]),
        (Message("badge-points", points=2), [signed(FUEL_POINTS[it]) for it in KEPT]),
    )
    aid = leaflets.aid(
        style,
        Message("kit-aid"),
        Section("person", Message("aid-klimato-turn")),
        Section("trophy", Message("aid-klimato-end")),
        used,
    )
    scores = tables.score_sheet(
        style,
        max(PLAYERS),
        ("house", Message("kit-klimato-buildings")),
        *((ICONS[it], in_turn([says.label(it), signed(FUEL_POINTS[it])])) for it in KEPT),
        ("star", in_turn([Message("klimato-mission"), signed(MISSION_POINTS)])),
    )
    pieces = CardDesign("aid", max(PLAYERS), aid), CardDesign("scores", 3, tables.upright(scores))
    return Kit(_rules(style), pieces)
