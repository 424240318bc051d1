"""Games that the first edition of the rules played and scored, one for each ruling that has changed since."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from companion.engine.errors import IllegalMove
from companion.engine.events import Corrected, Event
from companion.engine.options import Options
from companion.games.global_warming import GAME
from companion.words import ENGLISH
from tests.games.global_warming.boards import DECK

RECORDS = [
    json.loads(line) for line in Path(__file__).with_name("first_edition.jsonl").read_text().splitlines()
]


def replayed(record, edition):
    options = Options(**record["options"])
    rules = GAME.rules(options)
    state = rules.setup(replace(options.setup(2, 0, DECK), edition=edition))
    for event in TypeAdapter(list[Event]).validate_python(record["events"]):
        state, _ = rules.apply(state, event)
    return rules, state


def outcome(record, edition):
    try:
        rules, state = replayed(record, edition)
    except IllegalMove:
        return None
    result = ENGLISH.worded(rules.result(state))
    return result and {part: result[part] for part in record["result"]}


@pytest.mark.parametrize("record", RECORDS, ids=lambda record: record["ruling"])
def test_it_keeps_the_result_that_a_new_game_would_not_have(record):
    assert outcome(record, 1) == record["result"] != outcome(record, None)


def test_its_mistaken_win_can_still_be_corrected_away():
    rules, state = replayed(next(it for it in RECORDS if it["ruling"] == "a win stands"), 1)
    state, _ = rules.apply(state, Corrected({"type": "player", "seat": 0, "happiness": 17}, "why"))
    assert rules.result(state) is None and rules.moves(state, rules.public(state)["turn"])
