"""A card that has been read, as its owner is shown it."""

from typing import Any

from typing_extensions import TypedDict

from companion.decks import card_form
from companion.decks.legends import Legends
from companion.decks.values import Values
from companion.engine.decks import Kind
from companion.engine.errors import Malformed
from companion.engine.fields import ChoiceShown, Field, fields_of
from companion.engine.game import Game
from companion.engine.parsing import Json
from companion.engine.spots import MANUAL, Form, spots_of
from companion.words import Message, series, typed


class ValueShown(TypedDict):
    label: Message | None  # a sentence has none
    value: Message


class DoubtShown(TypedDict):
    field: str
    label: Message
    choices: list[ChoiceShown]  # each value is one for the whole field


class ReadingShown(TypedDict):
    kind: str
    card: Json
    values: list[ValueShown]  # the sure ones
    doubts: list[DoubtShown]
    fault: Message | None  # why the card cannot be stored, although no value is in doubt


class Mark(TypedDict):
    label: Message
    x: float
    y: float


class PointingShown(TypedDict):
    """What is to be pointed at next."""

    kind: str
    path: str
    label: Message
    form: Form
    left: int
    marks: list[Mark]


def marks(legends: Legends, game: Game, kind: Kind[Any], lender: Kind[Any] | None = None) -> list[Mark]:
    points = legends.points(lender or kind)
    placed = [(it, points[it.path][1]) for it in spots_of(kind) if it.path in points]
    return [{"label": it.label(game.id), "x": note["x"], "y": note["y"]} for it, note in placed]


def pointing_shown(legends: Legends, game: Game, kind: Kind[Any]) -> PointingShown | None:
    spots = legends.to_point_at(kind)
    if not spots:
        return None
    return {
        "kind": kind.id,
        "path": spots[0].path,
        "label": spots[0].label(game.id),
        "form": spots[0].form,
        "left": len(spots),
        "marks": marks(legends, game, kind),
    }


def reading_shown(game: Game, kind: Kind[Any], values: Values) -> ReadingShown:
    fields = [it for it in fields_of(kind.definition) if it.name != "id"]
    sure = [it for it in fields if it.name not in ("name", "copies", *values.doubts)]
    told = [(it, values.card[it.name]) for it in sure if values.card.get(it.name) not in (None, [])]
    return {
        "kind": kind.id,
        "card": values.card,
        "values": [
            {"label": None if _is_worded(value) else it.label(game.id), "value": _told(game, it, value)}
            for it, value in told
        ],
        "doubts": [
            {
                "field": it.name,
                "label": it.label(game.id),
                "choices": [{"value": one, "label": _told(game, it, one)} for one in values.doubts[it.name]],
            }
            for it in fields
            if it.name in values.doubts
        ],
        "fault": None if values.doubts else _fault(game, kind, values.card),
    }


def _fault(game: Game, kind: Kind[Any], card: Json) -> Message | None:
    try:
        card_form.checked(game.id, kind, card)
    except Malformed as fault:
        return fault.message
    return None


def _is_worded(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(it, dict) and it.get("type") == MANUAL for it in value)


def _told(game: Game, field: Field, value: Any) -> Message:
    if value is None or value == []:
        return Message("deck-value-none")
    if isinstance(value, list):
        return series(_told(game, field, it) for it in value)
    if not isinstance(value, dict):
        return field.value(game.id, value)
    if "type" in value:
        return typed(value["text"]) if value["type"] == MANUAL else field.value(game.id, value["type"])
    first, *rest = (it.value(game.id, value.get(it.name, it.start)) for it in dict(field.variants)[""])
    return Message("deck-value-pair", first=first, rest=series(rest))
