"""The rules, player aids, score sheet and counters."""

from companion.engine.art import leaflets, tables
from companion.engine.art.badges import number
from companion.engine.art.leaflets import Section, Style
from companion.engine.art.pictograms import INKS
from companion.engine.art.tokens import token
from companion.engine.drawing import (
    CardDesign,
    Drawing,
    Kit,
)
from companion.games.kyoto_protocol.art.cards import unmarked_front
from companion.games.kyoto_protocol.art.icons import SIDE, badge
from companion.games.kyoto_protocol.art.palette import DEEP, FINE
from companion.games.kyoto_protocol.constants import GOALS, PLAYERS, RESOURCES, ROUNDS
from companion.words import Message, typed

_COUNTER = 21.0
_ROUNDS = range(1, ROUNDS + 1)


def _round(round_: int) -> Message:
    return Message("kit-round", round=round_)


def _goals(style: Style) -> Drawing:
    rows = ((_round(it), [GOALS[players][it - 1] for players in PLAYERS]) for it in _ROUNDS)
    return tables.table(style, (Message("kit-protocol-goals"), PLAYERS), *rows)


def _fines(style: Style) -> Drawing:
    icons = [Drawing(SIDE, SIDE, (badge(it),)) for it in RESOURCES]
    rows = ((_round(it), [-own.fines[it - 1] for own in RESOURCES.values()]) for it in _ROUNDS[1:])
    return tables.table(style, (Message("kit-protocol-fines"), icons), *rows)


def kit(low_ink: bool) -> Kit:
    style = Style(typed("Kyoto Protocol"), DEEP, "factory", low_ink)
    goals, fines = _goals(style), _fines(style)
    rules = leaflets.rules(
        style,
        Message("rules-protocol-credit"),
        [unmarked_front(it, low_ink) for it in ("coal", "wood", "uranium")],
        Section("smile", Message("rules-protocol-idea")),
        Section("box", Message("rules-protocol-setup")),
        Section("person", Message("rules-protocol-turn")),
        Section("flag", Message("rules-protocol-round")),
        Section("bolt", Message("rules-protocol-goal")),
        goals,
        Section("smog", Message("rules-protocol-pollution")),
        fines,
        Section("eye", Message("rules-protocol-example")),
        Section("trophy", Message("rules-protocol-end")),
    )
    aid = leaflets.aid(
        style, Message("kit-aid"), Section("person", Message("aid-protocol-turn")), goals, fines
    )
    scores = tables.score_sheet(
        style,
        max(PLAYERS),
        ("bolt", Message("kit-protocol-cards")),
        *(("smog", Message("kit-protocol-round-fines", round=it)) for it in _ROUNDS),
    )
    pieces = (
        CardDesign("aid", max(PLAYERS), aid),
        CardDesign("scores", 1, tables.upright(scores)),
        CardDesign("fine", 60, token(_COUNTER, FINE, low_ink, label=number(-1))),
        CardDesign("five-fines", 17, token(_COUNTER, INKS["k"], low_ink, label=number(-5))),
        CardDesign("starter", 1, token(_COUNTER, DEEP, low_ink, "star", Message("kit-start"))),
        *(CardDesign(f"round-{it}", 1, token(_COUNTER, DEEP, low_ink, "flag", _round(it))) for it in _ROUNDS),
    )
    return Kit(rules, pieces)
