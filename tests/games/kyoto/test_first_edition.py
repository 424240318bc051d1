"""Games recorded under the first edition of the rules keep its rulings. The records never change."""

from pathlib import Path

import pytest

from companion.games import GAMES
from companion.table import transcript


@pytest.mark.parametrize(
    ("name", "ending", "winner"),
    [
        ("pad-keeps-an-unfinished-count", "failed", 1),
        ("corrections-change-one-number", "succeeded", 0),
        ("earliest-real-bills-are-taken", "failed", 1),
    ],
)
def test_a_record_replays_to_the_result_that_it_had(name, ending, winner):
    text = (Path(__file__).with_name("first_edition") / f"{name}.jsonl").read_text()
    result = transcript.replay(text, GAMES)[1]
    assert (result.ending, result.scores, result.winners) == (ending, (13, 10, 7), (winner,))
