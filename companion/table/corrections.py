"""What a correction would do, said before it is made."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from companion.engine.events import Corrected
from companion.engine.parsing import Json
from companion.engine.rules import Rules, State
from companion.table.record import Record
from companion.words import Message, with_names


class Outcome(TypedDict):
    scores: list[int]
    winners: list[int]


@dataclass(frozen=True, slots=True)
class Effect:
    text: Message
    over: bool
    result: Outcome | None  # unless it would tell of secrets that are still kept


def effect(rules: Rules[State], record: Record, state: State, correction: Json) -> Effect:
    """The dealer is not asked, so that trying a correction shows no card and no roll."""
    after, notes = rules.apply(state, Corrected(correction, "…"))
    result = rules.standing(after).result if record.stopped else rules.result(after)
    shown = result and (record.result or record.options.pad)
    scores = Outcome(scores=list(result.scores), winners=list(result.winners)) if result and shown else None
    return Effect(with_names(notes[0].text, record.names), result is not None, scores)
