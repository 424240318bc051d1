"""The rules, the board, player aids and tokens."""

from companion.engine.art import leaflets, tables
from companion.engine.art.house_cards import front
from companion.engine.art.leaflets import Section, Style
from companion.engine.art.pictograms import INKS
from companion.engine.art.tokens import token
from companion.engine.drawing import (
    CardDesign,
    Drawing,
    Kit,
)
from companion.games.global_warming.art import board
from companion.games.global_warming.art.board import BANK, TOKEN
from companion.games.global_warming.art.cards import LOOKS, RUST
from companion.games.global_warming.constants import DRUMS, OIL_IN_BOX, PLAYERS, RIGS_IN_BOX, TARGETS
from companion.words import NO_WORDS, Message, typed

_SAMPLES = "steelworks", "ski-holiday", "wind-farm"
# Each also has a letter, for low ink and for those who confuse colours.
_COLOURS = {"A": "#c62f22", "B": "#1566ab", "C": "#24743a", "D": "#c76a00"}


def _rules(style: Style, targets: Drawing) -> tuple[Drawing, ...]:
    return leaflets.rules(
        style,
        Message("rules-warming-credit"),
        [front(LOOKS[face], style.low_ink, False) for face in _SAMPLES],
        Section("smile", Message("rules-warming-idea")),
        targets,
        Section("box", Message("rules-warming-setup")),
        Section("person", Message("rules-warming-turn")),
        Section("news", Message("rules-warming-cards")),
        Section("barrel", Message("rules-warming-drums")),
        Section("trophy", Message("rules-warming-end")),
    )


def _tokens(low_ink: bool) -> list[CardDesign]:
    def made(face: str, copies: int, hue: str, picture: str, label: Message = NO_WORDS) -> CardDesign:
        return CardDesign(face, copies, token(TOKEN, hue, low_ink, picture, label))

    own = (("rig", RIGS_IN_BOX, "derrick"), ("train", 1, "train"), ("truck", 1, "truck"))
    return [
        *(
            design
            for letter, hue in _COLOURS.items()
            for design in (
                *(made(f"{face}-{letter}", copies, hue, it, typed(letter)) for face, copies, it in own),
                made(f"full-bank-{letter}", 2, hue, "", typed(f"+{BANK}")),
                made(f"owes-green-{letter}", 1, hue, "tree", typed("!")),
            )
        ),
        made("black-train", 1, INKS["k"], "train"),
        *(CardDesign(f"drum-{it + 1}", 1, board.drum_token(it, low_ink)) for it in range(len(DRUMS))),
        made("oil", OIL_IN_BOX, "#3b4252", "drop"),
    ]


def kit(low_ink: bool) -> Kit:
    style = Style(typed("Global Warming"), RUST, "thermometer", low_ink)
    targets = tables.table(
        style,
        (Message("kit-players"), PLAYERS),
        (Message("kit-warming-target"), [TARGETS[it] for it in PLAYERS]),
    )
    aid = leaflets.aid(
        style,
        Message("kit-aid"),
        Section("person", Message("aid-warming-turn")),
        Section("trophy", Message("aid-warming-end")),
        targets,
    )
    pieces = (
        CardDesign("map", 1, board.oilfields(style)),
        CardDesign("railway", 1, board.railway(style)),
        CardDesign("road", 1, board.road_and_bank(style)),
        CardDesign("aid", max(PLAYERS), aid),
        *_tokens(low_ink),
    )
    return Kit(_rules(style, targets), pieces)
