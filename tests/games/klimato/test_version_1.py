"""A game begun under version 1 keeps its rulings. These records and their outcomes came from that version."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from companion.games import GAMES
from companion.table import history, transcript
from companion.table.record import Step

OUTCOMES = {
    "passing": {"scores": (0, 0), "co2": 0, "weather": "light-rain"},  # passes with a card within reach
    "dirtiest": {"scores": (3, 1), "co2": 3},  # nobody is asked about a real hydrocarbon
    "no-co2": {"scores": (3, 1), "co2": 0},
    "used": {"scores": (3, 2), "co2": 1},  # a correction of the waste wipes the uranium
    "pad": {"scores": (5, 4), "co2": 1},  # whatever the deck says
}


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_record_replays_as_it_was_played(name):
    text = (Path(__file__).parent / "version-1" / f"{name}.jsonl").read_text()
    header, result = transcript.replay(text, GAMES)
    rules = GAMES["klimato"].rules(header.options)
    steps = [TypeAdapter(Step).validate_python(json.loads(line)) for line in text.splitlines()[1:]]
    state, refused = history.resume(rules, replace(header.options.setup(2, 0, header.deck), edition=1), steps)
    assert refused is None
    assert OUTCOMES[name].items() <= {"scores": result.scores, **rules.public(state)}.items()
